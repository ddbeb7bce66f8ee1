import { BOOST_SECONDS, endOfWork, workDone } from '../constants';
import type { Rules } from '../rules';
import { Agenda } from './agenda';

/** Lists are followed well past the time limit, so that a search can tell a late list from a later one. */
export const HORIZON = 4000;
export const MAX_ITEMS = 1200;

/** In place of a producer, base or target. */
export const NONE = -1;

/**
 * The times of a list's builds, by item. A producer is known by a handle: the index of the item that built it, or
 * `MAX_ITEMS` plus the index of a starting unit.
 */
export class Builds {
  readonly agenda = new Agenda(HORIZON);
  readonly starts = new Int32Array(MAX_ITEMS);
  readonly ends = new Int32Array(MAX_ITEMS);
  /** A handle; for a larva the number of its base; NONE for a producer that goes on with its work. */
  readonly producers = new Int32Array(MAX_ITEMS);
  /** By handle. */
  readonly boostedUntil: Int32Array;
  private readonly work = new Int32Array(MAX_ITEMS);
  private readonly workAt = new Int32Array(MAX_ITEMS);

  constructor(rules: Rules) {
    this.boostedUntil = new Int32Array(MAX_ITEMS + rules.starting.length);
  }

  start(item: number, work: number, time: number, producer: number, isHandle: boolean): void {
    this.starts[item] = time;
    this.producers[item] = producer;
    this.scheduleEnd(item, work, time, isHandle ? this.boostedUntil[producer] : 0);
  }

  boost(item: number, time: number): void {
    const building = this.producers[item];
    const left = this.work[item] - workDone(this.workAt[item], time, this.boostedUntil[building]);
    this.boostedUntil[building] = time + BOOST_SECONDS;
    this.scheduleEnd(item, left, time, time + BOOST_SECONDS);
  }

  /** False for the stale entry that a boost leaves on the agenda. */
  finish(item: number, time: number): boolean {
    if (this.ends[item] !== time || this.work[item] === 0) return false;
    this.work[item] = 0;
    return true;
  }

  private scheduleEnd(item: number, work: number, time: number, boostedUntil: number): void {
    this.work[item] = work;
    this.workAt[item] = time;
    this.ends[item] = endOfWork(work, time, boostedUntil);
    this.agenda.add(this.ends[item], item);
  }
}
