import { inMetal } from '../../../shared/payback';
import { converterCapacity } from '../sim/converters';
import type { State } from '../sim/state';
import { BUILD, NONE, PRODUCE, REPEAT } from '../sim/tables';
import type { UnitType } from '../sim/unit-type';

/** The economy as it will be once every actor has finished the order that it is on. Rates are per second. */
export type Outlook = {
  metalIncome: number;
  /** Net of upkeep. */
  energyIncome: number;
  converterCapacity: number;
  /** What those orders take at full speed. */
  metalDemand: number;
  energyDemand: number;
  coming: { order: number; type: UnitType }[];
};

/** `wind` is what a turbine is counted on for. */
export function outlookOf(state: State, wind: number): Outlook {
  const { economy, actors, orders, world } = state;
  const outlook: Outlook = {
    metalIncome: economy.metalMake + economy.extraction,
    energyIncome: economy.energyMake + economy.turbines * wind,
    converterCapacity: converterCapacity(economy),
    metalDemand: 0,
    energyDemand: 0,
    coming: [],
  };
  let upkeep = economy.upkeep;
  for (let place = 0; place < state.livingCount; place++) {
    const actor = actors.living[place];
    const [order, job] = [actors.order[actor], actors.job[actor]];
    const makes = order !== NONE && (orders.kind[order] === BUILD || orders.kind[order] === PRODUCE);
    if (job !== NONE && !makes) {
      outlook.metalDemand += Math.max(0, actors.power[actor] * state.jobs.metalPerWork[job]);
      outlook.energyDemand += Math.max(0, actors.power[actor] * state.jobs.energyPerWork[job]);
    }
    if (!makes) continue;
    const type = world.types[orders.type[order]];
    const share = world.types[actors.type[actor]].power / type.work;
    outlook.metalDemand += share * type.metal;
    outlook.energyDemand += share * type.energy;
    if (orders.wanted[order] === REPEAT) continue;
    outlook.coming.push({ order, type });
    // What is slow to build is no help with the next minute.
    if (type.work > 10_000) continue;
    outlook.energyIncome += type.energyMake + type.turbines * wind + type.tidal * world.map.layout.tidal;
    outlook.converterCapacity += type.converterCapacity;
    upkeep += type.upkeep;
  }
  outlook.metalIncome *= world.incomeFactor;
  outlook.energyIncome = outlook.energyIncome * world.incomeFactor - upkeep;
  return outlook;
}

/**
 * Whether one more constructor pays: its share of what is unclaimed, and of the income that goes unspent over the
 * `seconds` left, against its cost.
 */
export function constructorPays(
  cost: UnitType,
  builders: number,
  unclaimed: number,
  unspent: number,
  seconds: number,
): boolean {
  return (unclaimed + Math.max(0, unspent) * seconds) / (builders + 1) > inMetal(cost.metal, cost.energy);
}
