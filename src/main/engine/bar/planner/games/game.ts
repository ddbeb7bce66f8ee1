// What a rollout needs of a game. The simulator is one; a coarse estimate of it, many times quicker, is the other.
import type { UnitType } from '../../sim';
import type { Kept } from '../model/kept';
import { NONE, type Run, type Task, type Thing } from '../model/runs';

/** One player's banks, and the rates that hold now. */
export type Economy = Readonly<{
  metal: number;
  energy: number;
  metalStorage: number;
  energyStorage: number;
  metalIncome: number;
  energyIncome: number;
  energySpending: number;
  metalProduced: number;
  metalWasted: number;
  /** What the finished units add up to. */
  metalMake: number;
  extraction: number;
  upkeep: number;
  basicConverterEnergy: number;
  basicConverterMetal: number;
  advancedConverterEnergy: number;
  advancedConverterMetal: number;
}>;

/** A commander, constructor or factory of the player who is planned for. */
export class Builder {
  readonly thing: Thing;
  readonly type: UnitType;
  /** While it walks, where it will stop. */
  x = 0;
  z = 0;
  /** What it is doing; nothing, if it is free. */
  task: Task | undefined = undefined;
  isGone = false;
  isHighPriority: boolean;

  // The rest is the rollout's.
  label = NONE;
  /** The target that it last walked to, from which the length of its next way is known. */
  place = 0;
  isRetired = false;
  hasWorked = false;
  /** The run that it is on, how much is left of that, and its last task. */
  run: Run | undefined = undefined;
  left = 0;
  last: Task | undefined = undefined;

  constructor(thing: Thing, type: UnitType, x: number, z: number) {
    this.thing = thing;
    this.type = type;
    this.x = x;
    this.z = z;
    this.isHighPriority = type.isCommander;
  }
}

/** Hears what happens in a game, as it happens. */
export type Listener = {
  born(builder: Builder): void;
  finished(task: Task): void;
  /** A repeat is begun, or a gift made. */
  done(task: Task): void;
  /** A finished thing is reclaimed, upgraded or given away. */
  lost(thing: Thing): void;
};

export type Game = {
  readonly isEstimate: boolean;
  /** The orders that it starts with. */
  readonly kept: Kept;
  readonly time: number;
  readonly economy: Economy;
  /** The seconds in which want of energy has held a builder back. */
  readonly energyStall: number;
  /** Whether an order has failed. */
  readonly isFlawed: boolean;
  /** Goes back to 0:00, with the kept orders given. */
  restart(listener: Listener): void;
  /** Runs on until a builder is born or falls free, or something is finished, or the time is `until`. */
  advance(until: number): void;
  /** Gives a free builder its next task. */
  give(builder: Builder, task: Task): void;
  /** The share that is still to do of what the builder is making. */
  workLeft(builder: Builder): number;
  /** Incomes as far as they would last: reclaim does not count, nor do converters that drain the bank. */
  lastingMetalIncome(): number;
  lastingEnergyIncome(): number;
};
