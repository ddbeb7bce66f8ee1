// No packet says what a unit is, so numbers are matched with what the plan makes: by their dates, where those are known.
import type { Ref } from '../../../../shared/bar/plan';
import type { Command } from '../../../../shared/bar/replay';
import { isMobile, isTurret, type Unit } from '../../../../shared/bar/units';
import { formatTime } from '../../../../shared/time';
import type { Traits } from './evidence';
import { type Entry, isLive, isReported, type Ledger, siteKey, type Worker } from './ledger';

type Candidate = { maker: Worker; entry: Entry; unit: Unit; start: number };

/** A unit may take orders this long before the simulation has started it. */
const lead = (t: number): number => 5 + 0.1 * t;

/** Seconds before a number that matched nothing is tried again. */
const RETRY = 10;

const kindOf = (unit: Unit): Traits['kind'] => (unit.isFactory ? 'factory' : isTurret(unit) ? 'turret' : 'mobile');
const overlapOf = (unit: Unit, { products }: Traits): number =>
  unit.buildOptions.filter((id) => products.has(id)).length;

function fits(unit: Unit, traits: Traits): boolean {
  if (traits.unit) return unit.id === traits.unit;
  return isReported(unit) && kindOf(unit) === (traits.kind ?? kindOf(unit));
}

export class Roster {
  /** Numbers that are told to make things, but that nothing in the plan explains, such as a gift from a computer. */
  readonly strangers = new Set<number>();
  /** The factory that made each constructor whose finish is known, and when. */
  readonly births: { worker: Worker; factory: Worker; t: number }[] = [];
  readonly #ledger: Ledger;
  readonly #traits: Map<number, Traits>;
  readonly #workers = new Map<number, Worker>();
  readonly #gone = new Set<number>();
  readonly #tried = new Map<number, number>();

  constructor(ledger: Ledger, commands: Command[], traits: Map<number, Traits>, given: Set<number>) {
    this.#ledger = ledger;
    this.#traits = traits;
    const isCommander = (number: number): boolean => !given.has(number) && traits.get(number)?.appeared === undefined;
    const first = commands.find(({ action, units }) => action.type === 'build' && units.some(isCommander));
    const commander = first?.units.find(isCommander);
    if (commander !== undefined) this.#workers.set(commander, ledger.workers[0]);
  }

  known(number: number): Worker | undefined {
    return this.#workers.get(number);
  }

  /** Whether a number is a builder's that is still to be matched. */
  isNew(number: number, t: number): boolean {
    const traits = this.#traits.get(number);
    if (!traits || this.#workers.has(number) || this.#gone.has(number)) return false;
    if (traits.appeared !== undefined) return t >= traits.appeared;
    // A selection names its soldiers again with every order.
    return traits.products.size > 0 && t - (this.#tried.get(number) ?? -Infinity) >= RETRY;
  }

  lose(number: number): void {
    this.#workers.delete(number);
    this.#gone.add(number);
  }

  /** An ally's builder or factory becomes the thing `ref`. Its tags go on from where they were. */
  receive(number: number, ref: Ref, { unit, lastTag }: Worker): void {
    const isUnreported = !this.#traits.get(number)?.reportsFinishes;
    this.#workers.set(number, Object.assign(this.#ledger.addWorker(ref, unit), { lastTag, isUnreported }));
  }

  /** Matches a number when it is first heard of, at `t`. Undefined for what does not build. */
  workerOf(number: number, t: number): Worker | undefined {
    const traits = this.#traits.get(number);
    if (!traits || !this.isNew(number, t)) return this.#workers.get(number);
    const isDated = traits.appeared !== undefined;
    this.#tried.set(number, t);
    const match = isDated ? this.#byDate(traits, t) : this.#byTurn(traits, t);
    if (!match) {
      if (traits.isOrderedAlone) this.strangers.add(number);
      if (isDated) this.#gone.add(number);
      return undefined;
    }
    const { maker, entry, unit } = match;
    if (!isLive(entry)) entry.state = 'closed';
    Object.assign(entry, { isProven: true, recorded: traits.finished });
    const worker = this.#ledger.addWorker({ order: entry.id, index: 0 }, unit);
    if (isMobile(unit)) worker.maker = maker.ref;
    if (isDated && maker.unit.isFactory) {
      for (const earlier of maker.queue.slice(0, maker.queue.indexOf(entry))) {
        if (earlier.state === 'open') earlier.state = 'closed';
      }
      if (traits.finished !== undefined) this.births.push({ worker, factory: maker, t: traits.finished });
    }
    if (entry.instruction.type === 'build' && traits.finished !== undefined) {
      this.#ledger.finishedSites.set(siteKey(entry.instruction), traits.finished);
    }
    if (!isDated && isMobile(unit)) {
      worker.guess = `The replay does not say which unit this is; it was first heard of at ${formatTime(t)}.`;
    }
    this.#workers.set(number, worker);
    this.strangers.delete(number);
    return worker;
  }

  /** The entries that nothing has been matched with, of a kind that passes the test. */
  #candidates(test: (unit: Unit) => boolean, t: number): Candidate[] {
    const ledger = this.#ledger;
    const entries = ledger.workers.flatMap((maker) => maker.queue.map((entry) => ({ maker, entry })));
    const taken = new Set(
      entries.flatMap(({ entry: { isProven, instruction } }) =>
        isProven && instruction.type === 'build' ? siteKey(instruction) : [],
      ),
    );
    const found = entries.flatMap(({ maker, entry }) => {
      const unit = ledger.unitOf(entry);
      const isTaken = entry.isProven || (entry.instruction.type === 'build' && taken.has(siteKey(entry.instruction)));
      return unit && !isTaken && test(unit) ? [{ maker, entry, unit }] : [];
    });
    // One candidate needs no date.
    const builds = found.length > 1 || !ledger.reports.builders ? ledger.forecast(t).builds : undefined;
    return found.map((each) => ({ ...each, start: builds ? (builds.get(each.entry.id)?.start ?? Infinity) : t }));
  }

  /** What has just appeared is the first thing of its kind in some queue. */
  #byDate(traits: Traits, t: number): Candidate | undefined {
    const all = this.#candidates((unit) => fits(unit, traits), t);
    const open = all.filter(({ entry }) => isLive(entry));
    const firsts = open.filter(({ maker }, index) => open.findIndex((other) => other.maker === maker) === index);
    const best = (candidates: Candidate[]): Candidate | undefined =>
      candidates.toSorted(
        (a, b) =>
          overlapOf(b.unit, traits) - overlapOf(a.unit, traits) || Math.abs(a.start - t) - Math.abs(b.start - t) || 0,
      )[0];
    return best(firsts) ?? this.#unordered(traits, t) ?? best(all.toReversed());
  }

  /** A constructor that we lost from a factory's queue, as when the simulation is behind on a repeat. */
  #unordered(traits: Traits, t: number): Candidate | undefined {
    const ledger = this.#ledger;
    if ((traits.kind ?? 'mobile') !== 'mobile') return undefined;
    for (const maker of ledger.workers.filter(({ unit }) => unit.isFactory).toReversed()) {
      const isWanted = (entry: Entry): boolean => {
        const unit = ledger.unitOf(entry);
        return unit !== undefined && fits(unit, traits) && (!traits.isOrderedAlone || overlapOf(unit, traits) > 0);
      };
      const last = maker.queue.findLast(isWanted);
      const unit = last && ledger.unitOf(last);
      if (!last || !unit) continue;
      const entry = ledger.add(maker, last.instruction, t, ledger.pending(maker, t)[0]);
      Object.assign(entry, { repeats: maker.isRepeating && last.repeats });
      last.repeats = false;
      return { maker, entry, unit, start: t };
    }
    return undefined;
  }

  /** Without dates, builders take their first orders in the sequence in which they were made. */
  #byTurn(traits: Traits, t: number): Candidate | undefined {
    const isUndated = (unit: Unit): boolean => !(this.#ledger.reports.builders && isReported(unit));
    const candidates = this.#candidates((unit) => isUndated(unit) && overlapOf(unit, traits) > 0, t).sort(
      (a, b) => overlapOf(b.unit, traits) - overlapOf(a.unit, traits) || Math.sign(a.start - b.start) || 0,
    );
    const started = candidates.filter(({ start }) => start <= t + lead(t));
    // A selection may hold units that cannot build; only a unit ordered alone is sure to exist as a builder.
    if (!traits.isOrderedAlone) return started.find(({ start }) => start <= t);
    return started[0] ?? candidates.find(({ entry }) => isLive(entry)) ?? candidates.at(-1);
  }
}
