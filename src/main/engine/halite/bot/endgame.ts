import type { Cell, Ship } from '../../../../shared/halite/game';
import type { Survey } from './survey';

export function nearestOf(survey: Survey, cells: Cell[], from: Cell): Cell {
  const { torus } = survey;
  return cells.reduce((best, cell) => (torus.distance(cell, from) < torus.distance(best, from) ? cell : best));
}

/** The ships that must leave now to unload before the end, given the queue at their base. */
export function dueHome(survey: Survey): Set<Ship> {
  const { ships, bases, parameters, turnsLeft, torus } = survey;
  if (turnsLeft > torus.width + torus.height) return new Set();
  const homes = ships.map(({ cell }) => nearestOf(survey, bases, cell));
  const crowds = new Map(bases.map((base) => [base, homes.filter((home) => home === base).length]));
  return new Set(
    ships.filter(({ cell }, index) => {
      const steps = survey.baseDistance[survey.me][cell];
      const queue = parameters.finalCrowd * (crowds.get(homes[index]) ?? 0);
      return steps + 1 + (parameters.finalMargin + queue) * Math.min(1, steps / 4) > turnsLeft;
    }),
  );
}
