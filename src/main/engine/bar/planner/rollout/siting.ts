// Turns a run's target or lean into an exact site.
import type { Point } from '../../../../../shared/bar/map';
import type { Facing, Site } from '../../../../../shared/bar/plan';
import { extractorYield } from '../../../../../shared/bar/site';
import { type Shape, SLACK, STRIDE, type Wish } from '../../placement/lattice';
import type { UnitType } from '../../sim';
import type { Builder } from '../games/game';
import { AT_HOME, DIRECTIONS, MAKE, NONE, type Task } from '../model/runs';
import type { Rollout } from './rollout';

/** By lean, the way that it points. Odd leans point the way of the facings 0 to 3. */
const LEAN_X = Array.from({ length: DIRECTIONS + 1 }, (_, lean) => lean && Math.sin(((lean - 1) * Math.PI) / 4));
const LEAN_Z = Array.from({ length: DIRECTIONS + 1 }, (_, lean) => lean && Math.cos(((lean - 1) * Math.PI) / 4));
/** Elmos from the first factory within which turrets and what they work on reach each other. */
const HOME_RADIUS = 260;
/** Elmos of walking that an extractor gives for each elmo that it moves the way it leans. */
const LEAN_WORTH = 0.4;

/** What the building would add on this target, in basic extractors on a spot of 1; 0 if it cannot go there. */
export function gainOn({ holders, finishedBy, space }: Rollout, type: UnitType, target: number): number {
  const holder = holders[target];
  const { worth, pin } = space.targets.list[target];
  if (!holder) return pin && pin.type !== type ? 0 : worth * (type.extraction || 1);
  if (!holder.type || finishedBy[holder.row] === 0) return 0;
  if (type.extraction > 0) return worth * Math.max(0, type.extraction - holder.type.extraction);
  return Number(type.unit.needsGeo && type.energyMake > holder.type.energyMake);
}

/** Whether the building's death on this target would destroy another. A pinned site is the user's choice. */
export function wouldEndanger({ holders, space }: Rollout, type: UnitType, target: number): boolean {
  const { lattice, targets } = space;
  const shape = lattice.shapeOf(type.unit, 0);
  if (shape.blast.length === 0 || targets.list[target].pin?.type === type) return false;
  const site = holders[target] ?? targets.sitesOn(type, target).at(0);
  return site !== undefined && lattice.endangers(shape, site.x, site.z);
}

/**
 * The spot or vent that gives most for the builder's time, or NONE. Those marked in `isSpokenFor` are left alone.
 * `outward` is the share of a target's distance from the start that counts in its favour; `longestWalk` is in seconds.
 */
export function bestTarget(
  rollout: Rollout,
  builder: Builder,
  type: UnitType,
  isSpokenFor?: Uint8Array,
  outward = 0,
  longestWalk = Infinity,
): number {
  const { targets, world, start } = rollout.space;
  const { x, z, type: own, place } = builder;
  const perElmo = world.travel ? 1 / own.speed : 1e-6;
  const working = type.work / own.power;
  const ownOut = Math.sqrt((x - start.x) ** 2 + (z - start.z) ** 2);
  let best = NONE;
  let least = Infinity;
  for (const at of targets.usableFor(type, own)) {
    const gain = isSpokenFor?.[at] && !rollout.holders[at] ? 0 : gainOn(rollout, type, at);
    if (gain === 0) continue;
    const target = targets.list[at];
    const straight = Math.sqrt((target.x - x) ** 2 + (target.z - z) ** 2) * perElmo;
    const out =
      outward === 0
        ? 0
        : outward * (Math.sqrt((target.x - start.x) ** 2 + (target.z - start.z) ** 2) - ownOut) * perElmo;
    // The straight way is never too long, so the real ways to the hopeless need not be found.
    if (straight - own.range * perElmo > longestWalk || straight - out + working >= least * gain) continue;
    const walk = straight + targets.detour(own, place, at);
    if (walk - own.range * perElmo > longestWalk || walk - out + working >= least * gain) continue;
    if (wouldEndanger(rollout, type, at)) continue;
    best = at;
    least = (walk - out + working) / gain;
  }
  return best;
}

function settle(rollout: Rollout, task: Task, { x, z, facing }: Site): true {
  const { lattice } = rollout.space;
  task.x = x;
  task.z = z;
  task.facing = facing;
  const shape = lattice.shapeOf((task.type as UnitType).unit, facing);
  lattice.add(shape, x, z);
  if (!task.object) task.groundwork = lattice.groundworkAt(shape, x, z);
  if (rollout.upgrade && task.target !== NONE && task.type?.extraction)
    lattice.reserveBlast(lattice.shapeOf(rollout.upgrade.unit, 0), x, z);
  return true;
}

/** An upgrade stands on the old building. Anything else moves off the centre only to save a walk, or as it leans. */
export function placeOnTarget(rollout: Rollout, builder: Builder, task: Task, target: number): boolean {
  const { targets, lattice, world } = rollout.space;
  const type = task.type as UnitType;
  const holder = rollout.holders[target];
  task.target = task.place = target;
  task.worth = targets.list[target].worth;
  if (holder) {
    task.object = { task: holder, index: 0 };
    return settle(rollout, task, { x: holder.x, z: holder.z, facing: holder.facing });
  }
  const sites = targets.sitesOn(type, target);
  if (sites.length === 0 || targets.detour(builder.type, 0, target) === Infinity) return false;
  if (!world.travel || sites.length === 1) return settle(rollout, task, sites[0]);
  const { x, z, type: own } = builder;
  const reach = own.range + type.radius - SLACK;
  const shape = lattice.shapeOf(type.unit, 0);
  const east = x - sites[0].x;
  const south = z - sites[0].z;
  const away = Math.sqrt(east * east + south * south);
  const isNear = away <= reach;
  const pull = isNear ? 0 : 1 / (away * LEAN_WORTH);
  const lean = task.lean % AT_HOME;
  const ranked =
    isNear && lean === 0
      ? sites
      : targets.sitesTowards(type, target, east * pull + LEAN_X[lean], south * pull + LEAN_Z[lean]);
  let rough: Site | undefined;
  for (const site of ranked) {
    const across = Math.abs(site.x - x);
    const along = Math.abs(site.z - z);
    const isUnderfoot = across < type.halfX + own.halfX && along < type.halfZ + own.halfZ;
    const isHandy = !isUnderfoot && (!isNear || across * across + along * along <= reach * reach);
    if (!isHandy || !lattice.isFree(shape, site.x, site.z) || lattice.endangers(shape, site.x, site.z)) continue;
    if (!lattice.isRough(shape, site.x, site.z)) return settle(rollout, task, site);
    rough ??= site;
  }
  return settle(rollout, task, rough ?? sites[0]);
}

const wish: Wish = { fromX: 0.5, fromZ: 0.5, reach: 0.5, towardsX: 0.5, towardsZ: 0.5, stride: 0 };

const isAtHome = ({ home }: Rollout, x: number, z: number, slack = 0): boolean =>
  (x - home.x) * (x - home.x) + (z - home.z) * (z - home.z) <= (HOME_RADIUS + slack) * (HOME_RADIUS + slack);

/** What must keep its blast off the base looks for a site that far out. */
function markFor({ home, space }: Rollout, { unit, blast }: Shape, direction: number): Point {
  const out = Math.max(wish.reach, blast.length > 0 ? (unit.deathExplosion?.radius ?? 0) : 0);
  const { width, height } = space.world.map.layout;
  return {
    x: Math.max(0, Math.min(width, home.x + LEAN_X[direction] * out)),
    z: Math.max(0, Math.min(height, home.z + LEAN_Z[direction] * out)),
  };
}

/** The task keeps the side that it found, or a small change to the base would send it to another. */
function standApart({ home, space }: Rollout, task: Task, site: Site): void {
  const turns = Math.atan2(site.x - home.x, site.z - home.z) / (2 * Math.PI);
  if (task.lean === AT_HOME) task.lean += 1 + (Math.round((turns + 1) * DIRECTIONS) % DIRECTIONS);
  task.detour = space.detourTo(site);
}

export function placeOnGround(rollout: Rollout, builder: Builder, task: Task): boolean {
  const { space, home } = rollout;
  const { lattice } = space;
  const { last } = builder;
  const type = task.type as UnitType;
  const direction = task.lean % AT_HOME;
  const isHomely = task.lean >= AT_HOME;
  const follows =
    last?.kind === MAKE && last.type === type && last.lean === task.lean && last.target === NONE && !type.isFactory;
  wish.fromX = builder.x;
  wish.fromZ = builder.z;
  wish.reach = builder.type.range + type.radius - SLACK;
  wish.towardsX = follows && !isHomely ? last.x : (isHomely ? home.x : builder.x) + LEAN_X[direction] * wish.reach;
  wish.towardsZ = follows && !isHomely ? last.z : (isHomely ? home.z : builder.z) + LEAN_Z[direction] * wish.reach;
  wish.stride = follows ? STRIDE : 0;
  const first = !type.isFactory ? 0 : direction === 0 ? space.facing : (direction - 1) >> 1;
  for (let turn = 0; turn < (type.isFactory ? 4 : 1); turn++) {
    const shape = lattice.shapeOf(type.unit, ((first + turn) % 4) as Facing);
    let site = follows ? lattice.beside(shape, last.x, last.z, wish) : undefined;
    if (!site && (!isHomely || isAtHome(rollout, builder.x, builder.z, wish.reach))) site = lattice.find(shape, wish);
    if (isHomely && !(site && isAtHome(rollout, site.x, site.z)))
      site = lattice.nearest(shape, markFor(rollout, shape, direction), builder);
    if (!site) continue;
    if (isHomely && !isAtHome(rollout, site.x, site.z, HOME_RADIUS)) standApart(rollout, task, site);
    if (isHomely) task.place = rollout.homePlace;
    if (type.extraction > 0) task.worth = extractorYield(space.world.map, site);
    return settle(rollout, task, site);
  }
  return false;
}
