import type { Cell } from './game';

export type ShipTask = 'mine' | 'return' | 'final-return' | 'build' | 'hunt' | 'guard';

/** Why our bot played its last turn as it did. */
export type TurnExplanation = {
  ships: { id: number; task: ShipTask; target: Cell }[];
  /** `turnsSaved` is in ship-turns, after paying for the dropoff. */
  plannedDropoffs: { cell: Cell; turnsSaved: number }[];
  /** What one more ship would bring home, in halite. */
  shipValue: number;
};

export type ShipExplanation = {
  /** By cell: the turns to fill up and get home by mining there. Lower is better; Infinity where it would not go. */
  scores: Float32Array;
  /** Squares near this ship where it expects to lose by a collision. */
  unsafe: Cell[];
};

export const TASK_LABELS: Record<ShipTask, string> = {
  mine: 'Mine',
  return: 'Unload',
  'final-return': 'Unload for the last time',
  build: 'Build a dropoff',
  hunt: 'Hunt',
  guard: 'Guard',
};
