// A coarse copy of the simulator, for ranking candidates. It has one player, means in place of the game's half-second
// steps, straight walks with a known detour, and no checks. Nothing that it gives is ever shown.
import { FRONT, SQUARE } from '../../../../../shared/bar/geometry';
import {
  claims,
  convertedMetal,
  FRAME,
  netRate,
  RESERVE,
  SLOW_UPDATE,
  secondsFromRest,
  secondsToLevel,
  serve,
  type UnitType,
  type World,
} from '../../sim';
import type { Kept } from '../model/kept';
import { AWAIT, CLEAR, EAT, GIVE, HELP, MAKE, PRIORITY, REPEAT, type Task, type Thing, WAIT } from '../model/runs';
import type { Targets } from '../model/targets';
import { Builder, type Game, type Listener } from './game';

const TRACE = 1e-6;
const CONVERTER_ROUNDS = 3;
/** The mean wait for a unit's next slow update. */
const NOTICE = SLOW_UPDATE / 2 + FRAME / 2;
/** How much longer a walk is for going round buildings, and the seconds between two rocks of one field. */
const [CROWDING, BETWEEN_FEATURES] = [1.04, 1.2];

/** A builder or a turret, and the one job that it may have of its own. */
class Worker extends Builder {
  /** When it next starts or joins a job, or ends a wait; and when its walk ends. */
  wake = Infinity;
  arrival = 0;
  headingX = 0;
  headingZ = 1;
  lastWorked = -Infinity;
  /** Whose job it works on, and whom it guards or waits for. */
  job: Worker | undefined = undefined;
  leader: Worker | undefined = undefined;
  /** The kept tasks that it has still to do, the next one last; and how many the present task has made. */
  script: Task[] = [];
  made = 0;
  isOpen = false;
  workLeft = 0;
  metalPerWork = 0;
  energyPerWork = 0;
  highPower = 0;
  lowPower = 0;
  rate = 0;
  siteX = 0;
  siteZ = 0;
  radius = 0;
}

export class Estimate implements Game {
  readonly isEstimate = true;
  readonly isFlawed = false;
  readonly economy = this;
  time = 0;
  energyStall = 0;
  metal = 0;
  energy = 0;
  metalStorage = 0;
  energyStorage = 0;
  metalIncome = 0;
  energyIncome = 0;
  energySpending = 0;
  metalProduced = 0;
  metalWasted = 0;

  metalMake = 0;
  extraction = 0;
  private energyMake = 0;
  private turbines = 0;
  upkeep = 0;
  basicConverterEnergy = 0;
  basicConverterMetal = 0;
  advancedConverterEnergy = 0;
  advancedConverterMetal = 0;
  private metalNet = 0;
  private energyNet = 0;
  private spill = 0;
  private isStalled = false;
  private wind = 0;
  private windUntil = 0;
  private nextChange = 0;
  private isStale = true;
  private mustStop = false;
  private nextArrival = 0;
  private workers: Worker[] = [];
  private turrets: Worker[] = [];
  private jobs: Worker[] = [];
  private listener!: Listener;
  /** Whose each claim is. */
  private readonly claimants: Worker[] = [];
  private readonly notice: number;

  /** `energyMargin` is kept out of the bank, so that a plan that just avoids a stall here does so in the simulator. */
  constructor(
    private readonly world: World,
    readonly kept: Kept,
    private readonly targets: Targets,
    private readonly energyMargin: number,
  ) {
    this.notice = world.rules.slowUpdates ? NOTICE : 0;
  }

  restart(listener: Listener): void {
    const { start } = this.kept.player;
    this.listener = listener;
    this.time = this.energyStall = this.metalProduced = this.metalWasted = this.windUntil = this.nextArrival = 0;
    this.metalMake = this.extraction = this.energyMake = this.turbines = this.upkeep = 0;
    this.basicConverterEnergy =
      this.basicConverterMetal =
      this.advancedConverterEnergy =
      this.advancedConverterMetal =
        0;
    this.metal = start.metal;
    this.metalStorage = start.metalStorage;
    this.energy = Math.max(0, start.energy - this.energyMargin);
    this.energyStorage = Math.max(0, start.energyStorage - this.energyMargin);
    this.workers = [];
    this.turrets = [];
    this.jobs = [];
    this.isStale = true;
  }

  lastingEnergyIncome(): number {
    return (this.energyMake + this.turbines * this.wind) * this.kept.incomeFactor;
  }

  lastingMetalIncome(): number {
    if (this.isStale) this.updateRates();
    const lasting = this.metalMake + this.extraction + convertedMetal(this, this.lastingEnergyIncome() - this.upkeep);
    return Math.min(this.metalIncome, lasting * this.kept.incomeFactor);
  }

  workLeft(builder: Builder): number {
    const { isOpen, workLeft, task } = builder as Worker;
    return isOpen && task?.type ? workLeft / task.type.work : 1;
  }

  private listClaims(): void {
    const { workers, claimants } = this;
    let count = 0;
    for (let round = 0; round < 2; round++) {
      for (let at = 0; at < workers.length; at++) {
        const { job, isHighPriority, type } = workers[at];
        if (!job || isHighPriority !== (round === 0) || job.metalPerWork + job.energyPerWork <= 0) continue;
        claimants[count] = workers[at];
        claims.metal[count] = type.power * job.metalPerWork;
        claims.energy[count] = type.power * job.energyPerWork;
        claims.weight[count++] = 1;
      }
      if (round === 0) claims.highCount = count;
    }
    claims.count = count;
  }

  private updateRates(): void {
    const { jobs, time, metal, energy } = this;
    const { incomeFactor, player } = this.kept;
    const { rules, wind } = this.world;
    if (time >= this.windUntil) {
      this.wind = wind.at(time + TRACE);
      this.windUntil = wind.nextStep(time + TRACE);
    }
    let metalSupply = this.metalMake * incomeFactor;
    let energySupply = this.lastingEnergyIncome();
    let [metalSpent, energySpent, highEnergy, reserve] = [0, 0, 0, 0];
    for (let at = 0; at < jobs.length; at++) {
      const job = jobs[at];
      const { highPower, lowPower, metalPerWork, energyPerWork } = job;
      job.rate = highPower + lowPower;
      if (metalPerWork + energyPerWork < 0) {
        metalSupply -= job.rate * metalPerWork;
        energySupply -= job.rate * energyPerWork;
      } else {
        metalSpent += job.rate * metalPerWork;
        energySpent += job.rate * energyPerWork;
        highEnergy += highPower * energyPerWork;
        if (lowPower > 0) reserve = RESERVE;
      }
    }
    // Extractors compete for their upkeep with builders of high priority, and go dark as those slow down.
    const rivals = this.upkeep + (rules.upkeepFirst ? 0 : highEnergy);
    const lit = energy > TRACE || rivals <= energySupply ? 1 : Math.sqrt(energySupply / rivals);
    const upkeep = Math.min(this.upkeep * lit, energy > TRACE ? Infinity : energySupply);
    const capacity = this.basicConverterEnergy + this.advancedConverterEnergy;
    const threshold = capacity > TRACE ? this.energyStorage * player.converterLevel : Infinity;
    const holdsLevel = Math.abs(energy - threshold) <= TRACE;
    const metalReserve = this.metalStorage * reserve;
    const energyReserve = this.energyStorage * reserve;
    metalSupply += this.extraction * lit * incomeFactor;
    let load = energy > threshold - TRACE ? capacity : 0;
    this.isStalled = false;
    if (metal <= metalReserve + TRACE || energy <= energyReserve + TRACE) {
      this.listClaims();
      // More conversion feeds builders short of metal, who then leave less energy to convert.
      for (let round = holdsLevel ? CONVERTER_ROUNDS : 1; ; ) {
        const spare = serve(this, metalSupply + convertedMetal(this, load) * incomeFactor, energySupply - upkeep);
        const steady = holdsLevel ? Math.max(0, Math.min(capacity, spare)) : load;
        const isSettled = --round === 0 || steady === load;
        metalSpent = claims.metalSpent + (convertedMetal(this, steady) - convertedMetal(this, load)) * incomeFactor;
        load = steady;
        if (isSettled) break;
      }
      energySpent = claims.energySpent;
      for (let claim = 0; claim < claims.count; claim++) {
        const { job, type } = this.claimants[claim];
        (job as Worker).rate -= type.power * (1 - claims.pace[claim]);
        if (claims.shortOfEnergy[claim] === 1 && claims.pace[claim] < 1 - TRACE) this.isStalled = true;
      }
    } else if (holdsLevel) {
      load = Math.max(0, Math.min(capacity, energySupply - upkeep - energySpent));
    }
    this.metalIncome = metalSupply + convertedMetal(this, load) * incomeFactor;
    this.energyIncome = energySupply;
    this.energySpending = upkeep + energySpent + load;
    this.metalNet = netRate(metal, this.metalStorage, this.metalIncome - metalSpent);
    this.energyNet = netRate(energy, this.energyStorage, energySupply - this.energySpending);
    this.spill = this.metalIncome - metalSpent - this.metalNet;
    let seconds = Math.min(
      secondsToLevel(metal, this.metalStorage, this.metalNet, metalReserve, 0),
      secondsToLevel(energy, this.energyStorage, this.energyNet, energyReserve, threshold),
    );
    for (let at = 0; at < jobs.length; at++) {
      const { workLeft, rate } = jobs[at];
      if (workLeft < seconds * rate) seconds = workLeft / rate;
    }
    this.nextChange = Math.min(time + seconds, this.turbines > 0 ? this.windUntil : Infinity);
    this.isStale = false;
  }

  advance(until: number): void {
    const { arrivals } = this.kept;
    for (this.mustStop = false; !this.mustStop && this.time < until; ) {
      if (this.isStale) this.updateRates();
      const { workers, jobs } = this;
      let next = Math.min(
        until,
        this.nextChange,
        this.nextArrival < arrivals.length ? arrivals[this.nextArrival].time : Infinity,
      );
      for (let at = 0; at < workers.length; at++) if (workers[at].wake < next) next = workers[at].wake;
      const seconds = Math.max(0, next - this.time);
      this.time += seconds;
      if (next === until) this.time = until;
      this.metal = Math.max(0, Math.min(this.metalStorage, this.metal + this.metalNet * seconds));
      this.energy = Math.max(0, Math.min(this.energyStorage, this.energy + this.energyNet * seconds));
      this.metalProduced += this.metalIncome * seconds;
      this.metalWasted += this.spill * seconds;
      if (this.isStalled) this.energyStall += seconds;
      if (next >= this.nextChange) this.isStale = true;
      for (let at = jobs.length - 1; at >= 0; at--) {
        const job = jobs[at];
        job.workLeft -= job.rate * seconds;
        if (job.workLeft > TRACE) continue;
        jobs[at] = jobs[jobs.length - 1];
        jobs.pop();
        this.finishJob(job);
      }
      for (; this.nextArrival < arrivals.length && arrivals[this.nextArrival].time <= next; this.nextArrival++)
        this.arrive();
      for (let at = 0; at < workers.length; at++) if (workers[at].wake <= next + TRACE) this.wakeUp(workers[at]);
    }
  }

  private deposit(metal: number, energy: number): void {
    this.metalProduced += Math.max(0, metal);
    this.metalWasted += Math.max(0, this.metal + metal - this.metalStorage);
    this.metal = Math.max(0, Math.min(this.metalStorage, this.metal + metal));
    this.energy = Math.max(0, Math.min(this.energyStorage, this.energy + energy));
    this.isStale = true;
  }

  private arrive(): void {
    const { metal, energy, thing } = this.kept.arrivals[this.nextArrival];
    this.deposit(metal, energy);
    if (!thing?.task.type) return;
    this.finishThing(thing, thing.task.type, undefined);
    // The start's storages are totals.
    if (thing.task.row > 0) return;
    this.metalStorage -= thing.task.type.metalStorage;
    this.energyStorage -= thing.task.type.energyStorage;
  }

  private tally({ task }: Thing, sign: number): void {
    const type = task.type as UnitType;
    this.metalMake += sign * type.metalMake;
    this.energyMake += sign * (type.energyMake + type.tidal * this.world.map.layout.tidal);
    this.turbines += sign * type.turbines;
    this.upkeep += sign * type.upkeep;
    this.metalStorage += sign * type.metalStorage;
    this.energyStorage += sign * type.energyStorage;
    if (type.extraction > 0) this.extraction += sign * type.extraction * task.worth;
    if (type.isAdvanced) {
      this.advancedConverterEnergy += sign * type.converterCapacity;
      this.advancedConverterMetal += sign * type.converterMetal;
    } else {
      this.basicConverterEnergy += sign * type.converterCapacity;
      this.basicConverterMetal += sign * type.converterMetal;
    }
    this.isStale = this.mustStop = true;
  }

  private workerOf(thing: Thing | undefined): Worker | undefined {
    for (const worker of this.workers)
      if (worker.thing.task === thing?.task && worker.thing.index === thing.index) return worker;
    return undefined;
  }

  private remove(thing: Thing, refund: number): void {
    this.tally(thing, -1);
    this.deposit(refund, 0);
    this.listener.lost(thing);
    const worker = (thing.task.type?.power ?? 0) > 0 ? this.workerOf(thing) : undefined;
    if (!worker) return;
    this.leave(worker);
    worker.isGone = true;
    worker.task = worker.leader = undefined;
    worker.wake = Infinity;
  }

  private finishThing(thing: Thing, type: UnitType, maker: Worker | undefined): void {
    const { task } = thing;
    this.tally(thing, 1);
    if (task.object?.task.type) this.remove(task.object, task.object.task.type.metal);
    this.listener.finished(task);
    if (type.power === 0) return;
    const factory = type.mobile ? maker : undefined;
    const worker = new Worker(thing, type, factory?.x ?? task.x, factory?.z ?? task.z);
    const front = FRONT[(factory?.thing.task ?? task).facing];
    worker.headingX = front.x;
    worker.headingZ = front.z;
    worker.isHighPriority ||= !this.world.rules.priorities;
    worker.arrival = this.time + (maker ? this.notice : 0);
    if (factory && this.world.travel && !type.flies) {
      const way = Math.max(factory.type.halfZ + type.halfZ, factory.type.radius + type.radius);
      worker.x += front.x * way;
      worker.z += front.z * way;
      worker.arrival += way / type.speed + this.notice;
    }
    this.workers.push(worker);
    this.listener.born(worker);
    if (task.id !== undefined) worker.script = this.kept.queueOf(thing).toReversed();
    if (type.isTurret) this.turrets.push(worker);
    this.takeNext(worker);
  }

  /** The worker has done its task, and goes on with what was kept of its queue. */
  private takeNext(worker: Worker): void {
    worker.task = worker.leader = undefined;
    worker.wake = Infinity;
    const next = worker.script.pop();
    if (next) this.give(worker, next);
    else if (worker.type.isTurret) worker.wake = this.time + this.notice;
    else this.mustStop = true;
  }

  /** Sets off, and returns when the worker will be within `reach` of the point. */
  private walk(worker: Worker, x: number, z: number, reach: number, place: number, detour: number): number {
    const { type } = worker;
    const start = Math.max(this.time, worker.arrival);
    const east = x - worker.x;
    const south = z - worker.z;
    const away = Math.sqrt(east * east + south * south);
    if (away <= reach || !this.world.travel) return start;
    if (!type.mobile) return Infinity;
    let seconds = (type.flies ? away - reach : (away - reach) * CROWDING + detour) / type.speed + this.notice;
    if (this.world.rules.inertia) {
      const turn = (1 - (east * worker.headingX + south * worker.headingZ) / away) / 2;
      seconds += type.speed / (2 * type.acceleration) + (1.25 * turn * (turn + 1)) / type.turnRate;
    }
    const walked = away - reach + Math.min(0.1 * reach, this.notice * type.speed);
    worker.headingX = east / away;
    worker.headingZ = south / away;
    worker.x += worker.headingX * walked;
    worker.z += worker.headingZ * walked;
    worker.arrival = start + seconds + this.targets.detour(type, worker.place, place);
    worker.place = place;
    return worker.arrival;
  }

  give(builder: Builder, task: Task): void {
    const worker = builder as Worker;
    const { kind, object } = task;
    this.leave(worker);
    worker.task = task;
    worker.made = 0;
    if (kind === REPEAT) this.listener.done(task);
    if (kind === MAKE || kind === REPEAT || kind === EAT || kind === CLEAR) {
      this.approach(worker, task);
    } else if (kind === HELP || kind === AWAIT) {
      worker.leader = this.workerOf(object);
      if (worker.leader && kind === HELP) this.follow(worker, worker.leader);
      if (!task.until) worker.wake = Math.min(worker.wake, task.count);
    } else if (kind === WAIT) {
      worker.wake = task.count + this.notice;
    } else {
      if (kind === PRIORITY) worker.isHighPriority = task.count === 1 || !this.world.rules.priorities;
      if (kind === GIVE && object) {
        this.remove(object, 0);
        this.listener.done(task);
      }
      if (!worker.isGone) worker.wake = this.time;
    }
  }

  /** The commander's slow updates fall at known times, and it builds so fast that they matter. */
  private commanderUpdate(time: number): number {
    const { stagger } = this.world.online;
    return this.notice === 0 ? time : stagger + Math.ceil((time - stagger) / SLOW_UPDATE - 1e-5) * SLOW_UPDATE;
  }

  /** Sends the worker to its own job, and its guards after it. */
  private approach(worker: Worker, task: Task): void {
    const { rules } = this.world;
    const { type: own } = worker;
    const isUnit = task.type?.mobile === true && !own.mobile;
    worker.siteX = isUnit ? worker.x : task.x;
    worker.siteZ = isUnit ? worker.z : task.z;
    worker.radius = task.type?.radius ?? 0;
    const start = Math.max(this.time, worker.arrival);
    let ready = this.walk(worker, worker.siteX, worker.siteZ, own.range + worker.radius, task.place, task.detour);
    const idle = ready - worker.lastWorked;
    if (isUnit && idle > rules.opening.closesAfter) {
      const { first, byFactory, other } = rules.opening;
      ready += (idle === Infinity ? first[own.unit.id] : undefined) ?? byFactory[own.unit.id] ?? other;
    } else if (task.kind === MAKE && own.isCommander) {
      const { roundTrip, restart } = this.world.online;
      const isArmUp = ready === start && idle <= SLOW_UPDATE + TRACE;
      const stance =
        isArmUp && idle < roundTrip - TRACE
          ? restart
          : isArmUp && !rules.stance.lowerArm.includes(own.unit.id)
            ? 0
            : rules.stance.commander;
      ready = this.commanderUpdate(ready + stance - (ready > start ? this.notice : 0));
    } else if (task.kind === MAKE && !isUnit && idle > rules.stance.holds) {
      ready += (own.isBot ? rules.stance.bot : rules.stance.vehicle) + (ready > start ? 0 : this.notice);
    }
    worker.wake = ready + task.groundwork / own.power;
    for (const other of this.workers)
      if (other.leader === worker && other.task?.kind === HELP) this.follow(other, worker);
  }

  private follow(helper: Worker, leader: Worker): void {
    const { task } = leader;
    if (!task || (task.kind !== MAKE && task.kind !== REPEAT)) return;
    const there = this.walk(
      helper,
      leader.siteX,
      leader.siteZ,
      helper.type.range + leader.radius,
      leader.place,
      task.detour,
    );
    const begun = leader.isOpen ? this.time : leader.wake + this.notice;
    const pickUp = leader.type.isFactory && this.notice > 0 ? SLOW_UPDATE : 0;
    helper.wake = Math.min(Math.max(there, begun) + pickUp, helper.task?.until ? Infinity : (helper.task?.count ?? 0));
  }

  private join(worker: Worker, job: Worker): void {
    const power = job.task?.kind === EAT || job.task?.kind === CLEAR ? worker.type.reclaimPower : worker.type.power;
    worker.job = job;
    if (worker.isHighPriority) job.highPower += power;
    else job.lowPower += power;
    this.isStale = true;
  }

  private leave(worker: Worker): void {
    const { job } = worker;
    if (!job) return;
    if (worker.isHighPriority) job.highPower -= worker.type.power;
    else job.lowPower -= worker.type.power;
    worker.job = undefined;
    worker.lastWorked = this.time;
    this.isStale = true;
  }

  private wakeUp(worker: Worker): void {
    const { task, leader } = worker;
    worker.wake = Infinity;
    if (!task) {
      if (worker.type.isTurret && !worker.job) this.helpUnasked(worker);
    } else if (task.kind === MAKE || task.kind === REPEAT || task.kind === EAT || task.kind === CLEAR) {
      this.openJob(worker, task);
    } else if (task.kind === HELP && (task.until || task.count > this.time + TRACE)) {
      if (leader?.isOpen && !worker.job) this.join(worker, leader);
      // A leader that begins at this same moment goes first.
      if (leader && leader.task?.kind !== HELP && leader.wake <= this.time + TRACE) worker.wake = this.time;
      else if (!task.until) worker.wake = task.count;
    } else {
      this.leave(worker);
      // A kept order that is only waited out here may have led somewhere.
      if (task.kind === WAIT && task.id !== undefined)
        [worker.x, worker.z, worker.place] = [task.x, task.z, task.place];
      this.takeNext(worker);
    }
  }

  private openJob(worker: Worker, { kind, type, target }: Task): void {
    const field = kind === CLEAR ? this.targets.list[target].field : undefined;
    const isMade = type && kind !== EAT;
    const work = field
      ? field.reclaimTime + field.count * BETWEEN_FEATURES * worker.type.reclaimPower
      : (type?.work ?? 1);
    // What costs next to no metal fits into whatever the others leave.
    const metal = isMade && (type.metal > 1 || !this.world.rules.wholeSteps) ? type.metal : 0;
    worker.isOpen = true;
    worker.workLeft = work;
    worker.metalPerWork = (field ? -field.metal : metal) / work;
    worker.energyPerWork = (field ? -field.energy : isMade ? type.energy : 0) / work;
    worker.highPower = worker.lowPower = worker.rate = 0;
    this.jobs.push(worker);
    this.join(worker, worker);
    for (const turret of this.turrets) {
      if (!turret.job && !turret.task && !turret.isGone && this.reaches(turret, worker))
        turret.wake = Math.min(turret.wake, this.time + this.notice);
    }
  }

  private reaches({ x, z, type }: Worker, { siteX, siteZ, radius }: Worker): boolean {
    return (
      (siteX - x) * (siteX - x) + (siteZ - z) * (siteZ - z) <= (type.range + radius) * (type.range + radius) ||
      !this.world.travel
    );
  }

  /** A turret takes the nearest frame in reach, buildings before units. */
  private helpUnasked(turret: Worker): void {
    let best: Worker | undefined;
    let least = Infinity;
    for (const job of this.jobs) {
      const away = (job.siteX - turret.x) ** 2 + (job.siteZ - turret.z) ** 2;
      const cost = job.type.isFactory ? away + 1e12 : away;
      if (cost >= least || !this.reaches(turret, job) || job.energyPerWork + job.metalPerWork <= 0) continue;
      best = job;
      least = cost;
    }
    if (best && this.world.rules.turretsHelp) this.join(turret, best);
  }

  private finishJob(owner: Worker): void {
    const task = owner.task as Task;
    const { type, kind, object } = task;
    const { time, notice, workers } = this;
    owner.isOpen = false;
    this.isStale = true;
    for (let at = 0; at < workers.length; at++) {
      const worker = workers[at];
      if (worker.job === owner) {
        worker.job = undefined;
        worker.lastWorked = time;
        worker.arrival = worker.type.isCommander && notice > 0 ? this.commanderUpdate(time + FRAME) : time + notice;
        if (!worker.task) worker.wake = time + notice;
      }
      if (worker.task?.until?.task === task && worker.task.until.index <= owner.made) this.takeNext(worker);
    }
    if (!task || owner.isGone) return;
    if (kind === EAT && object && type) this.remove(object, type.metal);
    if (type && (kind === MAKE || kind === REPEAT)) {
      this.finishThing({ task, index: owner.made++ }, type, owner);
      if (type.mobile && !type.flies && this.world.rules.padGap)
        owner.arrival = time + secondsFromRest(type, type.halfZ + SQUARE / 2) + (type.power > 0 ? 2 : 1) * notice;
    }
    if (kind === REPEAT || (kind === MAKE && owner.made < task.count)) this.approach(owner, task);
    else this.takeNext(owner);
  }
}
