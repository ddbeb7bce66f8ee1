// "Sooner": everything that the user's plan makes, as early as possible; and what changed, in words.

import { isInArmy } from '../../../../../shared/bar/army';
import { ARMIES } from '../../../../../shared/bar/goal';
import type { BuildRecord, SimResult } from '../../../../../shared/bar/result';
import { unitKind } from '../../../../../shared/bar/unit-kind';
import { type GameData, isActor, isMobile, type Unit } from '../../../../../shared/bar/units';
import { UserError } from '../../../../../shared/errors';
import { formatTime } from '../../../../../shared/time';
import type { UnitType } from '../../sim';
import type { Constraint } from '../objective/objective';
import { made, type Need, sited } from '../objective/objective';
import { pin } from './pins';
import type { SearchSpace } from './space';

/** Fewer seconds than this are not worth a sentence, and no more sentences than this are read. */
const [NOTABLE, MOST_SENTENCES] = [4, 6];
/** Seconds. A repeat that starves a plan drags it out, and what it makes all that while was never planned. */
const REPEATS_COUNT_UNTIL = 600;

export const madeIn = ({ builds }: SimResult, player: number): BuildRecord[] =>
  builds.filter((build) => build.player === player && build.finish < Infinity).sort((a, b) => a.finish - b.finish);

const fights = (unit: Unit, data: GameData): boolean => ARMIES.some((army) => isInArmy(army, unit, data));

/** Towers, radar and walls are there for their places, so they keep them. */
export function soonerDemands(space: SearchSpace): { needs: Need[]; constraints: Constraint[] } {
  const { world, targets } = space;
  const repeats = space.problem.plan.orders.filter((order) => order.type === 'produce' && order.count === 'repeat');
  const builds = madeIn(space.ownResult, space.player)
    .filter(
      ({ ref, finish }) =>
        finish <= REPEATS_COUNT_UNTIL || ref.index === 0 || !repeats.some(({ id }) => id === ref.order),
    )
    .map((build) => ({ ...build, type: world.typeOf(build.unit) as UnitType }));
  if (builds.length === 0)
    throw new UserError('invalid-goal', '"Sooner" needs a plan that makes something: give it one, or name a goal.');
  const placed = builds.filter(({ type }) => ['defence', 'utility', 'wall'].includes(unitKind(type.unit, world.data)));
  const pins = new Map(
    placed.map((build) => [
      targets.under(build.type, build) < 0 ? pin(space, build.type, build) : targets.under(build.type, build),
      build.type,
    ]),
  );
  const types = [...new Set(builds.map(({ type }) => type))];
  const counts = types.map((type) => made(type, builds.filter((build) => build.type === type).length));
  const needs = [...[...pins].map(([target, type]) => sited(type, target)), ...counts];
  const first = builds.find(({ type }) => fights(type.unit, world.data));
  if (!first) return { needs, constraints: [] };
  const fighters = types.filter(({ unit }) => fights(unit, world.data));
  const label = `first fighting unit by ${formatTime(first.finish, 1)}`;
  const anyOf = (counts: Int16Array): number => fighters.reduce((sum, { index }) => sum + counts[index], 0);
  const need: Need = {
    ...made(first.type, 1),
    has: ({ made }) => anyOf(made),
    willHave: ({ ordered }) => anyOf(ordered),
  };
  return { needs, constraints: [{ label, milestone: { label, needs: [need], by: first.finish } }] };
}

const listed = (parts: string[]): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts[0];

/** "2 Metal Extractor, Wind Turbine, Bot Lab": what is built up to the first factory. */
function openingOf(builds: BuildRecord[], data: GameData): string {
  const own = builds.filter(({ builder }) => data.units.get(builder)?.isCommander).sort((a, b) => a.start - b.start);
  const runs: { name: string; count: number }[] = [];
  for (const { unit } of own.slice(0, own.findIndex(({ unit }) => data.units.get(unit)?.isFactory) + 1)) {
    const [name, last] = [data.units.get(unit)?.name ?? unit, runs.at(-1)];
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  return runs.map(({ name, count }) => (count > 1 ? `${count} ${name}s` : name)).join(', ');
}

/** `was` and `now` are when each plan has made everything. */
export function whatChanged(
  before: SimResult,
  after: SimResult,
  data: GameData,
  player: number,
  was: number,
  now: number,
): string[] {
  if (now >= was) return ['No plan was found that makes all this sooner. A longer search may find one.'];
  const [old, fresh] = [madeIn(before, player), madeIn(after, player).filter(({ finish }) => finish <= now)];
  const sentences = [
    `Everything is done at ${formatTime(now)}, not ${formatTime(was)}: ${(was - now).toFixed(0)} s sooner.`,
  ];
  const [oldOpening, opening] = [openingOf(old, data), openingOf(fresh, data)];
  if (opening && opening !== oldOpening)
    sentences.push(`It opens ${opening}${oldOpening && `, where yours opens ${oldOpening}`}.`);
  const count = (builds: BuildRecord[], id: string): number => builds.filter(({ unit }) => unit === id).length;
  const extras = [...new Set(fresh.map(({ unit }) => unit))].flatMap((id) => {
    const more = count(fresh, id) - count(old, id);
    return more > 0 ? `${more} ${data.units.get(id)?.name}${more > 1 ? 's' : ''}` : [];
  });
  if (extras.length > 0) sentences.push(`It adds ${listed(extras)}.`);
  const firsts: [string, (unit: Unit) => boolean][] = [
    ['factory', ({ isFactory }) => isFactory],
    ['constructor', (unit) => isActor(unit) && isMobile(unit)],
    ['fighting unit', (unit) => fights(unit, data)],
    ['advanced factory', ({ isFactory, techLevel }) => isFactory && techLevel > 1],
  ];
  const shifts = firsts.flatMap(([name, test]) => {
    const [then, time] = [old, fresh].map(
      (builds) => builds.find(({ unit }) => test(data.units.get(unit) as Unit))?.finish,
    );
    return then && time && Math.abs(then - time) >= NOTABLE
      ? `the first ${name} comes ${Math.abs(then - time).toFixed(0)} s ${time < then ? 'sooner' : 'later'}`
      : [];
  });
  if (shifts.length > 0) sentences.push(`T${listed(shifts).slice(1)}.`);
  const lost = ({ actors }: SimResult, activity: string, until: number): number =>
    actors
      .filter(
        ({ unit, player: owner }) =>
          owner === player && (activity !== 'wait' || isMobile(data.units.get(unit) as Unit)),
      )
      .flatMap(({ spans }) => spans)
      .reduce(
        (sum, { from, to, pace, ...span }) =>
          sum + (span.activity === activity ? Math.max(0, Math.min(to, until) - from) * (1 - pace) : 0),
        0,
      );
  const losses = {
    wait: 'standing idle',
    walk: 'walking',
    energyStall: 'short of energy',
    metalStall: 'short of metal',
  };
  const saved = Object.entries(losses).flatMap(([activity, words]) => {
    const seconds = lost(before, activity, was) - lost(after, activity, now);
    return seconds >= NOTABLE ? `${seconds.toFixed(0)} s less ${words}` : [];
  });
  if (saved.length > 0) sentences.push(`Builders spend ${listed(saved)}.`);
  const wasted = ({ players }: SimResult, time: number): number =>
    players[player].samples.metalWasted[Math.floor(time)] ?? 0;
  const kept = wasted(before, was) - wasted(after, now);
  if (kept >= 50) sentences.push(`${kept.toFixed(0)} less metal overflows.`);
  return sentences.slice(0, MOST_SENTENCES);
}
