import type { Ability } from '../../../../shared/sc2/log';
import { ENERGY_COST, ENERGY_RATE, MULE_SECONDS, NEVER } from '../constants';
import type { Kind, Rules } from '../rules';
import { type Builds, MAX_ITEMS, NONE } from './builds';
import type { Hatcheries } from './hatcheries';

/** On the agenda in place of an item. */
export const MULE_EXPIRES = -1;

/** Casters count in the order they appeared. The target is a base's number or a building's handle. */
export type Cast = { time: number; caster: number; target: number };

/** The optimiser's use of abilities: MULEs and injects as soon as there is energy, boosts where the list asks for them. */
export class Casting {
  /** Nothing can be cast before this second. */
  from = NEVER;
  mules = 0;
  private readonly ability: Ability;
  private readonly cost: number;
  private readonly maxEnergy: number;
  private readonly builds: Builds;
  private readonly hatcheries: Hatcheries;
  private readonly boostsLeft = new Int32Array(MAX_ITEMS);
  /** A caster's energy is `ENERGY_RATE * time` less this, up to its maximum. */
  private energyDebts: number[] = [];
  private boostQueue: number[] = [];

  constructor({ ability, caster }: Rules, enabled: boolean, builds: Builds, hatcheries: Hatcheries) {
    this.ability = ability;
    this.cost = ENERGY_COST[ability];
    this.maxEnergy = enabled && caster ? caster.maxEnergy : 0;
    this.builds = builds;
    this.hatcheries = hatcheries;
  }

  clear(): void {
    this.from = NEVER;
    this.mules = 0;
    this.energyDebts = [];
    this.boostQueue = [];
  }

  addCaster({ startEnergy }: Kind, time: number): void {
    if (this.maxEnergy >= this.cost) this.energyDebts.push(time * ENERGY_RATE - startEnergy);
    this.lookAgain(time);
  }

  wantBoosts(item: number, boosts: number, time: number): void {
    if (boosts === 0) return;
    this.boostsLeft[item] = boosts;
    this.boostQueue.push(item);
    this.lookAgain(time);
  }

  /** There may be a new target. */
  lookAgain(time: number): void {
    if (this.energyDebts.length > 0) this.from = time;
  }

  /** Casts with the caster that has the most energy. */
  tryToCast(time: number, record: Cast[] | undefined): void {
    const { energyDebts: debts, cost } = this;
    let caster = 0;
    for (let other = 1; other < debts.length; other++) if (debts[other] < debts[caster]) caster = other;
    this.from = Math.ceil((debts[caster] + cost) / ENERGY_RATE);
    if (time < this.from) return;

    let target = caster;
    if (this.ability === 'chronoboost') target = this.boost(time);
    else if (this.ability === 'injectlarvae') target = this.inject(time);
    else this.dropMule(time);
    if (target === NONE) return;
    debts[caster] = Math.max(debts[caster], time * ENERGY_RATE - this.maxEnergy) + cost;
    this.from = time;
    record?.push({ time, caster, target });
  }

  private dropMule(time: number): void {
    this.mules++;
    this.builds.agenda.add(time + MULE_SECONDS, MULE_EXPIRES);
  }

  private inject(time: number): number {
    const base = this.hatcheries.inject(time);
    this.from = this.hatcheries.nextInjectAt;
    return base;
  }

  /** Boosts the oldest build that asks for it. */
  private boost(time: number): number {
    const { boostQueue, boostsLeft } = this;
    const { ends, producers, boostedUntil } = this.builds;
    while (boostQueue.length > 0 && (ends[boostQueue[0]] <= time || boostsLeft[boostQueue[0]] === 0))
      boostQueue.shift();
    this.from = NEVER;
    for (const item of boostQueue) {
      if (ends[item] <= time || boostsLeft[item] === 0) continue;
      const building = producers[item];
      this.from = Math.min(this.from, boostedUntil[building]);
      if (boostedUntil[building] > time) continue;
      boostsLeft[item]--;
      this.builds.boost(item, time);
      return building;
    }
    return NONE;
  }
}
