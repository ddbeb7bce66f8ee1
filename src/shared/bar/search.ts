import { z } from 'zod';
import { constraintsSchema, formatScore, type Goal, goalSchema } from './goal';
import { type Plan, planSchema } from './plan';

export const MAX_SEARCH_SECONDS = 6 * 3600;
export const MAX_THREADS = 128;

const seconds = z.number().positive().max(MAX_SEARCH_SECONDS);

/** A search ends at the first limit that it reaches. With only `evaluations`, the same seed and threads repeat it exactly. */
const effortSchema = z
  .object({
    seconds: seconds.optional(),
    /** Candidate plans to try, over all threads. */
    evaluations: z.int().min(1).max(1e12).optional(),
    /** Absent: one for each core. */
    threads: z.int().min(1).max(MAX_THREADS).optional(),
    seed: z.int(),
  })
  .refine((effort) => effort.seconds !== undefined || effort.evaluations !== undefined, 'give seconds or evaluations');
export type Effort = z.infer<typeof effortSchema>;

const searchProblemSchema = z.object({
  /** Gives the setting. Its orders are a first guess, and are kept as far as the constraints say. */
  plan: planSchema,
  goal: goalSchema,
  constraints: constraintsSchema,
});
export type SearchProblem = z.infer<typeof searchProblemSchema>;

export const searchRequestSchema = searchProblemSchema.extend({ effort: effortSchema });
export type SearchRequest = z.infer<typeof searchRequestSchema>;

/** Asks for everything that a player's part of a plan makes, as early as possible. */
export function soonerRequest(plan: Plan, player = 0, effort: Effort = { seconds: 3, seed: 1 }): SearchRequest {
  return { plan, goal: { type: 'sooner', deadlines: [] }, constraints: { reclaim: true, player }, effort };
}

/** How a plan does against a goal. Every figure is from its full simulation. */
export type PlanFigures = {
  /** The time at which the goal is reached (Infinity if never), or the amount of a `most` goal. */
  score: number;
  /** When each of the goal's deadlines is met, in the goal's sequence. */
  deadlines: number[];
  /** Whether the goal is reached and every constraint is kept; and those that are not, in words. */
  reached: boolean;
  broken: string[];
  /** The player's orders, in all and for each minute up to the goal. */
  orders: number;
  ordersAMinute: number;
  poorWind?: { speed: number; score: number };
};

/** `rank` orders the plans of one problem, lowest first. `changes` tells how a plan that comes sooner differs from the user's. */
export type FoundPlan = PlanFigures & { plan: Plan; rank: number; changes?: string[] };

/** One improvement of the best plan. */
export type CurvePoint = { seconds: number; score: number };

export type SearchProgress = {
  seconds: number;
  evaluated: number;
  /** The share of the effort spent. */
  spent: number;
  /** Sent only when it has changed. */
  best?: FoundPlan;
};

export type SearchRecord = {
  id: string;
  /** Milliseconds since 1970. */
  created: number;
  /** The goal in words. */
  title: string;
  request: SearchRequest;
  /** Distinct plans, best first. Empty if none reaches the goal. */
  plans: FoundPlan[];
  /** The plan that the search was started from, if it has orders. */
  own?: PlanFigures;
  /** What that plan promises, and the plans found keep. */
  promises: string[];
  /** No plan finishes sooner, or has more. */
  bound: number;
  proved: boolean;
  /** Totals, earlier runs of the same search included. */
  evaluated: number;
  seconds: number;
  curve: CurvePoint[];
  stopped: boolean;
};

/** `circumstances` are its constraints in words, and the plan that it was set against. */
export type SearchSummary = Pick<SearchRecord, 'id' | 'created' | 'title'> & {
  map: string;
  result: string;
  circumstances: string[];
};

export const placementRequestSchema = z.object({
  plan: planSchema,
  /** Keeps buildings so far apart that the death of one destroys no other. */
  spacing: z.boolean(),
  effort: effortSchema,
});
export type PlacementRequest = z.infer<typeof placementRequestSchema>;

export type PlacementFigures = {
  /** When the last finite order ends, and the seconds that all builders walk. */
  end: number;
  walking: number;
  /** Pairs of buildings of which one's death destroys the other. */
  chains: number;
};

export type Placement = { plan: Plan; moved: number; before: PlacementFigures; after: PlacementFigures };

/** A bound that lies farther than this share from a score tells a player nothing. */
const TELLING_GAP = 0.15;

/** "No plan beats 0:48.2, which is 4% away.", if the bound is that near. */
export function boundSentence(goal: Goal, score: number, bound: number): string | undefined {
  const gap = 1 - Math.min(score, bound) / Math.max(score, bound);
  return gap <= TELLING_GAP
    ? `No plan beats ${formatScore(goal, bound)}, which is ${(100 * gap).toFixed(0)}% away.`
    : undefined;
}

const PLANS_KEPT = 4;
/** Between plans whose ranks are this near, which is 1%, the simpler wins. */
const AS_GOOD = Math.log(1.01);

/** Plans that make the same numbers of the same things count as one. */
function makeUpOf({ orders }: Plan): string {
  const counts = new Map<string, number>();
  for (const order of orders) {
    const name = 'unit' in order ? order.unit : order.type === 'reclaim' ? order.type : undefined;
    if (name) counts.set(name, (counts.get(name) ?? 0) + (order.type === 'produce' ? Number(order.count) || 1 : 1));
  }
  return [...counts].sort().join(' ');
}

type Ranked = { plan: Plan; rank: number; orders: number };

/**
 * The best few, each of another make-up. A plan to be played gives way to one with fewer orders that is as good, unless
 * that ranks worse than `floor`. `finish` may turn a plan down.
 */
export function bestFirst<Entry extends Ranked>(
  entries: Entry[],
  { plan, constraints }: SearchProblem,
  floor: number | undefined,
  finish: (entry: Entry) => FoundPlan | undefined,
): FoundPlan[] {
  const left = entries.toSorted((a, b) => a.rank - b.rank || a.orders - b.orders);
  const slack = constraints.anyPlan || !plan.settings.travel ? 0 : AS_GOOD;
  const seen = new Set<string>();
  const best: FoundPlan[] = [];
  while (left.length > 0 && best.length < PLANS_KEPT) {
    const worst = Math.max(left[0].rank, Math.min(left[0].rank + slack, floor ?? Infinity));
    const next = left.reduce((simplest, entry) =>
      entry.rank <= worst && entry.orders < simplest.orders ? entry : simplest,
    );
    left.splice(left.indexOf(next), 1);
    const result = seen.has(makeUpOf(next.plan)) ? undefined : finish(next);
    if (!result) continue;
    seen.add(makeUpOf(next.plan));
    best.push(result);
  }
  return best;
}
