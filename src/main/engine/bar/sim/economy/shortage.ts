// Who gets what when a bank is empty, settled as steady fractions.

import { TRACE } from '../state/economy';
import { type JobId, NONE } from '../state/ids';
import type { PlayerState } from '../state/player';
import type { State } from '../state/state';
import { BUILDING } from '../state/tables';
import { claims, serve } from './claims';
import { convertedMetal, converterLoad } from './converters';
import { playEmptyBank, running } from './empty-bank';

/** Steps of a job that costs this little metal in all fit into whatever the others leave. */
const NEGLIGIBLE_METAL = 1;

/** Working on an ally's frame is taxed. */
export function costFactor(state: State, player: PlayerState, job: JobId): number {
  return state.jobs.owner[job] === player.id ? 1 : 1 + state.world.tax;
}

/** Lists the claims. Returns the metal that negligible ones want, which is set aside for them first. */
function collectClaims(state: State, player: PlayerState, metalSupply: number): number {
  const { actors, jobs, world } = state;
  let setAside = 0;
  let count = 0;
  for (let priority = 1; priority >= 0; priority--) {
    for (let place = player.livingFrom; place < player.livingTo; place++) {
      const actor = actors.living[place];
      const job = actors.job[actor];
      if (job === NONE || actors.highPriority[actor] !== priority || jobs.kind[job] !== BUILDING) continue;
      const paid = actors.power[actor] * costFactor(state, player, job);
      const metal = paid * jobs.metalPerWork[job];
      const isNegligible =
        world.rules.wholeSteps &&
        jobs.metalPerWork[job] * jobs.work[job] <= NEGLIGIBLE_METAL + TRACE &&
        setAside + metal <= metalSupply;
      if (isNegligible) setAside += metal;
      claims.actor[count] = actor;
      claims.metal[count] = isNegligible ? 0 : metal;
      claims.energy[count] = paid * jobs.energyPerWork[job];
      claims.weight[count++] = 1;
    }
    if (priority === 1) claims.highCount = count;
  }
  claims.count = count;
  return setAside;
}

/** More conversion feeds builders short of metal, who then leave less energy to convert: finds the load that is steady. */
function serveWithConverters(player: PlayerState, metalSupply: number, energySupply: number): number {
  const { economy } = player;
  const least = converterLoad(player, 0);
  const most = converterLoad(player, energySupply);
  const excess = (load: number): number => {
    const metal = metalSupply + convertedMetal(economy, load) * player.incomeFactor;
    return serve(economy, metal, energySupply - least) + least - load;
  };
  let [low, high] = [least, most];
  let atHigh = excess(high);
  if (low === high || atHigh >= 0) return high;
  let atLow = excess(low);
  if (atLow <= 0) return low;
  for (let round = 0; ; round++) {
    const load = round % 4 === 3 ? (low + high) / 2 : low + ((high - low) * atLow) / (atLow - atHigh);
    const atLoad = excess(load);
    if (Math.abs(atLoad) < 1e-9 || round === 200) return load;
    if (atLoad > 0) [low, atLow] = [load, atLoad];
    else [high, atHigh] = [load, atLoad];
  }
}

function settleUpkeep(
  state: State,
  player: PlayerState,
  metalSupply: number,
  energySupply: number,
  wind: number,
): void {
  const { economy } = player;
  const noEnergy = economy.energy <= TRACE;
  let energyWanted = economy.upkeep;
  for (let claim = 0; claim < claims.highCount; claim++) energyWanted += claims.energy[claim];
  const lacksEnergy = noEnergy && energyWanted > energySupply;
  const buildersCompete = claims.highCount > 1 && (lacksEnergy || economy.metal <= TRACE);
  running.upkeep = 1;
  running.extraction = 1;
  if (!state.world.rules.upkeepFirst && (buildersCompete || (lacksEnergy && economy.upkeep > TRACE))) {
    const converted = convertedMetal(economy, converterLoad(player, 0)) * player.incomeFactor;
    playEmptyBank(state, player, metalSupply + converted, energySupply, wind);
  }
  if (noEnergy && economy.upkeep * running.upkeep > energySupply) {
    const affordable = energySupply / (economy.upkeep * running.upkeep);
    running.upkeep *= affordable;
    running.extraction *= affordable;
  }
}

/**
 * Sets every builder's pace and `running`, and returns the converters' load.
 * The supplies are without extraction, upkeep and converters.
 */
export function allocateStall(
  state: State,
  player: PlayerState,
  metalSupply: number,
  energySupply: number,
  wind: number,
): number {
  const { actors } = state;
  const { economy } = player;
  const setAside = collectClaims(state, player, metalSupply);
  settleUpkeep(state, player, metalSupply, energySupply, wind);
  const metal = metalSupply - setAside + economy.extraction * running.extraction * player.incomeFactor;
  const energy = energySupply - economy.upkeep * running.upkeep;
  let load = converterLoad(player, Infinity);
  if (load > 0) load = serveWithConverters(player, metal, energy);
  else serve(economy, metal, energy);

  const unpaid = economy.upkeep * (1 - running.upkeep);
  if (unpaid > TRACE) {
    const relit = Math.max(0, Math.min(1, (energy - load - claims.energySpent) / unpaid));
    running.upkeep += (1 - running.upkeep) * relit;
    running.extraction += (1 - running.extraction) * relit;
  }
  for (let claim = 0; claim < claims.count; claim++) {
    const actor = claims.actor[claim];
    actors.pace[actor] = claims.pace[claim];
    actors.shortOfEnergy[actor] = claims.shortOfEnergy[claim];
    if (claims.shortOfEnergy[claim] === 1 && claims.pace[claim] < 1 - TRACE) economy.energyStalled = 1;
  }
  return load;
}
