import { findNamed, nameKey } from '../../../../shared/sc2/names';
import { ENERGY_COST, ENERGY_UNIT, NEVER } from '../constants';
import type { Finished, Game, Instance } from '../game';
import { describeObstacle } from '../obstacles';
import type { Kind } from '../rules';
import type { ForeignEvent, ForeignMessage } from './foreign-log';

/** A rule that a log breaks. */
export class Violation extends Error {}

/** One reading of a log: the game so far, and what the log's IDs stand for in it. */
export class Replay {
  readonly game: Game;
  /** The log's ID of each instance that has one, by the game's ID. */
  private readonly labels: Map<number, string>;
  /** Every ID introduced so far, retired ones included. */
  private readonly introduced: Set<string>;
  /** The `producerID` of each build-start, by its second. */
  private readonly namedProducers: Map<number, string | undefined>;

  constructor(game: Game, earlier?: Replay) {
    this.game = game;
    this.labels = new Map(earlier?.labels);
    this.introduced = new Set(earlier?.introduced);
    this.namedProducers = new Map(earlier?.namedProducers);
  }

  kindNamed(name: string): Kind {
    const { byName, race } = this.game.rules;
    const kind = findNamed(byName, name);
    if (!kind) throw new Violation(`${JSON.stringify(name)} is not something that ${race} builds.`);
    return kind;
  }

  introduce(instances: Instance[], ids: string[], where: string): void {
    if (ids.length !== instances.length)
      throw new Violation(`${where} has ${ids.length} IDs, not ${instances.length}.`);
    for (const [index, id] of ids.entries()) {
      if (this.introduced.has(id)) throw new Violation(`${where} uses the ID "${id}" a second time.`);
      this.introduced.add(id);
      this.labels.set(instances[index].id, id);
    }
  }

  /** Advances to a message and matches its build-ends with what is due. */
  endBuilds({ time, events }: ForeignMessage): void {
    this.requireNoEndBefore(time);
    const due = this.game.advanceTo(time);
    for (const event of events) {
      if (event.type !== 'build-end') continue;
      const [{ build, products }] = due.splice(this.indexOfEnded(due, event), 1);
      if (event.producedIDs) this.introduce(products, event.producedIDs, `The build-end of ${build.kind.id}`);
    }
    if (due.length > 0) throw missingEnd(due[0].build);
  }

  requireNoEndBefore(time: number): void {
    const { builds, nextEnd } = this.game;
    const missed = builds.find(({ end }) => end === nextEnd && end < time);
    if (missed) throw missingEnd(missed);
  }

  private indexOfEnded(due: Finished[], { name, producerID }: ForeignEvent<'build-end'>): number {
    const kind = this.kindNamed(name);
    const matches = (build: Finished['build']): boolean =>
      build.kind === kind && (producerID === undefined || this.namedProducers.get(build.start) === producerID);
    const index = due.findIndex(({ build }) => matches(build));
    if (index >= 0) return index;
    const running = this.game.builds.find(matches);
    if (running)
      throw new Violation(`The ${kind.id} started in second ${running.start} ends in second ${running.end}.`);
    const at = producerID === undefined ? '' : ` with producerID "${producerID}"`;
    throw new Violation(`${kind.id} ends, but no build of it${at} is under way.`);
  }

  /**
   * Starts a build, giving one replay for each producer that the event can mean. A log may leave the producer out, or
   * give a larva's ID or a placeholder for a base; `usedIds` tells which of the candidates it tells apart later.
   */
  start({ name, producerID }: ForeignEvent<'build-start'>, usedIds: Set<string>): Replay[] {
    const kind = this.kindNamed(name);
    const available = this.producersMeant(kind, producerID).filter((one) => this.game.canProduce(one, kind));
    const obstacle = this.game.obstacle(kind, available[0]);
    if (obstacle) {
      const named = obstacle === 'producer' && producerID !== undefined ? ` "${producerID}" has none to offer.` : '';
      throw new Violation(describeObstacle(this.game, kind, obstacle) + named);
    }
    const distinct = [...new Map(available.map((one) => [this.describe(one, usedIds), one.id])).values()];
    const replays = distinct.map((_, index) => (index === 0 ? this : new Replay(this.game.clone(), this)));
    for (const [index, replay] of replays.entries()) replay.startAt(kind, distinct[index], producerID);
    return replays;
  }

  private producersMeant(kind: Kind, id: string | undefined): Instance[] {
    const { instances } = this.game;
    if (id === undefined) return instances;
    const named = instances.find((one) => this.labels.get(one.id) === id);
    if (named) return [named];
    if (this.introduced.has(id)) throw new Violation(`The producer "${id}" no longer exists.`);
    if (kind.fromLarva) return instances;
    // Without initialUnits or producedIDs, an ID first appears as a producer.
    const unnamed = instances.filter((one) => !this.labels.has(one.id) && kind.producers.includes(one.kind));
    if (unnamed.length === 0) throw new Violation(`The producer "${id}" of ${kind.id} was never introduced.`);
    return unnamed;
  }

  private startAt(kind: Kind, instanceId: number, producerID: string | undefined): void {
    const [producer] = this.game.instances.filter(({ id }) => id === instanceId);
    if (producerID !== undefined && !kind.fromLarva) this.labels.set(instanceId, producerID);
    this.namedProducers.set(this.game.time, producerID);
    this.game.start(kind, producer);
  }

  cast({ name, triggeredBy, targetBuilding }: ForeignEvent<'special'>): void {
    const { ability, race, caster: casterKind } = this.game.rules;
    if (nameKey(name) !== ability) throw new Violation(`The ability of ${race} is ${ability}, not "${name}".`);
    const caster = this.introducedInstance(triggeredBy);
    if (caster.kind !== casterKind) throw new Violation(`"${triggeredBy}" (${caster.kind.id}) cannot cast ${ability}.`);
    const energy = this.game.energyOf(caster);
    if (energy < ENERGY_COST[ability]) {
      const cost = ENERGY_COST[ability] / ENERGY_UNIT;
      throw new Violation(`${ability} costs ${cost} energy, and "${triggeredBy}" has ${energy / ENERGY_UNIT}.`);
    }
    this.game.cast(caster, ability === 'mule' ? caster : this.legalTarget(targetBuilding));
  }

  private legalTarget(id: string | undefined): Instance {
    const { ability } = this.game.rules;
    if (id === undefined) throw new Violation(`${ability} has no targetBuilding.`);
    const target = this.introducedInstance(id);
    if (!(ability === 'chronoboost' ? target.kind.structure : target.larvae)) {
      throw new Violation(`"${id}" (${target.kind.id}) is no target for ${ability}.`);
    }
    if (target.larvae && target.larvae.injectAt !== NEVER)
      throw new Violation(`"${id}" already has an inject pending.`);
    return target;
  }

  private introducedInstance(id: string): Instance {
    if (!this.introduced.has(id)) throw new Violation(`The ID "${id}" is in neither initialUnits nor a producedIDs.`);
    const instance = this.game.instances.find((one) => this.labels.get(one.id) === id);
    if (!instance) throw new Violation(`"${id}" no longer exists.`);
    return instance;
  }

  /** Takes the message's worker split and compares its figures with the game's. */
  settle({ workers, resources }: ForeignMessage['status']): void {
    const { game } = this;
    if (workers.vespene > game.gasRoom) {
      throw new Violation(`${workers.vespene} workers are on vespene, but there is room for ${game.gasRoom}.`);
    }
    if (workers.minerals + workers.vespene > game.freeWorkers) {
      throw new Violation(`${workers.minerals + workers.vespene} workers gather, but ${game.freeWorkers} are free.`);
    }
    game.onMinerals = workers.minerals;
    game.onVespene = workers.vespene;
    const actual = game.status.resources;
    for (const field of ['minerals', 'vespene', 'supply', 'supply-used'] as const) {
      if (resources[field] !== actual[field]) {
        throw new Violation(`The status gives ${field} as ${resources[field]}, but it is ${actual[field]}.`);
      }
    }
  }

  /** Equal for replays that the rest of the log cannot tell apart. */
  fingerprint(usedIds: Set<string>): string {
    return this.game.instances
      .map((one) => this.describe(one, usedIds))
      .sort()
      .join();
  }

  private describe(instance: Instance, usedIds: Set<string>): string {
    const { id, kind, busy, larvae } = instance;
    const label = this.labels.get(id);
    const starts = busy > 0 ? this.game.builds.filter((build) => build.producer === instance) : [];
    const shownLabel = label !== undefined && usedIds.has(label) ? label : '';
    return [kind.index, shownLabel, larvae?.stock, larvae?.naturalAt, starts.map(({ start }) => start)].join(' ');
  }
}

function missingEnd({ kind, start, end }: Finished['build']): Violation {
  return new Violation(
    `The ${kind.id} started in second ${start} is due in second ${end}, but has no build-end there.`,
  );
}
