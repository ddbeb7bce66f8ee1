import { distance, SQUARE } from '../../../../shared/bar/geometry';
import type { GameMap, Point } from '../../../../shared/bar/map';
import type { Circle } from '../../../../shared/bar/plan';
import type { Placed } from '../../../../shared/bar/site';
import { type GameData, isMobile, type MovementClass, type Unit } from '../../../../shared/bar/units';
import { BoundedCache } from './bounded-cache';
import { type Buildings, NO_BUILDINGS } from './buildings';
import { isBarred } from './clearance';
import type { NoWay } from './detour';
import { type MoveCosts, moveCostsFor } from './move-costs';
import { Pathfinder, type Route } from './pathfinder';
import { type Answers, answersFor } from './surveyed';
import { type TravelField, travelField } from './travel-field';
import { isExitBlocked } from './way-out';

export { type Buildings, NO_BUILDINGS, type Route, type TravelField };

/** For a unit whose class the game data does not describe. */
const PLAIN_BOT: MovementClass = { kind: 'bot', footprint: 2, maxSlope: 54, slopeMod: 4, maxWaterDepth: 20 };
const AIRCRAFT = 'aircraft';

/** Answers every question about getting somewhere on one map. No answer depends on what was asked before. */
export class Navigator {
  private readonly pathfinders = new Map<string | undefined, Pathfinder>();
  private readonly answers: Answers | undefined;

  constructor(
    private readonly map: GameMap,
    readonly classes: GameData['movementClasses'],
    private readonly dangerZones: Circle[],
  ) {
    this.answers = answersFor(map);
  }

  /** Stops where first within `range` of `to`. 'walled-in': buildings shut the mover in, and not the target. */
  route(mover: Unit, from: Point, to: Point, range: number, buildings: Buildings): Route | NoWay {
    if (distance(from, to) <= range) return { points: [from.x, from.z], lengths: [0] };
    if (!isMobile(mover)) return 'unreachable';
    const goal = { x: to.x, z: to.z, radius: range };
    const route = this.pathfinderFor(mover).route(from, goal, mover.canFly ? NO_BUILDINGS : buildings);
    return this.answers?.route(mover, from, goal, buildings, route) ?? route;
  }

  /** Terrain only. */
  canStand(mover: Unit, point: Point): boolean {
    const moveCosts = this.moveCostsOf(mover);
    const can = !moveCosts || moveCosts.pace[moveCosts.cellAt(point)] > 0;
    return this.answers?.canStand(mover, point, can) ?? can;
  }

  isBuiltOver(mover: Unit, point: Point, buildings: Buildings): boolean {
    return !mover.canFly && isBarred(buildings, point, this.pathfinderFor(mover).walker.margin);
  }

  exitBlocked(factory: Placed, product: Unit, buildings: Buildings): boolean {
    if (!isMobile(product) || product.canFly) return false;
    const isBlocked = isExitBlocked(this.pathfinderFor(product).walker, factory, buildings);
    return this.answers?.exitBlocked(factory, product, buildings, isBlocked) ?? isBlocked;
  }

  /** Terrain only: neither buildings nor danger zones count. */
  travelTimes(mover: Unit, from: Point): TravelField {
    return travelField(this.moveCostsOf(mover), { x: from.x, z: from.z }, mover.speed);
  }

  /** Undefined where the ground makes no difference: for aircraft, and on a map without terrain. */
  moveCostsOf(mover: Unit): MoveCosts | undefined {
    return this.pathfinderFor(mover).walker.moveCosts;
  }

  private pathfinderFor(mover: Unit): Pathfinder {
    const name = mover.canFly ? AIRCRAFT : mover.movementClass;
    let pathfinder = this.pathfinders.get(name);
    if (!pathfinder) {
      const limits = this.classes[name ?? ''] ?? PLAIN_BOT;
      const { width, height } = this.map.layout;
      const moveCosts = mover.canFly ? undefined : moveCostsFor(this.map, limits);
      // A walker needs 2 x footprint - 1 squares: its own, and footprint - 1 on either side.
      const margin = Math.max(0, Math.round(limits.footprint) - 1) * SQUARE;
      pathfinder = new Pathfinder({ width, height, moveCosts, margin }, this.dangerZones);
      this.pathfinders.set(name, pathfinder);
    }
    return pathfinder;
  }
}

const navigators = new WeakMap<GameMap, BoundedCache<string, Navigator>>();

/** Cached on the map object, with all the paths found so far. */
export function navigatorFor(map: GameMap, data: GameData, dangerZones: Circle[]): Navigator {
  let byZones = navigators.get(map);
  if (!byZones) {
    byZones = new BoundedCache(4);
    navigators.set(map, byZones);
  }
  const key = dangerZones.length > 0 ? JSON.stringify(dangerZones) : '';
  let navigator = byZones.get(key);
  if (navigator?.classes !== data.movementClasses) {
    navigator = new Navigator(map, data.movementClasses, dangerZones);
    byZones.set(key, navigator);
  }
  return navigator;
}
