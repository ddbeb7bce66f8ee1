import { z } from 'zod';
import type { Log } from './log';
import type { Race } from './tech-tree';

/** The last second in which a build may end. */
export const TIME_LIMIT = 1000;

export const goalSchema = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('rush'), unit: z.string(), seconds: z.int().min(1).max(TIME_LIMIT) }),
  z.object({ mode: z.literal('push'), unit: z.string(), count: z.int().min(1) }),
]);

/** Rush: as many of a unit as possible by a time. Push: a number of them as early as possible. */
export type Goal = z.infer<typeof goalSchema>;

/**
 * The chrono boosts that the optimiser spends on each build, by unit and then in list order. Keyed this way, they stay
 * with their builds when other lines of the list are edited.
 */
export type Boosts = Record<string, number[]>;

/** `curve` has a point for each improvement: the count of a rush, or the finish of a push. */
export type SearchProgress = { seconds: number; evaluated: number; curve: { seconds: number; value: number }[] };

/** The end of a search. Without `best`, no list that reaches the goal was found, and the log says "invalid". */
export type Optimum = SearchProgress & {
  race: Race;
  unit: string;
  /** Nothing better exists. */
  proved: boolean;
  log: Log;
  /** `count` includes the starting units. */
  best?: { list: string[]; boosts: Boosts; count: number; finish: number };
};

/** One sentence on the outcome of a search. */
export function describeOptimum(goal: Goal, { unit, best, proved }: Optimum): string {
  if (goal.mode === 'rush') return `${best?.count} ${unit} by second ${goal.seconds}${proved ? ', proved best' : ''}.`;
  if (best) return `${goal.count} ${unit} in ${best.finish} s${proved ? ', proved best' : ''}.`;
  return `${proved ? 'No list finishes' : 'Found no list that finishes'} ${goal.count} ${unit} within ${TIME_LIMIT} s.`;
}
