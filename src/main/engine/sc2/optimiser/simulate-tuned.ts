import type { ListItem } from '../../../../shared/sc2/build-list';
import { type Boosts, TIME_LIMIT } from '../../../../shared/sc2/goal';
import { NEVER } from '../constants';
import type { Rules } from '../rules';
import { invalidLog, type Simulation } from '../simulate';
import { nameFault, orderFault, resolveNames, timeFault } from '../validity';
import { genesOf } from './genes';
import { logOfSchedule } from './schedule-log';
import { Scheduler } from './scheduler';

/** As `simulate`, under the optimiser's policy: a list that it found keeps its times, and can still be edited. */
export function simulateTuned(rules: Rules, items: ListItem[], abilities: boolean, boosts: Boosts): Simulation {
  const list = resolveNames(rules, items);
  const fault = list.length < items.length ? nameFault(rules, items[list.length]) : orderFault(rules, list, items);
  if (fault) return { log: invalidLog(rules), fault };

  const genes = genesOf(list.slice(0, TIME_LIMIT), boosts);
  const scheduler = new Scheduler(rules, abilities);
  if (scheduler.run(genes, TIME_LIMIT) !== NEVER) return { log: logOfSchedule(rules, scheduler, genes) };
  const late = list.findIndex((_, item) => item === scheduler.started || scheduler.builds.ends[item] > TIME_LIMIT);
  return { log: invalidLog(rules), fault: timeFault(list[late], items[late]) };
}
