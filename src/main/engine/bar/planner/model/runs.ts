// A plan as the planner holds it: runs, such as "8 turbines", and the tasks that playing them comes to.
import type { Facing } from '../../../../../shared/bar/plan';
import type { UnitType } from '../../sim';

export const NONE = -1;

/** Build or produce `count` of `type`; on the target `target`, where it needs one. */
export const MAKE = 0;
/** Guard the builder labelled `target` until it has finished `count` of `type`. */
export const HELP = 1;
/** Do nothing until then. */
export const AWAIT = 2;
/** Do nothing until the second `count`. */
export const WAIT = 3;
/** Reclaim `count` of one's own buildings of `type`. */
export const EAT = 4;
/** Reclaim the rocks and trees of the field `target`. */
export const CLEAR = 5;
/** Change from low priority to high, or back. */
export const PRIORITY = 6;
/** Make `type` for ever. */
export const REPEAT = 7;
/** Give a unit of `type` to the ally numbered `target`. */
export const GIVE = 8;
/** Take no more orders. */
export const RETIRE = 9;

/** A run's `lean` is 0 for none, or one of eight directions; plus `AT_HOME` for sites near the first factory. */
export const DIRECTIONS = 8;
export const AT_HOME = 16;
/** Build time from which a building is worth putting where the turrets are. */
export const LARGE = 20_000;

export const leanFor = (type: UnitType): number => (type.isTurret || type.work >= LARGE ? AT_HOME : 0);

/**
 * What a player queues in one go. Builders are named by label ("the second Construction Bot") and sites only by a lean,
 * so that a run keeps its meaning when those before it change. Runs never change.
 */
export type Run = {
  readonly builder: number;
  readonly kind: number;
  readonly type: number;
  readonly count: number;
  readonly target: number;
  readonly lean: number;
};

export function run(builder: number, kind: number, type = NONE, count = 1, target = NONE, lean = 0): Run {
  return { builder, kind, type, count, target, lean };
}

/** Builders of one type beyond this many share the last label. */
const LABELS_PER_TYPE = 64;

export const labelOf = (type: number, ordinal: number): number =>
  type * LABELS_PER_TYPE + Math.min(ordinal, LABELS_PER_TYPE - 1);
export const typeOfLabel = (label: number): number => Math.floor(label / LABELS_PER_TYPE);

/** The `index`th thing that a task makes. */
export type Thing = { task: Task; index: number };

/** One order as it was given: the kinds are those of runs. A task is filled in before it is given, and not after. */
export class Task {
  /** Its place in the log. */
  readonly row: number;
  readonly kind: number;
  /** Who has it; nobody, for a start unit. */
  actor: Thing | undefined;
  type: UnitType | undefined;
  label = NONE;
  x = 0;
  z = 0;
  facing: Facing = 0;
  target = NONE;
  /** The target that it lies by, from which the length of a walk there is known. */
  place = 0;
  lean = 0;
  /** What a basic extractor yields on its site. */
  worth = 0;
  /** The work of levelling and clearing its site. */
  groundwork = 0;
  /** The elmos that terrain adds to the way to a site that lies apart from the base. */
  detour = 0;
  /** How many it makes; when a wait or a guard ends, in seconds; 1 for high priority. */
  count = 1;
  /** What is guarded, reclaimed, upgraded or given; and the thing whose finish ends a guard or a wait. */
  object: Thing | undefined = undefined;
  until: Thing | undefined = undefined;
  /** Of the order or start unit in the user's plan that it stands for. */
  id: string | undefined = undefined;
  /** Whether that is another player's, or a building that the user has locked. */
  isForeign = false;
  isLocked = false;

  constructor(row: number, kind: number, actor: Thing | undefined, type: UnitType | undefined) {
    this.row = row;
    this.kind = kind;
    this.actor = actor;
    this.type = type;
  }
}

/** The runs that give these tasks, in the sequence in which they were begun. */
export function runsOf(tasks: readonly Task[]): Run[] {
  const runs: Run[] = [];
  const lastOf = new Map<number, number>();
  for (const { id, label, kind, type: unit, target, lean, count } of tasks) {
    if (id !== undefined) continue;
    const type = unit?.index ?? NONE;
    const at = lastOf.get(label) ?? NONE;
    const last = at === NONE ? undefined : runs[at];
    const isLike = last !== undefined && last.kind === kind && last.target === target && last.lean === lean;
    if (isLike && kind === WAIT) {
      runs[at] = run(label, kind, NONE, count);
    } else if (isLike && (kind === HELP || kind === AWAIT)) {
      runs[at] = run(label, kind, type, last.type === type ? last.count + 1 : 1, target);
    } else if (isLike && last.type === type && (kind === EAT || (kind === MAKE && target === NONE))) {
      runs[at] = run(label, kind, type, last.count + 1, target, lean);
    } else {
      lastOf.set(label, runs.push(run(label, kind, type, kind === WAIT ? count : 1, target, lean)) - 1);
    }
  }
  return runs;
}
