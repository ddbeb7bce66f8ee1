// Keeps a plan's orders and moves its sites.

import { distance } from '../../../../../shared/bar/geometry';
import type { Plan } from '../../../../../shared/bar/plan';
import { moveSites } from '../../../../../shared/bar/plan-edit';
import type { Placement, PlacementFigures } from '../../../../../shared/bar/search';
import { UserError } from '../../../../../shared/errors';
import type { Budget } from '../../../anytime/budget';
import { Random } from '../../../anytime/random';
import { type Assets, simulate, World } from '../../sim';
import { quickRun } from '../games/quick-run';
import { withoutEnd } from '../space/own-plan';
import { blockedLanesIn, chainsIn, type Piece, piecesOf, SiteMoves, straysIn } from './site-moves';

/** What each adds to a cost in which 0.01 is 1% of the plan's time. */
const PENALTY = { chain: 0.2, blockedLane: 0.2, stray: 0.002, elmoBetweenSites: 1e-7 };
/** Proposals in a row that may be turned down before the plan counts as having nothing to move. */
const MOST_REFUSALS = 2000;

type Resiting = {
  world: World;
  /** Lower is better, and Infinity is not allowed. */
  costOf(plan: Plan): number;
  spacing: boolean;
  random: Random;
  mayGoOn(): boolean;
};

const withPieces = (plan: Plan, pieces: Piece[]): Plan =>
  moveSites(plan, new Map(pieces.filter(({ isFixed }) => !isFixed).map((piece) => [piece.id, piece])));

const isMoved = (a: Piece, b: Piece): boolean => a.x !== b.x || a.z !== b.z || a.facing !== b.facing;

/** Hill climbing. Afterwards, whatever was moved for no gain is put back. */
function resited(plan: Plan, { world, costOf, spacing, random, mayGoOn }: Resiting): Plan {
  const original = piecesOf(plan, world);
  const moves = new SiteMoves(world, random);
  // Unasked, it leaves the chains that the user made, and makes no more.
  const tolerated = spacing ? 0 : chainsIn(original);
  const penaltyOf = (pieces: Piece[]): number =>
    PENALTY.blockedLane * blockedLanesIn(pieces) +
    PENALTY.chain * Math.max(0, chainsIn(pieces) - tolerated) +
    (spacing ? 0 : PENALTY.stray * straysIn(pieces));
  // Times move in steps of half a second, so nearness gives the slope between two steps.
  const slopeOf = (pieces: Piece[]): number =>
    PENALTY.elmoBetweenSites *
    pieces.reduce((sum, piece) => sum + (piece.after < 0 ? 0 : distance(piece, pieces[piece.after])), 0);
  const totalOf = (pieces: Piece[]): number => costOf(withPieces(plan, pieces)) + penaltyOf(pieces);
  let [pieces, total] = [original, totalOf(original)];
  for (let refusals = 0; pieces.length > 0 && refusals < MOST_REFUSALS; refusals++) {
    const moved = moves.propose(pieces);
    if (!moved) continue;
    if (!mayGoOn()) break;
    refusals = 0;
    const movedTotal = totalOf(moved);
    if (movedTotal + slopeOf(moved) < total + slopeOf(pieces)) [pieces, total] = [moved, movedTotal];
  }
  for (let index = pieces.length - 1; index >= 0; index--) {
    const restored = pieces.with(index, original[index]);
    const isAlone = pieces.every((other, at) => at === index || distance(other, pieces[index]) > 0);
    if (!isAlone || !isMoved(pieces[index], original[index]) || !moves.allows(pieces, restored)) continue;
    const restoredTotal = totalOf(restored);
    if (restoredTotal <= total) [pieces, total] = [restored, restoredTotal];
  }
  return withPieces(plan, pieces);
}

/** Counts the end, the mean time at which things are finished and, where a factory repeats, all that gets spent. */
function lateness(plan: Plan, world: World, oldEnd: number): number {
  const repeats = plan.orders.flatMap((order) =>
    order.type === 'produce' && order.count === 'repeat' ? `${order.id}#` : [],
  );
  const { finishes, end, flaws, totals } = quickRun(plan, world, 0, oldEnd + (repeats.length > 0 ? 60 : 0));
  if (flaws > 0) return Infinity;
  const times = [...finishes].flatMap(([key, time]) => (repeats.some((id) => key.startsWith(id)) ? [] : time));
  const mean = times.reduce((sum, time) => sum + time, 0) / Math.max(1, times.length);
  const spent = repeats.length > 0 ? totals.metalUsed : 0;
  return Math.log(1 + mean) + Math.log(1 + end) + Math.max(0, end - oldEnd) / 20 - Math.log(1 + spent);
}

export type PlacementOptions = { spacing: boolean; seed: number; budget: Budget };

export function improvePlacement(plan: Plan, assets: Assets, { spacing, seed, budget }: PlacementOptions): Placement {
  const world = new World(plan, assets);
  const piecesIn = (each: Plan): Piece[] => piecesOf(each, world);
  const figuresOf = (each: Plan): PlacementFigures => {
    const { end, actors, problems } = simulate(withoutEnd(each), assets);
    if (problems.length > 0)
      throw new UserError('flawed-plan', `Mend the plan's problems first. ${problems[0].message}`);
    return {
      end,
      walking: actors.reduce((sum, { breakdown }) => sum + breakdown.walk, 0),
      chains: chainsIn(piecesIn(each)),
    };
  };
  const before = figuresOf(plan);
  const improved = resited(plan, {
    world,
    costOf: (each) => lateness(each, world, before.end),
    spacing,
    random: new Random(seed),
    mayGoOn: () => budget.next(),
  });
  const original = piecesIn(plan);
  const moved = piecesIn(improved).filter((piece, index) => isMoved(piece, original[index])).length;
  return { plan: improved, moved, before, after: figuresOf(improved) };
}
