import type { Game } from '../games/game';
import { type Run, runsOf } from '../model/runs';
import type { ScoringPolicy } from '../rollout/policy';
import type { PolicyParameters } from '../rollout/policy-parameters';
import { Rollout } from '../rollout/rollout';
import type { SearchSpace } from '../space/space';

/** The runs that were really played, what they cost on the game that played them, and the policy that filled the gaps. */
export type Candidate = { runs: readonly Run[]; cost: number; parameters: PolicyParameters };

export const byCost = (a: Candidate, b: Candidate): number => a.cost - b.cost;

/** Costs lists of runs on one game. */
export class Evaluator {
  readonly rollout: Rollout;
  private readonly policy: ScoringPolicy;

  constructor(space: SearchSpace, game: Game, policy: ScoringPolicy) {
    this.rollout = new Rollout(space, game);
    this.policy = policy;
  }

  /** Infinity, perhaps, for a plan that costs more than `threshold`. */
  costOf(runs: readonly Run[], parameters: PolicyParameters, grows: boolean, threshold = Infinity): number {
    this.policy.parameters = parameters;
    this.policy.grows = grows;
    return this.rollout.play(runs, this.policy, threshold);
  }

  /** Nothing if the plan costs more than `threshold`. */
  play(
    runs: readonly Run[],
    parameters: PolicyParameters,
    grows: boolean,
    threshold = Infinity,
  ): Candidate | undefined {
    const cost = this.costOf(runs, parameters, grows, threshold);
    return cost <= threshold && cost < Infinity ? { runs: runsOf(this.rollout.log), cost, parameters } : undefined;
  }
}
