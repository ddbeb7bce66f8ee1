import { UserError } from '../../../shared/errors';
import { BUILT_IN } from '../../../shared/halite/match';
import { PARAMETERS, type ParameterName, type Parameters, parametersFor } from '../../engine/halite/bot/parameters';
import { mt19937 } from '../../engine/halite/map-generator';

export { PARAMETERS, type ParameterName, type Parameters };

/** As a share of a parameter's range. */
const NUDGE = 0.04;

export type ParameterEntry = { name: ParameterName; value: number; min: number; max: number; about: string };

/** Every parameter, with the value that it has in one kind of game. */
export function listParameters(players: number, size: number): ParameterEntry[] {
  const values = Object.entries(parametersFor(players, size)) as [ParameterName, number][];
  return values.map(([name, value]) => ({ name, ...PARAMETERS[name], value }));
}

export function parameterNamed(name: string): ParameterName {
  const names = Object.keys(PARAMETERS) as ParameterName[];
  const found = names.find((known) => known.toLowerCase() === name.trim().toLowerCase());
  if (found) return found;
  throw new UserError(
    'invalid',
    `The bot has no parameter "${name}". Give name=value; "nanoframe halite parameters" lists them.`,
  );
}

/** A list such as `returnCargo=900, caution=0.1`. */
export function parseParameters(text: string): Partial<Parameters> {
  const entries = text.split(',').filter((entry) => entry.trim() !== '');
  return Object.fromEntries(
    entries.map((entry) => {
      const [typedName, typed = ''] = entry.split('=');
      const name = parameterNamed(typedName);
      const { min, max } = PARAMETERS[name];
      const value = Number(typed);
      if (typed.trim() !== '' && value >= min && value <= max) return [name, value];
      throw new UserError('invalid', `Give ${name} a number from ${min} to ${max}.`);
    }),
  );
}

/** The changed parameters of `builtin` or `builtin:name=value,...`; undefined for any other bot, which is a command. */
export function builtInParameters(bot: string): Partial<Parameters> | undefined {
  const [name, ...rest] = bot.split(':');
  return name.trim().toLowerCase() === BUILT_IN ? parseParameters(rest.join(':')) : undefined;
}

export function builtInWith(parameters: Partial<Parameters>): string {
  const entries = Object.entries(parameters).map(([name, value]) => `${name}=${Number(value.toPrecision(4))}`);
  return entries.length > 0 ? `${BUILT_IN}:${entries.join()}` : BUILT_IN;
}

/** Our bot with every parameter nudged, by the seed. Two exact copies would only mirror each other. */
export function variantOf(seed: number, players: number, size: number): string {
  const next = mt19937(seed);
  const nudged = listParameters(players, size).map(({ name, value, min, max }) => [
    name,
    Math.min(max, Math.max(min, value + (next() & 1 ? NUDGE : -NUDGE) * (max - min))),
  ]);
  return builtInWith(Object.fromEntries(nudged));
}
