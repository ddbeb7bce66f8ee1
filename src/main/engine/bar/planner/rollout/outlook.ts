// How a game stands, as the few numbers that the policy weighs. Each sign lies within about -2 and 2.
import type { UnitType } from '../../sim';
import { USUAL_ORDERS_A_MINUTE } from '../constraints/orders';
import type { Builder } from '../games/game';
import type { TechPath } from '../model/catalogue';
import { HELP, MAKE, REPEAT } from '../model/runs';
import { CONVERSION, isArmyTotal, type Need } from '../objective/objective';
import type { SearchSpace } from '../space/space';
import type { Rollout } from './rollout';

/** How many `update` fills in. The weights in policy-profiles.json follow their sequence. */
export const SIGNS = 28;
/** The seconds in which a young economy grows by a factor of e. */
const GROWTH = 100;

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const balance = (supply: number, demand: number): number => (supply - demand) / (supply + demand + 1e-3);

/** Ordered, or still in a queue. */
export const has = ({ planned, coming }: Rollout, { index }: UnitType): number => planned[index] + coming[index];

/** What to make for a need: its unit, or the path's choice for its army. */
export const unitFor = (space: SearchSpace, { unit, total }: Need, { soldiers }: TechPath): UnitType | undefined =>
  unit ?? (isArmyTotal(total) ? soldiers.find((soldier) => space.isIn(total, soldier)) : undefined);

export class Outlook {
  readonly signs = new Float64Array(SIGNS);
  /** Until a `most` goal's time; or a guess, from what the goal still costs. */
  timeLeft = 0;
  /** What is still to pay, for the goal and for all that is under way. */
  private metal = 0;
  private energy = 0;
  private work = 0;
  private readonly billed: UnitType[] = [];
  private readonly spots: number;

  constructor(private readonly space: SearchSpace) {
    const { targets, world } = space;
    this.spots = world.map.layout.metalField ? Infinity : targets.list.filter(({ kind }) => kind === 'spot').length;
  }

  private bill({ metal, energy, work }: UnitType, count: number): void {
    this.metal += count * metal;
    this.energy += count * energy;
    this.work += count * work;
  }

  /** With the builders that lead to them, each counted once. */
  private billUnits(rollout: Rollout, type: UnitType, count: number, { via }: TechPath): void {
    const { makers } = this.space.catalogue;
    this.bill(type, count);
    for (let [link, maker] = [type, via[type.index]]; maker; link = maker, maker = via[link.index]) {
      if (this.billed.includes(maker)) return;
      for (const other of makers[link.index]) if (has(rollout, other) > 0) return;
      this.billed.push(maker);
      this.bill(maker, 1);
    }
  }

  /** Returns the seconds that it may take to reach the incomes asked for. */
  private billGoal(rollout: Rollout, path: TechPath): number {
    const { milestones, most, mostAt } = this.space.objective;
    const { plannedMetal, plannedEnergy, plannedConversion, card, game } = rollout;
    let seconds = 0;
    this.billed.length = 0;
    for (let at = 0; at < milestones.length; at++) {
      if (card.metAt[at] < Infinity) continue;
      for (const need of milestones[at].needs) {
        const type = unitFor(this.space, need, path);
        if (type) {
          const missing = (need.amount - need.willHave(rollout)) / (need.unit ? 1 : type.metal);
          if (missing > 0) this.billUnits(rollout, type, missing, path);
        } else {
          const converted = CONVERSION * Math.min(plannedConversion, plannedEnergy);
          const income = need.total === 'energyIncome' ? plannedEnergy : plannedMetal + converted;
          seconds = Math.max(seconds, 20 + GROWTH * Math.log(Math.max(1, need.amount / Math.max(1, income))));
        }
      }
    }
    const type = most && unitFor(this.space, most, path);
    if (type) this.billUnits(rollout, type, (Math.max(0, mostAt - game.time) * plannedMetal) / type.metal, path);
    return seconds;
  }

  update(rollout: Rollout, builder: Builder, path: TechPath): void {
    const { signs, space } = this;
    const { game, builders, plannedConversion, plannedPower, plannedExtractors } = rollout;
    const { economy, time } = game;
    const { most, mostAt, isPlayable } = space.objective;
    this.metal = this.energy = this.work = 0;
    let [metalDrain, energyDrain, working, turrets, crew, factories, hasTech] = [0, 0, 0, 0, 0, 0, false];
    for (let at = 0; at < builders.length; at++) {
      const other = builders[at];
      const { type, task } = other;
      if (other.isGone) continue;
      if (type.isTurret) turrets += type.power;
      else if (type.isFactory) factories++;
      else if (type.isAdvanced === builder.type.isAdvanced) crew++;
      if (type.isAdvanced) hasTech = true;
      const made = task && (task.kind === MAKE || task.kind === HELP || task.kind === REPEAT) ? task.type : undefined;
      if (!made) continue;
      metalDrain += (type.power * made.metal) / made.work;
      energyDrain += (type.power * made.energy) / made.work;
      working += type.power;
      if (task?.kind === MAKE) this.bill(made, game.workLeft(other));
      if (made.isFactory) factories++;
      if (made.isAdvanced) hasTech = true;
    }
    // Turrets join in whatever the others do.
    metalDrain *= 1 + turrets / (working + 50);
    energyDrain *= 1 + turrets / (working + 50);
    const underWay = this.work;
    const energyIncome = Math.max(1, rollout.plannedEnergy);
    const converted = CONVERSION * within(energyIncome - energyDrain, 0, plannedConversion);
    const metalIncome = Math.max(1, rollout.plannedMetal + converted);
    const forIncome = this.billGoal(rollout, path);
    const forMetal = Math.max(0, this.metal - economy.metal) / metalIncome;
    const forEnergy = Math.max(0, this.energy - economy.energy) / energyIncome;
    const forWork = this.work / (plannedPower + 1);
    const longest = Math.max(forMetal, forEnergy, forWork, 1);
    const growing = longest < GROWTH ? longest : GROWTH * (1 + Math.log(longest / GROWTH));
    this.timeLeft = most ? Math.max(0, mostAt - time) : Math.max(growing, forIncome);
    const allowed = (USUAL_ORDERS_A_MINUTE * time) / 60;

    // The first two are those that a search tunes for the problem in hand.
    signs[0] = 1;
    signs[1] = Math.log(within(this.timeLeft, 20, 700) / 150);
    signs[2] = Math.max(0, 1 - this.timeLeft / 60);
    signs[3] = Math.max(0, 1 - time / 120);
    signs[4] = Math.log(Math.min(150, metalIncome + 2) / 25);
    signs[5] = balance(economy.metal, 100 + 6 * metalIncome);
    signs[6] = Math.max(0, (4 * economy.metal) / (economy.metalStorage + 1) - 3);
    signs[7] = (2 * economy.energy) / (economy.energyStorage + 1) - 1;
    signs[8] = within((economy.energy + 10 * (game.lastingEnergyIncome() - energyDrain)) / 600 - 1, -1.5, 1);
    signs[9] = balance(metalIncome, metalDrain);
    signs[10] = balance(energyIncome, energyDrain + 30);
    signs[11] = 2 * balance(energyIncome, 10 * metalIncome);
    signs[12] = 2 * balance(plannedPower, 25 * (metalIncome + 5));
    signs[13] = within((energyIncome - plannedConversion - energyDrain) / 200, -1, 1.5);
    signs[14] = balance(energyIncome, 2 * plannedConversion) - 1;
    signs[15] = (2 * forMetal) / longest - 1;
    signs[16] = (2 * forEnergy) / longest - 1;
    signs[17] = (2 * forWork) / longest - 1;
    signs[18] = (2 * underWay) / (underWay + 30 * plannedPower + 1);
    signs[19] = Number(builder.type.isCommander);
    signs[20] = Number(builder.type.isAdvanced);
    signs[21] = Math.min(1.5, rollout.walkSeconds(builder, rollout.home) / 25);
    signs[22] = 2 * balance(crew, 4);
    signs[23] = Number(hasTech) - Number(factories === 0);
    signs[24] = balance(within(this.spots - plannedExtractors, 0, 40), 6);
    signs[25] = isPlayable ? within((rollout.orders - allowed) / 15, -1, 1.5) : -1.5;
    signs[26] = Number(most !== undefined);
    signs[27] = Number(space.wantsEnergy);
  }
}
