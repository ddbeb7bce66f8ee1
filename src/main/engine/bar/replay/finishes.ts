// A widget reports each finished building by its tag in the builder's queue.
import { type Entry, type Ledger, siteKey, type Worker } from './ledger';

/** Seconds: a report may arrive this long after the queue was replaced, and none comes sooner after the order. */
const LAG = 1;
/** Seconds that the quickest building takes a commander. */
const SOONEST = 5;

const keyOf = ({ instruction }: Entry): string | undefined =>
  instruction.type === 'build' ? siteKey(instruction) : undefined;

/** Whether another builder has the same order, and may have finished it out of this one's turn. */
function isShared(ledger: Ledger, worker: Worker, entry: Entry): boolean {
  const key = keyOf(entry);
  return ledger.workers.some((other) => other !== worker && other.queue.some((its) => keyOf(its) === key));
}

/**
 * The game's own orders use up tags unseen, so a building that is known to have just been finished comes first. Our tags
 * are trusted as far as a report has borne them out; beyond that, it is the first building in the queue.
 */
function reportedEntry(ledger: Ledger, worker: Worker, open: Entry[], tag: number, t: number): Entry | undefined {
  const exact = open.find((entry) => entry.tag === tag);
  const justFinished = open.filter(
    (entry) => Math.abs(t - (ledger.finishedSites.get(keyOf(entry) ?? '') ?? -LAG)) < LAG,
  );
  if (justFinished.length > 0) return justFinished.find((entry) => entry === exact) ?? justFinished[0];
  if (exact && tag <= worker.sureTag) return exact;
  const first = open.find(({ given }) => given <= t - LAG);
  if (!first || first === exact) return first;
  return first.tag > worker.sureTag || !exact ? first : exact;
}

/** Takes our tags from `entry` on to be out by as much as its own was. */
function correctTags(worker: Worker, entry: Entry, tag: number): void {
  const [from, drift] = [entry.tag, tag - entry.tag];
  for (const other of worker.queue) if (other.tag >= from) other.tag += drift;
  worker.lastTag += drift;
  const unsure = worker.queue.find((other) => other.tag > tag && !['build', 'move'].includes(other.instruction.type));
  worker.sureTag = unsure?.tag ?? Infinity;
}

export function reportFinish(ledger: Ledger, worker: Worker, tag: number, t: number): void {
  const { calledOff } = worker;
  if (calledOff?.entry.tag === tag && t - calledOff.t < LAG) {
    Object.assign(calledOff.entry, {
      instruction: calledOff.instruction,
      state: 'closed',
      workedFor: undefined,
      until: undefined,
    });
    ledger.finishedSites.set(siteKey(calledOff.instruction), t);
    return;
  }
  const open = worker.queue.filter(({ state, instruction }) => state === 'open' && instruction.type === 'build');
  // Another widget takes a guard order off the queue, with the same message, when one is put behind it.
  const isSure = open.some((entry) => entry.tag === tag && tag <= worker.sureTag);
  const hasGuarded =
    worker.queue
      .slice(0, worker.queue.indexOf(open[0]))
      .findLast(({ instruction, recorded = Infinity }) => instruction.type === 'guard' || recorded <= t)?.instruction
      .type === 'guard';
  const isTooSoon = t - (open[0]?.given ?? t) < SOONEST;
  if (!isSure && hasGuarded && isTooSoon && worker.queue.some(({ given }) => t - given < LAG)) return;
  const entry = reportedEntry(ledger, worker, open, tag, t);
  if (entry?.instruction.type !== 'build') return;
  const isOutOfTurn = entry !== open[0] && isShared(ledger, worker, entry);
  // The key that cancels the last order of a queue sends it too.
  if (!isOutOfTurn && open.length > 2 && entry === open.at(-1)) {
    entry.state = 'dropped';
    return;
  }
  correctTags(worker, entry, tag);
  ledger.finishedSites.set(siteKey(entry.instruction), t);
  entry.recorded = t;
  entry.state = isOutOfTurn ? 'dropped' : 'closed';
  if (isOutOfTurn) return;
  for (const earlier of worker.queue.slice(0, worker.queue.indexOf(entry))) {
    if (earlier.state !== 'open') continue;
    // The game skips a building whose site is blocked.
    earlier.state = earlier.instruction.type === 'build' && !earlier.isProven ? 'dropped' : 'closed';
  }
}
