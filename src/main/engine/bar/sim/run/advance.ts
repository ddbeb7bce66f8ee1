// Sim and When: time jumps from one event to the next, since every rate is constant in between.
import type { Resource } from '../../../../../shared/bar/plan';
import { LIMITS } from '../../../../../shared/limits';
import { shareOverflow } from '../economy/overflow';
import { updateRates } from '../economy/rates';
import { act } from '../orders/act';
import { finishDueJobs } from '../orders/completion';
import { endOrdersThatAreOver, nextConditionTime, timeToClose } from '../orders/conditions';
import { fireTriggers, nextTriggerTime } from '../orders/triggers';
import { INSTANT } from '../state/agenda';
import { FIRST_PLAYER, type JobId, NONE, type PlayerId, type Thing } from '../state/ids';
import type { PlayerState } from '../state/player';
import { caughtUp, type State, touch } from '../state/state';
import { BUILDING } from '../state/tables';
import { isFinished } from '../state/things';

function wakeActors(state: State, player: PlayerState): void {
  const now = state.time + INSTANT;
  player.nextWake = Infinity;
  for (let place = player.livingFrom; place < player.livingTo; place++) {
    const actor = state.actors.living[place];
    const wake = state.actors.wake[actor];
    if (wake > now) {
      if (wake < player.nextWake) player.nextWake = wake;
      continue;
    }
    const { livingTo } = player;
    state.actors.wake[actor] = Infinity;
    act(state, actor);
    // It blew itself up, and the next actor has moved into its place.
    if (player.livingTo < livingTo) place--;
  }
}

/** Does everything of one player's that is due now, and works out its rates and when it is next due. */
function settlePlayer(state: State, player: PlayerState): void {
  const now = state.time + INSTANT;
  caughtUp(state, player.id);
  if (player.nextChange <= now) {
    player.stale = true;
    finishDueJobs(state, player);
  }
  for (;;) {
    if (player.firstTrigger !== NONE && fireTriggers(state, player)) continue;
    if (player.nextWake <= now) {
      wakeActors(state, player);
      continue;
    }
    if (player.stale) updateRates(state, player);
    if (player.conditionalCount === 0 || !endOrdersThatAreOver(state, player)) break;
  }
  let due = Math.min(player.nextWake, player.nextChange);
  if (player.conditionalCount > 0) due = Math.min(due, nextConditionTime(state, player));
  if (player.firstTrigger !== NONE) due = Math.min(due, nextTriggerTime(state, player));
  player.due = due;
  state.isStirring = true;
}

/** Does everything that is due now, and finds the next event. */
function settle(state: State): void {
  const { players, time } = state;
  // Everybody's start units stand before anybody acts.
  if (time === 0) for (const player of players) fireTriggers(state, player);
  for (;;) {
    let first = players[0];
    for (let id = 1; id < players.length; id++) if (players[id].due < first.due) first = players[id];
    if (first.due <= time) {
      settlePlayer(state, first);
    } else if (state.nextShare <= time + INSTANT) {
      shareOverflow(state);
    } else {
      state.first = first;
      state.nextEvent = Math.min(first.due, state.nextShare);
      return;
    }
  }
}

/** Moves a settled state on to its next event, or to `limit` if that comes first. */
function step(state: State, limit: number): void {
  const { first } = state;
  const time = Math.min(limit, state.nextEvent);
  state.time = time;
  if (first.due <= time) settlePlayer(state, first);
  if (state.players.length === 1 && first.due > time) state.nextEvent = first.due;
  else settle(state);
}

/** Brings all players up to the state's time, so that it can be read. */
function stop(state: State): void {
  for (let id = 0 as PlayerId; id < state.players.length; id++) {
    if (caughtUp(state, id).due <= state.time + INSTANT) touch(state, id);
  }
  settle(state);
}

/** Sim: moves the state on by `seconds`, in place. */
export function sim(state: State, seconds: number): State {
  const until = state.time + seconds;
  settle(state);
  while (state.time < until) step(state, until);
  stop(state);
  return state;
}

/**
 * Sim up to the player's next decision, or to the time `until`, and tells whether there is one: a thing of its is
 * finished or given to it, an actor runs out of orders, or an order fails. An actor left idle raises no second one.
 */
export function nextDecision(state: State, id: PlayerId, until: number): boolean {
  const player = state.players[id];
  player.hasDecision = false;
  settle(state);
  while (!player.hasDecision && state.time < until && Math.min(until, state.nextEvent) < Infinity) step(state, until);
  stop(state);
  return player.hasDecision;
}

type Requirement =
  /** Of the first player, unless another is named. */
  | { type: 'bank'; resource: Resource; amount: number; player?: PlayerId }
  | ({ type: 'finished' } & Thing)
  /** Every order that can end has ended, and no frame is left over. */
  | { type: 'done' }
  /** Anything that changes only at events, such as counts, incomes, or who is free. */
  | { type: 'holds'; test(state: State): boolean };

function hasLeftFrames({ jobs, orders }: State): boolean {
  for (let job = 0 as JobId; job < jobs.count; job++) {
    if (jobs.kind[job] === BUILDING && orders.end[jobs.order[job]] < Infinity) return true;
  }
  return false;
}

function timeOf(state: State, requirement: Requirement): number {
  const { time } = state;
  switch (requirement.type) {
    case 'holds':
      return requirement.test(state) ? time : Infinity;
    case 'done':
      return state.pendingCount === 0 && !hasLeftFrames(state) ? time : Infinity;
    case 'finished':
      return isFinished(state, requirement.order, requirement.index) ? time : Infinity;
    case 'bank': {
      const { economy } = caughtUp(state, requirement.player ?? FIRST_PLAYER);
      return requirement.resource === 'metal'
        ? timeToClose(time, requirement.amount - economy.metal, economy.metalNet)
        : timeToClose(time, requirement.amount - economy.energy, economy.energyNet);
    }
  }
}

/**
 * Sim up to When, in place: stops the moment the requirement holds, and tells whether it does. Otherwise the state is
 * left at the time `limit`, or at its last event if nothing more will ever happen.
 */
export function simUntil(state: State, requirement: Requirement, limit: number = LIMITS.seconds): boolean {
  settle(state);
  for (;;) {
    const met = timeOf(state, requirement);
    const isAtRest =
      state.first.due === Infinity && met === Infinity && (state.nextEvent === Infinity || !state.isStirring);
    if (met <= state.time || isAtRest || state.time >= limit) {
      stop(state);
      return met <= state.time;
    }
    step(state, Math.min(met, limit));
  }
}

/** When: the seconds until the requirement holds, or Infinity. The state is not changed. */
export function when(state: State, requirement: Requirement): number {
  const future = state.clone();
  return simUntil(future, requirement) ? future.time - state.time : Infinity;
}
