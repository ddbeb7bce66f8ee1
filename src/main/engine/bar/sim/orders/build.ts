// Putting up a building on its site.
import { CELL, footprint, SQUARE } from '../../../../../shared/bar/geometry';
import { isUpgrade, type Placed } from '../../../../../shared/bar/site';
import { knowsGround, levellingWork } from '../../../../../shared/bar/terrain';
import { joinOrGoTo } from '../movement/approach';
import { faultOf, isInRange, walk } from '../movement/travel';
import { dropOrder, followAllies, INSTANT, setConditional, setWatching, slowUpdateAt, wakeAt } from '../state/agenda';
import { type ActorId, NONE, type OrderId } from '../state/ids';
import { featureJob, isFeatureGone, joinJob } from '../state/jobs';
import { occupantOf, placedOf } from '../state/sites';
import type { State } from '../state/state';
import { ASSIST, BEGUN, FRAME_STANDS, NEVER, READY } from '../state/tables';
import { FRAME, SLOW_UPDATE } from '../world/rules';
import type { UnitType } from '../world/unit-type';
import type { World } from '../world/world';
import { startFrame } from './lifecycle';

/** A builder that stands on its own site leaves by the nearest side that it can. Returns when it is clear. */
function stepOffSite(state: State, actor: ActorId, order: OrderId, builder: UnitType, building: UnitType): number {
  const { actors, orders } = state;
  const turned = orders.facing[order] % 2 === 1;
  const clearX = (turned ? building.halfZ : building.halfX) + builder.halfX - SQUARE / 2;
  const clearZ = (turned ? building.halfX : building.halfZ) + builder.halfZ - SQUARE / 2;
  const x = actors.x[actor];
  const z = actors.z[actor];
  const isClear = Math.abs(x - orders.x[order]) >= clearX || Math.abs(z - orders.z[order]) >= clearZ;
  if (isClear || builder.flies || building.mobile || !state.world.travel) return state.time;
  const away = ([toX, toZ]: number[]): number => Math.abs(toX - x) + Math.abs(toZ - z);
  const exits = [-1, 1].flatMap((side) => [
    [orders.x[order] + side * (clearX + CELL), z],
    [x, orders.z[order] + side * (clearZ + CELL)],
  ]);
  let arrival = state.time;
  for (const [toX, toZ] of exits.sort((a, b) => away(a) - away(b))) {
    arrival = walk(state, actor, toX, toZ, 0);
    if (arrival >= 0) break;
  }
  return arrival;
}

function commanderStance(state: State, actor: ActorId, builder: UnitType, arrival: number): number {
  const { actors, world, time } = state;
  const idle = time - actors.lastWorked[actor];
  if (arrival > time || idle > SLOW_UPDATE + INSTANT) return world.rules.stance.commander;
  if (idle < world.online.roundTrip - INSTANT) return world.online.restart;
  return world.rules.stance.lowerArm.includes(builder.unit.id) ? world.rules.stance.commander : 0;
}

function stanceSeconds(state: State, actor: ActorId, builder: UnitType, arrival: number): number {
  const { stance } = state.world.rules;
  if (builder.isCommander) return commanderStance(state, actor, builder, arrival);
  if (arrival - state.actors.lastWorked[actor] <= stance.holds) return 0;
  return builder.isBot ? stance.bot : stance.vehicle;
}

function levellingSeconds({ map, rules }: World, placed: Placed, builder: UnitType): number {
  if (!rules.levelling || placed.unit.keepsGround) return 0;
  // The first frame of levelling is the one in which the frame is placed.
  return Math.max(0, Math.ceil(levellingWork(map, placed) / builder.power) - 1) * FRAME;
}

/** When the builder will be in range and ready to place the frame, or a negative failure. */
function getReady(state: State, actor: ActorId, order: OrderId): number {
  const { actors, orders, world } = state;
  const builder = world.types[actors.type[actor]];
  const building = world.types[orders.type[order]];
  const reach = builder.range + building.radius;
  const arrival = isInRange(state, actor, orders.x[order], orders.z[order], reach)
    ? stepOffSite(state, actor, order, builder, building)
    : walk(state, actor, orders.x[order], orders.z[order], reach);
  if (arrival < 0) return arrival;
  const ready = Math.max(arrival + stanceSeconds(state, actor, builder, arrival), actors.stunnedUntil[actor]);
  const placing = ready > state.time ? slowUpdateAt(state, actor, ready) : ready;
  return building.mobile || !knowsGround(world.map)
    ? placing
    : placing + levellingSeconds(world, placedOf(state, order), builder);
}

/** Of the features under a building, the one that costs least. */
function featureUnder(world: World, placed: Placed, cost: (index: number) => number): number {
  const { left, top, right, bottom } = footprint(placed.unit, placed);
  return world.featureGrid.best(placed.x, placed.z, (right - left + bottom - top) / 2, ({ x, z }, index) =>
    x > left && x < right && z > top && z < bottom ? cost(index) : Infinity,
  );
}

/** The build power times seconds that it takes to level and clear a site, before a frame can stand on it. */
export function groundwork(world: World, placed: Placed): number {
  const levels = world.rules.levelling && !placed.unit.keepsGround && knowsGround(world.map);
  let work = levels ? levellingWork(world.map, placed) * FRAME : 0;
  featureUnder(world, placed, (index) => {
    work += world.features[index].reclaimTime;
    return index;
  });
  return work;
}

/** Deals with what stands on the site, and tells whether the frame can be placed now. */
function clearsOccupant(state: State, actor: ActorId, order: OrderId, occupant: OrderId): boolean {
  const { orders } = state;
  const [own, theirs] = [placedOf(state, order), placedOf(state, occupant)];
  const isFrame = orders.site[occupant] === FRAME_STANDS;
  if (orders.owner[occupant] !== orders.player[order]) followAllies(state, state.players[orders.player[order]]);
  if (isUpgrade(own, theirs)) {
    // An upgrade belongs to the owner of what it stands on.
    orders.owner[order] = orders.owner[occupant];
    if (orders.owner[order] !== orders.player[order]) followAllies(state, state.players[orders.owner[order]]);
    if (isFrame) setWatching(state, actor, 1);
    return !isFrame;
  }
  if (isFrame && own.unit === theirs.unit && own.x === theirs.x && own.z === theirs.z) {
    orders.kind[order] = ASSIST;
    orders.targetOrder[order] = occupant;
    orders.targetIndex[order] = 0;
    setConditional(state, actor, 1);
    joinOrGoTo(state, actor, orders.job[occupant]);
  } else {
    dropOrder(state, actor, 'site-blocked');
  }
  return false;
}

export function build(state: State, actor: ActorId, order: OrderId): void {
  const { actors, orders, world } = state;
  if (actors.stage[actor] === BEGUN) {
    const ready = getReady(state, actor, order);
    actors.stage[actor] = READY;
    if (ready < 0) dropOrder(state, actor, faultOf(ready));
    else if (ready > state.time) wakeAt(state, actor, ready);
    if (ready !== state.time) return;
  }
  const occupant = occupantOf(state, order);
  if (occupant !== NONE && !clearsOccupant(state, actor, order, occupant)) return;
  const standing = (index: number): number => (isFeatureGone(state, index) ? Infinity : index);
  const feature = world.features.length > 0 ? featureUnder(world, placedOf(state, order), standing) : NONE;
  if (feature !== NONE && world.types[actors.type[actor]].reclaimPower > 0) {
    joinJob(state, actor, featureJob(state, actor, feature));
    return;
  }
  joinJob(state, actor, startFrame(state, order));
  actors.since[actor] = state.time;
  if (orders.until[order] !== NEVER) setConditional(state, actor, 1);
}
