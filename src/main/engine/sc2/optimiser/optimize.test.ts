import { expect, test } from 'vitest';
import { finishOf } from '../../../../shared/sc2/log';
import { RACES } from '../../../../shared/sc2/tech-tree';
import { listOf, TREE } from '../../../../testing/sc2';
import { Random } from '../../anytime/random';
import { checkLog } from '../checker/check';
import { rulesFor } from '../rules';
import { simulate } from '../simulate';
import { geneOf, kindIndexOf } from './genes';
import { earliestFinish } from './lower-bound';
import { optimize } from './optimize';
import { recipeFor } from './recipe';
import { Repairer } from './repair';
import { logOfSchedule } from './schedule-log';
import { Scheduler } from './scheduler';
import { simulateTuned } from './simulate-tuned';

const solve = (goal, evaluations, options = {}, tree = TREE) =>
  optimize(tree, goal, { abilities: true, seed: 1, limits: { evaluations }, ...options });
const push = (unit, count) => ({ mode: 'push', unit, count });
const rush = (unit, seconds) => ({ mode: 'rush', unit, seconds });

/** Counted from the log alone: made or there from the start, and never used up. */
function standing(log, unit) {
  const events = log.messages.flatMap(({ events }) => events);
  const ids = [
    ...(log.initialUnits[unit] ?? []),
    ...events.flatMap((event) => (event.name === unit && event.producedIDs) || []),
  ];
  const consumes = ({ name }) =>
    TREE.some((row) => row.id === name && row.production.startsWith('consumed') && row.producers.includes(unit));
  return ids.filter((id) => !events.some((event) => event.producerID === id && consumes(event))).length;
}

test.each(RACES)('random %s lists are scheduled legally, and never before the lower bound', (race) => {
  const rules = rulesFor(TREE, race);
  const random = new Random(3);
  const scheduler = new Scheduler(rules, true);
  const bounds = rules.kinds.map((kind) => earliestFinish(rules, kind, true));
  let checked = 0;
  for (let round = 0; round < 80; round++) {
    const recipe = recipeFor(rules, random.pick(rules.kinds), true);
    const kinds = [...rules.kinds, ...recipe.useful, ...recipe.useful, ...Array(30).fill(rules.worker)];
    const draft = Array.from({ length: random.below(60) }, () => geneOf(random.pick(kinds), random.below(3)));
    const genes = new Repairer(rules, recipe, random).repair(draft, 2 + random.below(3));
    const finish = scheduler.run(genes, 1000);
    if (finish > 1000) continue;
    for (const [item, gene] of genes.entries())
      expect(scheduler.builds.ends[item]).toBeGreaterThanOrEqual(bounds[kindIndexOf(gene)]);
    const log = logOfSchedule(rules, scheduler, genes);
    expect(checkLog(TREE, log)).toMatchObject({ ok: true });
    expect(finishOf(log)).toBe(finish);
    checked++;
  }
  expect(checked).toBeGreaterThan(30);
});

test('every row of the tech tree can be pushed', () => {
  for (const { id, producers } of TREE) {
    if (producers.length === 0) continue;
    const count = ['SCV', 'Probe', 'Drone'].includes(id) ? 15 : 3;
    const { log, best } = solve(push(id, count), 600);
    expect(checkLog(TREE, log), id).toMatchObject({ ok: true });
    expect(standing(log, id), id).toBeGreaterThanOrEqual(count);
    expect(finishOf(log)).toBe(best.finish);
  }
});

test.each([
  ['Marine', 36],
  ['Zealot', 24],
  ['Zergling', 80],
])('a short rush makes at least %s %i, and the list keeps its times when replayed', (unit, least) => {
  const { log, best, race } = solve(rush(unit, 360), 30_000);
  const list = listOf(best.list.join(' '));
  expect(checkLog(TREE, log, { list })).toMatchObject({ ok: true });
  expect(finishOf(log)).toBeLessThanOrEqual(360);
  expect(standing(log, unit)).toBe(best.count);
  expect(best.count).toBeGreaterThanOrEqual(least);
  expect(simulateTuned(rulesFor(TREE, race), list, true, best.boosts).log).toEqual(log);
});

test('mining only the gas that is needed beats full gas buildings', () => {
  const rules = rulesFor(TREE, 'terran');
  const list = listOf('Refinery*2 SupplyDepot Barracks Reaper CommandCenter');
  expect(finishOf(simulateTuned(rules, list, false, {}).log)).toBeLessThan(
    finishOf(simulate(rules, list, false).log) - 20,
  );
});

test('a search stops once it has met the lower bound', () => {
  const { best, proved, evaluated } = solve(push('battlecruiser', 1), 1e6);
  expect({ finish: best.finish, proved }).toEqual({ finish: 6 + 30 + 65 + 60 + 50 + 65 + 90, proved: true });
  expect(evaluated).toBeLessThan(10_000);
});

test('goals that are met already, or out of reach, need no search', () => {
  expect(solve(push('SCV', 12), 1e6)).toMatchObject({ best: { list: [], count: 12 }, proved: true, evaluated: 0 });
  expect(solve(rush('Thor', 100), 1e6)).toMatchObject({ best: { count: 0 }, log: { messages: [] }, evaluated: 0 });
  expect(solve(push('Marine', 1e9), 1e6)).toMatchObject({ log: { buildlistValid: '0' }, proved: true, evaluated: 0 });
  expect(solve(push('Mothership', 200), 200)).toMatchObject({ log: { buildlistValid: '0' }, proved: false });
  expect(() => solve(push('Marin', 1), 1)).toThrow(/Did you mean Marine/);
});

test('a seed repeats, and the options bind', () => {
  const search = () => solve(rush('Zealot', 360), 3000, { abilities: false, supplyCap: 40 });
  const { log } = search();
  expect(search().log).toEqual(log);
  expect(JSON.stringify(log)).not.toContain('chronoboost');
  expect(checkLog(TREE, log, { supplyCap: 40 })).toMatchObject({ ok: true });
  expect(standing(log, 'Zealot')).toBe(14);
});

test('another tech tree is searched by its own figures', () => {
  const changes = {
    Gateway: { slots: 2 },
    Zealot: { buildTime: 10, unitsProduced: 2 },
    Forge: { dependencies: ['Forge'] },
  };
  const tree = TREE.map((row) => ({ ...row, ...changes[row.id] }));
  const { log, best } = solve(rush('Zealot', 200), 3000, {}, tree);
  expect(checkLog(tree, log)).toMatchObject({ ok: true });
  expect(best.count).toBeGreaterThan(12);
  expect(solve(push('Forge', 1), 3000, {}, tree)).toMatchObject({ log: { buildlistValid: '0' }, proved: true });
});
