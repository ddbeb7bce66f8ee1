// The course's constants in units that keep every figure whole: resources in hundredths, energy in sixteenths, supply in
// halves and build progress in half seconds.

export const RESOURCE_UNIT = 100;
export const ENERGY_UNIT = 16;
export const SUPPLY_UNIT = 2;

export const START_MINERALS = 50 * RESOURCE_UNIT;
export const START_WORKERS = 12;

/** Per worker and second. */
export const MINERAL_RATE = 70;
export const VESPENE_RATE = 63;
export const WORKERS_PER_GAS = 3;
export const GEYSERS_PER_BASE = 2;

export const ENERGY_RATE = 9;
export const ENERGY_COST = { mule: 50 * ENERGY_UNIT, injectlarvae: 25 * ENERGY_UNIT, chronoboost: 50 * ENERGY_UNIT };

export const MULE_RATE = 266;
export const MULE_SECONDS = 64;

export const LARVA_SECONDS = 11;
export const NATURAL_LARVAE = 3;
export const INJECT_SECONDS = 29;
export const INJECT_LARVAE = 3;
export const MAX_LARVAE = 19;

export const BOOST_SECONDS = 20;
export const PROGRESS_RATE = 2;
export const BOOSTED_RATE = 3;

/** The time of something that is not going to happen. A small integer, unlike Infinity, keeps arithmetic fast. */
export const NEVER = 1e9;

/** The second in which `work` that is left at the end of second `now` is done, in a building boosted until a second. */
export function endOfWork(work: number, now: number, boostedUntil: number): number {
  const boosted = Math.min(Math.max(boostedUntil - now, 0), Math.ceil(work / BOOSTED_RATE));
  return now + boosted + Math.ceil(Math.max(work - boosted * BOOSTED_RATE, 0) / PROGRESS_RATE);
}

/** The progress made from the end of second `from` to the end of second `to`. */
export function workDone(from: number, to: number, boostedUntil: number): number {
  const boosted = Math.max(Math.min(boostedUntil, to) - from, 0);
  return (to - from - boosted) * PROGRESS_RATE + boosted * BOOSTED_RATE;
}

export function secondsToGain(missing: number, rate: number): number {
  if (missing <= 0) return 0;
  return rate > 0 ? Math.ceil(missing / rate) : NEVER;
}
