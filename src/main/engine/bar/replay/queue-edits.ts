// How the engine changes a unit's queue. Where no report says what had been finished, the simulation stands in.
import { distance, footprint, overlaps } from '../../../../shared/bar/geometry';
import type { Point } from '../../../../shared/bar/map';
import { type Ref, sameRef } from '../../../../shared/bar/plan';
import type { Command } from '../../../../shared/bar/replay';
import type { BuildRecord } from '../../../../shared/bar/result';
import { placeAt } from '../../../../shared/bar/track';
import { formatTime } from '../../../../shared/time';
import { type Entry, type Instruction, isLive, type Ledger, slackOf, type Worker } from './ledger';

function isHalfBuilt({ start, finish }: BuildRecord, t: number): boolean {
  return (start + finish) / 2 <= t;
}

/** Where the simulation has the unit at `t`. */
export function positionOf(ledger: Ledger, ref: Ref, t: number, isFresh?: boolean): Point | undefined {
  const track = ledger.forecast(t, isFresh).result.actors.find((actor) => sameRef(actor.ref, ref));
  return track && placeAt(track, t);
}

/** Seconds of work on a frame, and elmos of walking, that are not worth keeping. */
const LEAST_WORK = 1;
const LEAST_WALK = 48;

/** The builder is called away from a building that was not finished. Its walk or its frame stays. */
function breakOff(ledger: Ledger, worker: Worker, entry: Entry, t: number): void {
  if (entry.instruction.type === 'build') worker.calledOff = { entry, instruction: entry.instruction, t };
  if (!entry.isProven && (ledger.isRough || t - entry.given < LEAST_WORK)) {
    entry.state = 'dropped';
    return;
  }
  const { orders, builds } = ledger.forecast(t);
  const { start = Infinity, finish = Infinity } = builds.get(entry.id) ?? {};
  const { begin = Infinity } = orders.get(entry.id) ?? {};
  const [from, to] = [Math.min(begin, t), t].map((time) => positionOf(ledger, worker.ref, time));
  entry.state = 'closed';
  if (t - start >= LEAST_WORK) entry.workedFor = Math.max(LEAST_WORK, Math.min(t, finish - LEAST_WORK) - start);
  else if (entry.isProven) entry.workedFor = LEAST_WORK;
  else if (from && to && distance(from, to) > LEAST_WALK) entry.instruction = { type: 'move', ...to };
  else if (t - begin >= LEAST_WORK) Object.assign(entry, { instruction: { type: 'unseen' }, until: t });
  else entry.state = 'dropped';
}

/** Where the replay is silent, the simulation says how far the unit had got with the entry. */
function keepWhatIsDone(ledger: Ledger, worker: Worker, entry: Entry, t: number): void {
  const { orders, builds } = ledger.forecast(t);
  const build = builds.get(entry.id);
  const isKept = build ? isHalfBuilt(build, t + slackOf(entry, t)) : (orders.get(entry.id)?.begin ?? Infinity) <= t;
  entry.state = isKept || entry.isProven ? 'closed' : 'dropped';
  if (!isKept) return;
  if (build && !isHalfBuilt(build, t)) {
    entry.guess ??= `The player's queue moved on at ${formatTime(t)}, and this is taken to have been finished by then.`;
  }
  if (entry.instruction.type === 'assist' || entry.instruction.type === 'reclaimArea') entry.until = t;
  const place = entry.instruction.type === 'move' && positionOf(ledger, worker.ref, t);
  if (place) entry.instruction = { type: 'move', ...place };
}

/** Takes pending entries off a queue at `t`, keeping what has been done of them. */
export function withdraw(ledger: Ledger, worker: Worker, entries: Entry[], t: number): void {
  if (entries.length === 0) return;
  const pending = ledger.pending(worker, t);
  const unreported = pending.findIndex((entry) => ledger.awaitsReport(worker, entry));
  for (const entry of entries) {
    const [{ type }, place] = [entry.instruction, pending.indexOf(entry)];
    if (unreported >= 0 && place > unreported) entry.state = entry.isProven ? 'closed' : 'dropped';
    else if (place === unreported && type === 'build') breakOff(ledger, worker, entry, t);
    else if (place === unreported) entry.state = 'dropped';
    else if (['guard', 'unseen', 'pause'].includes(type)) Object.assign(entry, { state: 'closed', until: t });
    else keepWhatIsDone(ledger, worker, entry, t);
  }
}

/** An order without shift. What the simulation has finished by then is settled too. */
export function clearQueue(ledger: Ledger, worker: Worker, t: number): void {
  withdraw(ledger, worker, ledger.pending(worker, t), t);
  for (const entry of worker.queue) if (entry.state === 'open') entry.state = 'closed';
}

/** A building queued over a queued one cancels it if their centres are close, and is itself ignored either way. */
function collidesInQueue(ledger: Ledger, worker: Worker, instruction: Instruction, t: number): boolean {
  const areaOf = (other: Instruction): ReturnType<typeof footprint> | undefined => {
    const unit = other.type === 'build' && ledger.assets.data.units.get(other.unit);
    return unit ? footprint(unit, other) : undefined;
  };
  const own = areaOf(instruction);
  if (!own) return false;
  const hits = worker.queue.flatMap((entry) => {
    const area = entry.state === 'open' ? areaOf(entry.instruction) : undefined;
    return area && overlaps(own, area) ? [{ entry, area }] : [];
  });
  const pending = hits.length > 0 ? ledger.pending(worker, t) : [];
  const queued = hits.filter(({ entry }) => pending.includes(entry));
  const cancelled = queued.filter(
    ({ area }) =>
      Math.abs(own.left + own.right - area.left - area.right) <=
        Math.max(own.right - own.left, area.right - area.left) &&
      Math.abs(own.top + own.bottom - area.top - area.bottom) <= Math.max(own.bottom - own.top, area.bottom - area.top),
  );
  withdraw(
    ledger,
    worker,
    cancelled.map(({ entry }) => entry),
    t,
  );
  return queued.length > 0;
}

/** The entry that an inserted one goes in front of. A builder comes back to the instruction that it interrupts. */
function insertionPoint(
  ledger: Ledger,
  worker: Worker,
  insert: NonNullable<Command['insert']>,
  t: number,
): Entry | undefined {
  const pending = ledger.pending(worker, t);
  const index = 'tag' in insert ? pending.findIndex(({ tag }) => tag === insert.tag) : insert.index;
  const before = pending.at(index < 0 ? Math.max(0, pending.length + index + 1) : index);
  if (!before || before !== pending[0]) return before;
  const { instruction, tag } = before;
  const isSplit = instruction.type === 'guard' || (instruction.type === 'build' && ledger.awaitsReport(worker, before));
  if (!isSplit) {
    // Without reports, a frame that stands is finished first, to keep it in one piece.
    const hasFrame = (ledger.forecast(t).builds.get(before.id)?.start ?? Infinity) <= t;
    return hasFrame ? pending[1] : before;
  }
  withdraw(ledger, worker, [before], t);
  if (before.state === 'dropped') return Object.assign(before, { state: 'open' });
  const resumed = Object.assign(ledger.add(worker, instruction, t, pending[1]), { tag, waits: false });
  worker.lastTag--;
  before.tag = -1;
  return resumed;
}

/** Moves given less than this many seconds apart steer one walk, of which only the last says where it went. */
const STEERING = 8;

export function orderBuilder(
  ledger: Ledger,
  worker: Worker,
  instruction: Instruction,
  { t, shift, insert }: Command,
): void {
  if (insert) {
    ledger.add(worker, instruction, t, insertionPoint(ledger, worker, insert, t));
    return;
  }
  const last = worker.queue.findLast(isLive);
  const isAlone = worker.queue.every((entry) => entry === last || entry.state !== 'open');
  const steers =
    instruction.type === 'move' && last?.instruction.type === 'move' && t - (last.steered ?? last.given) < STEERING;
  const goesOn =
    instruction.type === 'guard'
      ? last?.instruction.type === 'guard' && sameRef(instruction.target, last.instruction.target)
      : instruction.type === 'unseen' && last?.instruction.type === 'unseen';
  if (last?.state === 'open' && (steers || goesOn) && (shift || isAlone)) {
    Object.assign(last, { instruction, steered: t, tag: ++worker.lastTag });
    return;
  }
  if (!shift) clearQueue(ledger, worker, t);
  else if (collidesInQueue(ledger, worker, instruction, t)) return;
  // The game takes a guard order off the queue when another is put behind it.
  if (last?.state === 'open' && (last.instruction.type === 'guard' || last.instruction.type === 'unseen')) {
    withdraw(ledger, worker, [last], t);
  }
  ledger.add(worker, instruction, t);
}

/** The game's Wait holds a queue until it is given again. */
export function togglePause(ledger: Ledger, worker: Worker, t: number): void {
  const pause = worker.queue.find(({ instruction, state }) => instruction.type === 'pause' && state === 'open');
  if (pause) Object.assign(pause, { state: 'closed', until: t });
  else ledger.add(worker, { type: 'pause' }, t, insertionPoint(ledger, worker, { index: 0 }, t));
}

/** A repeating queue is put back this many times ahead, so that one forecast serves for several rounds. */
const ROUNDS_AHEAD = 12;

/** Puts back what a factory on repeat has finished by `t`. */
export function catchUpRepeats(ledger: Ledger, factory: Worker, t: number): void {
  for (let isBehind = factory.isRepeating && factory.unit.isFactory; isBehind; ) {
    const round = factory.queue.filter((entry) => entry.repeats && isLive(entry));
    const [first] = round;
    if (!first || (ledger.awaitsReport(factory, first) && (first.recorded ?? Infinity) > t)) return;
    const { lastTag } = factory;
    const chain = [...round];
    while (chain.length < round.length + Math.max(ROUNDS_AHEAD, round.length)) {
      chain.push(
        Object.assign(ledger.add(factory, chain[chain.length - round.length].instruction, t), { waits: false }),
      );
    }
    const { builds } = ledger.forecast(t, true);
    const finishOf = (entry: Entry): number =>
      (ledger.awaitsReport(factory, entry) ? entry.recorded : builds.get(entry.id)?.finish) ?? Infinity;
    const ahead = chain.length - round.length;
    const unfinished = chain.findIndex((entry) => finishOf(entry) > t);
    const done = Math.min(ahead, unfinished < 0 ? ahead : unfinished);
    factory.queue.length -= ahead - done;
    factory.lastTag = lastTag + done;
    for (const [index, entry] of chain.slice(0, done + round.length).entries()) {
      entry.repeats = index >= done;
      if (index >= round.length) entry.given = finishOf(chain[index - round.length]);
    }
    isBehind = done === ahead;
  }
}

export function setRepeat(ledger: Ledger, factory: Worker, on: boolean, t: number): void {
  if (factory.isRepeating === on) return;
  factory.isRepeating = on;
  for (const entry of factory.queue) entry.repeats = false;
  for (const entry of ledger.pending(factory, t)) entry.repeats = on;
}

/** A factory is never given more than it could make in an opening. */
const LONGEST_FACTORY_QUEUE = 300;

export function orderFactory(
  ledger: Ledger,
  factory: Worker,
  unit: string,
  count: number,
  { t, alt, insert }: Command,
): void {
  if (count < 0) {
    const queued = ledger
      .pending(factory, t)
      .filter(({ instruction }) => instruction.type === 'produce' && instruction.unit === unit);
    for (const entry of alt ? queued.slice(0, -count) : queued.slice(count))
      if (!entry.isProven) entry.state = 'dropped';
    return;
  }
  const place = insert ?? (alt ? { index: 0 } : undefined);
  const before = place && insertionPoint(ledger, factory, place, t);
  const room = place ? count : LONGEST_FACTORY_QUEUE - factory.queue.filter(isLive).length;
  for (let made = 0; made < Math.min(count, room); made++) {
    ledger.add(factory, { type: 'produce', unit }, t, before).repeats = factory.isRepeating && !place;
  }
}
