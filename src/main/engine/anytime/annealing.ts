import type { Random } from './random';

/** Temperatures at the start and the end of a run, in the units of the cost. */
export type Cooling = { hot: number; cold: number };

/**
 * The highest cost at which the next candidate replaces the current one, `progress` (0 to 1) into a geometric cooling.
 * This is the Metropolis rule drawn in advance, so that an evaluation can give up once it is past the threshold.
 */
export function acceptanceThreshold(cost: number, { hot, cold }: Cooling, progress: number, random: Random): number {
  return cost - hot * (cold / hot) ** progress * Math.log(1 - random.fraction());
}
