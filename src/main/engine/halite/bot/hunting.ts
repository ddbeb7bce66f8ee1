import type { ShipTask } from '../../../../shared/halite/explanation';
import type { Cell, Ship } from '../../../../shared/halite/game';
import { collisionValue } from './collisions';
import { nearestOf } from './endgame';
import { basesOf, type Survey } from './survey';

const GUARD_RADIUS = 3;
/** What a light enemy beside our base is expected to cost us. */
const INTRUDER_HARM = 300;
/** A ship with less is not worth a chase, and one with more is about to run for home. */
const LEAN = 150;
const LADEN = 800;

export type Chase = { task: ShipTask; target: Cell };
type Hunt = Chase & { prey: Ship; hunter: Ship; gain: number };

/**
 * The ships that are worth more as weapons than as miners: to cut off a laden enemy, or in the last turns to guard a
 * base against an intruder. The best hunt has the first pick of ships.
 */
export function chasesOf(survey: Survey): Map<Ship, Chase> {
  const light = survey.ships.filter(({ cargo }) => cargo < survey.parameters.hunterCargo);
  const hunts = survey.enemies.flatMap((prey) => huntFor(survey, prey, light) ?? []).sort((a, b) => b.gain - a.gain);
  const chases = new Map<Ship, Chase>();
  const isFree = (ship: Ship): boolean => !chases.has(ship);
  for (const wanted of hunts) {
    const hunt = isFree(wanted.hunter) ? wanted : huntFor(survey, wanted.prey, light.filter(isFree));
    if (hunt) chases.set(hunt.hunter, hunt);
  }
  return chases;
}

/** By the nearest ship that can reach the prey, if that beats its mining. */
function huntFor(survey: Survey, prey: Ship, free: Ship[]): Hunt | undefined {
  const { torus, turnsLeft, parameters } = survey;
  const home = survey.baseDistance[survey.me];
  const ending = turnsLeft < parameters.huntTurns;
  const intrudes = ending && home[prey.cell] <= GUARD_RADIUS && prey.cargo < INTRUDER_HARM;
  if (prey.cargo < LEAN && !intrudes) return undefined;
  const stepsOf = ({ cell }: Ship): number => torus.distance(cell, prey.cell);
  const near = free.filter((ship) => stepsOf(ship) <= (ending ? turnsLeft : parameters.huntRadius));
  if (near.length === 0) return undefined;
  const base = nearestOf(survey, basesOf(survey.position.players[prey.owner]), prey.cell);
  const runs = !intrudes && (ending || prey.cargo > LADEN);
  const [hunter] = near
    .filter(({ cell }) => !runs || torus.distance(cell, base) <= torus.distance(prey.cell, base) + 2)
    .sort((a, b) => stepsOf(a) - stepsOf(b));
  if (!hunter) return undefined;

  const steps = stepsOf(hunter);
  const turnsToMine = Math.min(steps + 2, Math.max(0, turnsLeft - home[hunter.cell] - 3));
  const forgone = survey.yieldOf(hunter) + (ending ? hunter.cargo : 0) + survey.turnValue * turnsToMine;
  const value = collisionValue(survey, hunter, prey, prey.cell) + (intrudes ? INTRUDER_HARM : 0);
  const gain = (parameters.catchChance * value) / (1 + 0.1 * steps) - forgone;
  if (gain <= 0) return undefined;
  const ahead = nearestOf(survey, [...torus.steps.subarray(5 * prey.cell + 1, 5 * prey.cell + 5)], base);
  const target = intrudes || ahead === base ? prey.cell : ahead;
  return { task: intrudes ? 'guard' : 'hunt', target, prey, hunter, gain };
}
