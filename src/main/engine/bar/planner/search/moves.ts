// Small random changes to a list of runs.
import type { Random } from '../../../anytime/random';
import type { UnitType } from '../../sim';
import { priceOf } from '../model/catalogue';
import {
  AT_HOME,
  CLEAR,
  DIRECTIONS,
  EAT,
  HELP,
  leanFor,
  MAKE,
  NONE,
  PRIORITY,
  RETIRE,
  type Run,
  run,
  typeOfLabel,
  WAIT,
} from '../model/runs';
import type { SearchSpace } from '../space/space';

/** `grows` lets the policy add to the economy once a queue is empty. A regrowth leaves it the whole end of the plan. */
export type Change = { runs: Run[]; grows: boolean; isRegrowth: boolean };

/** Edits the runs in place, at about the index given. Returns false if there is nothing to do there. */
type Edit = (runs: Run[], at: number) => boolean;

/** How often each edit is tried at first, out of their sum. Those that succeed come to be tried more. */
const WEIGHTS = {
  recount: 20,
  transfer: 9,
  insert: 14,
  remove: 9,
  replace: 5,
  shift: 16,
  reverse: 2,
  handOver: 7,
  swapRuns: 4,
  swapTails: 2,
  retarget: 10,
  lean: 7,
  cutTail: 2,
  regrow: 8,
};
const NAMES = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
/** Moves between two reweighings, the share of its record that an edit keeps at each, and the successes that it starts with. */
const LEARNING = { period: 100, memory: 0.9, prior: 3 };

const counted = ({ builder, kind, type, target, lean }: Run, count: number): Run =>
  run(builder, kind, type, count, target, lean);

export class Moves {
  private readonly edits: Edit[];
  private weights: number[] = Object.values(WEIGHTS);
  private tries = NAMES.map(() => 0);
  private successes = NAMES.map(() => 0);
  /** The edits of the last change, and how many changes there have been. */
  private used: number[] = [];
  private changes = 0;
  /** By builder type, what it is offered, each as many times as it should be drawn. */
  private readonly bags: UnitType[][];

  constructor(
    private readonly space: SearchSpace,
    private readonly random: Random,
  ) {
    const { catalogue, isWanted, targets } = space;
    this.edits = NAMES.map((name) => this[name].bind(this));
    const value = (plant: UnitType): number => catalogue.output[plant.index] / priceOf(plant);
    this.bags = catalogue.offers.map(({ all, extractors, plants, converter, turret, builder }) => {
      const [bestPlant] = plants.filter(({ unit }) => !unit.needsGeo).sort((a, b) => value(b) - value(a));
      const weightOf = (type: UnitType): number => {
        if (extractors.includes(type) || type === bestPlant || type === builder) return 20;
        if (plants.includes(type) || type === converter || type === turret) return type === turret ? 12 : 6;
        if (type.unit.armed && targets.list.some(({ pin }) => pin?.type === type)) return 0;
        return isWanted[type.index] ? 6 : 1;
      };
      return all.flatMap((type) => Array<UnitType>(weightOf(type)).fill(type));
    });
  }

  /** Tells that the last change was an improvement, worth so many usual ones. */
  reward(worth: number): void {
    for (const edit of this.used) this.successes[edit] += worth / this.used.length;
  }

  private reweigh(): void {
    const sum = (numbers: number[]): number => numbers.reduce((all, number) => all + number, 0);
    const rate = (sum(this.successes) + 1) / (sum(this.tries) + 1);
    const { prior, memory } = LEARNING;
    this.weights = NAMES.map(
      (name, edit) => (WEIGHTS[name] * (this.successes[edit] + prior)) / (rate * this.tries[edit] + prior),
    );
    this.tries = this.tries.map((count) => memory * count);
    this.successes = this.successes.map((count) => memory * count);
  }

  private drawEdit(): number {
    let total = 0;
    for (const weight of this.weights) total += weight;
    let edit = 0;
    for (let left = total * this.random.fraction(); edit < NAMES.length - 1 && left >= this.weights[edit]; edit++)
      left -= this.weights[edit];
    return edit;
  }

  /** One edit, or now and then several that may only pay together. */
  change(base: readonly Run[]): Change | undefined {
    const { random } = this;
    const runs = base.slice();
    if (++this.changes % LEARNING.period === 0) this.reweigh();
    this.used = [];
    for (let at = random.below(runs.length), tries = 0; runs.length > 0 && tries < 30; tries++) {
      // Helping fills the time left over, and changing it seldom matters.
      if (runs[at].kind !== MAKE && runs[at].kind !== CLEAR && random.chance(0.7)) at = random.below(runs.length);
      const edit = this.drawEdit();
      const isMade = this.edits[edit](runs, at);
      if (isMade) this.used.push(edit);
      if (isMade) this.tries[edit]++;
      if (isMade && (NAMES[edit] === 'regrow' || !random.chance(0.2))) break;
      at = isMade && random.chance(0.6) ? this.near(runs, at) : random.below(runs.length);
    }
    if (this.used.length === 0) return undefined;
    const isRegrowth = NAMES[this.used[this.used.length - 1]] === 'regrow';
    return {
      runs,
      isRegrowth,
      grows: isRegrowth || random.chance(0.05) || this.buildersIn(runs) > this.buildersIn(base),
    };
  }

  private buildersIn(runs: readonly Run[]): number {
    const { types } = this.space.world;
    let builders = 0;
    for (const { kind, type, count } of runs)
      if (kind === MAKE && types[type].power > 0 && !types[type].isTurret) builders += count;
    return builders;
  }

  private typeOf({ builder }: Run): UnitType {
    return this.space.world.types[typeOfLabel(builder)];
  }

  /** The index of the same builder's `count`th run after this one (before, if negative), or of its farthest. */
  private neighbour(runs: Run[], at: number, count: number): number {
    const way = Math.sign(count);
    let found = at;
    for (let index = at + way, left = Math.abs(count); left > 0 && index >= 0 && index < runs.length; index += way) {
      if (runs[index].builder !== runs[at].builder) continue;
      found = index;
      left--;
    }
    return found;
  }

  /** The index of a run that is begun at about the same time. */
  private near(runs: Run[], at: number): number {
    const span = 3 + (runs.length >> 3);
    return Math.max(0, Math.min(runs.length - 1, at + this.random.below(2 * span + 1) - span));
  }

  /** Whether its count is of things, none of which has a place of its own. */
  private isBatch({ kind, target }: Run): boolean {
    return kind === EAT || (kind === MAKE && target === NONE);
  }

  /** Now and then cuts a run in two, so that something can go between. Returns the index of the second part. */
  private split(runs: Run[], at: number): number {
    const whole = runs[at];
    if (whole.count < 2 || !this.isBatch(whole) || this.random.chance(0.4)) return at;
    const first = 1 + this.random.below(whole.count - 1);
    runs.splice(at, 1, counted(whole, first), counted(whole, whole.count - first));
    return at + 1;
  }

  private fresh(runs: Run[], at: number): Run | undefined {
    const { random, space } = this;
    const { builder } = runs[at];
    const own = this.typeOf(runs[at]);
    const draw = random.fraction();
    if (draw < 0.03) return space.world.rules.priorities ? run(builder, PRIORITY) : undefined;
    if (draw < 0.17 && own.mobile) {
      const other = runs[this.near(runs, at)];
      const helps = own.unit.canAssist && other.kind === MAKE && other.builder !== builder;
      return helps ? run(builder, HELP, other.type, 1 + random.below(other.count), other.builder) : undefined;
    }
    if (draw < 0.25 && !own.mobile)
      return run(builder, WAIT, NONE, 10 + random.below(((at + 4) / runs.length) * this.horizon));
    if (draw < 0.29 && own.reclaimPower > 0 && own.mobile) {
      if (draw < 0.21 && space.fields.length > 0) return run(builder, CLEAR, NONE, 1, random.pick(space.fields));
      const eaten = runs[random.below(at + 1)];
      const type = space.edible.find(({ index }) =>
        eaten.kind === MAKE ? index === eaten.type : index === this.typeOf(eaten).index,
      );
      if (type) return run(builder, EAT, type.index, 1 + random.below(eaten.kind === MAKE ? eaten.count : 1));
    }
    const type: UnitType | undefined = random.pick(this.bags[own.index]);
    const count = type && type.work < 3000 && random.chance(0.35) ? 2 + random.below(3) : 1;
    return (
      type &&
      run(builder, MAKE, type.index, count, NONE, type.mobile || space.targets.kindFor(type) ? 0 : leanFor(type))
    );
  }

  /** How long the plans take, in seconds. */
  horizon = 300;

  private canTake(taker: Run, { kind, type }: Run): boolean {
    const builder = this.typeOf(taker);
    if (kind === MAKE) return this.space.catalogue.makers[type].includes(builder);
    return (kind === EAT || kind === CLEAR) && builder.mobile && builder.reclaimPower > 0;
  }

  private recount(runs: Run[], at: number): boolean {
    const { random } = this;
    const old = runs[at];
    if (!this.isBatch(old) && !((old.kind === HELP || old.kind === WAIT) && this.neighbour(runs, at, 1) > at))
      return false;
    // More of a large thing is seldom wanted, and fewer of what the goal needs is made up for.
    if (old.kind === MAKE && old.count === 1 && this.space.world.types[old.type].work > 10_000 && random.chance(0.8))
      return false;
    const size = old.kind === WAIT ? 1 + random.below(20) : random.chance(0.75) ? 1 : 2 + random.below(3);
    const count = old.count + (random.chance(0.5) ? size : -size);
    if (count > 0) runs[at] = counted(old, count);
    else runs.splice(at, 1);
    return true;
  }

  /** Moves one, or all, of a run's things to another run of the same. */
  private transfer(runs: Run[], at: number): boolean {
    const from = runs[at];
    if (!this.isBatch(from)) return false;
    const way = this.random.chance(0.5) ? 1 : -1;
    for (let to = at + way; to >= 0 && to < runs.length; to += way) {
      if (
        runs[to].kind !== from.kind ||
        runs[to].type !== from.type ||
        !this.isBatch(runs[to]) ||
        this.random.chance(0.35)
      )
        continue;
      const count = this.random.chance(0.7) ? 1 : from.count;
      runs[to] = counted(runs[to], runs[to].count + count);
      if (count < from.count) runs[at] = counted(from, from.count - count);
      else runs.splice(at, 1);
      return true;
    }
    return false;
  }

  /** What is added or taken away uses energy, so it may pay only with a few more power plants, or fewer. */
  private changePlants(runs: Run[], sign: number): void {
    const { output } = this.space.catalogue;
    for (let count = this.random.pick([1, 1, 1, 2, 3]); count > 0; count--) {
      const plants = runs.filter(
        ({ kind, type, target }) =>
          kind === MAKE && target === NONE && output[type] > 0 && !this.space.world.types[type].mobile,
      );
      const at = runs.indexOf(this.random.pick(plants));
      if (at < 0) return;
      if (runs[at].count + sign > 0) runs[at] = counted(runs[at], runs[at].count + sign);
      else runs.splice(at, 1);
    }
  }

  private insert(runs: Run[], at: number): boolean {
    const fresh = this.fresh(runs, at);
    if (fresh) runs.splice(fresh.type === runs[at].type ? at : this.split(runs, at), 0, fresh);
    if (fresh?.kind === MAKE && this.random.chance(0.2)) this.changePlants(runs, 1);
    return fresh !== undefined;
  }

  private remove(runs: Run[], at: number): boolean {
    // What ends a queue, the policy would only put back.
    const isLast =
      runs[at].kind !== MAKE && runs[at].kind !== EAT && runs[at].kind !== CLEAR && this.neighbour(runs, at, 1) === at;
    if (isLast) return false;
    const [{ kind, type }] = runs.splice(at, 1);
    if (kind === MAKE && this.random.chance(this.space.world.types[type].converterCapacity > 0 ? 0.9 : 0.4))
      this.changePlants(runs, -1);
    return true;
  }

  private replace(runs: Run[], at: number): boolean {
    const fresh = this.fresh(runs, at);
    if (!fresh || (fresh.kind === runs[at].kind && fresh.type === runs[at].type)) return false;
    runs[at] = fresh;
    return true;
  }

  /** Moves a run within its builder's queue, perhaps into the middle of another. */
  private shift(runs: Run[], at: number): boolean {
    const { random } = this;
    const to = this.neighbour(runs, at, (random.chance(0.5) ? 1 : -1) * (random.chance(0.6) ? 1 : 2 + random.below(3)));
    const [moved, other] = [runs[at], runs[to]];
    const isTwin =
      moved.kind === other.kind &&
      moved.type === other.type &&
      (moved.target === other.target || !this.space.world.travel);
    if (isTwin || moved.kind === RETIRE || other.kind === RETIRE) return false;
    // Part of a run may go alone.
    if (moved.count > 1 && this.isBatch(moved) && random.chance(0.4)) {
      runs[at] = counted(moved, moved.count - 1);
      runs.splice(to > at ? to + 1 : to, 0, counted(moved, 1));
      return true;
    }
    if (random.chance(0.2)) [runs[at], runs[to]] = [other, moved];
    else {
      runs.splice(at, 1);
      const there = to > at ? to - 1 : to;
      const between = this.split(runs, there);
      runs.splice(between > there ? between : to, 0, moved);
    }
    return true;
  }

  /** Reverses a stretch of one builder's queue. */
  private reverse(runs: Run[], at: number): boolean {
    let [first, last] = [at, this.neighbour(runs, at, 2 + this.random.below(4))];
    if (first === last || runs[last].kind === RETIRE) return false;
    for (; first < last; first = this.neighbour(runs, first, 1), last = this.neighbour(runs, last, -1)) {
      [runs[first], runs[last]] = [runs[last], runs[first]];
    }
    return true;
  }

  private handedTo(taker: Run, { kind, type, count, target, lean }: Run): Run {
    const isFree = kind === MAKE && target !== NONE && !this.space.targets.list[target].pin && this.random.chance(0.4);
    return run(taker.builder, kind, type, count, isFree ? NONE : target, lean);
  }

  private handOver(runs: Run[], at: number): boolean {
    const taker = runs[this.near(runs, at)];
    if (runs[at].builder === taker.builder || !this.canTake(taker, runs[at])) return false;
    const [given] = runs.splice(this.split(runs, at), 1);
    runs.splice(this.split(runs, runs.indexOf(taker)), 0, this.handedTo(taker, given));
    return true;
  }

  private swapRuns(runs: Run[], at: number): boolean {
    const to = this.near(runs, at);
    const [first, second] = [runs[at], runs[to]];
    const isSame = first.type === second.type && first.target === second.target && first.count === second.count;
    if (isSame || first.builder === second.builder || !this.canTake(first, second) || !this.canTake(second, first))
      return false;
    runs[at] = this.handedTo(first, second);
    runs[to] = this.handedTo(second, first);
    return true;
  }

  /** Two builders of one type trade all that they have left to do. */
  private swapTails(runs: Run[], at: number): boolean {
    const [first, second] = [runs[at].builder, runs[this.near(runs, at)].builder];
    if (first === second || typeOfLabel(first) !== typeOfLabel(second)) return false;
    for (let index = at; index < runs.length; index++) {
      const { builder, kind, type, count, target, lean } = runs[index];
      if (builder === first || builder === second)
        runs[index] = run(first + second - builder, kind, type, count, target, lean);
    }
    return true;
  }

  /** Another builder to help, another field or another spot; the builder's later spots may then be chosen afresh. */
  private retarget(runs: Run[], at: number): boolean {
    const { random } = this;
    const { builder, kind, type, count, target, lean } = runs[at];
    if (kind === HELP) {
      const other = runs[this.near(runs, at)];
      if (other.kind !== MAKE || other.builder === builder) return false;
      runs[at] = run(builder, kind, other.type, other.count, other.builder);
      return true;
    }
    const { targets, world, fields } = this.space;
    if (kind === CLEAR) {
      const chosen: number | undefined = random.pick(fields);
      if (chosen === undefined || chosen === target) return false;
      const rival = runs.findIndex((other) => other.kind === CLEAR && other.target === chosen);
      if (rival >= 0) runs[rival] = run(runs[rival].builder, CLEAR, NONE, 1, target);
      runs[at] = run(builder, CLEAR, NONE, 1, chosen);
      return true;
    }
    if (kind !== MAKE || target === NONE || targets.list[target].pin?.type.index === type) return false;
    if (!world.travel && this.random.chance(0.8)) return false;
    const usable = targets.usableFor(world.types[type], this.typeOf(runs[at]));
    const { x, z } = targets.list[target];
    const away = (other: number): number =>
      other === target ? Infinity : (targets.list[other].x - x) ** 2 + (targets.list[other].z - z) ** 2;
    let chosen = random.pick(usable);
    for (let tries = random.below(Math.min(30, usable.length / 2)); tries > 0; tries--) {
      const other = random.pick(usable);
      if (away(other) < away(chosen)) chosen = other;
    }
    if (chosen === target || chosen === undefined) return false;
    const isAfresh = random.chance(0.3);
    runs.forEach((other, index) => {
      if (other.kind !== MAKE || other.type !== type || other.target === NONE) return;
      const changed =
        other.target === chosen
          ? random.chance(0.6)
            ? target
            : NONE
          : isAfresh && index > at && other.builder === builder
            ? NONE
            : other.target;
      if (changed !== other.target) runs[index] = run(other.builder, MAKE, type, other.count, changed, other.lean);
    });
    runs[at] = run(builder, kind, type, count, chosen, lean);
    return true;
  }

  private lean(runs: Run[], at: number): boolean {
    const { builder, kind, type, count, target, lean } = runs[at];
    if (kind !== MAKE || !this.space.world.travel || this.space.world.types[type].mobile) return false;
    const home = (lean & AT_HOME) ^ (target === NONE && this.random.chance(0.2) ? AT_HOME : 0);
    runs[at] = run(builder, kind, type, count, target, home + this.random.below(DIRECTIONS + 1));
    return runs[at].lean !== lean;
  }

  private regrow(runs: Run[], at: number): boolean {
    return runs.splice(at).length > 0;
  }

  /** Leaves the rest of a builder's work to the policy. */
  private cutTail(runs: Run[], at: number): boolean {
    const { builder } = runs[at];
    runs.push(...runs.splice(at).filter((later) => later.builder !== builder));
    return true;
  }
}
