import { expect, test } from 'vitest';
import { problemOf, type Scenario, TEXTBOOK } from '../../../../../testing/search';
import { typedRun } from '../../../../../testing/typed-plans';
import { Random } from '../../../anytime/random';
import { bundledMap } from '../../maps/bundled-maps';
import { Estimate } from '../games/estimate';
import { SimulatedGame } from '../games/simulated-game';
import { ScoringPolicy } from '../rollout/policy';
import { nudged, usualParameters } from '../rollout/policy-parameters';
import { SearchSpace } from '../space/space';
import { Evaluator } from './evaluator';

/** For thirty different plans, how far the estimate's score lies from the simulator's, as a share; the least first. */
function errorsFor(goal: string, scenario: Scenario) {
  const { problem, assets } = problemOf(goal, scenario);
  const space = new SearchSpace(problem, assets);
  const [{ world, kept, targets }, usual, random] = [space, usualParameters(space).slice(1, 5), new Random(1)];
  const policy = new ScoringPolicy(space, usual[0]);
  const [quick, exact] = [new Estimate(world, kept, targets, 0), new SimulatedGame(space, world, kept)].map(
    (game) => new Evaluator(space, game, policy),
  );
  const errors = new Map<number, number>();
  for (let tries = 0; tries < 300 && errors.size < 30; tries++) {
    const { runs, parameters } = quick.play([], nudged(nudged(random.pick(usual), random), random), true);
    if (errors.has(quick.rollout.card.score)) continue;
    for (const evaluator of [exact, quick]) evaluator.costOf(runs, parameters, false);
    errors.set(quick.rollout.card.score, Math.abs(quick.rollout.card.score / exact.rollout.card.score - 1));
  }
  return [...errors.values()].sort((a, b) => a - b);
}

const map = bundledMap('Heron Ford');
const { plan } = typedRun('com: 3 mex, 2 solar, lab, guard lab\nlab: 2 con, repeat pawn\ncon 1: 3 mex', map);

test.each<[string, Scenario, number]>([
  ['t2 lab', { settings: TEXTBOOK }, 0.001],
  ['t2 lab', { map }, 0.01],
  ['20 pawn', { map }, 0.01],
  ['fusion', { map }, 0.015],
  ['afus', { map }, 0.01],
  ['most metal income at 6:00', { map }, 0.015],
  ['t2 lab', { map, plan, keepUntil: 150 }, 0.03],
])('the estimate of %s is as a rule near the simulator (%#)', (goal, scenario, tolerance) => {
  expect(errorsFor(goal, scenario)[15]).toBeLessThan(tolerance);
});

test('without walks and delays, the estimate is never far off', () => {
  for (const goal of ['t2 lab', '20 pawn']) expect(errorsFor(goal, { settings: TEXTBOOK }).at(-1)).toBeLessThan(0.02);
});
