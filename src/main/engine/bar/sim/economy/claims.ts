import { LIMITS } from '../../../../../shared/limits';
import { type Economy, TRACE } from '../state/economy';
import type { ActorId } from '../state/ids';
import type { Column } from '../state/table';

const column = (): Float64Array => new Float64Array(2 * LIMITS.actors);

/** Scratch space: the builders that compete in a shortage, high priority first, then oldest first. */
export const claims = {
  count: 0,
  highCount: 0,
  actor: new Int32Array(2 * LIMITS.actors) as unknown as Column<number, ActorId>,
  /** Wanted each second at full speed. */
  metal: column(),
  energy: column(),
  /** Paces rise in proportion to these. */
  weight: column(),
  pace: column(),
  shortOfEnergy: new Uint8Array(2 * LIMITS.actors),
  metalSpent: 0,
  energySpent: 0,
};

/** Low-priority builders leave this share of each storage alone. */
export const RESERVE = 0.01;

/** Keeps the weights within what can be summed exactly enough. */
const LARGEST_SHARE = 30;

type Banks = Pick<Economy, 'metal' | 'energy' | 'metalStorage' | 'energyStorage'>;

const UNSETTLED = -1;

/**
 * Raises the paces of claims `from` to `to` together. One stops rising at full speed, or when a resource that it needs
 * runs out; the others go on. Adds what they take to `metalSpent` and `energySpent`.
 */
function shareAmong(from: number, to: number, metalSupply: number, energySupply: number): void {
  const { metal, energy, weight, pace, shortOfEnergy } = claims;
  let metalLeft = Math.max(0, metalSupply);
  let energyLeft = Math.max(0, energySupply);
  for (let claim = from; claim < to; claim++) pace[claim] = UNSETTLED;
  for (let unsettled = to - from; unsettled > 0; ) {
    let metalWanted = 0;
    let energyWanted = 0;
    let heaviest = 0;
    for (let claim = from; claim < to; claim++) {
      if (pace[claim] !== UNSETTLED) continue;
      metalWanted += weight[claim] * metal[claim];
      energyWanted += weight[claim] * energy[claim];
      if (weight[claim] > heaviest) heaviest = weight[claim];
    }
    const byMetal = metalWanted > 0 ? Math.max(0, metalLeft) / metalWanted : Infinity;
    const byEnergy = energyWanted > 0 ? Math.max(0, energyLeft) / energyWanted : Infinity;
    const scarce = Math.min(byMetal, byEnergy);
    const isFull = scarce * heaviest >= 1;
    const needed = byMetal <= byEnergy ? metal : energy;
    for (let claim = from; claim < to; claim++) {
      if (pace[claim] !== UNSETTLED || (isFull ? weight[claim] < heaviest : needed[claim] === 0)) continue;
      const settled = isFull ? 1 : scarce * weight[claim];
      pace[claim] = settled;
      shortOfEnergy[claim] = needed === energy ? 1 : 0;
      metalLeft -= settled * metal[claim];
      energyLeft -= settled * energy[claim];
      claims.metalSpent += settled * metal[claim];
      claims.energySpent += settled * energy[claim];
      unsettled--;
    }
  }
}

function lowSupply(bank: number, storage: number, leftOver: number): number {
  const aboveReserve = bank - storage * RESERVE;
  if (aboveReserve > TRACE) return Infinity;
  return aboveReserve < -TRACE ? 0 : leftOver;
}

/**
 * The game's script goes through low-priority builders in a fixed but arbitrary order, and switches on each whose drain
 * fits what is left. Drains within the supply then fare alike; a larger one seldom fits while a smaller one keeps taking.
 * These weights come close to that script's mean over all orders.
 */
function weighLowClaims(metalSupply: number, energySupply: number): void {
  const perMetal = 1 / Math.max(TRACE, metalSupply);
  const perEnergy = 1 / Math.max(TRACE, energySupply);
  for (let claim = claims.highCount; claim < claims.count; claim++) {
    const share = Math.max(1, claims.metal[claim] * perMetal, claims.energy[claim] * perEnergy);
    const fit = 1 / Math.min(LARGEST_SHARE, share);
    claims.weight[claim] = fit * fit * fit * fit;
  }
}

/** Serves high priority, then low. Returns the energy left over each second. */
export function serve(banks: Banks, metalSupply: number, energySupply: number): number {
  const { metal, energy, metalStorage, energyStorage } = banks;
  claims.metalSpent = 0;
  claims.energySpent = 0;
  shareAmong(0, claims.highCount, metal > TRACE ? Infinity : metalSupply, energy > TRACE ? Infinity : energySupply);
  if (claims.count > claims.highCount) {
    const lowMetal = lowSupply(metal, metalStorage, metalSupply - claims.metalSpent);
    const lowEnergy = lowSupply(energy, energyStorage, energySupply - claims.energySpent);
    if (claims.count - claims.highCount > 1) weighLowClaims(lowMetal, lowEnergy);
    shareAmong(claims.highCount, claims.count, lowMetal, lowEnergy);
  }
  return energySupply - claims.energySpent;
}
