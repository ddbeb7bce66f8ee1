export type Limits = {
  /** With only this limit, a seeded search repeats exactly. */
  evaluations?: number;
  /** `clock` reads seconds from any origin: wall time for users, CPU time for benchmarks. */
  time?: { seconds: number; clock(): number };
  cancelled?(): boolean;
};

/** Counts a search's evaluations and says when to stop: `while (budget.next()) evaluate()`. */
export class Budget {
  evaluated = 0;
  /** Seconds at the last look at the clock; 0 without one. */
  elapsed = 0;
  /** The share used of whichever limit is nearest, from 0 to 1. */
  spent = 0;
  stop: 'budget' | 'cancelled' | undefined;
  private readonly limits: Limits;
  private readonly pollEvery: number;
  private readonly startedAt: number;

  /** The clock and the stop check are read once in `pollEvery` evaluations, since they can cost more than one. */
  constructor(limits: Limits, pollEvery = 1) {
    this.limits = limits;
    this.pollEvery = pollEvery;
    this.startedAt = limits.time?.clock() ?? 0;
  }

  /** Claims one evaluation, or returns false when there is none left. */
  next(): boolean {
    if (this.stop) return false;
    if (this.evaluated % this.pollEvery === 0 || this.evaluated === this.limits.evaluations) this.poll();
    if (this.stop) return false;
    this.evaluated++;
    return true;
  }

  private poll(): void {
    const { evaluations, time, cancelled } = this.limits;
    if (time) this.elapsed = time.clock() - this.startedAt;
    this.spent = Math.max(shareOf(this.evaluated, evaluations), shareOf(this.elapsed, time?.seconds));
    if (cancelled?.()) this.stop = 'cancelled';
    else if (this.spent === 1) this.stop = 'budget';
  }
}

function shareOf(used: number, limit = Number.POSITIVE_INFINITY): number {
  return used >= limit ? 1 : used / limit;
}
