// The anytime search: a race between the ways up the tech tree, annealing of a population that thins out, and a polish
// on the simulator.
import { acceptanceThreshold } from '../../../anytime/annealing';
import type { Budget } from '../../../anytime/budget';
import type { Random } from '../../../anytime/random';
import { Estimate } from '../games/estimate';
import { SimulatedGame } from '../games/simulated-game';
import type { TechPath } from '../model/catalogue';
import { MAKE, RETIRE, type Run, run } from '../model/runs';
import { ScoringPolicy } from '../rollout/policy';
import { nudged, type PolicyParameters, usualParameters } from '../rollout/policy-parameters';
import type { SearchSpace } from '../space/space';
import { byCost, type Candidate, Evaluator } from './evaluator';
import { EvolutionStrategy } from './evolution-strategy';
import { type Change, Moves } from './moves';

/** The shares of the budget by which each stage ends. */
const STAGES = { tuning: 0.2, annealing: 0.86, pruning: 0.94, polish: 0.96, lastPruning: 0.98 };
/** For deadlines within the `latest` share of a plan's length: the most of the budget, and the temperature for each second. */
const CATCHING_UP = { latest: 0.75, share: 0.25, heat: 0.004 };
/** For plans of at least this many runs. */
const RETUNING = { runs: 40, stages: 5, share: 0.35 };
/** Moves that a chain makes before the next has its turn. */
const TURN = 24;
/** The most that an advanced path is allowed for what it will yet gain. */
const LATE_BLOOM = 0.05;
/** Temperatures, which are divided by the plan's length in runs. */
const HEAT = { hot: 0.12, cold: 0.003, polish: 0.01 };
/** The population is as large as leaves each chain this many moves for each of its runs. */
const MOVES_PER_RUN = 40;
const MOST_CHAINS = 24;
/** A move that gains this much counts as one success. */
const USUAL_GAIN = 0.003;
const [ROUNDS, PRUNING_ROUND] = [10, 3];
/** The estimate is given up for a problem where its score is off by more than this share. */
const MOST_ERROR = 0.15;
/** A move is simulated only if the estimate finds it no worse than this. */
const SCREEN = 0.002;
/** The energy that the estimate keeps in hand where no stall is allowed. */
const ENERGY_MARGIN = 60;

/** One line of descent: where it stands, and the best that it has seen. */
type Chain = { current: Candidate; best: Candidate };

const chainOf = (candidate: Candidate): Chain => ({ current: candidate, best: candidate });

const lessOne = ({ builder, kind, type, count, target, lean }: Run): Run[] =>
  kind === MAKE && count > 1 ? [run(builder, kind, type, count - 1, target, lean)] : [];

export class AnytimeSearch {
  readonly exact: Evaluator;
  /** The estimate, unless it proves too far off. */
  private quick: Evaluator;
  private chains: Chain[] = [];
  /** What led after each round, and what gave way; the latest first. */
  private readonly dropped: Candidate[] = [];
  private readonly policy: ScoringPolicy;
  private readonly moves: Moves;
  private readonly usual: PolicyParameters[];
  /** The best candidate that is not yet published, and when to do so: by evaluations, so that a search repeats exactly. */
  private unpublished: Candidate | undefined;
  private lowest = Infinity;
  private publishAt = 0;

  /** `publish` is called while `exact` holds a finished game that is worth writing out. */
  constructor(
    private readonly space: SearchSpace,
    private readonly random: Random,
    private readonly budget: Budget,
    private readonly publish: () => void,
  ) {
    const { world, kept, targets, problem } = space;
    this.usual = usualParameters(space);
    this.policy = new ScoringPolicy(space, this.usual[0]);
    this.moves = new Moves(space, random);
    this.exact = new Evaluator(space, new SimulatedGame(space, world, kept), this.policy);
    this.quick = new Evaluator(
      space,
      new Estimate(world, kept, targets, problem.constraints.noEnergyStall ? ENERGY_MARGIN : 0),
      this.policy,
    );
  }

  /** An advanced path gains more than others from the rest of a search, and the more so, the shorter that is. */
  private allowance({ advancedBuilder }: TechPath): number {
    const { spent, evaluated } = this.budget;
    const isLateBloomer = advancedBuilder && this.space.objective.most && !this.space.objective.most.unit;
    return isLateBloomer ? (LATE_BLOOM * Math.max(0, 1 - spent / STAGES.annealing)) / (1 + evaluated / 10_000) : 0;
  }

  private readonly byHope = ({ best: a }: Chain, { best: b }: Chain): number =>
    a.cost - this.allowance(a.parameters.path) - b.cost + this.allowance(b.parameters.path);

  get best(): Candidate | undefined {
    return this.chains.toSorted(this.byHope)[0]?.best;
  }

  /** Plays a candidate on the simulator, and publishes it. */
  private confirm({ runs, parameters }: Candidate): Candidate | undefined {
    const confirmed = this.exact.play(runs, parameters, false);
    if (confirmed) this.publish();
    return confirmed;
  }

  private notice(candidate: Candidate): void {
    if (candidate.cost < this.lowest) [this.lowest, this.unpublished] = [candidate.cost, candidate];
    const { evaluated } = this.budget;
    if (!this.unpublished || evaluated < this.publishAt) return;
    this.confirm(this.unpublished);
    this.unpublished = undefined;
    this.publishAt = evaluated + Math.min(20_000, 300 + 2 * evaluated);
  }

  private enter(runs: readonly Run[], parameters: PolicyParameters, grows: boolean): void {
    const { most, mostAt } = this.space.objective;
    const cost = this.best?.cost;
    this.moves.horizon = most ? mostAt : cost === undefined ? 300 : Math.min(720, Math.exp(cost));
    const candidate = this.quick.play(runs, parameters, grows);
    if (candidate) this.chains.push(chainOf(candidate));
  }

  /** Makes the first plans whatever the budget: the plainest, one for each guess, and one for each path. */
  start(guesses: Run[][]): void {
    const { usual, quick, exact } = this;
    const enterFirst = (): void => {
      this.enter([], usual[0], false);
      for (const parameters of usual.slice(1, 3)) this.enter([], parameters, true);
      for (const runs of guesses) {
        const leadsTo = ({ path }: PolicyParameters): boolean => runs.some(({ type }) => type === path.builder?.index);
        this.enter(runs, usual.find(leadsTo) ?? usual[0], false);
      }
    };
    enterFirst();
    const { best } = this;
    // An amount at a time rises in steps, where a second's error may look like much.
    const sizeOf = ({ rollout: { card, game } }: Evaluator): number =>
      this.space.objective.most ? game.economy.metalProduced : card.score;
    const estimated = best && quick.costOf(best.runs, best.parameters, false) < Infinity ? sizeOf(quick) : Number.NaN;
    const isConfirmed = best && this.confirm(best) !== undefined;
    if (!best || (isConfirmed && Math.abs(estimated - sizeOf(exact)) > MOST_ERROR * estimated)) {
      [this.quick, this.chains] = [exact, []];
      enterFirst();
    }
    if (!isConfirmed) for (const { best } of this.chains) this.confirm(best);
    this.publishAt = 100;
    for (const parameters of usual.slice(3)) if (this.budget.next()) this.enter([], parameters, true);
  }

  /** Finds good plans by the policy alone. */
  prepare(): void {
    this.tune(this.usual, [], STAGES.tuning);
    this.catchUp();
    this.retune();
    if (this.unpublished) this.confirm(this.unpublished);
    this.unpublished = undefined;
  }

  /** Improves them run by run. */
  improve(): void {
    this.anneal();
    const [chain] = this.chains.sort(this.byHope);
    if (chain) this.prune(chain, this.quick, STAGES.pruning);
    this.polish();
  }

  /** Tunes the policy for every path, and drops the weaker half of the paths again and again. */
  private tune(starts: PolicyParameters[], opening: readonly Run[], share: number): void {
    const { budget, random } = this;
    const strategies = starts.map((parameters) => new EvolutionStrategy(parameters));
    const rounds = Math.ceil(Math.log2(strategies.length)) + 1;
    const from = budget.spent;
    for (let round = 0; round < rounds; round++) {
      const hopeOf = ({ cost, path }: EvolutionStrategy): number => cost - this.allowance(path);
      const open = strategies.sort((a, b) => hopeOf(a) - hopeOf(b)).slice(0, Math.ceil(strategies.length / 2 ** round));
      const end = from + (1 - from) * share * ((round + 1) / rounds) ** 1.5;
      for (let turn = 0; budget.spent < end && budget.next(); turn++) {
        const candidate = open[turn % open.length].step(this.quick, random, opening);
        if (candidate) this.notice(candidate);
      }
    }
    this.chains.push(...strategies.flatMap(({ elite }) => elite.slice(0, 2)).map(chainOf));
  }

  /**
   * A tight deadline turns on the first few runs, which a search of whole plans seldom gets right. If the best plan is
   * late, those are searched on their own, where a rollout is short, and the policy is tuned to go on from them.
   */
  private catchUp(): void {
    const { budget, random, best, space } = this;
    const { rollout } = this.quick;
    if (!best) return;
    this.quick.costOf(best.runs, best.parameters, false);
    const focus = space.objective.milestones.findLast(({ by }, index) => rollout.card.metAt[index] > by)?.by;
    if (focus === undefined || focus > CATCHING_UP.latest * this.moves.horizon) return;
    rollout.focus = focus;
    let current = this.quick.play(best.runs, best.parameters, false) ?? best;
    const cooling = { hot: CATCHING_UP.heat * focus, cold: CATCHING_UP.heat * focus };
    for (const end = budget.spent + CATCHING_UP.share; current.cost > 0 && budget.spent < end && budget.next(); ) {
      const change = this.propose(current);
      const threshold = acceptanceThreshold(current.cost, cooling, 0, random);
      current = (change && this.quick.play(change.runs, change.parameters, change.grows, threshold)) ?? current;
    }
    rollout.focus = Infinity;
    this.tune(
      [best.parameters],
      current.runs.filter(({ kind }) => kind !== RETIRE),
      STAGES.tuning / 2,
    );
  }

  /** What pays changes as a base grows, so a long plan's policy is tuned again for ever later parts of it. */
  private retune(): void {
    for (let stage = 1; stage <= RETUNING.stages; stage++) {
      const { runs, parameters } = this.best ?? {};
      if (!runs || !parameters || (stage === 1 && runs.length < RETUNING.runs)) return;
      const opening = runs
        .slice(0, runs.length * (stage / (RETUNING.stages + 1)) ** 1.5)
        .filter(({ kind }) => kind !== RETIRE);
      this.tune([parameters], opening, RETUNING.share / RETUNING.stages);
    }
  }

  private propose({ runs, parameters }: Candidate): (Change & Pick<Candidate, 'parameters'>) | undefined {
    const { random } = this;
    const change = this.moves.change(runs);
    return change && { ...change, parameters: change.isRegrowth ? nudged(parameters, random) : parameters };
  }

  /** Chains are costed again, since what is nearly done now counts for less. */
  private setHope(hope: number): void {
    const { quick } = this;
    if (!this.space.objective.most?.total?.endsWith('Income') || quick === this.exact) return;
    quick.rollout.card.hope = hope;
    const again = (old: Candidate): Candidate => quick.play(old.runs, old.parameters, false) ?? old;
    this.chains = this.chains.map(({ current, best }) => ({ current: again(current), best: again(best) }));
    this.lowest = Math.min(...this.chains.map(({ best }) => best.cost));
  }

  /** In each round the worst chains give way to copies of the best, and there are fewer of them. */
  private anneal(): void {
    const { budget, random, quick } = this;
    const from = budget.spent;
    const length = (this.best?.runs.length ?? 0) + 10;
    const affordable = (budget.evaluated / Math.max(from, 0.01)) * (STAGES.annealing - from);
    const size = Math.max(0.6, Math.min(MOST_CHAINS, affordable / (MOVES_PER_RUN * length)));
    const cooling = { hot: HEAT.hot / length, cold: HEAT.cold / length };
    for (let round = 0; round < ROUNDS && this.chains.length > 0; round++) {
      this.setHope(1 - (round / (ROUNDS - 1)) ** 2);
      const count = Math.ceil(size * (1.5 - (1.5 * round) / ROUNDS) * (1 - round / (2 * ROUNDS)));
      const kept = this.chains.sort(this.byHope).slice(0, round === 0 ? count : Math.ceil(count * 0.75));
      this.dropped.unshift(...[kept[0], ...this.chains.slice(kept.length)].map(({ best }) => best));
      this.chains = Array.from({ length: count }, (_, index) => kept[index] ?? chainOf(kept[index % kept.length].best));
      const end = from + ((STAGES.annealing - from) * (round + 1)) / ROUNDS;
      // What a plan is better without hides its neighbours from single edits, so it goes while there is time for them.
      if (round === PRUNING_ROUND) {
        this.prune(this.chains[0], quick, end);
        this.chains[0].current = this.chains[0].best;
      }
      for (let move = 0; budget.spent < end && budget.next(); move++) {
        const chain = this.chains[Math.floor(move / TURN) % count];
        const threshold = acceptanceThreshold(
          chain.current.cost,
          cooling,
          (budget.spent - from) / (STAGES.annealing - from),
          random,
        );
        const change = this.propose(chain.current);
        const next = change && quick.play(change.runs, change.parameters, change.grows, threshold);
        if (!next) continue;
        if (next.cost < chain.current.cost)
          this.moves.reward(Math.min(3, Math.sqrt((chain.current.cost - next.cost) / USUAL_GAIN)));
        chain.current = next;
        if (next.cost < chain.best.cost) chain.best = next;
        this.notice(chain.best);
      }
    }
  }

  /** Takes out of a chain's best plan, last first, each run that it does as well without. */
  private prune(chain: Chain, evaluator: Evaluator, until: number): void {
    const { budget } = this;
    const [{ types }, { catalogue }] = [this.space.world, this.space];
    for (let at = chain.best.runs.length - 1; at >= 0 && budget.spent < until; at--) {
      const { runs, parameters, cost } = chain.best;
      const pruned = runs[Math.min(at, runs.length - 1)];
      const { builder, kind, type } = pruned;
      const isLast = !runs.some((other, index) => index > at && other.builder === builder && other.kind !== RETIRE);
      const shorter = runs.toSpliced(at, 1, ...lessOne(pruned), ...(isLast ? [run(builder, RETIRE)] : []));
      // A converter goes with a plant that fed it.
      const plant = shorter.findLastIndex(
        (other) => other.kind === MAKE && !types[other.type].mobile && catalogue.output[other.type] > 0,
      );
      if (kind === MAKE && types[type].converterCapacity > 0 && plant >= 0)
        shorter.splice(plant, 1, ...lessOne(shorter[plant]));
      if (kind !== RETIRE && budget.next()) chain.best = evaluator.play(shorter, parameters, false, cost) ?? chain.best;
    }
  }

  /** Goes on from the best chain on the simulator, which finds what the estimate misses by half seconds. */
  private polish(): void {
    const { budget, random, quick, exact } = this;
    const ranked = [...this.chains.sort(this.byHope).map(({ best }) => best), ...this.dropped];
    const confirmed: Candidate[] = [];
    for (const candidate of new Set(ranked)) {
      if (confirmed.length < 4) confirmed.push(...[this.confirm(candidate) ?? []].flat());
    }
    if (confirmed.length === 0) return;
    const chain = chainOf(confirmed.sort(byCost)[0]);
    const temperature = HEAT.polish / (chain.best.runs.length + 10);
    const screenFor = ({ runs, parameters }: Candidate): number =>
      quick === exact || !exact.rollout.card.isKept ? Infinity : quick.costOf(runs, parameters, false) + SCREEN;
    exact.costOf(chain.best.runs, chain.best.parameters, false);
    for (let screen = screenFor(chain.current); budget.spent < STAGES.polish && budget.next(); ) {
      const change = this.propose(chain.current);
      if (!change || (screen < Infinity && quick.costOf(change.runs, change.parameters, change.grows, screen) > screen))
        continue;
      const threshold = acceptanceThreshold(chain.current.cost, { hot: temperature, cold: temperature }, 0, random);
      const next = exact.play(change.runs, change.parameters, change.grows, threshold);
      if (!next) continue;
      chain.current = next;
      if (next.cost < chain.best.cost) chain.best = next;
      screen = screenFor(next);
    }
    this.prune(chain, exact, STAGES.lastPruning);
    // What pruning leaves of the budget goes to edits that gain and add no run.
    while (budget.next()) {
      const change = this.propose(chain.best);
      const next = change && exact.play(change.runs, change.parameters, change.grows, chain.best.cost);
      if (next && next.cost < chain.best.cost && next.runs.length <= chain.best.runs.length) chain.best = next;
    }
    this.confirm(chain.best);
  }
}
