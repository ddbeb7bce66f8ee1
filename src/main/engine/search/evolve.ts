// The anytime search: a race between the routes up the tech tree, then annealing of a population that thins out.
import type { Budget } from '../anytime/budget';
import type { Random } from '../anytime/random';
import { Annealer, type Candidate, type Chain } from './annealer';
import { middlingHabits, type Route, randomHabits, routesOf } from './habits';
import { Policy } from './policy';
import type { Space } from './space';
import type { Step } from './steps';

/** Moves that a chain makes before the next has its turn. */
const TURN = 24;
export const TUNING = { raceRegrow: 0.6, raceT: 0.004, perStep: 150, hot: 0.2, cold: 0.02, regrow: 0.1, polishT: 0.01 };

const byBest = (a: Chain, b: Chain): number => a.best.cost - b.best.cost;
const chainOf = (candidate: Candidate): Chain => ({ current: candidate, best: candidate });

export class Evolution {
  chains: Chain[] = [];
  readonly rough: Annealer;
  readonly exact: Annealer;
  private readonly space: Space;
  private readonly policy: Policy;
  private readonly routes: Route[];
  private readonly random: Random;
  private readonly budget: Budget;
  private readonly afterTurn: (chain: Chain, annealer: Annealer) => void;

  constructor(space: Space, random: Random, budget: Budget, afterTurn: (chain: Chain, annealer: Annealer) => void) {
    this.space = space;
    this.random = random;
    this.budget = budget;
    this.afterTurn = afterTurn;
    this.routes = routesOf(space);
    this.policy = new Policy(space, middlingHabits(this.routes[0]));
    this.rough = new Annealer(space, space.rough, this.policy, random, budget);
    this.exact =
      space.rough === space.exact ? this.rough : new Annealer(space, space.exact, this.policy, random, budget);
  }

  get best(): Candidate | undefined {
    return this.chains.toSorted(byBest)[0]?.best;
  }

  private enter(candidate: Candidate | undefined): void {
    if (!candidate) return;
    this.chains.push(chainOf(candidate));
    this.afterTurn(chainOf(candidate), this.rough);
  }

  /** The habits' times are shares of the length of the best plan so far. */
  private setHorizon(): void {
    const { most, mostAt } = this.space.aim;
    const cost = this.best?.cost;
    if (most) this.policy.horizon = mostAt;
    else if (cost !== undefined) this.policy.horizon = Math.min(900, Math.exp(cost));
  }

  /** A first plan for each route, and one from each list of steps given. These are made whatever the budget. */
  start(guesses: Step[][]): void {
    const { rough, routes, random, budget } = this;
    this.setHorizon();
    this.enter(rough.adopt([], middlingHabits(routes[0]), false));
    for (const steps of guesses) {
      const builds = (route: Route): boolean => steps.some(({ type }) => type === route.builder?.index);
      this.enter(rough.adopt(steps, middlingHabits(routes.find(builds) ?? routes[0]), false));
    }
    for (const route of routes) {
      this.setHorizon();
      let best = budget.next() || this.chains.length < 2 ? rough.adopt([], middlingHabits(route), true) : undefined;
      for (let tries = 0; tries < 4 && budget.next(); tries++) {
        best = rough.adopt([], randomHabits(route, random), true, best?.cost) ?? best;
      }
      this.enter(best);
    }
  }

  /** Runs the chains in turn until the budget is `until` spent. `temperature` is given how far that has come. */
  private cycle(annealer: Annealer, until: number, regrowing: number, temperature: (progress: number) => number): void {
    const { budget, chains } = this;
    const from = budget.spent;
    for (let turn = 0; budget.spent < until && !budget.stop && chains.length > 0; turn++) {
      const chain = chains[turn % chains.length];
      annealer.run(chain, TURN, temperature((budget.spent - from) / (until - from)), regrowing);
      this.afterTurn(chain, annealer);
    }
  }

  /** Successive halving, with moves that mostly tune the habits. */
  race(until: number): void {
    const from = this.budget.spent;
    for (let round = 1; round <= 3; round++) {
      this.setHorizon();
      this.cycle(this.rough, from + ((until - from) * round) / 3, TUNING.raceRegrow, () => TUNING.raceT);
      this.chains = this.chains.sort(byBest).slice(0, Math.max(2, Math.ceil(this.chains.length * 0.6)));
    }
  }

  /** At each stage the worst chains give way to copies of the best, and there are fewer of them. Returns those dropped. */
  anneal(until: number): Chain[] {
    const from = this.budget.spent;
    const stages = 10;
    const length = this.best?.steps.length ?? 1;
    const affordable = (this.budget.evaluated / Math.max(from, 0.01)) * (until - from);
    const size = Math.max(1, Math.min(24, affordable / (TUNING.perStep * length)));
    const [hot, cold] = [TUNING.hot / (length + 10), TUNING.cold / (length + 10)];
    const dropped: Chain[] = [];
    for (let stage = 0; stage < stages && this.chains.length > 0; stage++) {
      const count = Math.ceil(size * (1 - stage / stages));
      const ranked = this.chains.sort(byBest);
      const kept = ranked.slice(0, stage === 0 ? count : Math.ceil(count * 0.75));
      dropped.push(...ranked.slice(kept.length));
      this.chains = Array.from({ length: count }, (_, index) => kept[index] ?? chainOf(kept[index % kept.length].best));
      const temperature = (progress: number): number => hot * (cold / hot) ** ((stage + progress) / stages);
      this.cycle(this.rough, from + ((until - from) * (stage + 1)) / stages, TUNING.regrow, temperature);
    }
    return dropped;
  }

  /** Goes on from the best chain with walks that go round buildings. */
  polish(until: number): void {
    const replayed = this.chains.flatMap(({ best }) => this.exact.adopt(best.steps, best.habits, false) ?? []);
    this.chains = replayed.map(chainOf).sort(byBest).slice(0, 1);
    const temperature = TUNING.polishT / ((this.best?.steps.length ?? 0) + 10);
    this.cycle(this.exact, until, 0.02, () => temperature);
  }
}
