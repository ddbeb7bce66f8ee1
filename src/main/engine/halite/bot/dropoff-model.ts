import { CONSTANTS } from '../../../../shared/halite/constants';
import type { Cell } from '../../../../shared/halite/game';
import { type Torus, torusOf } from '../torus';
import { wantsShip } from './spawning';
import { HOLD, type Survey } from './survey';

/**
 * Gives, for one position, each site's gain. A dropoff is planned where that is largest, if it is above 0.
 * `planned` marks the site that ships are already making for.
 */
export type DropoffModel = (survey: Survey, incomePerTurn: number) => (site: Cell, planned: boolean) => number;

/** The map is summed in blocks of 2 by 2 squares, and a site draws on those within this many blocks. */
const CATCHMENT = 8;
/** A site with less than this share of the map's mean halite beside it is not worth scoring. */
const POOR = 0.8;
/** Paths keep to poor squares, so a step burns less than a tenth of the mean. */
const BURN = 0.04;
const LOAD = 0.9 * HOLD;
/** Turns from planning a dropoff to its first loads, and those at the end in which it saves nothing. */
const DEAD_TURNS = 30;
/** Past this many times today's turns for a unit of halite, the fleet is short of halite and not of time. */
const DEAREST = 2.5;
/** Where the new price of halite is looked for, as shares of the present one. */
const PRICES = [1, 0.88, 0.76, 0.62];
const MOST_MIGRANTS = 10;
/** By how many steps nearer our base is than an enemy's, from -16 to 16: our share of a square's halite. */
const SHARE = Float64Array.from({ length: 33 }, (_, index) => 1 / (1 + Math.exp((16 - index) / 6)));

const shareAt = (lead: number): number => SHARE[16 + Math.max(-16, Math.min(16, lead))];

/**
 * The halite on offer, priced in ship-turns. A unit from a square that holds x costs `effort / x` turns to mine, plus
 * its haul. At a given price each square is mined down to where that cost meets the price, and leaves a surplus.
 */
class Supply {
  readonly blocks: Torus;
  /** Steps from each block to our nearest base. */
  readonly home: Uint16Array;
  private readonly survey: Survey;
  private readonly rival: Uint16Array;
  private readonly halite: Float32Array;
  private readonly haulPerStep: number;

  constructor(survey: Survey, incomePerTurn: number) {
    const { torus, parameters, me } = survey;
    this.survey = survey;
    this.blocks = torusOf({ width: Math.ceil(torus.width / 2), height: Math.ceil(torus.height / 2) });
    this.home = new Uint16Array(this.blocks.size);
    this.rival = new Uint16Array(this.blocks.size).fill(torus.size);
    this.halite = new Float32Array(this.blocks.size);
    this.haulPerStep = (2 * (1 + (BURN * survey.haliteLeft) / torus.size / incomePerTurn)) / LOAD;
    const rivals = survey.baseDistance.filter((_, player) => player !== me);
    for (let cell = 0; cell < torus.size; cell++) {
      const block = this.blockOf(cell);
      this.home[block] = survey.baseDistance[me][cell];
      for (const distance of rivals) this.rival[block] = Math.min(this.rival[block], distance[cell] + 1);
      this.halite[block] +=
        (survey.halite[cell] * (1 + 2 * parameters.dropoffInspiration * survey.inspiredLater[cell])) / 4;
    }
  }

  blockOf(cell: Cell): number {
    const { torus } = this.survey;
    return (torus.y[cell] >> 1) * this.blocks.width + (torus.x[cell] >> 1);
  }

  /** The turns left over from mining our share of a block, when it is so many steps from a base. */
  surplus(block: number, steps: number, price: number): number {
    const { dropoffEffort } = this.survey.parameters;
    const depth = (this.halite[block] * (price - this.haulPerStep * steps)) / dropoffEffort;
    return depth > 1 ? 4 * shareAt(this.rival[block] - steps) * dropoffEffort * (depth - 1 - Math.log(depth)) : 0;
  }

  totalSurplus(price: number): number {
    return this.home.reduce((sum, steps, block) => sum + this.surplus(block, steps, price), 0);
  }

  /** The price at which today's bases supply the demand. */
  priceOf(demand: number, dearest: number): number {
    const { dropoffEffort } = this.survey.parameters;
    let low = 0;
    let high = dearest;
    for (let round = 0; round < 7; round++) {
      const price = (low + high) / 2;
      let supplied = 0;
      for (let block = 0; block < this.home.length; block++) {
        const steps = this.home[block];
        const left = dropoffEffort / Math.max(1e-6, price - this.haulPerStep * steps);
        if (this.halite[block] > left) supplied += 4 * shareAt(this.rival[block] - steps) * (this.halite[block] - left);
      }
      if (supplied < demand) low = price;
      else high = price;
    }
    return (low + high) / 2;
  }
}

/**
 * The ship-turns that a dropoff saves, less its cost in ship-turns. The fleet will gather a certain amount in the coming
 * turns, from the cheapest squares; the least turns for that are the most of `price * demand - surplus` over all prices.
 * The saving is that figure without the dropoff less that with it.
 */
export const shipTurnsSaved: DropoffModel = (survey, incomePerTurn) => {
  const { torus, halite, parameters, ships } = survey;
  const horizon = Math.min(parameters.dropoffHorizon, survey.turnsLeft - DEAD_TURNS);
  if (horizon <= 0) return () => 0;
  const spawning = wantsShip(survey);
  const growth = spawning ? 1 + parameters.dropoffGrowth : 1;
  const demand = growth * ships.length * incomePerTurn * horizon;
  const supply = new Supply(survey, incomePerTurn);
  const present = supply.priceOf(demand, DEAREST / incomePerTurn);
  const prices = PRICES.map((share) => share * present);
  const turnsAt = prices.map((price) => price * demand - supply.totalSurplus(price));

  // What each block gains, at each price, from a base at each distance.
  const { count, cells, distances } = supply.blocks.diamond(CATCHMENT);
  const gains = new Float32Array(supply.blocks.size * (CATCHMENT + 1) * prices.length);
  for (const [block, home] of supply.home.entries())
    for (const [index, price] of prices.entries()) {
      const before = supply.surplus(block, home, price);
      for (let ring = 0; ring <= CATCHMENT && 2 * ring + 1 < home; ring++) {
        const after = supply.surplus(block, Math.max(1, 2 * ring), price);
        if (after === 0) break;
        gains[(index * supply.blocks.size + block) * (CATCHMENT + 1) + ring] = after - before;
      }
    }
  // While ships pay, its price would buy some. They come later instead, and later still when saving up takes long.
  const turnsLostPerShip = (price: number): number =>
    parameters.dropoffOverShips * horizon * Math.max(0, 1 - parameters.spawnCost / survey.shipValue) +
    (parameters.dropoffWait * price) / (ships.length * incomePerTurn);
  // A shipyard launches one ship a turn at most.
  const idleBank = Math.max(0, survey.position.players[survey.me].bank - 2 * CONSTANTS.NEW_ENTITY_ENERGY_COST);
  const near = new Uint16Array(ships.length);

  return (site, planned) => {
    if (!planned && survey.richness[site] < (POOR * survey.haliteLeft) / torus.size) return 0;
    const price = CONSTANTS.DROPOFF_COST - halite[site] + Math.min(survey.shipValue, CONSTANTS.NEW_ENTITY_ENERGY_COST);
    const diverted = spawning ? Math.max(0, price - idleBank) : 0;
    const asShips = (diverted / CONSTANTS.NEW_ENTITY_ENERGY_COST) * turnsLostPerShip(diverted);
    // Giving up a plan wastes the travel and the saving up so far.
    const cost =
      (planned ? 1 - parameters.dropoffLoyalty : 1) * Math.max(asShips, parameters.dropoffPayback * price * present);
    const first = count * supply.blockOf(site);
    let saved = Number.POSITIVE_INFINITY;
    for (let index = 0; index < prices.length; index++) {
      const offset = index * supply.blocks.size;
      let sum = turnsAt[0] - turnsAt[index];
      for (let i = 0; i < count; i++) sum += gains[(offset + cells[first + i]) * (CATCHMENT + 1) + distances[i]];
      if (sum <= cost) return 0;
      if (sum >= saved) break;
      saved = sum;
    }
    for (let i = 0; i < ships.length; i++) near[i] = torus.distance(ships[i].cell, site);
    const steps = near.sort()[Math.min(near.length - 1, 3)];
    const migration = planned ? 0 : Math.min(MOST_MIGRANTS, ships.length / 2) * steps;
    const inUse = Math.max(0, 1 - (parameters.dropoffLead * steps) / horizon);
    const held = 1 + parameters.dropoffControl * (survey.ownership(site) - 0.5);
    return saved * inUse * Math.min(1.3, held) - parameters.dropoffTravel * migration - cost;
  };
};
