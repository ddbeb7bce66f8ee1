// Judges written plans against the objective, on the same simulator that shows them to the user.
import { describeGoal, INCOMES } from '../../../../../shared/bar/goal';
import { ordersOf, ownerOf } from '../../../../../shared/bar/owners';
import type { Plan } from '../../../../../shared/bar/plan';
import type { Span } from '../../../../../shared/bar/result';
import type { FoundPlan, PlanFigures } from '../../../../../shared/bar/search';
import { LIMITS } from '../../../../../shared/limits';
import { simulate, type World } from '../../sim';
import { SimulatedGame } from '../games/simulated-game';
import { keptOf } from '../model/kept';
import type { Milestone, Scorecard } from '../objective/objective';
import { withoutEnd } from '../space/own-plan';
import type { SearchSpace } from '../space/space';
import { Rollout } from './rollout';

/** What breaking a constraint adds to a rank: any plan that keeps the hard ones beats any that does not. */
const BROKEN = { hard: 100, soft: 0.3 };
const TRACE = 1e-9;

/** `rank` orders plans, lowest first. It is Infinity if an order fails or the goal is never reached. */
export type Judged = { plan: Plan; score: number; rank: number; card: Scorecard };

export function judge(space: SearchSpace, plan: Plan, world: World = space.world): Judged {
  const { player, targets, allies, objective } = space;
  const rollout = new Rollout(space, new SimulatedGame(space, world, keptOf(plan, player, world, targets, allies)));
  rollout.isWatching = true;
  rollout.restart([]);
  rollout.advance(Infinity);
  const { card, game } = rollout;
  const broken = objective.constraints.reduce((sum, { isSoft }, index) => {
    const excess = card.excessOf(index);
    return excess > TRACE ? sum + (isSoft ? BROKEN.soft + excess / 100 : BROKEN.hard + excess) : sum;
  }, 0);
  const isSound = Number.isFinite(card.score) && !game.isFlawed;
  return { plan, score: card.score, rank: isSound ? objective.costOf(card.score) + broken : Infinity, card };
}

/** What the charts show at the goal's time, unless reclaim swells it: the ranking counts only lasting income. */
function chartedIncome(space: SearchSpace, plan: Plan, income: (typeof INCOMES)[number]): number | undefined {
  const { assets, objective, player } = space;
  const { mostAt } = objective;
  const { actors, players } = simulate({ ...plan, settings: { ...plan.settings, until: mostAt } }, assets);
  const reclaims = ordersOf(plan, player).filter(({ type }) => type === 'reclaim' || type === 'reclaimArea');
  const isReclaim = ({ to, order }: Span): boolean => to >= mostAt - 1 && reclaims.some(({ id }) => id === order);
  return actors.some(({ spans }) => spans.some(isReclaim)) ? undefined : players[player].samples[income][mostAt];
}

/** A plan's figures as the user gets them. */
export function figuresOf(space: SearchSpace, { plan, card: ranked }: Judged): PlanFigures {
  const { problem, objective, player, world, ownWorld } = space;
  const { card } = world === ownWorld ? { card: ranked } : judge(space, plan, ownWorld);
  const income = INCOMES.find((name) => name === objective.most?.total);
  const score = (income && chartedIncome(space, plan, income)) ?? card.score;
  const isBroken = (index: number): boolean => Math.max(card.excessOf(index), ranked.excessOf(index)) > TRACE;
  const broken = objective.constraints
    .filter(({ isSoft }, index) => !isSoft && isBroken(index))
    .map(({ label }) => label);
  const metAt = (index: number): number =>
    card.metAt[objective.milestones.indexOf(objective.constraints[index].milestone as Milestone)];
  const seconds = Math.max(60, objective.most ? objective.lastTime : Math.max(score, ...card.metAt));
  const orders = ordersOf(plan, player).length;
  return {
    score,
    // The goal's deadlines are the first constraints.
    deadlines: problem.goal.deadlines.map((_, index) => metAt(index)),
    reached: (objective.most ? score > 0 : score < Infinity) && broken.length === 0,
    broken,
    orders,
    ordersAMinute: (60 * orders) / seconds,
    poorWind: world === ownWorld ? undefined : { speed: world.meanWind, score: ranked.score },
  };
}

/** Undefined if the plan has a problem that the user's own did not, or never reaches the goal in its own wind. */
export function found(space: SearchSpace, judged: Judged): FoundPlan | undefined {
  const { assets, problem, objective, player, ownResult } = space;
  const plan = withoutEnd(judged.plan);
  const { problems, end } = simulate(plan, assets);
  const isNew = ({ order }: { order: string }): boolean =>
    ownerOf(plan, order) === player || ownResult.problems.every((old) => old.order !== order);
  const figures = figuresOf(space, judged);
  if (problems.some(isNew) || figures.score === Infinity) return undefined;
  // An income may be reached, and a repeat go on, after the last order has ended.
  const last = Math.max(...judged.card.metAt.filter(Number.isFinite), objective.most ? 0 : figures.score);
  const until = objective.most
    ? Math.max(objective.lastTime, Math.ceil(last))
    : last > end
      ? Math.ceil(last)
      : undefined;
  const name =
    problem.goal.type === 'sooner' ? `${problem.plan.name}, sooner` : describeGoal(problem.goal, assets.data);
  return {
    ...figures,
    rank: judged.rank,
    plan: { ...plan, name: name.slice(0, LIMITS.nameLength), settings: { ...plan.settings, until } },
  };
}
