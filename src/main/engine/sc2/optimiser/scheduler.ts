import {
  GEYSERS_PER_BASE,
  MINERAL_RATE,
  MULE_RATE,
  NATURAL_LARVAE,
  NEVER,
  START_MINERALS,
  secondsToGain,
  VESPENE_RATE,
  WORKERS_PER_GAS,
} from '../constants';
import { isMorph, type Kind, type Rules, supplyAdded, supplyGained } from '../rules';
import { Builds, HORIZON, MAX_ITEMS, NONE } from './builds';
import { type Cast, Casting, MULE_EXPIRES } from './casting';
import { boostsOf, type Gene, kindIndexOf } from './genes';
import { Hatcheries } from './hatcheries';
import { IdleProducers } from './idle-producers';

/** What a run did in each second, for turning it into a log. */
export type Trace = {
  /** `maxGasLabour` bounds the worker-seconds spent on vespene up to the end of that second. */
  seconds: { minGasLabour: number; maxGasLabour: number; gasRoom: number }[];
  casts: Cast[];
};

/**
 * Times a list under the optimiser's policy, without a log and several times faster than `Game`.
 *
 * The worker split is never chosen here. Workers change jobs freely, so it is enough to know the range of
 * worker-seconds that can have gone to vespene so far: an item starts as soon as some split of the past pays for it.
 */
export class Scheduler {
  /** Items started by the last run. */
  started = 0;
  /** Worker-seconds that the last start left unspent. */
  spareLabour = 0;

  private readonly rules: Rules;
  readonly builds: Builds;
  private readonly hatcheries = new Hatcheries();
  private readonly casting: Casting;
  private readonly idle: IdleProducers;
  private readonly counts: Int32Array;
  private readonly producerKinds = new Int32Array(MAX_ITEMS);
  private genes: Gene[] = [];
  private running = 0;
  private freeWorkers = 0;
  private supplyUsed = 0;
  private supplyProvided = 0;
  private freeGeysers = 0;
  /** The head of the list cannot start before this second, unless a build ends. */
  private startFrom = 0;

  constructor(rules: Rules, abilities: boolean) {
    this.rules = rules;
    this.builds = new Builds(rules);
    this.casting = new Casting(rules, abilities, this.builds, this.hatcheries);
    this.idle = new IdleProducers(rules);
    this.counts = new Int32Array(rules.kinds.length);
  }

  /** The second in which the last build ends, or NEVER if that is after `until`. */
  run(genes: Gene[], until: number, trace?: Trace): number {
    this.reset(genes);
    const { casting } = this;
    const { kinds } = this.rules;
    const { agenda } = this.builds;
    const lastSecond = Math.min(until, HORIZON);
    let labour = 0;
    let minGasLabour = 0;
    let maxGasLabour = 0;
    let mineralsOwed = -START_MINERALS;
    let vespeneOwed = 0;
    let time = 0;
    let wake = 1;
    while (this.started < genes.length || this.running > 0) {
      const next = trace ? time + 1 : agenda.firstDue(time + 1, Math.min(wake, casting.from, lastSecond + 1));
      if (next > lastSecond) return NEVER;
      const gasRoom = this.gasRoom;
      labour += this.freeWorkers * (next - time);
      maxGasLabour += gasRoom * (next - time);
      mineralsOwed -= casting.mules * MULE_RATE * (next - time);
      time = next;
      if (agenda.hasEntries(time)) this.finishDue(time);

      let acted = false;
      wake = this.started < genes.length ? this.startFrom : NEVER;
      if (wake <= time) {
        const kind = kinds[kindIndexOf(genes[this.started])];
        const forVespene = kind.vespene === 0 ? minGasLabour : Math.ceil((vespeneOwed + kind.vespene) / VESPENE_RATE);
        const mineralsShort = mineralsOwed + kind.minerals - (labour - forVespene) * MINERAL_RATE;
        const mineralRate = this.freeWorkers * MINERAL_RATE + casting.mules * MULE_RATE;
        wake =
          time +
          Math.max(secondsToGain(mineralsShort, mineralRate), secondsToGain(forVespene - maxGasLabour, this.gasRoom));
        if (wake === time) {
          acted = this.tryToStart(kind, time);
          wake = this.startFrom;
        }
        if (acted) {
          mineralsOwed += kind.minerals;
          vespeneOwed += kind.vespene;
          const notForMinerals = labour - Math.ceil(mineralsOwed / MINERAL_RATE);
          minGasLabour = forVespene;
          maxGasLabour = Math.min(maxGasLabour, notForMinerals);
          this.spareLabour = notForMinerals - minGasLabour;
        }
      }
      if (!acted && time >= casting.from) casting.tryToCast(time, trace?.casts);
      trace?.seconds.push({ minGasLabour, maxGasLabour, gasRoom });
    }
    return time;
  }

  private get gasRoom(): number {
    return Math.min(this.freeWorkers, this.counts[this.rules.gas.index] * WORKERS_PER_GAS);
  }

  private reset(genes: Gene[]): void {
    this.genes = genes;
    this.builds.agenda.clear();
    this.hatcheries.clear();
    this.casting.clear();
    this.idle.clear();
    this.counts.fill(0);
    this.started = this.running = this.freeWorkers = this.startFrom = 0;
    this.supplyUsed = this.supplyProvided = this.freeGeysers = this.spareLabour = 0;
    const { starting } = this.rules;
    for (let index = 0; index < starting.length; index++) {
      const kind = starting[index];
      this.add(kind, MAX_ITEMS + index, 0);
      if (kind.isBase) this.addBase(NATURAL_LARVAE, 0);
      this.supplyUsed += kind.supplyCost;
      this.supplyProvided += kind.supplyProvided;
    }
  }

  private tryToStart(kind: Kind, time: number): boolean {
    const { rules, counts, started: item } = this;
    this.startFrom = NEVER;
    if (kind.dependencies.length > 0 && !this.firstStanding(kind.dependencies)) return false;
    if (kind === rules.gas && this.freeGeysers === 0) return false;
    const holdsProducer = !kind.fromLarva && kind.production !== 'not_occupied';
    let producerKind: Kind | undefined = rules.base;
    if (!kind.fromLarva) producerKind = holdsProducer ? this.idle.kindFor(kind) : this.firstStanding(kind.producers);
    if (!producerKind) return false;
    const added = supplyAdded(kind, producerKind);
    if (added > 0 && this.supplyUsed + added > Math.min(this.supplyProvided, rules.supplyCap)) return false;

    let producer = NONE;
    if (kind.fromLarva) {
      producer = this.hatcheries.takeLarva(time);
      if (producer === NONE) this.startFrom = this.hatcheries.nextLarvaAt;
      if (producer === NONE) return false;
    } else if (holdsProducer) {
      producer = this.idle.take(producerKind);
      if (producerKind === rules.worker) this.freeWorkers--;
      if (kind.production === 'consumed_at_start') counts[producerKind.index]--;
    }
    this.supplyUsed += added;
    if (kind === rules.gas) this.freeGeysers--;
    this.producerKinds[item] = producerKind.index;
    this.builds.start(item, kind.work, time, producer, holdsProducer);
    if (holdsProducer && producerKind.structure) this.casting.wantBoosts(item, boostsOf(this.genes[item]), time);
    this.started++;
    this.running++;
    this.startFrom = 0;
    return true;
  }

  private firstStanding(kinds: Kind[]): Kind | undefined {
    for (const kind of kinds) if (this.counts[kind.index] > 0) return kind;
    return undefined;
  }

  private finishDue(time: number): void {
    const { kinds, worker } = this.rules;
    const { agenda, producers } = this.builds;
    while (agenda.hasEntries(time)) {
      const item = agenda.take(time);
      if (item === MULE_EXPIRES) this.casting.mules--;
      if (item === MULE_EXPIRES || !this.builds.finish(item, time)) continue;
      const kind = kinds[kindIndexOf(this.genes[item])];
      const producerKind = kinds[this.producerKinds[item]];
      this.running--;
      this.supplyProvided += supplyGained(kind, producerKind);
      this.add(kind, item, time);
      if (kind.isBase && !(isMorph(kind) && producerKind.isBase)) this.addBase(0, time);
      if (kind.fromLarva) continue;
      if (kind.production === 'consumed_at_end') this.counts[producerKind.index]--;
      if (kind.production === 'occupied') {
        this.idle.put(producerKind, producers[item]);
        if (producerKind === worker) this.freeWorkers++;
      }
    }
    this.startFrom = 0;
  }

  private add(kind: Kind, handle: number, time: number): void {
    const made = handle < MAX_ITEMS ? kind.unitsProduced : 1;
    this.counts[kind.index] += made;
    this.builds.boostedUntil[handle] = 0;
    this.idle.add(kind, handle, made);
    if (kind === this.rules.worker) this.freeWorkers += made;
    if (kind === this.rules.caster) this.casting.addCaster(kind, time);
  }

  private addBase(stock: number, time: number): void {
    this.freeGeysers += GEYSERS_PER_BASE;
    if (this.rules.hasLarvae) this.hatcheries.add(stock, time);
    this.casting.lookAgain(time);
  }
}
