import { expect, test } from 'vitest';
import { planSchema } from '../../../shared/plan';
import { scene } from '../../../testing/sim-plans';
import { typedRun } from '../../../testing/typed-plans';
import { sim } from '../sim/advance';
import { lastingMetalIncome } from '../sim/income';
import { loadPlan } from '../sim/load';
import { simulate } from '../sim/simulate';
import { World } from '../sim/world';
import { bundledMap } from '../terrain/bundled-maps';
import { continuePlan } from './continue';

const FEW_STYLES = 2;

test.each([
  ['armada', 'All That Glitters'],
  ['cortex', 'Heron Ford'],
  ['legion', 'Broken Sound'],
])('an opening of %s on %s is kept and grows into a balanced economy', (faction, map) => {
  const { plan, setting } = typedRun('2 mex, solar', bundledMap(map), { faction });
  const continued = planSchema.parse(continuePlan(plan, setting, { until: 420, anywhere: false }, FEW_STYLES).plan);
  const { problems, orders } = simulate(continued, setting);
  const total = (part: string) => orders.reduce((sum, { breakdown }) => sum + breakdown[part], 0);
  expect(continued.orders.slice(0, 3)).toEqual(plan.orders);
  expect(problems).toEqual([]);
  expect(lastingMetalIncome(sim(loadPlan(continued, new World(continued, setting)).state, 420))).toBeGreaterThan(20);
  expect(total('energyStall')).toBeLessThan(total('work') / 5);
});

test('energy comes from wind where it blows, and from the sun where it does not', () => {
  const generators = (wind: number) => {
    const { plan, setting } = scene([], { layout: { wind: { min: wind, max: wind }, geoVents: [] }, rules: 'game' });
    const { orders } = continuePlan(plan, setting, { until: 240, anywhere: false }, 1).plan;
    return new Set(orders.map(({ unit }) => unit).filter((unit) => ['armwin', 'armsolar'].includes(unit)));
  };
  expect(generators(20)).toEqual(new Set(['armwin']));
  expect(generators(2)).toEqual(new Set(['armsolar']));
});

test('a plan whose builders are busy until then is left as it is', () => {
  const { plan, setting } = typedRun('3 mex, 8 solar');
  expect(continuePlan(plan, setting, { until: 30, anywhere: false })).toMatchObject({ plan, added: 0 });
});
