import type { Budget } from './budget';

export type Improvement = { seconds: number; evaluated: number; cost: number };

/** The lowest-cost candidate so far, with the curve of how it improved. */
export class Incumbent<Candidate> {
  best: Candidate | undefined;
  cost = Number.POSITIVE_INFINITY;
  readonly curve: Improvement[] = [];
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Keeps the candidate if it is strictly better, and says whether it was. */
  offer(candidate: Candidate, cost: number): boolean {
    if (!(cost < this.cost)) return false;
    this.best = candidate;
    this.cost = cost;
    this.curve.push({ seconds: this.budget.elapsed, evaluated: this.budget.evaluated, cost });
    return true;
  }
}
