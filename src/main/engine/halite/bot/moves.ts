import type { ShipTask } from '../../../../shared/halite/explanation';
import type { Cell, Ship } from '../../../../shared/halite/game';
import type { Homeward } from './homeward';
import type { Mining, MiningPlan } from './mining';
import type { Survey } from './survey';

export type Assignment = {
  ship: Ship;
  task: ShipTask;
  target: Cell;
  plan?: MiningPlan;
  /** The way of a returning ship. */
  homeward?: Homeward;
  /** Turns for which enemies have held up a returning ship. */
  waited: number;
  /** What a turn of a returning ship will be worth at the base that it is bound for. */
  turnValue: number;
};

/** What each of a ship's five moves costs its task, in halite. Only the differences matter. */
export function moveCosts(survey: Survey, mining: Mining, assignment: Assignment): number[] {
  const { ship, task, plan, homeward } = assignment;
  const costs: number[] = [];
  for (let step = 0; step < 5; step++) {
    const to = survey.torus.steps[5 * ship.cell + step];
    if (task === 'mine' && plan) costs.push(towardsSquare(survey, mining, ship, plan, step));
    else if (homeward) costs.push(towardsHome(survey, homeward, assignment, to));
    else if (task === 'final-return') costs.push(towardsEnd(survey, ship, to));
    else costs.push(towardsTarget(survey, assignment, to));
  }
  return costs;
}

function towardsSquare(survey: Survey, mining: Mining, ship: Ship, plan: MiningPlan, step: number): number {
  const { torus, halite, parameters } = survey;
  const { cell } = ship;
  const { target, travel } = plan;
  const to = torus.steps[5 * cell + step];
  if (to === target) return 0;
  const rate = Math.max(1, plan.rate);
  const turn = (rate + survey.turnValue) / 2;
  if (step === 0) {
    const blocksBase = survey.baseOwner[cell] === survey.me ? 1 : 0;
    return turn * (blocksBase + Math.max(0.3, 1 - survey.yieldOf(ship) / rate));
  }
  const distance = torus.distance(cell, target);
  if (step === plan.firstStep || (travel === distance && torus.distance(to, target) < distance)) {
    const sideways = torus.across(cell, target) - torus.down(cell, target);
    const shorterAxis = step <= 2 ? sideways > 0 : sideways < 0;
    const dearer =
      step === plan.firstStep ? 0 : Math.max(2, 0.05 * (halite[to] - halite[torus.steps[5 * cell + plan.firstStep]]));
    return dearer + (shorterAxis ? parameters.longerAxis * turn : 0);
  }
  // A step aside loses two turns, unless the square that it leads to is worth two turns of mining itself.
  const instead = mining.isClaimed(to) ? 0 : 0.44 * halite[to] * survey.multiplier(ship.owner, to);
  return turn * Math.max(0.4, Math.min(2, 3 - instead / rate));
}

function towardsHome(survey: Survey, homeward: Homeward, assignment: Assignment, to: Cell): number {
  const { ship, waited } = assignment;
  const { turnValue, parameters } = survey;
  const { cell } = ship;
  const nearer = homeward.cost[to] < homeward.cost[cell];
  // Waiting out a blockade gets dearer, until the risk of running it is the lesser.
  const impatience = nearer ? 0 : parameters.impatience * turnValue * waited;
  if (to !== cell) return impatience + turnValue + 0.1 * survey.halite[cell] + homeward.cost[to];
  const mined = survey.yieldOf(ship);
  const saved = 0.1 * Math.min(mined, survey.halite[cell] / 4);
  return impatience + homeward.cost[cell] + parameters.stopToMine * assignment.turnValue - mined - saved;
}

function towardsTarget(survey: Survey, { ship, target }: Assignment, to: Cell): number {
  const burn = to === target || to === ship.cell ? 0 : Math.min(survey.turnValue, survey.moveCost(to));
  return 2 * survey.turnValue * survey.torus.distance(to, target) + burn;
}

function towardsEnd(survey: Survey, ship: Ship, to: Cell): number {
  const steps = survey.baseDistance[survey.me][to];
  const spare = survey.turnsLeft - 1 - steps;
  const late = spare < 0 ? 1 : 0.25 / (1 + spare) ** 2;
  const halite = to === ship.cell ? -survey.yieldOf(ship) : survey.moveCost(ship.cell);
  return late * ship.cargo + halite + survey.moveCost(to) + (survey.turnValue + 5) * steps;
}
