// Simulated annealing over lists of steps, with two kinds of move: a small edit, and a regrowth of everything after
// some point under slightly different habits.
import type { Budget } from '../anytime/budget';
import type { Random } from '../anytime/random';
import type { World } from '../sim/world';
import { Decoder, type Played } from './decoder';
import { type Habits, nudged } from './habits';
import { Moves } from './moves';
import type { Policy } from './policy';
import type { Space } from './space';
import type { Step } from './steps';

export type Candidate = Played & { habits: Habits };

/** One line of descent: where it stands, and the best that it has seen. */
export type Chain = { current: Candidate; best: Candidate };

export class Annealer {
  readonly decoder: Decoder;
  private readonly policy: Policy;
  private readonly moves: Moves;
  private readonly random: Random;
  private readonly budget: Budget;

  constructor(space: Space, world: World, policy: Policy, random: Random, budget: Budget) {
    this.decoder = new Decoder(space, world, policy);
    this.policy = policy;
    this.moves = new Moves(space, random);
    this.random = random;
    this.budget = budget;
  }

  /** Plays steps from anywhere, from the start. */
  adopt(steps: Step[], habits: Habits, grows: boolean, threshold = Infinity): Candidate | undefined {
    return this.attempt([], 0, steps, habits, grows, threshold);
  }

  private attempt(
    base: Step[],
    keep: number,
    rest: Step[],
    habits: Habits,
    grows: boolean,
    threshold: number,
  ): Candidate | undefined {
    this.policy.habits = habits;
    this.policy.grows = grows;
    const played = this.decoder.play(base, keep, rest, threshold);
    return played && { steps: played.steps, cost: played.cost, habits };
  }

  private regrow({ steps, habits }: Candidate, threshold: number): Candidate | undefined {
    const keep = Math.floor(steps.length * this.random.fraction() ** 2);
    return this.attempt(steps, keep, [], nudged(habits, this.random), true, threshold);
  }

  private edit({ steps, habits }: Candidate, threshold: number): Candidate | undefined {
    for (let tries = 0; tries < 50; tries++) {
      const change = this.moves.change(steps);
      if (change) return this.attempt(steps, change.keep, change.rest, habits, change.grows, threshold);
    }
    return undefined;
  }

  /** Tries `count` moves, of which the share `regrowing` are regrowths. Stops early with the budget. */
  run(chain: Chain, count: number, temperature: number, regrowing: number): void {
    const { random } = this;
    for (let move = 0; move < count && this.budget.next(); move++) {
      const threshold = chain.current.cost - temperature * Math.log(1 - random.fraction());
      const next = random.chance(regrowing)
        ? this.regrow(chain.current, threshold)
        : this.edit(chain.current, threshold);
      if (!next) continue;
      chain.current = next;
      if (next.cost < chain.best.cost) chain.best = next;
    }
  }
}
