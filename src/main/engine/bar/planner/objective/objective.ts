// How good a run is: by its goal first, then by how far it is from keeping the constraints, then by how simple it is.
import { ARMIES, type Army, type Total } from '../../../../../shared/bar/goal';
import { convertedMetal, type UnitType } from '../../sim';
import type { Builder, Game } from '../games/game';
import { MAKE, NONE, REPEAT, type Run, type Task } from '../model/runs';

/** What can be read of a rollout. The counts are by type: see `Rollout`. */
export type Progress = Readonly<Record<'ordered' | 'planned' | 'made' | 'owned', Int16Array>> & {
  readonly game: Game;
  readonly builders: readonly Builder[];
  readonly log: readonly Task[];
  readonly finishedAt: readonly number[];
  readonly space: { catalogue: { output: number[] }; wanted: number[] };
  readonly holders: readonly (Task | undefined)[];
  readonly orders: number;
  readonly runs: number;
  /** Of the pinned buildings finished, repeats begun or gifts made. */
  countDone(kind: number, type: UnitType, target?: number): number;
};

/** An amount of something, and how a rollout stands with it. */
export type Need = {
  /** The unit that must be made for it, on `target` and by a run of `kind`; or else the total that it is of. */
  unit: UnitType | undefined;
  total: Total | undefined;
  target: number;
  kind: number;
  amount: number;
  /** What one finished unit adds to it. */
  worthOf(type: UnitType): number;
  has(rollout: Progress): number;
  /** What it will have once all that is ordered is finished. */
  willHave(rollout: Progress): number;
};

/** Needs to be met all at once, no later than `by`. */
export type Milestone = { label: string; needs: Need[]; by: number };

/**
 * Something that a plan must keep to. It may ask for things by a time, rule out or impose a builder's next step, and
 * tell how far a run is from keeping it: in seconds, or their like, and 0 or less if it is kept.
 */
export type Constraint = {
  label: string;
  /** A plan that breaks it is worse, but still counts as reaching its goal. */
  isSoft?: boolean;
  milestone?: Milestone;
  /** The most orders that it allows a game of this length. */
  ordersBy?(time: number): number;
  allows?(rollout: Progress, type: UnitType): boolean;
  /** What a free builder must do before `next`, which is nothing if its queue is empty. */
  duty?(rollout: Progress, builder: Builder, next: Run | undefined): Run | undefined;
  /** At the end of a run, and at one time in it. */
  excess?(rollout: Progress): number;
  check?: { time: number; excess(rollout: Progress): number };
};

const PLAIN = { unit: undefined, total: undefined, target: NONE, kind: MAKE, worthOf: () => 0 };

export function owned(unit: UnitType, amount: number): Need {
  const { index } = unit;
  return {
    ...PLAIN,
    unit,
    amount,
    worthOf: (type) => Number(type === unit),
    has: ({ owned }) => owned[index],
    willHave: ({ planned }) => planned[index],
  };
}

/** What is reclaimed, upgraded or given away still counts. */
export function made(unit: UnitType, amount: number): Need {
  const { index } = unit;
  return { ...PLAIN, unit, amount, has: ({ made }) => made[index], willHave: ({ ordered }) => ordered[index] };
}

/** The building that is pinned to a target. */
export function sited(unit: UnitType, target: number): Need {
  const has = (rollout: Progress): number => rollout.countDone(MAKE, unit, target);
  return { ...PLAIN, unit, target, amount: 1, has, willHave: ({ holders }) => Number(holders[target] !== undefined) };
}

export function income(total: 'metalIncome' | 'energyIncome', amount: number): Need {
  const has = ({ game }: Progress): number =>
    total === 'metalIncome' ? game.lastingMetalIncome() : game.lastingEnergyIncome();
  return { ...PLAIN, total, amount, has, willHave: has };
}

/** `members` gives the types that count, once the catalogue is known. */
export function army(total: Army, amount: number, members: () => UnitType[]): Need {
  const sumOf = (counts: Int16Array): number => {
    let value = 0;
    for (const { index, metal } of members()) value += counts[index] * metal;
    return value;
  };
  const worthOf = (type: UnitType): number => (members().includes(type) ? type.metal : 0);
  return {
    ...PLAIN,
    total,
    amount,
    worthOf,
    has: ({ owned }) => sumOf(owned),
    willHave: ({ planned }) => sumOf(planned),
  };
}

export const isArmyTotal = (total: Total | undefined): total is Army => ARMIES.some((army) => army === total);

/** What a broken constraint adds to a cost: at all, if hard or if soft, and for each second of it. */
const BREACH = { any: 0.15, soft: 0.1, perSecond: 0.02 };
/** An estimate should meet a deadline with this share of its time to spare; each second less costs `perSecond`. */
const MARGIN = { share: 0.015, perSecond: 0.004 };
/** A milestone that is never met counts as met this long after the run's end. */
const NEVER_MET = 60;
/**
 * What each order and each run adds to the cost of a playable plan, and the sum at which one more counts half, since it
 * matters less in a long plan. A few runs are no burden. `clutter` is what an order adds to any plan.
 */
const EFFORT = { order: 0.0002, run: 0.001, freeRuns: 12, halved: 0.03, clutter: 2e-6 };
/**
 * Players add turrets where a crowd of constructors would be a little quicker. One for each `seconds` of a game is
 * usual, and `least` always; the square of the number beyond that costs `each`. One that is made only for its own bit of
 * energy, and never gets an order, costs `idle`.
 */
const CROWD = { least: 5, seconds: 75, each: 0.0003, idle: 0.004 };
/** The share of the energy storage over which a bank that is too low for converters comes to count in full. */
const BANK_SLOPE = 0.2;
/** A building under way counts as this share of its income, times its progress to this power: at no hope, and at full. */
const NEARLY = { share: 0.25, power: 5, hopefulShare: 0.7, hopefulPower: 1.5 };
const EARLY = { perSecond: 0.002, most: 40 };
/** The share of a game's length by which an estimate may be early. */
const DOUBT = 0.03;
/** The metal that a basic converter gives for each of energy. */
export const CONVERSION = 1 / 70;
const TRACE = 1e-9;

export type GoalNeeds = { earliest: Need[] } | { most: Need; at: number };

export class Objective {
  /** The earliest first; the goal's own comes before those that have no time. */
  readonly milestones: Milestone[];
  readonly constraints: Constraint[];
  /** Which milestone's time is the score; NONE for a `most` goal, which counts `most` at `mostAt`. */
  readonly goal: number;
  readonly most: Need | undefined;
  readonly mostAt: number;
  /** The latest time that anything is asked for by; 0 if none. */
  readonly lastTime: number;
  /** The times at which a game must be looked at, in sequence. */
  readonly stops: number[];
  /** Known only for a `most` goal, whose length is. */
  readonly mostOrders: number;
  readonly needs: Need[];
  readonly awaitsIncome: boolean;
  readonly isPlayable: boolean;

  constructor(goal: GoalNeeds, constraints: Constraint[], isPlayable: boolean) {
    const own = 'earliest' in goal ? [{ label: '', needs: goal.earliest, by: Infinity }] : [];
    const all = [...own, ...constraints.flatMap(({ milestone }) => milestone ?? [])];
    this.milestones = all.sort((a, b) => (a.by === b.by ? 0 : a.by - b.by));
    this.constraints = constraints;
    this.goal = all.indexOf(own[0]);
    this.most = 'most' in goal ? goal.most : undefined;
    this.mostAt = 'most' in goal ? goal.at : 0;
    const checks = constraints.flatMap(({ check }) => check?.time ?? []);
    this.lastTime = Math.max(this.mostAt, ...checks, ...all.map(({ by }) => by).filter(Number.isFinite));
    this.mostOrders = Math.min(
      ...constraints.flatMap(({ ordersBy }) => (this.most && ordersBy?.(this.lastTime)) ?? []),
    );
    this.stops = [...new Set([...checks, ...(this.most ? [this.mostAt] : [])])].sort((a, b) => a - b);
    this.needs = [...all.flatMap(({ needs }) => needs), ...(this.most ? [this.most] : [])];
    this.awaitsIncome = all.some(({ needs }) => needs.some(({ total }) => total && !isArmyTotal(total)));
    this.isPlayable = isPlayable;
  }

  asksFor(total: Total): boolean {
    return this.needs.some((need) => need.total === total);
  }

  /** Lower is better. It is a logarithm, so that 0.01 is 1% for any goal. */
  costOf(score: number): number {
    return this.most ? -Math.log(score + 0.01) : Math.log(score + 1);
  }
}

/** Follows one game, and notes when each milestone is met. */
export class Scorecard {
  readonly metAt: number[];
  unmet = 0;
  /** A `most` goal's amount, once its time has come. */
  value = Number.NaN;
  /** From 1 to 0: how far income that is still to come counts in the cost. */
  hope: number;
  private credit = 0;
  private stop = 0;
  /** By constraint, what its check found. */
  private readonly found: number[];
  private readonly objective: Objective;
  private readonly rollout: Progress;

  constructor(objective: Objective, rollout: Progress) {
    this.objective = objective;
    this.rollout = rollout;
    this.hope = Number(rollout.game.isEstimate);
    this.metAt = objective.milestones.map(() => Infinity);
    this.found = objective.constraints.map(() => 0);
  }

  restart(): void {
    this.metAt.fill(Infinity);
    this.found.fill(0);
    this.unmet = this.metAt.length;
    this.value = Number.NaN;
    this.stop = 0;
  }

  get nextStop(): number {
    return this.stop < this.objective.stops.length ? this.objective.stops[this.stop] : Infinity;
  }

  private isMet(needs: Need[]): boolean {
    for (let at = 0; at < needs.length; at++) if (needs[at].has(this.rollout) < needs[at].amount - TRACE) return false;
    return true;
  }

  /** An income may be reached between two decisions, as converters start or the wind rises: so the charts' seconds are looked at. */
  get nextLook(): number {
    const { game } = this.rollout;
    return this.objective.awaitsIncome && this.unmet > 0 && !game.isEstimate ? Math.floor(game.time) + 1 : Infinity;
  }

  noteMilestones(): void {
    const { milestones } = this.objective;
    for (let index = 0; this.unmet > 0 && index < milestones.length; index++) {
      if (this.metAt[index] < Infinity || !this.isMet(milestones[index].needs)) continue;
      this.metAt[index] = this.rollout.game.time;
      this.unmet--;
    }
  }

  /** Call whenever the game stops. Tells whether it has nothing more to show. */
  update(): boolean {
    const { constraints, most, mostAt } = this.objective;
    const { time } = this.rollout.game;
    this.noteMilestones();
    for (; this.nextStop <= time; this.stop++) {
      constraints.forEach(({ check }, index) => {
        if (check?.time === this.nextStop) this.found[index] = check.excess(this.rollout);
      });
      if (!most || this.nextStop !== mostAt) continue;
      this.value = most.has(this.rollout);
      this.credit = this.creditFor(most);
    }
    return this.unmet === 0 && this.nextStop === Infinity;
  }

  /** Tells plans of equal value apart: by the units under way, and by the metal that they have gathered. */
  private creditFor({ unit, total, worthOf }: Need): number {
    const { game, builders } = this.rollout;
    const gathered = game.economy.metalProduced / game.time;
    if (!unit && !isArmyTotal(total))
      return 0.01 * gathered + this.incomeToCome() + (total === 'metalIncome' ? this.heldBack() : 0);
    let furthest = 0;
    for (const builder of builders) {
      const type = builder.task?.type;
      if (!type || builder.task?.kind !== MAKE) continue;
      furthest = Math.max(furthest, worthOf(type) * (1 - game.workLeft(builder)));
    }
    return 0.9 * furthest + 1e-4 * gathered;
  }

  /**
   * An income rises in steps, so a search would see no gain in a few seconds. What is nearly done therefore counts in
   * part, and what is early a little more than in full. An estimate cannot be sure of what is only just done.
   */
  private incomeToCome(): number {
    const { hope, rollout } = this;
    const { game, log, finishedAt } = rollout;
    const share = NEARLY.share + hope * (NEARLY.hopefulShare - NEARLY.share);
    const power = NEARLY.power + hope * (NEARLY.hopefulPower - NEARLY.power);
    let credit = 0;
    for (const builder of rollout.builders)
      if (builder.task?.kind === MAKE)
        credit += this.incomeOf(builder.task) * share * (1 - game.workLeft(builder)) ** power;
    for (let row = 0; row < log.length; row++) {
      const spare = game.time - finishedAt[row];
      if (spare < 0 || log[row].isForeign) continue;
      const doubt = game.isEstimate ? (1 - share) * Math.max(0, 1 - spare / (DOUBT * game.time)) : 0;
      credit += this.incomeOf(log[row]) * (EARLY.perSecond * Math.min(EARLY.most, spare) - doubt);
    }
    return credit;
  }

  /** Metal takes both a plant and a converter, so each has half of it. */
  private incomeOf({ type, worth, object }: Task): number {
    if (!type || type.mobile) return 0;
    const output = this.rollout.space.catalogue.output[type.index];
    if (this.objective.most?.total === 'energyIncome') return output;
    return (
      (type.extraction - (object?.task.type?.extraction ?? 0)) * worth + (output * CONVERSION + type.converterMetal) / 2
    );
  }

  /** What is still being built is left out of the written plan, whose converters then get that energy: this much metal a second. */
  private heldBack(): number {
    const { game, builders } = this.rollout;
    const { economy, kept } = game;
    const steady =
      economy.metalMake + economy.extraction + convertedMetal(economy, game.lastingEnergyIncome() - economy.upkeep);
    let bank = economy.energy;
    for (const builder of builders) {
      const { kind, type, id } = builder.task ?? {};
      if (kind === REPEAT || id !== undefined) return 0;
      if (kind === MAKE && type) bank += type.energy * (1 - game.workLeft(builder));
    }
    const lack =
      (economy.energyStorage * kept.player.converterLevel - bank) / (BANK_SLOPE * economy.energyStorage || 1);
    return Math.max(0, steady * kept.incomeFactor - this.value) * Math.max(0, Math.min(1, 1 - lack));
  }

  /** The time of an `earliest` goal, or the amount of a `most` goal. */
  get score(): number {
    return this.objective.most ? this.value : this.metAt[this.objective.goal];
  }

  /** How far the run is from keeping a constraint, in seconds or their like; 0 if it keeps it. */
  excessOf(index: number): number {
    const { milestone, excess } = this.objective.constraints[index];
    let late = 0;
    if (milestone) {
      const met = this.metAt[this.objective.milestones.indexOf(milestone)];
      const end = Math.max(this.rollout.game.time, milestone.by) + NEVER_MET;
      late = milestone.by < Infinity ? Math.max(0, Math.min(met, end) - milestone.by) : met < Infinity ? 0 : NEVER_MET;
    }
    return late + this.found[index] + Math.max(0, excess?.(this.rollout) ?? 0);
  }

  hasMet(time: number): boolean {
    return this.objective.milestones.every(({ by }, index) => by > time || this.metAt[index] < Infinity);
  }

  /** The seconds by which the deadlines up to a time are missed, or met with less than the margin to spare. */
  tightness(time: number): number {
    const late = ({ by }: Milestone, index: number): number =>
      Math.min(this.metAt[index], 2 * by + NEVER_MET) - by * (1 - MARGIN.share / 2);
    return this.objective.milestones.reduce(
      (sum, milestone, index) => (milestone.by > time ? sum : sum + Math.max(0, late(milestone, index))),
      0,
    );
  }

  get isKept(): boolean {
    return this.objective.constraints.every((_, index) => this.excessOf(index) <= TRACE);
  }

  /** What the orders that a player must give add to a cost. */
  get effort(): number {
    const { orders, runs, builders, game } = this.rollout;
    if (!this.objective.isPlayable) return EFFORT.clutter * orders;
    let crowd = -Math.max(CROWD.least, game.time / CROWD.seconds);
    let idle = 0;
    for (const { type, hasWorked, thing } of builders) {
      if (!type.mobile || type.isCommander) continue;
      crowd++;
      if (!hasWorked && thing.task.id === undefined && this.rollout.space.wanted[type.index] === 0) idle++;
    }
    const burden = EFFORT.order * orders + EFFORT.run * Math.max(0, runs - EFFORT.freeRuns);
    const ordering = EFFORT.halved * Math.log1p(burden / EFFORT.halved);
    return ordering + CROWD.each * Math.max(0, crowd) ** 2 + CROWD.idle * idle;
  }

  /** What a search lowers; Infinity if the goal was not reached, or an order failed. */
  get cost(): number {
    const { objective, metAt } = this;
    const { game } = this.rollout;
    if (!Number.isFinite(this.score) || game.isFlawed) return Infinity;
    let cost = objective.costOf(this.score + (objective.most ? this.credit : 0)) + this.effort;
    for (let index = 0; index < objective.constraints.length; index++) {
      const excess = this.excessOf(index);
      if (excess > TRACE)
        cost +=
          (objective.constraints[index].isSoft ? BREACH.soft : game.isEstimate ? 0 : BREACH.any) +
          BREACH.perSecond * Math.sqrt(excess * (excess + 25));
    }
    for (let index = 0; game.isEstimate && index < metAt.length; index++) {
      const { by } = objective.milestones[index];
      if (by < Infinity) cost += MARGIN.perSecond * Math.max(0, Math.min(metAt[index], by) - by * (1 - MARGIN.share));
    }
    return cost;
  }
}
