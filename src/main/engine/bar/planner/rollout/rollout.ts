// Plays runs on a game, leaves what remains to a policy, and logs every order that it gives.
import type { Point } from '../../../../../shared/bar/map';
import { LIMITS } from '../../../../../shared/limits';
import type { UnitType } from '../../sim';
import type { Builder, Game, Listener } from '../games/game';
import {
  AWAIT,
  CLEAR,
  EAT,
  GIVE,
  HELP,
  labelOf,
  MAKE,
  NONE,
  PRIORITY,
  REPEAT,
  RETIRE,
  type Run,
  run,
  Task,
  type Thing,
  WAIT,
} from '../model/runs';
import { type Constraint, Scorecard } from '../objective/objective';
import type { SearchSpace } from '../space/space';
import { bestTarget, gainOn, placeOnGround, placeOnTarget, wouldEndanger } from './siting';

/** What a free builder does when its queue is empty. */
export type Policy = { choose(rollout: Rollout, builder: Builder): Run; readonly upgrade?: UnitType };

/** Seconds that a builder waits when nobody is making anything, and guards a factory on repeat before it looks up. */
const [LULL, SHIFT] = [5, 15];
/** Rounds in a row in which nobody makes anything, after which a game is given up. */
const MOST_LULLS = 40;
/** Seconds that a game may go on after its goal, for what is asked for without a time. */
const AFTERMATH = 900;

export const isMaking = ({ task }: Builder): boolean =>
  task !== undefined && (task.kind === MAKE || task.kind === REPEAT);

/** Whether the run depends on what the others choose at the same moment, and so is taken after theirs. */
const isSecondRound = ({ kind }: Run): boolean => kind === HELP || kind === AWAIT || kind === EAT;

export class Rollout implements Listener {
  readonly space: SearchSpace;
  readonly game: Game;
  readonly card: Scorecard;
  builders: Builder[] = [];
  /** The kept tasks, and then each that was given. By row, how many things each has finished, and when the last. */
  log: Task[] = [];
  finishedBy: number[] = [];
  finishedAt: number[] = [];
  /** By type: ever ordered; ordered and not to be lost; finished; finished and not lost; still in the queues. */
  readonly ordered: Int16Array;
  readonly planned: Int16Array;
  readonly made: Int16Array;
  readonly owned: Int16Array;
  readonly coming: Int16Array;
  /** By target: the task that builds on it or clears it, and whether a run that is still to come names it. */
  readonly holders: (Task | undefined)[];
  readonly isSpokenFor: Uint8Array;
  /** The first factory, which turrets and large buildings gather round, and the target that it lies by. */
  home: Point;
  homePlace = 0;
  /** The advanced extractor whose blast is kept clear round each extractor, so that it can be built later. */
  upgrade: UnitType | undefined = undefined;
  /** Incomes and totals once everything ordered is finished. */
  plannedMetal = 0;
  plannedEnergy = 0;
  plannedConversion = 0;
  plannedPower = 0;
  plannedExtractors = 0;
  /** As a player would count them: consecutive orders for the same thing are one run. */
  orders = 0;
  runs = 0;
  isOver = false;
  /** Whether it is someone else's plan that is being judged, and no builder is given anything. */
  isWatching = false;
  /** If a time, games are played only for the deadlines up to it, and cost the seconds by which those are tight or missed. */
  focus = Infinity;
  private readonly counts: Int16Array;
  private readonly labelled: Int16Array;
  /** Repeats begun, gifts made and pinned buildings finished; and the things that are to be reclaimed or given. */
  private landmarks: Task[] = [];
  private leaving: Thing[] = [];
  /** The runs to play, as one linked queue for each label. */
  private script: readonly Run[] = [];
  private readonly heads: Int16Array;
  private readonly links = new Int16Array(LIMITS.orders);

  constructor(space: SearchSpace, game: Game) {
    const types = space.world.types.length;
    this.space = space;
    this.game = game;
    this.card = new Scorecard(space.objective, this);
    this.counts = new Int16Array(6 * types);
    [this.ordered, this.planned, this.made, this.owned, this.coming, this.labelled] = [0, 1, 2, 3, 4, 5].map((part) =>
      this.counts.subarray(part * types, (part + 1) * types),
    );
    this.holders = space.targets.list.map(() => undefined);
    this.isSpokenFor = new Uint8Array(this.holders.length);
    this.home = space.start;
    this.heads = new Int16Array(labelOf(types, 0)).fill(NONE);
  }

  born(builder: Builder): void {
    const { type } = builder;
    builder.label = labelOf(type.index, this.labelled[type.index]++);
    builder.place = builder.thing.task.place;
    // A turret finds its own work.
    builder.isRetired = this.space.catalogue.options[type.index].length === 0 && !(type.mobile && type.unit.canAssist);
    this.builders.push(builder);
  }

  finished(task: Task): void {
    const { index } = task.type as UnitType;
    this.made[index]++;
    this.owned[index]++;
    this.finishedAt[task.row] = this.game.time;
    if (this.finishedBy[task.row]++ >= task.count || task.isForeign) this.book(task.type as UnitType, 1);
    if (task.kind === MAKE && task.target !== NONE && this.space.targets.list[task.target].pin)
      this.landmarks.push(task);
  }

  done(task: Task): void {
    this.landmarks.push(task);
    this.card.noteMilestones();
  }

  lost({ task }: Thing): void {
    this.owned[(task.type as UnitType).index]--;
  }

  countDone(kind: number, type: UnitType, target = NONE): number {
    let count = 0;
    for (const task of this.landmarks) if (task.kind === kind && task.type === type && task.target === target) count++;
    return count;
  }

  private book(type: UnitType, count: number): void {
    if (count > 0) this.ordered[type.index] += count;
    this.planned[type.index] += count;
    this.plannedMetal += count * type.metalMake;
    this.plannedEnergy += count * this.space.catalogue.output[type.index];
    this.plannedConversion += count * type.converterCapacity;
    this.plannedPower += count * type.power;
    if (type.extraction > 0) this.plannedExtractors += count;
  }

  /** Enters a task in the log and the books. */
  private enter(task: Task): void {
    const { kind, type, object, target } = task;
    this.log.push(task);
    this.finishedBy.push(0);
    this.finishedAt.push(Infinity);
    if (task.isForeign) return;
    if (type && (kind === MAKE || kind === REPEAT)) {
      this.book(type, task.count);
      this.plannedMetal += type.extraction * task.worth;
      if (type.isFactory && this.home === this.space.start) {
        this.home = { x: task.x, z: task.z };
        this.homePlace = task.place;
      }
    }
    if (target !== NONE && (kind === MAKE || kind === CLEAR)) this.holders[target] = task;
    if (!object?.task.type || kind === HELP || kind === AWAIT) return;
    this.book(object.task.type, -1);
    this.plannedMetal -= object.task.type.extraction * object.task.worth;
    this.leaving.push(object);
  }

  /** Goes back to 0:00, with these runs in the builders' queues. */
  restart(script: readonly Run[]): void {
    const { heads, links, space } = this;
    for (const { builder } of this.script) heads[builder] = NONE;
    this.script = script;
    this.counts.fill(0);
    this.holders.fill(undefined);
    this.isSpokenFor.fill(0);
    for (let index = script.length - 1; index >= 0; index--) {
      const { builder, kind, type, count, target } = script[index];
      links[index] = heads[builder];
      heads[builder] = index;
      if (kind === MAKE || kind === REPEAT) this.coming[type] += count;
      if (kind === MAKE && target !== NONE) this.isSpokenFor[target] = 1;
    }
    this.builders = [];
    this.log = [];
    this.finishedBy = [];
    this.finishedAt = [];
    this.landmarks = [];
    this.leaving = [];
    this.home = space.start;
    this.homePlace = this.plannedMetal = this.plannedEnergy = this.plannedConversion = this.plannedPower = 0;
    this.plannedExtractors = 0;
    this.orders = this.game.kept.orders;
    this.runs = this.game.kept.runs;
    this.isOver = false;
    for (const task of this.game.kept.tasks) this.enter(task);
    space.lattice.undoTo(space.keptChanges);
    this.card.restart();
    this.game.restart(this);
  }

  isFree(builder: Builder): boolean {
    return builder.task === undefined && !builder.isRetired && !builder.isGone;
  }

  /** Runs on until a builder needs an order, and tells whether one does. An `earliest` goal is given up at `limit`. */
  advance(limit: number): boolean {
    const { game, card, builders } = this;
    const { most, lastTime } = this.space.objective;
    for (;;) {
      const isReached = !most && card.score < Infinity;
      const end = Math.min(LIMITS.seconds, Math.max(lastTime, isReached ? card.score + AFTERMATH : most ? 0 : limit));
      game.advance(Math.min(end, card.nextStop, card.nextLook));
      this.isOver = card.update();
      if (this.isOver || game.isFlawed || game.time >= end) return false;
      if (this.focus < Infinity && (card.hasMet(this.focus) || game.time > 2 * this.focus)) return false;
      for (let at = 0; !this.isWatching && at < builders.length; at++) if (this.isFree(builders[at])) return true;
    }
  }

  /** Returns the cost of the plan that comes of it, or Infinity once that is sure to be above `threshold`. */
  play(script: readonly Run[], policy: Policy, threshold = Infinity): number {
    this.upgrade = policy.upgrade;
    this.restart(script);
    const { builders } = this;
    for (let lulls = 0; this.advance(this.focus < Infinity ? Infinity : Math.exp(threshold) - 1); ) {
      let isSomeoneLeft = false;
      for (const builder of builders) if (!this.serve(builder, policy, false)) isSomeoneLeft = true;
      if (isSomeoneLeft) for (const builder of builders) this.serve(builder, policy, true);
      lulls = isSomeoneLeft && !builders.some(isMaking) ? lulls + 1 : 0;
      // The runs that were counted on belong to builders who will never come.
      if (lulls > 0) this.coming.fill(0);
      if (lulls > MOST_LULLS) for (const builder of builders) builder.isRetired = true;
      if (this.log.length > LIMITS.orders / 2 || builders.length >= LIMITS.actors / 2) return Infinity;
    }
    return this.focus < Infinity ? this.card.tightness(this.focus) : this.card.cost;
  }

  private nextRun(builder: Builder, policy: Policy, duties: readonly Constraint[]): Run {
    const { heads, script } = this;
    const head = heads[builder.label];
    const queued = head === NONE ? undefined : script[head];
    for (const { duty } of duties) {
      const imposed = duty?.(this, builder, queued);
      if (imposed) return imposed;
    }
    if (queued) heads[builder.label] = this.links[head];
    const next = queued ?? policy.choose(this, builder);
    if (!queued && next.kind === MAKE) this.coming[next.type] += next.count;
    return next;
  }

  /** Gives the builder an order, unless that must wait for the second round. Tells whether it has one. */
  private serve(builder: Builder, policy: Policy, isLastRound: boolean): boolean {
    for (let failures = 0, { duties } = this.space; this.isFree(builder); ) {
      if (builder.left <= 0) {
        if (this.heads[builder.label] === NONE) failures++;
        const fallback = builder.type.unit.canAssist && builder.type.mobile ? HELP : AWAIT;
        builder.run = failures > 1 ? run(builder.label, fallback) : this.nextRun(builder, policy, duties);
        builder.left = builder.run.kind === WAIT ? 1 : builder.run.count;
      }
      const current = builder.run as Run;
      if (!isLastRound && isSecondRound(current)) return false;
      const isTaken = this.take(builder, current);
      const used = isTaken ? Number(this.usesUp(builder, current)) : builder.left;
      builder.left -= used;
      if (current.kind === MAKE) this.coming[current.type] = Math.max(0, this.coming[current.type] - used);
      if (isTaken) failures = 0;
      // A duty that cannot be done now would be imposed again for ever.
      else if (current.kind === GIVE || current.kind === REPEAT) duties = [];
    }
    return true;
  }

  /** A guard goes on through whatever its leader makes before the things that it came for. */
  private usesUp({ last }: Builder, { kind, type }: Run): boolean {
    if (kind === EAT) return last?.kind !== HELP;
    return (kind !== HELP && kind !== AWAIT) || type === NONE || last?.type?.index === type || this.coming[type] === 0;
  }

  /** Gives the builder the next order of a run, and tells whether it could. */
  take(builder: Builder, wish: Run): boolean {
    const { last } = builder;
    // With no order to spare, a builder can only go on as it was.
    const isSpent = this.orders >= this.space.objective.mostOrders && this.card.unmet === 0;
    const mayGoOn =
      last?.kind === wish.kind && (wish.kind === HELP || (!builder.type.mobile && last.type?.index === wish.type));
    const named = isSpent && wish.kind === HELP ? run(wish.builder, HELP, NONE, 1, last?.target) : wish;
    const task = isSpent
      ? ((mayGoOn ? this.taskFor(builder, named) : undefined) ?? this.newTask(builder, RETIRE))
      : this.taskFor(builder, wish);
    if (!task) return false;
    task.label = builder.label;
    this.enter(task);
    builder.last = task;
    if (task.kind === RETIRE) {
      builder.isRetired = true;
      return true;
    }
    const goesOn =
      last?.kind === task.kind &&
      (task.kind === HELP
        ? last.target === task.target
        : task.kind === WAIT || task.kind === AWAIT || last.type === task.type);
    builder.hasWorked ||= task.kind !== WAIT;
    if (!goesOn) this.runs++;
    if (!goesOn || task.kind === EAT || task.kind === CLEAR || (task.kind === MAKE && builder.type.mobile))
      this.orders++;
    this.game.give(builder, task);
    builder.place = task.place;
    return true;
  }

  private newTask(builder: Builder, kind: number, type?: UnitType): Task {
    const task = new Task(this.log.length, kind, builder.thing, type);
    task.place = builder.place;
    return task;
  }

  private taskFor(builder: Builder, wish: Run): Task | undefined {
    const { kind, target } = wish;
    const type = wish.type === NONE ? undefined : this.space.world.types[wish.type];
    if (kind === HELP || kind === AWAIT) return this.attendance(builder, wish);
    if (kind === MAKE) return type && this.making(builder, type, wish);
    const task = this.newTask(builder, kind, type);
    task.target = target;
    if (kind === WAIT) {
      task.count = wish.count;
      return wish.count > this.game.time ? task : undefined;
    }
    // Two in a row would only pass time.
    if (kind === PRIORITY && builder.last?.kind === PRIORITY) return undefined;
    if (kind === PRIORITY) task.count = Number(!builder.isHighPriority);
    if (kind === CLEAR) {
      const { x, z } = this.space.targets.list[target];
      [task.x, task.z, task.place] = [x, z, target];
      return this.holders[target] || this.space.targets.detour(builder.type, 0, target) === Infinity ? undefined : task;
    }
    if (kind !== EAT && kind !== GIVE) return task;
    task.object = kind === GIVE && builder.type === type ? builder.thing : type && this.spare(builder, type, kind);
    if (!task.object) return kind === EAT ? this.lastHelp(builder, type) : undefined;
    if (kind === EAT) [task.x, task.z, task.place] = [task.object.task.x, task.object.task.z, task.object.task.place];
    for (const other of this.builders)
      if (other.thing.task === task.object.task && other !== builder) other.isRetired = true;
    return task;
  }

  /** A factory that is to be eaten, and is on its last run, is helped until then. */
  private lastHelp(builder: Builder, type: UnitType | undefined): Task | undefined {
    const factory = this.builders.find(
      (other) =>
        other.type === type && other.task?.kind === MAKE && this.script[this.heads[other.label]]?.kind === RETIRE,
    );
    return factory && this.attendance(builder, run(builder.label, HELP, NONE, 1, factory.label));
  }

  /** Whether one more of these may be made, and is of any use. */
  mayMake(type: UnitType): boolean {
    for (const { allows } of this.space.limits) if (allows?.(this, type) === false) return false;
    return this.ordered[type.index] < this.space.mostUseful[type.index];
  }

  private making(builder: Builder, type: UnitType, { target, lean }: Run): Task | undefined {
    if (!this.mayMake(type)) return undefined;
    const task = this.newTask(builder, MAKE, type);
    task.lean = lean;
    if (type.mobile) return task;
    const isOpen = target !== NONE && gainOn(this, type, target) > 0 && !wouldEndanger(this, type, target);
    if (!this.space.targets.kindFor(type)) {
      if (target === NONE) return placeOnGround(this, builder, task) ? task : undefined;
      return isOpen && placeOnTarget(this, builder, task, target) ? task : undefined;
    }
    let chosen = isOpen ? target : bestTarget(this, builder, type, this.isSpokenFor);
    if (chosen === NONE) chosen = bestTarget(this, builder, type);
    return chosen !== NONE && placeOnTarget(this, builder, task, chosen) ? task : undefined;
  }

  /** The nearest finished thing of this type that nobody has claimed. A factory must have nothing left to do. */
  spare(builder: Builder, type: UnitType, kind: number): Thing | undefined {
    const { most, isPlayable } = this.space.objective;
    // A game goes on after the time that was asked about, so it keeps a factory.
    if (
      kind === EAT &&
      type.isFactory &&
      most &&
      isPlayable &&
      this.log.filter((task) => task.kind === MAKE && task.type?.isFactory).length < 2
    )
      return undefined;
    let best: Task | undefined;
    let least = Infinity;
    for (const task of this.log) {
      if (
        task.type !== type ||
        task.kind !== MAKE ||
        task.isForeign ||
        this.finishedBy[task.row] === 0 ||
        task.isLocked
      )
        continue;
      if (kind === EAT && task.target !== NONE) continue;
      const away = kind === GIVE ? -task.row : (task.x - builder.x) ** 2 + (task.z - builder.z) ** 2;
      if (away >= least || this.leaving.some((thing) => thing.task === task)) continue;
      const own = type.isFactory ? this.builders.find(({ thing }) => thing.task === task) : undefined;
      if (!own || (own.isRetired && !own.task)) [best, least] = [task, away];
    }
    return best && { task: best, index: 0 };
  }

  /** As the crow flies. */
  walkSeconds({ type, x, z }: Builder, to: Point): number {
    const away = Math.sqrt((to.x - x) * (to.x - x) + (to.z - z) * (to.z - z)) - type.range;
    return away > 0 && type.mobile && this.space.world.travel ? away / type.speed : 0;
  }

  /** The builder whose work most deserves help: what the goal asks for, then the longest job that is near. */
  neediest(helper: Builder): Builder | undefined {
    let best: Builder | undefined;
    let most = -Infinity;
    for (const other of this.builders) {
      const type = other.task?.type;
      if (!type || !isMaking(other)) continue;
      const seconds = (this.game.workLeft(other) * type.work) / other.type.power;
      const isWanted = this.space.isWanted[type.index] || type.isFactory || type.isAdvanced;
      const need = Math.min(60, seconds) - 2 * this.walkSeconds(helper, other) + (isWanted ? 100 : 0);
      if (need <= most) continue;
      best = other;
      most = need;
    }
    return best;
  }

  /** A guard or a wait that ends with the leader's present building or unit. One that names nobody always succeeds. */
  private attendance(builder: Builder, { kind, target }: Run): Task | undefined {
    const leader = target === NONE ? this.neediest(builder) : this.builders.find(({ label }) => label === target);
    const theirs = leader && isMaking(leader) ? leader.task : undefined;
    if (!leader || !theirs || (kind === AWAIT && theirs.kind === REPEAT)) {
      const task = target === NONE ? this.newTask(builder, WAIT) : undefined;
      if (task) task.count = Math.floor(this.game.time) + LULL;
      return task;
    }
    const task = this.newTask(builder, kind, theirs.type);
    task.target = leader.label;
    task.object = leader.thing;
    if (kind === HELP) task.place = leader.place;
    if (theirs.kind === REPEAT) task.count = Math.ceil(this.game.time) + SHIFT;
    else task.until = { task: theirs, index: theirs.count - 1 };
    return task;
  }
}
