import { distance, type Rect } from '../../../shared/geometry';
import type { GameMap, Point } from '../../../shared/map';
import type { Circle } from '../../../shared/plan';
import type { Placed } from '../../../shared/site';
import type { GameData, Unit } from '../../../shared/units';

/** The buildings and frames standing now that touch the area. */
export type Standing = { near(area: Rect): Placed[] };
export const NOTHING_STANDING: Standing = { near: () => [] };

/** x, z pairs from the start to the stop, and the running length at each in flat-ground elmos: seconds = length / speed. */
export type Route = { points: number[]; lengths: number[] };

/** `secondsTo` is Infinity where the mover cannot get within range. */
export type TravelField = { secondsTo(point: Point, range: number): number };

export type Navigator = {
  /** Stops where first within `range` of `to`. */
  route(mover: Unit, from: Point, to: Point, range: number, standing: Standing): Route | 'unreachable' | 'walled-in';
  exitBlocked(factory: Placed, product: Unit, standing: Standing): boolean;
  travelTimes(mover: Unit, from: Point): TravelField;
};

export function navigatorFor(_map: GameMap, _data: GameData, _dangerZones: Circle[]): Navigator {
  return {
    route(_mover, from, to, range) {
      const away = distance(from, to);
      if (away <= range) return { points: [from.x, from.z], lengths: [0] };
      const share = 1 - range / away;
      const points = [from.x, from.z, from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share];
      return { points, lengths: [0, away - range] };
    },
    exitBlocked: () => false,
    travelTimes: (mover, from) => ({
      secondsTo: (point, range) => Math.max(0, distance(from, point) - range) / mover.speed,
    }),
  };
}
