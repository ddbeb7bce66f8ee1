// The numbers that steer the policy. `npm run tune:policy` finds them for each sort of goal, over many maps and starts.
// A search tunes a few of them again for the problem in hand.
import type { Random } from '../../../anytime/random';
import type { TechPath } from '../model/catalogue';
import type { SearchSpace } from '../space/space';
import { SIGNS } from './outlook';
import PROFILES from './policy-profiles.json' with { type: 'json' };

/** What a builder may do. Each has a weight for each sign, and the kinds of plant and of help add theirs to those of `plant` and `help`. */
export const CHOICES = [
  'extractor',
  'upgrade',
  'plant',
  'solar',
  'largePlant',
  'geothermal',
  'converter',
  'turret',
  'store',
  'clear',
  'help',
  'helpFactory',
  'helpGoal',
  'factory',
  'tech',
  'goal',
  'eatFactory',
  'eatPlant',
  'builder',
  'advancedBuilder',
  'retire',
] as const;

/** What holds for all choices, with its usual value. Its weight is the logarithm of a factor on that. */
const USUAL = {
  /** What a choice loses for each second of walking, and that many times more if the commander walks. */
  walk: 0.04,
  commanderWalk: 2,
  /** What it loses if it takes all the time that is left. */
  slowness: 2,
  /** What it gains by going on with a run, and by being asked for. */
  habit: 0.4,
  owed: 1,
  /** What a plant, a spot or a field gains for giving e times as much for its price. */
  plantWorth: 2,
  spotWorth: 1,
  fieldWorth: 1.5,
  /** The share of a spot's distance from the start that counts in its favour. */
  outward: 0.25,
  /** How many times sooner a large building is expected for the help that it gets. */
  haste: 2,
  /** The share of the time to a deadline after which it is seen to. */
  deadlineAt: 0.35,
  /** What helping with a job that is nearly done scores below helping with a long one. */
  helpWorth: 1.2,
};

export type Choice = (typeof CHOICES)[number];
export type Knobs = typeof USUAL;
export type Profile = keyof typeof PROFILES;
export type PolicyParameters = { path: TechPath; weights: Float64Array; knobs: Knobs };

const LONG_GAME = 400;
const KNOBS = Object.keys(USUAL) as (keyof Knobs)[];
const FIRST_KNOB = CHOICES.length * SIGNS;

/** Where each choice's weights begin. */
export const ROWS = Object.fromEntries(CHOICES.map((name, row) => [name, row * SIGNS])) as Record<Choice, number>;

export function parametersOf(path: TechPath, weights: Float64Array): PolicyParameters {
  const knobs = { ...USUAL };
  for (let at = 0; at < KNOBS.length; at++) knobs[KNOBS[at]] *= Math.exp(weights[FIRST_KNOB + at]);
  return { path, weights, knobs };
}

/** The file holds hundredths. */
export function weightsOf(profile: Profile): Float64Array {
  const rows = PROFILES[profile];
  return Float64Array.from([...CHOICES.flatMap((name) => rows[name]), ...rows.knobs], (weight) => weight / 100);
}

/** What sort of goal it is, as far as the policy cares. */
export function profileOf({ objective, essentials }: SearchSpace): Profile {
  if (objective.most ? objective.most.total?.endsWith('Income') : objective.awaitsIncome) return 'income';
  if (essentials.some(({ isAdvanced, mobile }) => isAdvanced && mobile)) return 'advanced';
  return essentials.some(({ isAdvanced }) => isAdvanced) ? 'tech' : 'units';
}

/** Where tuning starts: once for each way up the tech tree, the plainest first. */
export function usualParameters(space: SearchSpace): PolicyParameters[] {
  const profile = profileOf(space);
  const weights = weightsOf(profile);
  const { objective, catalogue } = space;
  // Advanced constructors pay only in a long game.
  const mayPay = profile === 'income' || profile === 'advanced' || objective.mostAt > LONG_GAME;
  return catalogue.paths.filter((path) => mayPay || !path.advancedBuilder).map((path) => parametersOf(path, weights));
}

/** The weights that a search tunes, each with its usual step: how much each choice is liked, early and late, and the knobs. */
export const TUNED = [
  ...CHOICES.flatMap((name) => [
    { at: ROWS[name], step: 0.5 },
    { at: ROWS[name] + 1, step: 0.3 },
  ]),
  ...KNOBS.map((name, at) => ({ at: FIRST_KNOB + at, step: name === 'deadlineAt' ? 0.5 : 0.25 })),
];

/** Changes a few of them. */
export function nudged({ path, weights }: PolicyParameters, random: Random): PolicyParameters {
  const changed = weights.slice();
  const size = random.chance(0.5) ? 2 : 0.7;
  for (let count = 2 + random.below(8); count > 0; count--) {
    const { at, step } = random.pick(TUNED);
    changed[at] += size * step * random.bell();
  }
  return parametersOf(path, changed);
}
