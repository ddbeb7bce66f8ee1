// Tunes the policy's parameters for one way up the tech tree. It follows the mean of each generation's best, not the
// best ever, since one rollout's result is partly luck.
import type { Random } from '../../../anytime/random';
import type { TechPath } from '../model/catalogue';
import type { Run } from '../model/runs';
import { type PolicyParameters, parametersOf, TUNED } from '../rollout/policy-parameters';
import { byCost, type Candidate, type Evaluator } from './evaluator';

const GENERATION = 16;
const PARENTS = 5;
const SHARES = Array.from({ length: PARENTS }, (_, rank) => Math.log(PARENTS + 0.5) - Math.log(rank + 1));
const SHARE_SUM = SHARES.reduce((sum, share) => sum + share);
const ELITE = 4;
/** How far a draw lies from the mean, in usual steps. */
const SPREAD = 1.1;

export class EvolutionStrategy {
  readonly path: TechPath;
  /** The best plans so far, best first. */
  elite: Candidate[] = [];
  private readonly mean: Float64Array;
  private offspring: { weights: Float64Array; cost: number }[] = [];

  constructor({ path, weights }: PolicyParameters) {
    this.path = path;
    this.mean = weights.slice();
  }

  get cost(): number {
    return this.elite[0]?.cost ?? Number.MAX_VALUE;
  }

  /** Plays one draw of parameters after the opening. Returns the plan if it is among the best so far. */
  step(evaluator: Evaluator, random: Random, opening: readonly Run[]): Candidate | undefined {
    const weights = this.mean.slice();
    for (const { at, step } of TUNED) weights[at] += SPREAD * step * random.bell();
    // A rollout that cannot be a parent is given up early.
    const threshold = this.offspring[PARENTS - 1]?.cost ?? Infinity;
    const candidate = evaluator.play(opening, parametersOf(this.path, weights), true, threshold);
    this.offspring.push({ weights, cost: candidate?.cost ?? Number.MAX_VALUE });
    this.offspring.sort((a, b) => a.cost - b.cost);
    if (this.offspring.length === GENERATION) this.recombine();
    if (!candidate || this.elite.some(({ cost }) => cost === candidate.cost)) return undefined;
    this.elite = [...this.elite, candidate].sort(byCost).slice(0, ELITE);
    return this.elite.includes(candidate) ? candidate : undefined;
  }

  private recombine(): void {
    const { offspring, mean } = this;
    for (const { at } of TUNED)
      mean[at] = SHARES.reduce((sum, share, rank) => sum + share * offspring[rank].weights[at], 0) / SHARE_SUM;
    this.offspring = [];
  }
}
