import { closest, distance } from 'fastest-levenshtein';
import type { ListFault, ListItem } from '../../../shared/sc2/build-list';
import { TIME_LIMIT } from '../../../shared/sc2/goal';
import { findNamed, nameKey } from '../../../shared/sc2/names';
import { LARVA_SECONDS, NEVER } from './constants';
import { Game } from './game';
import { describeObstacle } from './obstacles';
import { isLarva, type Kind, type Rules, rowNamed } from './rules';

const LONGEST_NAME_SHOWN = 60;

/** The kinds that a list names, up to the first name that is not one of its race. */
export function resolveNames(rules: Rules, items: ListItem[]): Kind[] {
  const kinds: Kind[] = [];
  for (const { name } of items) {
    const kind = findNamed(rules.byName, name);
    if (!kind) break;
    kinds.push(kind);
  }
  return kinds;
}

/** A sentence on a name that is no buildable row, with the nearest of `known` if one is near. */
export function describeUnknownName(name: string, known: { id: string }[]): string {
  if (isLarva(name)) return 'Larvae grow by themselves and cannot be built.';
  const shown = name.slice(0, LONGEST_NAME_SHOWN);
  const keys = known.map(({ id }) => nameKey(id));
  const nearest = closest(nameKey(shown), keys);
  const hint = distance(nameKey(shown), nearest) <= 2 ? ` Did you mean ${known[keys.indexOf(nearest)].id}?` : '';
  return `${JSON.stringify(shown)} is not in the tech tree.${hint}`;
}

export function nameFault(rules: Rules, item: ListItem): ListFault {
  const row = rowNamed(rules.tree, item.name);
  if (row) return { ...item, reason: 'wrong-race', message: `${row.id} is ${row.race}, not ${rules.race}.` };
  return { ...item, reason: 'unknown-name', message: describeUnknownName(item.name, rules.kinds) };
}

/**
 * The first item that no amount of waiting lets start. It builds one thing at a time with an endless bank, so the
 * answer does not depend on workers or abilities. One start a second bounds how much of a list is worth reading.
 */
export function orderFault(rules: Rules, list: Kind[], items: ListItem[]): ListFault | undefined {
  const game = new Game(rules);
  for (const [index, kind] of list.slice(0, TIME_LIMIT + 1).entries()) {
    const lack = lastingLack(game, kind);
    if (lack) return { ...items[index], ...lack };
    const producer = game.firstProducer(kind);
    if (producer) game.advanceTo(game.start(kind, producer).end);
  }
  return undefined;
}

/** What a `kind` would still lack after any wait, in a game with no build under way. The game is left rich and rested. */
export function lastingLack(game: Game, kind: Kind): Pick<ListFault, 'reason' | 'message'> | undefined {
  game.advanceTo(game.time + LARVA_SECONDS);
  game.minerals = NEVER;
  game.vespene = game.gasRoom > 0 ? NEVER : 0;
  const reason = game.obstacle(kind, game.firstProducer(kind));
  if (!reason || reason === 'minerals') return undefined;
  if (reason !== 'vespene') return { reason, message: describeObstacle(game, kind, reason) };
  return { reason, message: `${kind.id} costs vespene, and no ${game.rules.gas.id} comes before it.` };
}

export function timeFault(kind: Kind, item: ListItem): ListFault {
  return { ...item, reason: 'time-limit', message: `${kind.id} would not be finished by second ${TIME_LIMIT}.` };
}
