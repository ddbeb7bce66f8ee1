import type { Cell, Ship } from '../../../../shared/halite/game';
import { HOLD, NOBODY, type Survey } from './survey';

/**
 * What the owner of `ship` gains, in halite, over the mean of its opponents if the ship meets `other` on a square.
 * Both ships are lost and the spill goes to whoever controls the square, who is often inspired as it mines it.
 */
export function collisionValue(survey: Survey, ship: Ship, other: Ship, cell: Cell, cargo = ship.cargo): number {
  const { parameters, turnsLeft } = survey;
  const rivals = Math.max(1, survey.position.players.length - 1);
  // Spills keep feeding ships after the map has run dry.
  const shipValue = Math.max(
    survey.shipValue,
    parameters.shipFloor * survey.turnValue * Math.min(turnsLeft, FORESIGHT),
  );
  const ownFleet = survey.position.players[ship.owner].ships.length;
  const otherFleet = survey.position.players[other.owner].ships.length;
  const lead = (parameters.fleetTrade * (ownFleet - otherFleet)) / (ownFleet + otherFleet);
  const ships = shipValue * (1 - (1 + lead) / rivals + parameters.shipLoss);
  const spill = cargo + other.cargo;
  const ownStake = cargo + (ship.cell === cell ? survey.yieldOf(ship) : 0);
  const otherStake = other.cargo + (other.cell === cell ? survey.yieldOf(other) : 0);
  const stakes = otherStake / rivals - ownStake - ships;
  const baseOwner = survey.baseOwner[cell];
  if (baseOwner !== NOBODY) return stakes + (baseOwner === ship.owner ? spill : -spill / rivals);

  const control = survey.control[ship.owner][cell];
  const own = Math.max(0, control - survey.controlBy(ship, cell)) + parameters.controlDoubt;
  const theirs =
    Math.max(0, survey.totalControl[cell] - control - survey.controlBy(other, cell)) + parameters.controlDoubt;
  const share = (own * own) / (own * own + theirs * theirs);
  const ownWorth = spillWorth(survey, ship.owner, cell, turnsLeft);
  const theirWorth = spillWorth(survey, other.owner, cell, turnsLeft);
  return stakes + spill * (share * ownWorth - ((1 - share) * theirWorth) / rivals);
}

/** Turns for which today's income is a fair guide. */
const FORESIGHT = 120;
/** Turns to reach a spill and mine most of it. */
const SALVAGE_TURNS = 8;
/** By the inspiring ships that remain after the collision. */
const INSPIRED_CHANCE = [0.15, 0.5, 0.85, 1];
/** Mining a spill takes turns that had other uses. */
const PLAIN_WORTH = 0.8;

function spillWorth(survey: Survey, player: number, cell: Cell, turnsLeft: number): number {
  const time = Math.min(1, Math.max(0, (turnsLeft - survey.baseDistance[player][cell] - 2) / SALVAGE_TURNS));
  const inspired = INSPIRED_CHANCE[Math.min(3, Math.max(0, survey.inspirers(player, cell) - 1))];
  return time * (PLAIN_WORTH + inspired * (survey.parameters.wreckWorth - PLAIN_WORTH));
}

/** The most that a ship with this cargo loses if an enemy on or beside a square meets it there, times that one's daring. */
export function worstLoss(survey: Survey, daring: number[], ship: Ship, cell: Cell, cargo: number): number {
  let worst = 0;
  for (let step = 0; step < 5; step++) {
    const other = survey.shipAt[survey.torus.steps[5 * cell + step]];
    if (other === undefined || other.owner === ship.owner) continue;
    worst = Math.max(worst, -daring[other.owner] * collisionValue(survey, ship, other, cell, Math.min(HOLD, cargo)));
  }
  return worst;
}
