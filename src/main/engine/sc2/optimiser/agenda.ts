const NONE = 0;

/** Numbers filed under the second in which they are due: a linked list per second, which allocates nothing once warm. */
export class Agenda {
  private readonly firsts: Int32Array;
  private readonly values: number[] = [0];
  private readonly nexts: number[] = [NONE];
  private size = 1;
  private latest = 0;

  /** Entries after `lastSecond` are dropped. */
  constructor(lastSecond: number) {
    this.firsts = new Int32Array(lastSecond + 1);
  }

  clear(): void {
    this.firsts.fill(NONE, 0, this.latest + 1);
    this.size = 1;
    this.latest = 0;
  }

  add(time: number, value: number): void {
    if (time >= this.firsts.length) return;
    this.values[this.size] = value;
    this.nexts[this.size] = this.firsts[time];
    this.firsts[time] = this.size++;
    if (time > this.latest) this.latest = time;
  }

  hasEntries(time: number): boolean {
    return this.firsts[time] !== NONE;
  }

  /** The first second from `from` on that has entries, or `before` if that comes sooner. */
  firstDue(from: number, before: number): number {
    const { firsts } = this;
    let time = from;
    while (time < before && firsts[time] === NONE) time++;
    return time;
  }

  take(time: number): number {
    const entry = this.firsts[time];
    this.firsts[time] = this.nexts[entry];
    return this.values[entry];
  }
}
