// Improves the policy's weights for each sort of goal: npm run tune:policy [-- PROFILE...] [--steps N] [--rate R].
// It goes on from policy-profiles.json, and writes it. None of its maps is among those of bench:search.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Random } from '../src/main/engine/anytime/random';
import { BUNDLED_DATA } from '../src/main/engine/bar/bundled-data';
import { bundledMap } from '../src/main/engine/bar/maps/bundled-maps';
import { Estimate } from '../src/main/engine/bar/planner/games/estimate';
import { SIGNS } from '../src/main/engine/bar/planner/rollout/outlook';
import { ScoringPolicy } from '../src/main/engine/bar/planner/rollout/policy';
import {
  CHOICES,
  type Profile,
  parametersOf,
  usualParameters,
  weightsOf,
} from '../src/main/engine/bar/planner/rollout/policy-parameters';
import { Evaluator } from '../src/main/engine/bar/planner/search/evaluator';
import { SearchSpace } from '../src/main/engine/bar/planner/space/space';
import { packagePath } from '../src/main/package-root';
import { factionOfGoal } from '../src/shared/bar/goal-text';
import { flatMap } from '../src/shared/bar/map';
import { emptyPlan } from '../src/shared/bar/plan';
import { FACTIONS } from '../src/shared/bar/units';
import { problemOf, TEXTBOOK } from '../src/testing/search';

const FILE = packagePath('src/main/engine/bar/planner/rollout/policy-profiles.json');
const MAPS = [
  'Altair Crossing',
  'Altored Divide',
  'Avalanche',
  'Comet Catcher Remake',
  'Great Divide',
  'Isidis Crack',
  'Mithril Mountain',
  'Quicksilver Remake',
  'Supreme Isthmus',
  'Tangerine Remake',
  'Comet Catcher Remake',
];
const GOALS: Record<Profile, string[]> = {
  income: ['8:00', '8:00', '8:00', '8:00', '4:00', '5:00', '6:30', '10:00']
    .map((time) => `most metal income at ${time}`)
    .concat('most energy income at 6:00', '40 metal income'),
  advanced: ['fusion', 'fusion', 'fusion', 'afus', 'afus', 'afus', '3 moho', '5 armfido'],
  tech: ['t2 lab', 't2 lab', 't2 lab', 'armavp', 'coravp', 't2 lab, 8 pawn'],
  units: [
    '20 pawn',
    '20 pawn',
    '40 corak',
    '8 corraid',
    'most army at 5:00',
    'most army at 7:00',
    '8 mex, 2 con, 9 pawn',
  ],
};
const CASES = 90;
/** The pairs of rollouts in a step, and how far each weight is tried from its value. */
const [PAIRS, SPREAD] = [100, 0.15];
/** No pair counts for more than this difference in cost. */
const MOST_DIFFERENCE = 0.2;
/** What a step keeps of the last one's direction and scale, and the share of each weight that it takes back. */
const [MOMENTUM, MEMORY, DECAY] = [0.8, 0.99, 0.01];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: 'string', default: '600' }, rate: { type: 'string', default: '0.03' } },
});
const random = new Random(Number(values.steps));

/** One goal from one start. Its cost is that of whichever way up the tech tree has lately done well. */
class Case {
  private readonly evaluator: Evaluator;
  private readonly paths: { path: SearchSpace['catalogue']['paths'][number]; cost: number }[];

  constructor(goal: string, index: number) {
    const bare = bundledMap(MAPS[index % MAPS.length]);
    const { width, height, name, startPositions } = bare.layout;
    // These layouts have no rocks or trees of their own.
    const donor = bundledMap('Heron Ford').layout;
    const features = donor.features.map((it) => ({
      ...it,
      x: (it.z * width) / donor.height,
      z: (it.x * height) / donor.width,
    }));
    const map = random.chance(0.4) ? flatMap({ ...bare.layout, features }) : bare;
    const { x, z } = random.pick(startPositions.filter(({ role }) => role !== 'sea'));
    const plan = emptyPlan(BUNDLED_DATA, {
      name,
      map: { name, hash: map.hash, layout: map.layout },
      faction: factionOfGoal(goal, BUNDLED_DATA) ?? random.pick(['armada', ...FACTIONS] as const),
      start: { x, z },
    });
    const settings = random.chance(0.08) ? TEXTBOOK : {};
    const { problem, assets } = problemOf(goal, { map, plan, settings, anyPlan: random.chance(0.3) });
    const space = new SearchSpace(problem, assets);
    const policy = new ScoringPolicy(space, usualParameters(space)[0]);
    this.evaluator = new Evaluator(space, new Estimate(space.world, space.kept, space.targets, 0), policy);
    this.paths = space.catalogue.paths.filter(({ builder }) => builder).map((path) => ({ path, cost: -Infinity }));
  }

  /** How much more the first weights cost than the second. */
  compare(...pair: Float64Array[]): number {
    const [way] = [0, 1, 2].map(() => random.pick(this.paths)).sort((a, b) => a.cost - b.cost || 0);
    const [first, second] = pair.map((weights) =>
      Math.min(10, this.evaluator.costOf([], parametersOf(way.path, weights), true)),
    );
    const least = Math.min(first, second);
    way.cost = way.cost === -Infinity ? least : way.cost + 0.1 * Math.min(0.3, least - way.cost);
    return Math.max(-MOST_DIFFERENCE, Math.min(MOST_DIFFERENCE, first - second));
  }

  costOf(weights: Float64Array): number {
    return Math.min(10, ...this.paths.map(({ path }) => this.evaluator.costOf([], parametersOf(path, weights), true)));
  }
}

/** Gradient descent, on a gradient that is guessed from pairs of opposite random changes. */
function tune(profile: Profile): Float64Array {
  const cases = Array.from({ length: CASES }, (_, index) => new Case(random.pick(GOALS[profile]), index));
  const weights = weightsOf(profile);
  const [gradient, direction, scale, change, more, less] = Array.from({ length: 6 }, () => weights.map(() => 0));
  const steps = Number(values.steps);
  for (let step = 0; step <= steps; step++) {
    if (step % Math.ceil(steps / 5) === 0 || step === steps) {
      const mean = cases.reduce((sum, it) => sum + it.costOf(weights), 0) / CASES;
      console.log(`${profile}: a mean cost of ${mean.toFixed(4)} after ${step} steps`);
    }
    gradient.fill(0);
    for (let pair = 0; pair < PAIRS; pair++) {
      for (let at = 0; at < weights.length; at++) {
        change[at] = random.chance(0.5) ? SPREAD : -SPREAD;
        more[at] = weights[at] + change[at];
        less[at] = weights[at] - change[at];
      }
      const difference = cases[Math.floor((step * PAIRS + pair) / 4) % CASES].compare(more, less);
      for (let at = 0; at < weights.length; at++) gradient[at] += difference * change[at];
    }
    const rate = Number(values.rate) * (1 - (0.9 * step) / steps);
    for (let at = 0; at < weights.length; at++) {
      direction[at] += (1 - MOMENTUM) * (gradient[at] - direction[at]);
      scale[at] += Math.max(1 - MEMORY, 1 / (step + 1)) * (gradient[at] ** 2 - scale[at]);
      weights[at] -= rate * (direction[at] / Math.sqrt(scale[at] + 1e-12) + DECAY * weights[at]);
    }
  }
  return weights;
}

for (const profile of (positionals.length > 0 ? positionals : Object.keys(GOALS)) as Profile[]) {
  const hundredths = Array.from(tune(profile), (weight) => Math.round(100 * weight));
  const rows = [...CHOICES, 'knobs'].map((name, row) => [name, hundredths.slice(row * SIGNS, (row + 1) * SIGNS)]);
  const profiles = { ...JSON.parse(readFileSync(FILE, 'utf8')), [profile]: Object.fromEntries(rows) };
  writeFileSync(FILE, `${JSON.stringify(profiles)}\n`);
}
