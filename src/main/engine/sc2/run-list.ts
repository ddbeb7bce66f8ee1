import { type ListItem, parseBuildList } from '../../../shared/sc2/build-list';
import type { BuildList, ListRun } from '../../../shared/sc2/list-run';
import type { TechTree } from '../../../shared/sc2/tech-tree';
import { simulateTuned } from './optimiser/simulate-tuned';
import { rulesFor } from './rules';
import { type Simulation, simulate } from './simulate';
import { timelineOf } from './timeline';

/** Plays as much of a list as is valid, and reports its first faulty line, so that an editor has something to show. */
export function runList(tree: TechTree, { race, text, abilities, policy, boosts, supplyCap }: BuildList): ListRun {
  const rules = rulesFor(tree, race, supplyCap);
  const play = (items: ListItem[]): Simulation =>
    policy === 'reference' ? simulate(rules, items, abilities) : simulateTuned(rules, items, abilities, boosts);
  let items = parseBuildList(text);
  let played = play(items);
  const { log } = played;
  let fault = played.fault;
  while (played.fault) {
    fault = played.fault;
    const { line } = fault;
    items = items.filter((item) => item.line < line);
    played = play(items);
  }
  return { log, fault, ...timelineOf(rules, items, played.log) };
}
