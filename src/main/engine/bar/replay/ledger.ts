// What a player's units have been told so far, and the plan that it amounts to.
import { taxOf } from '../../../../shared/bar/lobby';
import type { Point } from '../../../../shared/bar/map';
import { type Order, type Plan, type Ref, type Site, type Transfer, withPlayer } from '../../../../shared/bar/plan';
import type { BuildRecord, OrderRecord, SimResult } from '../../../../shared/bar/result';
import { isTurret, type Unit } from '../../../../shared/bar/units';
import { type Assets, simulate } from '../sim';

export type Instruction =
  | ({ type: 'build'; unit: string } & Site)
  | { type: 'produce'; unit: string }
  | ({ type: 'move' } & Point)
  | { type: 'guard' | 'assist' | 'reclaim'; target: Ref }
  | ({ type: 'reclaimArea'; radius: number } & Point)
  | { type: 'priority'; level: 'high' | 'low' }
  | { type: 'giveUnit'; to: string; target: Ref }
  /** Time spent on what a plan cannot hold, such as a fight. */
  | { type: 'unseen' }
  | { type: 'pause' };

/** One order in a unit's queue; a factory has one for each unit. */
export type Entry = {
  id: string;
  instruction: Instruction;
  given: number;
  tag: number;
  /** `closed` is known to be over; `dropped` was taken back before it was carried out. */
  state: 'open' | 'closed' | 'dropped';
  /** Whether the unit has to wait for the order to be given. */
  waits: boolean;
  /** When the player broke it off. */
  until?: number;
  /** When it was last given anew. */
  steered?: number;
  /** For how many seconds the builder worked on the frame before it was called away. */
  workedFor?: number;
  /** Whether what it makes has been matched with a unit's number, which proves that it was begun. */
  isProven?: boolean;
  /** When the replay shows what it makes to have been finished. */
  recorded?: number;
  /** A factory on repeat puts it at the back of its queue, once. */
  repeats?: boolean;
  guess?: string;
};

/** A builder or factory that the replay names by number. */
export type Worker = {
  ref: Ref;
  unit: Unit;
  queue: Entry[];
  lastTag: number;
  /** The entries up to this tag have the tags that the game gave them. */
  sureTag: number;
  priority: 'high' | 'low';
  isRepeating: boolean;
  /** Of a factory: where it sends new units, and whether constructors otherwise stay to help it. */
  rally?: Point;
  keepsHelpers?: boolean;
  /** Some versions of the widget pass over the buildings of a builder that was a gift. */
  isUnreported?: boolean;
  /** The factory that made it. */
  maker?: Ref;
  /** The building that it was last called away from, whose report may yet arrive. */
  calledOff?: { entry: Entry; instruction: Extract<Instruction, { type: 'build' }>; t: number };
  guess?: string;
};

export type Forecast = { result: SimResult; orders: Map<string, OrderRecord>; builds: Map<string, BuildRecord> };

/** Which of the game's reporting widgets the player had on. */
type Reports = { finishes: boolean; builders: boolean };

/** Orders given within this many seconds were queued before the start, while the commander cannot act. */
const PREGAME = 3;
/** A forecast looks this many seconds past the time asked for, to serve later questions too. */
const LOOK_AHEAD = 40;

/** Seconds for which a rough forecast serves, by whether the replay reports finishes. */
const ROUGH_LIFE = { reported: 150, unreported: 15 };

export const UNSEEN = 'It was busy with something that the replay does not show, or that a plan cannot hold.';
const PAUSED = 'The player had it on Wait.';

export const isLive = (entry: Entry): boolean => entry.state !== 'dropped';
/** Whether the widget that sets priorities reports this kind of unit. */
export const isReported = (unit: Unit): boolean => unit.isFactory || (unit.canAssist && unit.buildPower > 0);
export const siteKey = ({ unit, x, z }: Point & { unit: string }): string => `${unit} ${x} ${z}`;
export const tenths = (seconds: number): number => Math.round(10 * seconds) / 10;

export function forecastOf(plan: Plan, assets: Assets, until?: number): Forecast {
  const result = simulate({ ...plan, settings: { ...plan.settings, until } }, assets);
  return {
    result,
    orders: new Map(result.orders.map((order) => [order.id, order])),
    builds: new Map(result.builds.map((build) => [build.ref.order, build])),
  };
}

/** The real game may be this many seconds ahead of the simulation; less so on an order just given. */
export const slackOf = (entry: Entry, t: number): number => Math.min(0.05 * t, 0.3 * (t - entry.given));

export class Ledger {
  readonly assets: Assets;
  readonly reports: Reports;
  readonly workers: Worker[] = [];
  /** When the building on a site was reported as finished, by `siteKey`. */
  readonly finishedSites = new Map<string, number>();
  /** What allies have sent, and the gifts that stand in no queue. */
  readonly received: Transfer[] = [];
  readonly gifts: Order[] = [];
  readonly #start: Plan;
  #ids = 0;
  #isClosed = false;
  /** An ally who only sends things needs no exact plan, so its forecasts serve for long, whatever it orders. */
  isRough = false;
  #latest: { key: string; madeAt: number; until: number; forecast: Forecast } | undefined;

  /** `start` is a plan for one, without orders. */
  constructor(start: Plan, assets: Assets, commander: Unit, reports: Reports) {
    this.#start = start;
    this.assets = assets;
    this.reports = reports;
    this.addWorker({ order: start.players[0].start.units[0].id, index: 0 }, commander);
  }

  get name(): string {
    return this.#start.players[0].name;
  }

  get tax(): number {
    return taxOf(this.#start.lobby);
  }

  /** Where a thing was built or received; failing that, the player's start. */
  placeOf({ order }: Ref): Site {
    const instructions = this.workers.flatMap(({ queue }) =>
      queue.map(({ id, instruction }) => ({ id, ...instruction })),
    );
    const item = [...instructions, ...this.received].find(({ id }) => id === order);
    const { x, z, facing } = item && 'facing' in item ? item : this.#start.players[0].start.units[0];
    return { x, z, facing };
  }

  get entryCount(): number {
    return this.workers.reduce((sum, { queue }) => sum + queue.length, this.gifts.length);
  }

  /** No other player's ledger gives the same. */
  nextId(): string {
    return `${this.workers[0].ref.order} ${++this.#ids}`;
  }

  unitOf({ instruction }: Entry): Unit | undefined {
    return 'unit' in instruction ? this.assets.data.units.get(instruction.unit) : undefined;
  }

  addWorker(ref: Ref, unit: Unit): Worker {
    const priority = unit.isCommander ? 'high' : 'low';
    // A factory gives its new units orders of its own, which use up tags.
    const sureTag = unit.isCommander ? Infinity : 0;
    const worker: Worker = { ref, unit, queue: [], lastTag: 0, sureTag, priority, isRepeating: false };
    this.workers.push(worker);
    return worker;
  }

  /** Puts an instruction in front of the entry `before`, or at the end. */
  add(worker: Worker, instruction: Instruction, given: number, before?: Entry): Entry {
    const tag = instruction.type === 'priority' ? -1 : ++worker.lastTag;
    // While it helps, reclaims or fights, the game gives a unit orders of its own.
    if (!['build', 'move', 'priority'].includes(instruction.type)) worker.sureTag = Math.min(worker.sureTag, tag);
    const entry: Entry = { id: this.nextId(), instruction, given, tag, state: 'open', waits: given > PREGAME };
    worker.queue.splice(before ? worker.queue.indexOf(before) : worker.queue.length, 0, entry);
    return entry;
  }

  /** No more commands are to come, so a unit that is out of orders is known to stand idle until the cut-off. */
  close(): void {
    this.#isClosed = true;
  }

  #ordersOf({ ref: actor, unit, queue, guess: actorGuess }: Worker): Order[] {
    const live = queue.filter(isLive);
    const { cutOff = 0 } = this.#start;
    const firstWork = live.find(({ instruction }) => !['priority', 'unseen', 'pause'].includes(instruction.type));
    const wait = (id: string, seconds: number, guess?: string): Order => ({
      id,
      actor,
      type: 'wait',
      until: { type: 'time', seconds: tenths(seconds) },
      ...(guess && { guess }),
    });
    const orders = live.flatMap((entry, index): Order[] => {
      const { id, instruction, given, until, workedFor } = entry;
      const idling = entry.waits ? [wait(`wait ${id}`, given)] : [];
      if (instruction.type === 'unseen' || instruction.type === 'pause') {
        const next = instruction.type === 'unseen' ? live.slice(index + 1).find(({ waits }) => waits) : undefined;
        const end = Math.min(cutOff, until ?? next?.given ?? cutOff);
        return [...idling, wait(id, end, instruction.type === 'unseen' ? UNSEEN : PAUSED)];
      }
      const guess = [entry === firstWork && actorGuess, entry.guess].filter(Boolean).join(' ');
      const isLeft = workedFor !== undefined;
      const onSite = instruction.type === 'build' ? this.finishedSites.get(siteKey(instruction)) : undefined;
      const recorded = entry.recorded ?? (onSite !== undefined && onSite >= given ? onSite : undefined);
      const order = {
        id,
        actor,
        ...(instruction.type === 'produce' ? { ...instruction, count: 1 } : instruction),
        ...(until !== undefined && { until: { type: 'time' as const, seconds: tenths(until) } }),
        ...(isLeft && { until: { type: 'after' as const, seconds: tenths(workedFor) } }),
        ...(recorded !== undefined && { recorded: tenths(recorded) }),
        ...(guess !== '' && { guess }),
      };
      return [...idling, order];
    });
    const last = orders.findLast(({ type }) => type !== 'priority');
    const goesOn = last?.type === 'giveUnit' || (last?.type === 'guard' && !last.until) || isTurret(unit);
    return this.#isClosed && !goesOn ? [...orders, wait(`idle ${actor.order}`, cutOff)] : orders;
  }

  plan(): Plan {
    const orders = [...this.workers.flatMap((worker) => this.#ordersOf(worker)), ...this.gifts];
    return withPlayer({ ...this.#start, orders }, 0, () => ({ transfers: [...this.received] }));
  }

  /** How the orders given so far would go, to `t` at least. */
  forecast(t: number, isFresh = !this.isRough): Forecast {
    const life = this.reports.finishes ? ROUGH_LIFE.reported : ROUGH_LIFE.unreported;
    if (!isFresh && this.#latest && t - this.#latest.madeAt < life) return this.#latest.forecast;
    const plan = this.plan();
    const key = JSON.stringify([plan.orders, this.received], (name, value) =>
      name === 'recorded' ? undefined : value,
    );
    if (this.#latest?.key !== key || this.#latest.until < t + LOOK_AHEAD / 2) {
      const until = (this.reports.finishes ? t : 1.1 * t) + LOOK_AHEAD;
      this.#latest = { key, madeAt: t, until, forecast: forecastOf(plan, this.assets, until) };
    }
    return this.#latest.forecast;
  }

  /** Whether the replay will report the entry's end, so that until then it is surely not over. */
  awaitsReport(worker: Worker, entry: Entry): boolean {
    if (entry.instruction.type === 'build') return this.reports.finishes && !worker.isRepeating && !worker.isUnreported;
    const unit = this.unitOf(entry);
    return unit !== undefined && this.reports.builders && isReported(unit);
  }

  /** What is still in the worker's queue at `t`, the current instruction first. The simulation says where the replay does not. */
  pending(worker: Worker, t: number): Entry[] {
    const open = worker.queue.filter(
      ({ state, instruction, recorded = Infinity }) =>
        state === 'open' && instruction.type !== 'priority' && recorded > t,
    );
    const isSure = (entry: Entry): boolean =>
      this.awaitsReport(worker, entry) ||
      ['guard', 'unseen', 'pause'].includes(entry.instruction.type) ||
      entry.given === t;
    const first = open.findIndex(
      (entry) => isSure(entry) || (this.forecast(t).orders.get(entry.id)?.end ?? Infinity) > t,
    );
    return first < 0 ? [] : open.slice(first);
  }
}
