import type { ListFault, ListItem } from '../../../shared/sc2/build-list';
import { TIME_LIMIT } from '../../../shared/sc2/goal';
import type { Log, ValidLog } from '../../../shared/sc2/log';
import { nameKey } from '../../../shared/sc2/names';
import { RACE_CODES } from '../../../shared/sc2/tech-tree';
import { LoggedGame, type Spelling } from './logged-game';
import { playList } from './reference-policy';
import type { Kind, Rules } from './rules';
import { nameFault, orderFault, resolveNames, timeFault } from './validity';

export type Simulation = { log: ValidLog; fault?: undefined } | { log: Log; fault: ListFault };

export function invalidLog(rules: Rules): Log {
  return { game: RACE_CODES[rules.race], buildlistValid: '0' };
}

/** Runs a build list under the reference policy. */
export function simulate(rules: Rules, items: ListItem[], abilities: boolean): Simulation {
  const list = resolveNames(rules, items);
  if (list.length < items.length) return { log: invalidLog(rules), fault: nameFault(rules, items[list.length]) };

  const game = new LoggedGame(rules, spellingOf(items, list));
  const started = playList(game, list, abilities, TIME_LIMIT);
  if (started === list.length && game.builds.length === 0) return { log: game.log };

  const late = game.builds.length > 0 ? indexOfOldestBuild(game) : started;
  return { log: invalidLog(rules), fault: orderFault(rules, list, items) ?? timeFault(list[late], items[late]) };
}

/** A list is in snake_case if every name is, be it today's name or a former one. */
function spellingOf(items: ListItem[], list: Kind[]): Spelling {
  const isSnake = ({ name }: ListItem, index: number): boolean =>
    name === list[index].snakeId || (/^[a-z_]+$/.test(name) && nameKey(name) !== nameKey(list[index].id));
  return items.length > 0 && items.every(isSnake) ? 'snakeId' : 'id';
}

function indexOfOldestBuild({ log, builds }: LoggedGame): number {
  const starts = log.messages.filter(({ events }) => events.at(-1)?.type === 'build-start');
  return starts.findIndex(({ time }) => time === builds[0].start);
}
