import { CELL, distance, FRONT, footprint, SQUARE } from '../../../../shared/bar/geometry';
import type { Point } from '../../../../shared/bar/map';
import type { Placed } from '../../../../shared/bar/site';
import { YARD, yardOf } from '../../../../shared/bar/yardmap';
import { type Buildings, boundsOf, grown, passesBuilding } from './buildings';
import { Obstacles, type Walker } from './obstacles';
import { isShutIn } from './square-search';

/** A new unit that can get this far from the factory's door is out. */
export const YARD_RANGE = 240;
/** How far a unit is pushed to get it out from under buildings. */
const LONGEST_PUSH = 400;
/** A closed space of up to this many squares is a chink between buildings, and no place to send a unit. */
const POCKET = 150;

/** The places just outside a factory's door, the middle one first. */
function doorsteps(factory: Placed, margin: number): Point[] {
  const front = FRONT[factory.facing];
  const ahead = (factory.unit.footprintZ * CELL) / 2 + margin + SQUARE / 2;
  const widest = (factory.unit.footprintX * CELL) / 2 - CELL - margin;
  const offsets = [0];
  for (let offset = SQUARE; offset <= widest; offset += SQUARE) offsets.push(offset - SQUARE / 2, SQUARE / 2 - offset);
  return offsets.map((aside) => ({
    x: factory.x + front.x * ahead + front.z * aside,
    z: factory.z + front.z * ahead + front.x * aside,
  }));
}

function covers(placed: Placed, { x, z }: Point): boolean {
  const { left, top, right, bottom } = footprint(placed.unit, placed);
  return x >= left && x <= right && z >= top && z <= bottom;
}

const hasDoor = ({ unit, facing }: Placed): boolean =>
  unit.isFactory && yardOf(unit, facing).squares.includes(YARD.exit);

/** The nearest free square's centre, leaning towards `towards`, and never across impassable ground. */
export function nearestFree(
  obstacles: Obstacles,
  point: Point,
  towards: Point,
  avoidsPockets: boolean,
): Point | undefined {
  const { moveCosts } = obstacles.walker;
  const middle = obstacles.centreOf(obstacles.squareAt(point));
  const isOnGround = moveCosts !== undefined && moveCosts.pace[moveCosts.cellAt(point)] > 0;
  let best: Point | undefined;
  let least = Infinity;
  const consider = (dx: number, dz: number): void => {
    const centre = { x: middle.x + dx, z: middle.z + dz };
    const cost = distance(point, centre) + (distance(centre, towards) - distance(point, towards)) / 3;
    if (cost >= least || !obstacles.isFree(centre) || (isOnGround && moveCosts.lineCost(point, centre) === Infinity))
      return;
    if (avoidsPockets && isShutIn(obstacles, [centre], POCKET, () => false)) return;
    best = centre;
    least = cost;
  };
  for (let ring = SQUARE; ring <= LONGEST_PUSH && ((ring - SQUARE) * 2) / 3 < least; ring += SQUARE) {
    for (let along = -ring; along < ring; along += SQUARE) {
      consider(along, -ring);
      consider(ring, along);
      consider(-along, ring);
      consider(-ring, -along);
    }
  }
  return best;
}

/**
 * Where a unit that stands on a blocked square first steps: out of a factory's door, or else to the nearest free
 * square, as the game pushes it off a building site. Undefined if there is no such place.
 */
export function wayOut(obstacles: Obstacles, from: Point, towards: Point): Point | undefined {
  const overhead = obstacles.buildings.near(grown(boundsOf(from, from), 1)).filter((placed) => covers(placed, from));
  const factory = overhead.find(hasDoor);
  if (!factory) return nearestFree(obstacles, from, towards, overhead.length > 0);
  return doorsteps(factory, obstacles.walker.margin).find((step) => obstacles.isFree(step));
}

/** Whether terrain or buildings keep a new unit from leaving by the factory's front. */
export function isExitBlocked(walker: Walker, factory: Placed, buildings: Buildings): boolean {
  const steps = doorsteps(factory, walker.margin);
  const [door] = steps;
  const front = FRONT[factory.facing];
  const outside = { x: door.x + front.x * YARD_RANGE, z: door.z + front.z * YARD_RANGE };
  const isOnMap = outside.x >= 0 && outside.z >= 0 && outside.x <= walker.width && outside.z <= walker.height;
  const isOpenGround = isOnMap && (walker.moveCosts?.lineCost(door, outside) ?? 0) < Infinity;
  if (isOpenGround && !passesBuilding(buildings, door, outside, walker.margin)) return false;
  const obstacles = new Obstacles(walker, { near: (area) => [...buildings.near(area), factory] }, []);
  const isOut = (square: number): boolean => distance(obstacles.centreOf(square), door) > YARD_RANGE;
  return isShutIn(obstacles, steps, Infinity, isOut, 'run');
}
