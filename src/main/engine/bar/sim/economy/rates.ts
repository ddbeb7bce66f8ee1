// Works out the rates that hold from now on, and when they next change.

import { INSTANT } from '../state/agenda';
import { TRACE } from '../state/economy';
import { type ActorId, type JobId, NONE } from '../state/ids';
import type { PlayerState } from '../state/player';
import { type State, touch } from '../state/state';
import { BUILDING } from '../state/tables';
import { RESERVE } from './claims';
import { convertedMetal, converterCapacity, converterLoad, converterThreshold } from './converters';
import { running } from './empty-bank';
import { bookSharing } from './overflow';
import { allocateStall, costFactor } from './shortage';

export function netRate(bank: number, storage: number, net: number): number {
  if (net > 0) return net < 1e-8 || bank >= storage - TRACE ? 0 : net;
  return net > -1e-8 || bank <= TRACE ? 0 : net;
}

/** Seconds until the bank is empty, full, or at one of two levels in between. */
export function secondsToLevel(bank: number, storage: number, net: number, first: number, second: number): number {
  if (net === 0) return Infinity;
  if (net > 0) {
    let level = storage;
    if (first > bank + TRACE && first < level) level = first;
    if (second > bank + TRACE && second < level) level = second;
    return (level - bank) / net;
  }
  let level = 0;
  if (first < bank - TRACE) level = first;
  if (second < bank - TRACE && second > level) level = second;
  return (level - bank) / net;
}

/** Tells the ally whose job an actor works on how much power it now applies. */
function lend(state: State, actor: ActorId, job: JobId, power: number): void {
  if (state.actors.lent[actor] === power) return;
  touch(state, state.jobs.owner[job]).stale = true;
  state.actors.lent[actor] = power;
}

function addAlliesHelp({ actors, jobs, livingCount }: State, player: PlayerState): void {
  for (let place = 0; place < livingCount; place++) {
    const actor = actors.living[place];
    const job = actors.job[actor];
    if (job === NONE || jobs.owner[job] !== player.id || actors.owner[actor] === player.id) continue;
    jobs.rate[job] += actors.lent[actor];
  }
}

export function updateRates(state: State, player: PlayerState): void {
  const { actors, jobs, world, time } = state;
  const { economy, incomeFactor, livingFrom, livingTo } = player;
  const { rate, metalPerWork, energyPerWork } = jobs;
  const hasTurbines = economy.turbines > 0;
  const wind = hasTurbines ? world.wind.at(time + INSTANT) : 0;
  let next = hasTurbines ? world.wind.nextStep(time + INSTANT) : Infinity;
  let metalIncome = economy.metalMake * incomeFactor;
  let energyIncome = (economy.energyMake + economy.turbines * wind) * incomeFactor;

  for (let job = player.firstJob; job !== NONE; job = jobs.next[job]) {
    rate[job] = 0;
    if (jobs.workers[job] > 0 || jobs.kind[job] !== BUILDING) continue;
    const decaysAt = jobs.abandonedAt[job] + world.rules.decay.after;
    if (decaysAt > time + INSTANT) {
      next = Math.min(next, decaysAt);
    } else {
      rate[job] = -world.rules.decay.rate;
      metalIncome -= rate[job] * metalPerWork[job];
    }
  }
  let reserve = 0;
  for (let place = livingFrom; place < livingTo; place++) {
    const actor = actors.living[place];
    const job = actors.job[actor];
    if (job === NONE) continue;
    actors.pace[actor] = 1;
    if (jobs.kind[job] !== BUILDING) {
      metalIncome -= actors.power[actor] * metalPerWork[job];
      energyIncome -= actors.power[actor] * energyPerWork[job];
    } else if (actors.highPriority[actor] === 0) {
      reserve = RESERVE;
    }
  }

  const { metalInflow, energyInflow } = economy;
  const metalReserve = economy.metalStorage * reserve;
  const energyReserve = economy.energyStorage * reserve;
  const isShort = economy.metal <= metalReserve + TRACE || economy.energy <= energyReserve + TRACE;
  economy.energyStalled = 0;
  let load = isShort ? allocateStall(state, player, metalIncome + metalInflow, energyIncome + energyInflow, wind) : 0;
  let metalSpending = 0;
  let energySpending = isShort ? economy.upkeep * running.upkeep : economy.upkeep;
  for (let place = livingFrom; place < livingTo; place++) {
    const actor = actors.living[place];
    const job = actors.job[actor];
    if (job === NONE) continue;
    const power = actors.power[actor] * actors.pace[actor];
    const isOwn = jobs.owner[job] === player.id;
    if (isOwn) rate[job] += power;
    else lend(state, actor, job, power);
    if (jobs.kind[job] !== BUILDING) continue;
    const paid = isOwn ? power : power * costFactor(state, player, job);
    metalSpending += paid * metalPerWork[job];
    energySpending += paid * energyPerWork[job];
  }
  if (player.helperCount > 0) addAlliesHelp(state, player);
  for (let job = player.firstJob; job !== NONE; job = jobs.next[job]) {
    const speed = rate[job];
    if (speed === 0) continue;
    const due = time + (speed > 0 ? jobs.workLeft[job] : jobs.workLeft[job] - jobs.work[job]) / speed;
    if (due < next) next = due;
  }
  const converts = converterCapacity(economy) > TRACE;
  if (converts && !isShort) load = converterLoad(player, energyIncome + energyInflow - energySpending);
  const extraction = isShort ? economy.extraction * running.extraction : economy.extraction;
  metalIncome += (converts ? extraction + convertedMetal(economy, load) : extraction) * incomeFactor;
  energySpending += load;

  const metalNet = netRate(economy.metal, economy.metalStorage, metalIncome + metalInflow - metalSpending);
  const energyNet = netRate(economy.energy, economy.energyStorage, energyIncome + energyInflow - energySpending);
  economy.metalIncome = metalIncome;
  economy.energyIncome = energyIncome;
  economy.metalSpending = metalSpending;
  economy.energySpending = energySpending;
  economy.metalNet = metalNet;
  economy.energyNet = energyNet;
  const threshold = converts ? converterThreshold(player) : 0;
  const metalSeconds = secondsToLevel(economy.metal, economy.metalStorage, metalNet, metalReserve, 0);
  const energySeconds = secondsToLevel(economy.energy, economy.energyStorage, energyNet, energyReserve, threshold);
  player.nextChange = Math.min(next, time + Math.min(metalSeconds, energySeconds));
  player.stale = false;
  if (state.players.length > 1) bookSharing(state, player);
}
