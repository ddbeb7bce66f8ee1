import type { Point } from '../../../../../shared/bar/map';
import type { Unit } from '../../../../../shared/bar/units';
import type { Navigator } from '../../paths/navigator';
import { announce, slowUpdateAt } from '../state/agenda';
import type { ActorId } from '../state/ids';
import type { Fault } from '../state/observer';
import { standingIn } from '../state/sites';
import { type State, touch } from '../state/state';
import { WALK_HEADING_X, WALK_HEADING_Z, WALK_ROOM, WALK_SECONDS, WALK_STOP_X, WALK_STOP_Z } from '../world/walk-memo';
import { routeTimes } from './inertia';
import { routeIntoRange, startOfRoute } from './routes';

/** In place of an arrival time. */
const UNREACHABLE = -1;
const WALLED_IN = -2;
const CANNOT_MOVE = -3;

export function faultOf(failure: number): Fault {
  if (failure === CANNOT_MOVE) return 'out-of-range';
  return failure === WALLED_IN ? 'walled-in' : 'unreachable';
}

/** A builder heads for 90% of its range, and stops sooner only if a slow update finds it in range. */
const OVERSHOOT = 0.1;
const RANGE_TOLERANCE = 0.01;

export function isInRange(state: State, actor: ActorId, x: number, z: number, range: number): boolean {
  const awayX = x - state.actors.x[actor];
  const awayZ = z - state.actors.z[actor];
  return awayX * awayX + awayZ * awayZ <= (range + RANGE_TOLERANCE) * (range + RANGE_TOLERANCE) || !state.world.travel;
}

type Walk = { points: number[]; times: number[] };

function findRoute(state: State, mover: Unit, from: Point, to: Point, range: number): ReturnType<Navigator['route']> {
  const { navigator, rules } = state.world;
  const standing = standingIn(state);
  // Where the centre is taken, as by a frame, the way leads to somewhere beside it.
  for (const near of rules.pathsToCentre ? [0, range / 2] : []) {
    const route = navigator.route(mover, from, to, near, standing);
    if (typeof route !== 'string') return routeIntoRange(route, to, range);
  }
  return navigator.route(mover, from, to, range, standing);
}

/** Fills in the memo's slot. */
function workOutWalk(
  state: State,
  actor: ActorId,
  x: number,
  z: number,
  range: number,
  slot: number,
): Walk | undefined {
  const { actors, world } = state;
  const { values } = world.walks;
  const type = world.types[actors.type[actor]];
  const from = { x: actors.x[actor], z: actors.z[actor] };
  const route = findRoute(state, type.unit, from, { x, z }, range);
  if (typeof route === 'string') {
    values[slot + WALK_SECONDS] = route === 'walled-in' ? WALLED_IN : UNREACHABLE;
    return undefined;
  }
  const { points } = route;
  const times = routeTimes(type, route, actors.headingX[actor], actors.headingZ[actor], world.rules.inertia);
  const last = points.length - 2;
  const [stopX, stopZ] = [points[last], points[last + 1]];
  const alongX = last > 0 ? stopX - points[last - 2] : 0;
  const alongZ = last > 0 ? stopZ - points[last - 1] : 0;
  const length = Math.sqrt(alongX * alongX + alongZ * alongZ);
  const headingX = length > 0 ? alongX / length : actors.headingX[actor];
  const headingZ = length > 0 ? alongZ / length : actors.headingZ[actor];
  const room = range * OVERSHOOT;
  const beyond = { x: stopX + headingX * room, z: stopZ + headingZ * room };
  const mayGoOn =
    world.rules.slowUpdates &&
    (x - beyond.x) ** 2 + (z - beyond.z) ** 2 < range ** 2 &&
    world.navigator.canStand(type.unit, beyond) &&
    !world.navigator.isBuiltOver(type.unit, beyond, standingIn(state));
  values[slot + WALK_SECONDS] = times[times.length - 1];
  values[slot + WALK_STOP_X] = stopX;
  values[slot + WALK_STOP_Z] = stopZ;
  values[slot + WALK_HEADING_X] = headingX;
  values[slot + WALK_HEADING_Z] = headingZ;
  values[slot + WALK_ROOM] = mayGoOn ? room : 0;
  return { points, times };
}

/** Sets off towards a point. Returns when the actor will stand within `range` of it, or a negative failure. */
export function walk(state: State, actor: ActorId, x: number, z: number, range: number): number {
  const { actors, world, observer, time } = state;
  const type = world.types[actors.type[actor]];
  if (!type.mobile) return CANNOT_MOVE;
  const { values } = world.walks;
  const fromX = actors.x[actor];
  const fromZ = actors.z[actor];
  const buildings = world.estimateWalks ? 0 : state.standingHash;
  const slot = world.walks.slot(
    type.index,
    buildings,
    fromX,
    fromZ,
    actors.headingX[actor],
    actors.headingZ[actor],
    x,
    z,
    range,
  );
  const isKnown = !Number.isNaN(values[slot + WALK_SECONDS]);
  const way = isKnown && !observer?.walked ? undefined : workOutWalk(state, actor, x, z, range, slot);
  const seconds = values[slot + WALK_SECONDS];
  if (seconds < 0) return seconds;

  const inRangeAt = time + seconds;
  const room = values[slot + WALK_ROOM];
  const further = Math.min(room, (slowUpdateAt(state, actor, inRangeAt) - inRangeAt) * type.speed);
  const arrival = inRangeAt + further / type.speed;
  actors.headingX[actor] = values[slot + WALK_HEADING_X];
  actors.headingZ[actor] = values[slot + WALK_HEADING_Z];
  actors.x[actor] = values[slot + WALK_STOP_X] + actors.headingX[actor] * further;
  actors.z[actor] = values[slot + WALK_STOP_Z] + actors.headingZ[actor] * further;
  actors.walkFromX[actor] = fromX;
  actors.walkFromZ[actor] = fromZ;
  actors.walkStart[actor] = time;
  actors.walkEnd[actor] = arrival;
  if (way && observer?.walked) {
    const points = [...way.points.slice(0, -2), actors.x[actor], actors.z[actor]];
    observer.walked(actor, points, [...way.times.slice(0, -1).map((after) => time + after), arrival]);
  }
  announce(state, actors.owner[actor]);
  return arrival;
}

/** Stops the actor where it is, if it is on its way somewhere. */
export function stopWalking(state: State, actor: ActorId): void {
  const { actors, world, time } = state;
  if (actors.walkEnd[actor] <= time) return;
  touch(state, actors.owner[actor]);
  const from = { x: actors.walkFromX[actor], z: actors.walkFromZ[actor] };
  const to = { x: actors.x[actor], z: actors.z[actor] };
  const route = world.navigator.route(world.types[actors.type[actor]].unit, from, to, 0, standingIn(state));
  const share = (time - actors.walkStart[actor]) / (actors.walkEnd[actor] - actors.walkStart[actor]);
  [actors.x[actor], actors.z[actor]] =
    typeof route === 'string' ? [from.x, from.z] : startOfRoute(route, share).points.slice(-2);
  actors.walkEnd[actor] = time;
  state.observer?.stopped(actor);
}
