// The anytime search: a race between the routes up the tech tree, then annealing of a population that thins out.
import type { Budget } from '../anytime/budget';
import type { Random } from '../anytime/random';
import { Annealer, type Candidate, type Chain, type Heat } from './annealer';
import { habitsLike, middlingHabits, type Route, randomHabits, routesOf } from './habits';
import { Policy } from './policy';
import type { Space } from './space';
import type { Step } from './steps';

/** Moves that a chain makes before the next has its turn. */
const TURN = 24;
export const TUNING: Record<string, number> = { elite: 12, reopen: 0.7, learn: 0.2, perStep: 100, hot: 0.3, cold: 0.02, regrow: 0.04, regrowBig: 0.5, polishT: 0.01, sweep: 1, raceBig: 0.3, log: 0 };

const byBest = (a: Chain, b: Chain): number => a.best.cost - b.best.cost;
const chainOf = (candidate: Candidate): Chain => ({ current: candidate, best: candidate });

/** Routes that learn their habits together, and the best plans that those have given. */
type School = { routes: Route[]; elite: Candidate[]; tried: number };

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

  /** The plainest plan, and one from each list of steps given. These are made whatever the budget. */
  start(guesses: Step[][]): void {
    const { rough, routes } = this;
    this.setHorizon();
    this.enter(rough.adopt([], middlingHabits(routes[0]), false));
    for (const steps of guesses) {
      const builds = (route: Route): boolean => steps.some(({ type }) => type === route.builder?.index);
      this.enter(rough.adopt(steps, middlingHabits(routes.find(builds) ?? routes[0]), false));
    }
    for (const route of routes) {
      this.setHorizon();
      if (this.chains.length < 3 || this.budget.next()) this.enter(rough.adopt([], middlingHabits(route), true));
    }
  }

  /** 0 for a plan short enough to be annealed well with this budget, up to 1 for one that is far too long. */
  get bulk(): number {
    const { evaluated, spent } = this.budget;
    const perStep = evaluated / Math.max(spent, 0.01) / (this.best?.steps.length ?? 1);
    return Math.max(0, Math.min(1, Math.log(300 / perStep) / Math.log(10)));
  }

  private breed(school: School): void {
    const { random } = this;
    const { routes, elite } = school;
    const isFull = elite.length >= TUNING.elite;
    const threshold = isFull ? elite[elite.length - 1].cost : Infinity;
    const models = elite.map(({ habits }) => habits);
    const parent = isFull && school.tried++ > 2 * TUNING.elite ? random.pick(elite) : undefined;
    let candidate: Candidate | undefined;
    if (!parent) candidate = this.rough.adopt([], randomHabits(random.pick(routes), random), true, threshold);
    else if (random.chance(TUNING.reopen * Math.min(1, school.tried / 400))) {
      const habits = random.chance(0.5) ? parent.habits : habitsLike(models, parent.habits.route, random);
      candidate = this.rough.reopen(parent, habits, threshold);
    } else {
      const route = random.chance(0.7) ? parent.habits.route : random.pick(routes);
      candidate = this.rough.adopt([], habitsLike(models, route, random), true, threshold);
    }
    if (!candidate || elite.some(({ cost }) => cost === candidate.cost)) return;
    school.elite = [...elite, candidate].sort((a, b) => a.cost - b.cost).slice(0, TUNING.elite);
    this.afterTurn(chainOf(candidate), this.rough);
  }

  /** Tunes the habits alone. Routes to advanced constructors need other habits than the rest, so they learn apart. */
  learn(): void {
    const { budget } = this;
    const schools = [false, true]
      .map((isAdvanced) => this.routes.filter((route) => (route.advancedBuilder !== undefined) === isAdvanced))
      .flatMap((routes): School[] => (routes.length > 0 ? [{ routes, elite: [], tried: 0 }] : []));
    const from = budget.spent;
    const costOf = ({ elite }: School): number => elite[0]?.cost ?? Number.MAX_VALUE;
    this.setHorizon();
    for (let turn = 0; budget.spent < from + TUNING.learn + TUNING.raceBig * this.bulk && budget.next(); turn++) {
      const ranked = schools.toSorted((a, b) => costOf(a) - costOf(b));
      this.breed(ranked[turn % 3 === 2 ? ranked.length - 1 : 0]);
    }
    if (TUNING.log) for (const s of schools) (globalThis as any).console.log(budget.evaluated, s.elite.map((c) => `${c.habits.route.builder?.unit.id}:${Math.exp(Math.abs(c.cost)).toFixed(0)}`).join(' '), TUNING.log > 1 ? JSON.stringify(s.elite[0].habits, (k, v) => k === 'route' ? undefined : typeof v === 'number' ? +v.toFixed(2) : v) : '');
    this.chains.push(...schools.flatMap(({ elite }) => elite.map(chainOf)));
  }

  /** Runs the chains in turn until the budget is `until` spent. `heat` is given how far that has come. */
  private cycle(annealer: Annealer, until: number, heat: (progress: number) => Heat): void {
    const { budget, chains } = this;
    const from = budget.spent;
    for (let turn = 0; budget.spent < until && !budget.stop && chains.length > 0; turn++) {
      const chain = chains[turn % chains.length];
      annealer.run(chain, TURN, heat((budget.spent - from) / (until - from)));
      this.afterTurn(chain, annealer);
    }
  }

  /**
   * At each stage the worst chains give way to copies of the best, and there are fewer of them. Returns those dropped.
   * A bulky plan is worked through from its start to its end, since a change early on undoes the tuning of all after it.
   */
  anneal(until: number): Chain[] {
    const { bulk } = this;
    const from = this.budget.spent;
    const stages = 10;
    const length = this.best?.steps.length ?? 1;
    const affordable = (this.budget.evaluated / Math.max(from, 0.01)) * (until - from);
    const size = Math.max(1, Math.min(24, affordable / (TUNING.perStep * length)));
    const [hot, cold] = [(TUNING.hot * (1 - 0.6 * bulk)) / (length + 10), TUNING.cold / (length + 10)];
    const sweep = TUNING.sweep * bulk;
    const dropped: Chain[] = [];
    for (let stage = 0; stage < stages && this.chains.length > 0; stage++) {
      const count = Math.ceil(size * (1 - stage / stages));
      const ranked = this.chains.sort(byBest);
      const kept = ranked.slice(0, stage === 0 ? count : Math.ceil(count * 0.75));
      dropped.push(...ranked.slice(kept.length));
      this.chains = Array.from({ length: count }, (_, index) => kept[index] ?? chainOf(kept[index % kept.length].best));
      this.cycle(this.rough, from + ((until - from) * (stage + 1)) / stages, (within) => {
        const progress = (stage + within) / stages;
        return {
          temperature: hot * (cold / hot) ** progress,
          regrowing: TUNING.regrow + TUNING.regrowBig * bulk * (1 - progress),
          from: sweep * 0.6 * progress ** 2,
          to: 1 - sweep * 0.8 * (1 - progress),
        };
      });
      if (TUNING.log) (globalThis as any).process.stdout.write(`${Math.exp(Math.abs(this.best?.cost ?? 0)).toFixed(1)} `);
    }
    return dropped;
  }

  /** Goes on from the best chain with walks that go round buildings. */
  polish(until: number): void {
    const { bulk } = this;
    const replayed = this.chains.flatMap(({ best }) => this.exact.adopt(best.steps, best.habits, false) ?? []);
    this.chains = replayed.map(chainOf).sort(byBest).slice(0, 1);
    if (TUNING.log) (globalThis as any).process.stdout.write(`| ${Math.exp(Math.abs(this.best?.cost ?? 0)).toFixed(1)} `);
    const temperature = TUNING.polishT / ((this.best?.steps.length ?? 0) + 10);
    this.cycle(this.exact, until, (progress) => ({ temperature, regrowing: 0.05, from: TUNING.sweep * bulk * (0.4 + 0.4 * progress), to: 1 }));
    if (TUNING.log) (globalThis as any).console.log(`${Math.exp(Math.abs(this.best?.cost ?? 0)).toFixed(1)} bulk ${bulk.toFixed(2)} len ${this.best?.steps.length}`);
  }
}
