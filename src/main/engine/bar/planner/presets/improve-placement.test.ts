import { expect, test } from 'vitest';
import { distance } from '../../../../../shared/bar/geometry';
import type { Plan, Site } from '../../../../../shared/bar/plan';
import { moveSites } from '../../../../../shared/bar/plan-edit';
import { SMALL_MAP } from '../../../../../testing/search';
import { typedRun } from '../../../../../testing/typed-plans';
import { Budget } from '../../../anytime/budget';
import { simulate } from '../../sim';
import { improvePlacement } from './improve-placement';

const buildsOf = ({ orders }: Plan) => orders.filter((order) => order.type === 'build');
const withoutSites = ({ orders }: Plan) => orders.map((order) => ({ ...order, x: 0, z: 0, facing: 0 }));

/** A typed plan with some of its buildings, by index, pushed east. */
function scattered(text: string, pushes: Record<number, number>) {
  const { plan, assets } = typedRun(text, SMALL_MAP);
  const sites = buildsOf(plan).map((order, index): [string, Site] => [
    order.id,
    { ...order, x: order.x + (pushes[index] ?? 0) },
  ]);
  return { plan: moveSites(plan, new Map(sites)), assets };
}

const improve = ({ plan, assets }: ReturnType<typeof scattered>, spacing = false) =>
  improvePlacement(plan, assets, { spacing, seed: 1, budget: new Budget({ evaluations: 1500 }) });

test('cuts the walking, keeps the orders, and reports what the simulation gives', () => {
  const start = scattered('mex, 2 wind, solar, lab', { 1: 800, 3: 960 });
  const { plan, before, after } = improve(start);
  const result = simulate(plan, start.assets);
  expect([result.problems, result.end]).toEqual([[], after.end]);
  expect([before.walking > 40, after.walking < 2]).toEqual([true, true]);
  expect(withoutSites(plan)).toEqual(withoutSites(start.plan));
});

test('leaves a locked building, and one that is well placed, where it is', () => {
  const start = scattered('wind, solar, wind', { 1: 800, 2: 960 });
  const [first, solar] = buildsOf(start.plan);
  solar.locked = true;
  const { plan, moved } = improve(start);
  expect(buildsOf(plan)[1]).toEqual(solar);
  expect(moved).toBeGreaterThan(0);
  expect(improve(scattered('wind', {})).plan.orders[0]).toEqual(first);
});

test('brings a turret within reach of the factory', () => {
  const start = scattered('com: 3 mex, 6 solar, lab\nlab: con, 25 pawn\ncon: nano', { 10: 800 });
  const { plan, before, after } = improve(start);
  const [lab, turret] = buildsOf(plan).slice(9);
  expect(distance(lab, turret)).toBeLessThan(450);
  expect(after.end).toBeLessThan(before.end - 20);
});

test('spaces out what would explode together if asked, and never packs it again', () => {
  const start = scattered('6 solar, 4 converter', {});
  const { before, after, plan } = improve(start, true);
  expect([before.chains > 0, after.chains]).toEqual([true, 0]);
  expect(improve({ ...start, plan }).after.chains).toBe(0);
});

test('refuses a plan with problems, naming one', () => {
  expect(() => improve(scattered('mex', { 0: 304 }))).toThrow(/Mend the plan's problems first.*metal spot/);
});
