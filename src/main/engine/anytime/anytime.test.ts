import { expect, test } from 'vitest';
import { acceptanceThreshold } from './annealing';
import { Budget } from './budget';
import { Incumbent } from './incumbent';
import { Random } from './random';

const draw = (random: Random) => Array.from({ length: 200 }, () => random.below(6));
const exhaust = (budget: Budget) => {
  while (budget.next());
  return budget;
};

test('a seed repeats, covers its range, and differs from its neighbours and other streams', () => {
  expect(draw(new Random(1))).toEqual(draw(new Random(1)));
  expect(new Set(draw(new Random(1)))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  expect(draw(new Random(1))).not.toEqual(draw(new Random(2)));
  expect(draw(new Random(1))).not.toEqual(draw(new Random(1, 1)));
});

test('a budget of evaluations is exact, however seldom it polls', () => {
  expect(exhaust(new Budget({ evaluations: 10 }, 64))).toMatchObject({ evaluated: 10, spent: 1, stop: 'budget' });
});

test('a budget of time follows the given clock', () => {
  let now = 100;
  const budget = exhaust(new Budget({ time: { seconds: 3, clock: () => now++ } }, 10));
  expect(budget).toMatchObject({ evaluated: 20, elapsed: 3, stop: 'budget' });
});

test('cancelling stops a search that has no limit', () => {
  let polls = 0;
  expect(exhaust(new Budget({ cancelled: () => ++polls > 4 }))).toMatchObject({ evaluated: 4, stop: 'cancelled' });
});

test('a worse candidate is accepted with the Metropolis probability', () => {
  const random = new Random(7);
  const thresholds = Array.from({ length: 20_000 }, () => acceptanceThreshold(10, { hot: 4, cold: 1 }, 0.5, random));
  expect(Math.min(...thresholds)).toBeGreaterThanOrEqual(10);
  expect(thresholds.filter((threshold) => threshold >= 12).length / 20_000).toBeCloseTo(Math.exp(-1), 1);
});

test('the incumbent records strict improvements only', () => {
  const budget = new Budget({});
  const incumbent = new Incumbent<number>(budget);
  for (const [index, cost] of [5, 5, 7, 3].entries()) if (budget.next()) incumbent.offer(index, cost);
  expect(incumbent.best).toBe(3);
  expect(incumbent.curve.map(({ evaluated, cost }) => [evaluated, cost])).toEqual([
    [1, 5],
    [4, 3],
  ]);
});
