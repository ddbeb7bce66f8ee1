import type { Point } from './map';
import type { Facing, Ref } from './plan';
import type { Faction } from './units';

export type ProblemCode =
  | 'unknown-unit'
  | 'cannot-build'
  | 'cannot-do'
  | 'bad-site'
  | 'site-blocked'
  | 'unreachable'
  | 'walled-in'
  | 'exit-blocked'
  | 'out-of-range'
  | 'missing-target'
  | 'never-starts'
  | 'never-finishes'
  | 'frame-lost';

/** `order` is the id of an order, start unit or transfer. */
export type Problem = { order: string; code: ProblemCode; message: string; x?: number; z?: number };

/**
 * What an actor spends time on. `delay` is the game's own dead time (start freeze, handover, opening, factory gaps);
 * `wait` is waiting for a condition, a target or a next order.
 */
export const ACTIVITIES = ['work', 'walk', 'metalStall', 'energyStall', 'delay', 'wait'] as const;
export type Activity = (typeof ACTIVITIES)[number];
/** Seconds. A second at 60% speed for want of metal is 0.6 of `work` and 0.4 of `metalStall`. */
export type Breakdown = Record<Activity, number>;

/** One building or unit. Times that never come are Infinity. */
export type BuildRecord = {
  ref: Ref;
  /** Its first owner, by index: for an upgrade of an ally's extractor, the ally. `gifts` has the later ones. */
  player: number;
  unit: string;
  /** The unit id of the actor that has the order; empty for start units and received units. */
  builder: string;
  /** A unit's site is its factory's. */
  x: number;
  z: number;
  facing: Facing;
  /** When its frame appears. */
  start: number;
  finish: number;
  /** When it is reclaimed, upgraded, given out of the plan or decayed. */
  removed: number;
  /** Pairs of time and progress (0 to 1), linear in between. */
  progress: number[];
  /** From 0:00 to `finish`: the builder's time, and before it existed, its maker's. Sums to `finish`. */
  history: Breakdown;
};

export type OrderRecord = {
  id: string;
  /** When the actor takes it up, and when it is over; Infinity if never. */
  begin: number;
  end: number;
  /** From `begin` to `end`, or to the end of the run. */
  breakdown: Breakdown;
  /** The walk, as pairs of x and z; empty if none. */
  path: number[];
};

export type Span = {
  from: number;
  to: number;
  activity: Activity;
  /** The share of the actor's build power applied. */
  pace: number;
  /** Whose the actor is meanwhile. */
  player: number;
  order?: string;
  /** What it works on. */
  target?: Ref;
  /** The name of the ally that it waits for: for a thing of theirs, for their gift, or in a stall that their gift ends. */
  ally?: string;
};

export type ActorTrack = {
  ref: Ref;
  /** Its first owner. */
  player: number;
  unit: string;
  born: number;
  removed: number;
  /** Without gaps, from `born` to the end of the run. */
  spans: Span[];
  /** Triples of time, x and z, linear in between. */
  positions: number[];
  breakdown: Breakdown;
};

/**
 * `...Income` and `...Spending` are rates at that second, upkeep and converters included. `...Used`, `...Produced`,
 * `...Wasted`, `...Sent` and `...Received` are running totals; the last two are gifts and overflow between the plan's
 * players, and differ by the tax.
 */
export const SERIES = [
  'metal',
  'energy',
  'metalStorage',
  'energyStorage',
  'metalIncome',
  'energyIncome',
  'metalSpending',
  'energySpending',
  'metalUsed',
  'energyUsed',
  'metalProduced',
  'energyProduced',
  'metalWasted',
  'energyWasted',
  'buildPower',
  'buildPowerUsed',
  'armyValue',
  'wind',
  'metalSent',
  'energySent',
  'metalReceived',
  'energyReceived',
] as const;
export type Series = (typeof SERIES)[number];
/** Indexed by whole second, from 0. */
export type Samples = Record<Series, Float64Array>;

export type Overflow = { resource: 'metal' | 'energy'; from: number; to: number; amount: number };

/** A gift or transfer that took place. `from` and `to` are names; the amounts are those that arrived. */
export type GiftRecord = {
  id: string;
  time: number;
  from: string;
  to: string;
  metal: number;
  energy: number;
  unit?: Ref;
};

/** `overflows` are what was lost, not what allies took. */
type PlayerResult = { name: string; faction: Faction; start: Point; samples: Samples; overflows: Overflow[] };

/** Lists hold the things of all players. */
export type SimResult = {
  end: number;
  problems: Problem[];
  /** Things to know that are not faults of the plan, such as a map without terrain. */
  notes: string[];
  /** Start units and received units. */
  given: BuildRecord[];
  /** In written order, counts expanded; a repeat lists the units that it started. */
  builds: BuildRecord[];
  /** One for each of the plan's orders, in written order. */
  orders: OrderRecord[];
  /** Every builder, factory and turret that comes to exist. */
  actors: ActorTrack[];
  /** When each reclaimed feature, by its index in the layout, is gone. */
  reclaimed: { feature: number; time: number }[];
  gifts: GiftRecord[];
  /** As in the plan. */
  players: PlayerResult[];
  /** The first player's. */
  overflows: Overflow[];
  samples: Samples;
};

export type Band<Value> = { p10: Value; p50: Value; p90: Value };

/** A plan run over many winds. */
export type WindSpread = {
  runs: number;
  finishes: (Band<number> & { ref: Ref })[];
  samples: Band<Samples>;
};

/** What orders that are not yet in the plan would do: the last one's times, and the walks of all. */
export type Preview = { start: number; finish: number; walk: number; path: number[]; problem?: Problem };
