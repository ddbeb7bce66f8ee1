// What can be asked of a state from outside. None of these allocates.

import { convertedMetal } from '../economy/converters';
import type { Economy } from '../state/economy';
import { type ActorId, NONE, type OrderId, type PlayerId } from '../state/ids';
import { caughtUp, type State } from '../state/state';
import type { UnitType } from '../world/unit-type';

export const economyOf = (state: State, player: PlayerId): Readonly<Economy> => caughtUp(state, player).economy;
export const incomeFactorOf = (state: State, player: PlayerId): number => state.players[player].incomeFactor;

/** Metal a second, as far as it would last: converters that drain the bank, and reclaim, do not count. */
export function lastingMetalIncome(state: State, player: PlayerId): number {
  const { economy, incomeFactor } = state.players[player];
  const energy = (economy.energyMake + economy.turbines * state.world.wind.at(state.time)) * incomeFactor;
  const lit = energy >= economy.upkeep ? 1 : energy / economy.upkeep;
  const metal = economy.metalMake + economy.extraction * lit + convertedMetal(economy, energy - economy.upkeep);
  return Math.min(economy.metalIncome, metal * incomeFactor);
}

/** Finished, and still the player's. */
export const countOf = (state: State, player: PlayerId, type: UnitType): number =>
  state.players[player].counts[type.index];

export function livingCount(state: State, player: PlayerId): number {
  return state.players[player].livingTo - state.players[player].livingFrom;
}

/** The player's living actors, in the sequence in which it got them. */
export function livingAt(state: State, player: PlayerId, place: number): ActorId {
  return state.actors.living[state.players[player].livingFrom + place];
}

export const actorType = (state: State, actor: ActorId): UnitType => state.world.types[state.actors.type[actor]];
/** While it walks, where it will stop. */
export const actorX = (state: State, actor: ActorId): number => state.actors.x[actor];
export const actorZ = (state: State, actor: ActorId): number => state.actors.z[actor];
export const makerOrder = (state: State, actor: ActorId): OrderId => state.actors.makerOrder[actor];
export const makerIndex = (state: State, actor: ActorId): number => state.actors.makerIndex[actor];
/** `NONE` if it is idle. */
export const currentOrder = (state: State, actor: ActorId): OrderId => state.actors.order[actor];

export const orderCount = (state: State): number => state.orders.count;

/** The build-time points that the order's frame still needs; `NONE` if it has no frame. */
export function workLeftOf(state: State, order: OrderId): number {
  const job = state.orders.job[order];
  if (job === NONE) return NONE;
  caughtUp(state, state.jobs.owner[job]);
  return state.jobs.workLeft[job];
}
