import type { Obstacle } from '../../../shared/sc2/list-run';
import type { LogStatus } from '../../../shared/sc2/log';
import {
  BOOST_SECONDS,
  ENERGY_COST,
  ENERGY_RATE,
  endOfWork,
  GEYSERS_PER_BASE,
  INJECT_SECONDS,
  MINERAL_RATE,
  MULE_RATE,
  MULE_SECONDS,
  NATURAL_LARVAE,
  NEVER,
  RESOURCE_UNIT,
  START_MINERALS,
  START_WORKERS,
  SUPPLY_UNIT,
  VESPENE_RATE,
  WORKERS_PER_GAS,
  workDone,
} from './constants';
import { growLarvae, type Larvae, newLarvae, takeLarva } from './larvae';
import { type Kind, type Rules, supplyAdded, supplyGained } from './rules';

/** A finished unit or building. */
export type Instance = {
  id: number;
  kind: Kind;
  /** Slots in use; a morph takes them all. */
  busy: number;
  /** At the end of second `energyAt`. */
  energy: number;
  energyAt: number;
  boostedUntil: number;
  larvae: Larvae | undefined;
};

/** `work` is what was left at the end of second `workAt`. */
export type Build = { kind: Kind; producer: Instance; start: number; work: number; workAt: number; end: number };
export type Finished = { build: Build; products: Instance[] };

/** The state of a game and what the rules do to it. It makes no choices: what starts where, casts and workers are the caller's. */
export class Game {
  readonly rules: Rules;
  time = 0;
  minerals = START_MINERALS;
  vespene = 0;
  supplyUsed = 0;
  onMinerals = START_WORKERS;
  onVespene = 0;
  /** Finished workers that are not building. */
  freeWorkers = 0;
  /** In the order of their IDs. */
  instances: Instance[] = [];
  /** In the order of their starts. */
  builds: Build[] = [];
  /** The last second of each MULE at work, oldest first. */
  muleEnds: number[] = [];
  private counts: number[];
  private supplyProvided = 0;
  private bases = 0;
  private geysersTaken = 0;
  private nextId = 0;

  constructor(rules: Rules) {
    this.rules = rules;
    this.counts = new Array(rules.kinds.length).fill(0);
    for (const kind of rules.starting) {
      this.add(kind, NATURAL_LARVAE);
      this.supplyUsed += kind.supplyCost;
      this.supplyProvided += kind.supplyProvided;
    }
  }

  clone(): Game {
    const copies = new Map(this.instances.map((one) => [one, { ...one, larvae: one.larvae && { ...one.larvae } }]));
    return Object.assign(new Game(this.rules), this, {
      instances: [...copies.values()],
      builds: this.builds.map((build) => ({ ...build, producer: copies.get(build.producer) ?? build.producer })),
      muleEnds: [...this.muleEnds],
      counts: [...this.counts],
    });
  }

  get supply(): number {
    return Math.min(this.supplyProvided, this.rules.supplyCap);
  }

  /** Workers that the finished gas buildings take. */
  get gasRoom(): number {
    return this.count(this.rules.gas) * WORKERS_PER_GAS;
  }

  get nextEnd(): number {
    let next = NEVER;
    for (const build of this.builds) if (build.end < next) next = build.end;
    return next;
  }

  get status(): LogStatus {
    return {
      resources: {
        minerals: Math.floor(this.minerals / RESOURCE_UNIT),
        vespene: Math.floor(this.vespene / RESOURCE_UNIT),
        supply: Math.floor(this.supply / SUPPLY_UNIT),
        'supply-used': Math.floor(this.supplyUsed / SUPPLY_UNIT),
      },
      workers: { minerals: this.onMinerals, vespene: this.onVespene },
    };
  }

  count(kind: Kind): number {
    return this.counts[kind.index];
  }

  energyOf({ kind, energy, energyAt }: Instance): number {
    return Math.min(kind.maxEnergy, energy + (this.time - energyAt) * ENERGY_RATE);
  }

  /** Runs income and timers up to a second no later than `nextEnd`, and finishes what is due in it. */
  advanceTo(time: number): Finished[] {
    const seconds = time - this.time;
    this.minerals += this.onMinerals * MINERAL_RATE * seconds;
    this.vespene += this.onVespene * VESPENE_RATE * seconds;
    for (const end of this.muleEnds) this.minerals += (Math.min(end, time) - this.time) * MULE_RATE;
    while (this.muleEnds.length > 0 && this.muleEnds[0] <= time) this.muleEnds.shift();
    if (this.rules.hasLarvae) for (const { larvae } of this.instances) if (larvae) growLarvae(larvae, time);
    this.time = time;

    const finished: Finished[] = [];
    let kept = 0;
    for (const build of this.builds) {
      if (build.end === time) finished.push(this.finish(build));
      else this.builds[kept++] = build;
    }
    while (this.builds.length > kept) this.builds.pop();
    return finished;
  }

  /** Whether `producer` could take on a `kind` now. A larva's producer is the base that holds it. */
  canProduce(producer: Instance, kind: Kind): boolean {
    if (kind.fromLarva) return producer.larvae !== undefined && producer.larvae.stock > 0;
    if (!kind.producers.includes(producer.kind)) return false;
    if (kind.production === 'not_occupied') return true;
    return producer.busy < (kind.production === 'occupied' ? producer.kind.slots : 1);
  }

  /** The available producer with the lowest ID. */
  firstProducer(kind: Kind): Instance | undefined {
    for (const instance of this.instances) if (this.canProduce(instance, kind)) return instance;
    return undefined;
  }

  /** The first thing that keeps a `kind` from starting now at an available producer, or without one. */
  obstacle(kind: Kind, producer: Instance | undefined): Obstacle | undefined {
    if (kind.dependencies.length > 0 && !kind.dependencies.some((needed) => this.count(needed) > 0))
      return 'dependency';
    if (!producer) return 'producer';
    if (kind === this.rules.gas && this.geysersTaken >= this.bases * GEYSERS_PER_BASE) return 'geyser-limit';
    const added = supplyAdded(kind, producer.kind);
    if (added > 0 && this.supplyUsed + added > this.supply) return 'supply';
    if (kind.vespene > this.vespene) return 'vespene';
    return kind.minerals > this.minerals ? 'minerals' : undefined;
  }

  /** Starts a build that has no obstacle. */
  start(kind: Kind, producer: Instance): Build {
    this.minerals -= kind.minerals;
    this.vespene -= kind.vespene;
    this.supplyUsed += supplyAdded(kind, producer.kind);
    if (kind === this.rules.gas) this.geysersTaken++;
    if (kind.fromLarva && producer.larvae) takeLarva(producer.larvae, this.time);
    else if (kind.production === 'consumed_at_start') this.remove(producer);
    else if (kind.production === 'consumed_at_end') this.setBusy(producer, producer.kind.slots);
    else if (kind.production === 'occupied') this.setBusy(producer, producer.busy + 1);
    const end = endOfWork(kind.work, this.time, producer.boostedUntil);
    const build = { kind, producer, start: this.time, work: kind.work, workAt: this.time, end };
    this.builds.push(build);
    return build;
  }

  /** Casts the race's ability, given the energy and a legal target. A MULE's target is its caster. */
  cast(caster: Instance, target: Instance): void {
    const { ability } = this.rules;
    caster.energy = this.energyOf(caster) - ENERGY_COST[ability];
    caster.energyAt = this.time;
    if (ability === 'mule') this.muleEnds.push(this.time + MULE_SECONDS);
    else if (ability === 'chronoboost') this.boost(target);
    else if (target.larvae) target.larvae.injectAt = this.time + INJECT_SECONDS;
  }

  private boost(building: Instance): void {
    const until = this.time + BOOST_SECONDS;
    for (const build of this.builds) {
      if (build.producer !== building) continue;
      build.work -= workDone(build.workAt, this.time, building.boostedUntil);
      build.workAt = this.time;
      build.end = endOfWork(build.work, this.time, until);
    }
    building.boostedUntil = until;
  }

  private finish(build: Build): Finished {
    const { kind, producer } = build;
    this.supplyProvided += supplyGained(kind, producer.kind);
    const products: Instance[] = [];
    while (products.length < kind.unitsProduced) products.push(this.add(kind, 0));
    if (!kind.fromLarva && kind.production === 'occupied') this.setBusy(producer, producer.busy - 1);
    if (!kind.fromLarva && kind.production === 'consumed_at_end') {
      this.remove(producer);
      if (kind.isBase) products[0].larvae = producer.larvae;
    }
    return { build, products };
  }

  private add(kind: Kind, stock: number): Instance {
    const larvae = kind.isBase && this.rules.hasLarvae ? newLarvae(stock, this.time) : undefined;
    const { time: energyAt } = this;
    const instance = { id: this.nextId++, kind, busy: 0, energy: kind.startEnergy, energyAt, boostedUntil: 0, larvae };
    this.instances.push(instance);
    this.counts[kind.index]++;
    if (kind.isBase) this.bases++;
    if (kind === this.rules.worker) this.freeWorkers++;
    return instance;
  }

  private remove(instance: Instance): void {
    this.setBusy(instance, instance.kind.slots);
    this.instances.splice(this.instances.indexOf(instance), 1);
    this.counts[instance.kind.index]--;
    if (instance.kind.isBase) this.bases--;
  }

  private setBusy(instance: Instance, busy: number): void {
    if (instance.kind === this.rules.worker) this.freeWorkers += Math.sign(instance.busy) - Math.sign(busy);
    instance.busy = busy;
  }
}
