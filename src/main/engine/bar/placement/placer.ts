import { CELL, distance, FRONT, footprint, type Rect, reach } from '../../../../shared/bar/geometry';
import type { Point } from '../../../../shared/bar/map';
import { ownerOf } from '../../../../shared/bar/owners';
import { homeOf } from '../../../../shared/bar/ownership';
import type { Circle, Facing, Plan, Site } from '../../../../shared/bar/plan';
import { sitedItems } from '../../../../shared/bar/plan-edit';
import type { Placed } from '../../../../shared/bar/site';
import { isExtractor, isMobile, isTurret, type Unit } from '../../../../shared/bar/units';
import { grown } from '../paths/buildings';
import { YARD_RANGE } from '../paths/way-out';
import { type Assets, RULES, World } from '../sim';
import { Deposits } from './deposits';
import { FARTHEST_LOOK, facingsTowards, Lattice, SLACK, STRIDE } from './lattice';
import { coversMetal } from './no-site';
import { ownershipOf } from './ownership';
import { isSamePlayer, type Owned, Standing } from './standing';
import { least, type Walker } from './walker';

export type SiteWishes = {
  facing?: Facing;
  /** The factory that a construction turret should reach; by default the nearest of the highest tech. */
  factory?: Point;
  /** The index of the spot or vent to use, in place of the nearest. */
  deposit?: number;
};

/** Walkers stop at about this share of their reach. */
const STOP_SHARE = 0.95;
/** Elmos of walking that a turret's help is worth. */
const TURRET_BONUS = 160;

/**
 * Sites one building at a time on the lattice that a search uses, for a builder whose walk is followed exactly.
 * Tell it what stands with `add`; ask it with `find`, or do both with `place`.
 */
export class Placer {
  private readonly world: World;
  private readonly standing = new Standing();
  private readonly deposits: Deposits;
  /** By player, since each base has streets of its own. */
  private readonly lattices: Lattice[] = [];
  private readonly latest = new Map<Walker, Placed>();
  /** Searches that have failed; they would fail again. */
  private readonly noRoom = new Set<string>();

  /** The plan's buildings are not added. With `spacing`, no new building's death destroys another. */
  constructor(
    private readonly plan: Plan,
    assets: Assets,
    private readonly spacing = false,
  ) {
    // A site does not depend on the rules that a plan is timed by.
    this.world = new World(plan, assets, { rules: RULES.game });
    this.deposits = new Deposits(this.world, this.standing, ownershipOf(plan, assets.map, assets.data).players);
  }

  private latticeOf({ player = 0 }: Walker): Lattice {
    if (!this.lattices[player]) {
      const lattice = new Lattice(this.world, homeOf(this.plan, this.world.map.layout, player), this.spacing);
      for (const placed of this.standing.all) lattice.take(placed);
      this.lattices[player] = lattice;
    }
    return this.lattices[player];
  }

  add(placed: Owned): void {
    if (isMobile(placed.unit)) return;
    this.standing.add(placed);
    this.deposits.add(placed);
    for (const lattice of this.lattices) lattice?.take(placed);
  }

  /** Finds a site, takes it and moves the walker into range of it. */
  place(unit: Unit, walker: Walker, wishes?: SiteWishes): Site | undefined {
    const site = this.find(unit, walker, wishes);
    if (!site) return undefined;
    this.add({ ...site, unit, player: walker.player });
    this.latest.set(walker, { ...site, unit });
    this.approach(walker, site, reach(walker.unit, unit));
    return site;
  }

  /** Moves the walker until it is within `range` of the point. */
  approach(walker: Walker, point: Point, range: number): void {
    if (!isMobile(walker.unit) || distance(walker.at, point) <= range) return;
    const route = this.world.navigator.route(walker.unit, walker.at, point, range * STOP_SHARE, this.standing);
    if (typeof route === 'string') return;
    const [x, z] = route.points.slice(-2);
    walker.at = { x, z };
  }

  /** The site with the least walking that harms nothing; undefined if the map has none left. */
  find(unit: Unit, walker: Walker, wishes: SiteWishes = {}): Site | undefined {
    const { map } = this.world;
    if (isExtractor(unit) && !map.layout.metalField)
      return this.deposits.findSpot(unit, walker, this.latticeOf(walker), wishes.deposit);
    if (isExtractor(unit) && !coversMetal(map, unit)) return undefined;
    if (unit.needsGeo) return this.deposits.findVent(unit, walker, wishes.deposit);
    const within = isTurret(unit) ? this.roundFactory(unit, walker, wishes) : this.roundTurret(unit, walker);
    const near = within && this.findGround(unit, walker, wishes, within);
    const isWorthIt = near && (isTurret(unit) || distance(near, walker.at) <= reach(walker.unit, unit) + TURRET_BONUS);
    return isWorthIt ? near : this.findGround(unit, walker, wishes);
  }

  private own(walker: Walker, isOfKind: (unit: Unit) => boolean): Owned[] {
    return this.standing.all.filter((placed) => isOfKind(placed.unit) && isSamePlayer(placed, walker));
  }

  private roundFactory(turret: Unit, walker: Walker, wishes: SiteWishes): Circle | undefined {
    const factories = this.own(walker, ({ isFactory }) => isFactory);
    const tech = Math.max(...factories.map(({ unit }) => unit.techLevel));
    const best = factories.filter(({ unit }) => unit.techLevel === tech);
    const factory = wishes.factory ?? least(best, (site) => distance(site, walker.at));
    return factory && { x: factory.x, z: factory.z, radius: turret.buildDistance - CELL };
  }

  /** The reach of a turret that is planned, if that is no more than a short walk away. */
  private roundTurret(unit: Unit, walker: Walker): Circle | undefined {
    const turret = least(this.own(walker, isTurret), (site) => distance(site, walker.at));
    const within = turret && { x: turret.x, z: turret.z, radius: turret.unit.buildDistance };
    const isNear = within && distance(within, walker.at) <= within.radius + reach(walker.unit, unit) + TURRET_BONUS;
    return isNear ? within : undefined;
  }

  private findGround(unit: Unit, walker: Walker, { facing }: SiteWishes, within?: Circle): Site | undefined {
    const key = `${unit.id} ${walker.unit.id} ${walker.player} ${facing} ${within?.x} ${within?.z}`;
    if (this.noRoom.has(key)) return undefined;
    const { width, height } = this.world.map.layout;
    const [lattice, last, { at }] = [this.latticeOf(walker), this.latest.get(walker), walker];
    const range = reach(walker.unit, unit) - SLACK;
    const walks = isMobile(walker.unit) ? this.world.navigator.travelTimes(walker.unit, at) : undefined;
    const accepts = (site: Site): boolean =>
      (!within || distance(site, within) <= within.radius) &&
      (walks?.secondsTo(site, range) ?? 0) < Infinity &&
      this.harmsNothing({ ...site, unit }, walker);
    const follows = last?.unit === unit && !unit.isFactory;
    const facings =
      facing !== undefined ? [facing] : unit.isFactory ? facingsTowards(at, { x: width / 2, z: height / 2 }) : [0];
    for (const from of within ? [nearestIn(within, at)] : lookouts(at, width, height)) {
      const towards = follows ? last : from;
      const wish = {
        fromX: from.x,
        fromZ: from.z,
        towardsX: towards.x,
        towardsZ: towards.z,
        reach: from === at ? range : 0,
        stride: follows && from === at ? STRIDE : 0,
      };
      const sites = facings
        .slice(0, 3)
        .flatMap((turned) => lattice.find(lattice.shapeOf(unit, turned as Facing), wish, accepts) ?? []);
      const site = least(sites, (found) => Math.max(range, distance(found, at)));
      if (site) return site;
    }
    this.noRoom.add(key);
    return undefined;
  }

  /** Whether it walls nobody in, and leaves factories their exits and the metal of other extractors to them. */
  private harmsNothing(placed: Placed, walker: Walker): boolean {
    const { map, data, navigator } = this.world;
    const { unit } = placed;
    const area = footprint(unit, placed);
    const apart = 2 * Math.min(map.layout.extractorRadius, 256);
    const isRival = (other: Placed): boolean => isExtractor(other.unit) && distance(other, placed) < apart;
    if (isExtractor(unit) && this.standing.near(grown(area, apart)).some(isRival)) return false;
    const withIt = { near: (around: Rect): Placed[] => [...this.standing.near(around), placed] };
    const isShut = (factory: Placed): boolean => {
      const products = factory.unit.isFactory
        ? factory.unit.buildOptions.flatMap((id) => data.units.get(id) ?? [])
        : [];
      const product = least(
        products,
        ({ movementClass = '' }) => -(data.movementClasses[movementClass]?.footprint ?? 0),
      );
      if (!product || !navigator.exitBlocked(factory, product, withIt)) return false;
      return factory === placed || !navigator.exitBlocked(factory, product, this.standing);
    };
    if (withIt.near(grown(area, YARD_RANGE)).some(isShut)) return false;
    return !this.latticeOf(walker).cutsOff(area, walker.unit);
  }
}

/** Where a factory's new units stand. */
export function exitOf(factory: Placed): Point {
  const ahead = factory.unit.footprintZ * (CELL / 2) + CELL;
  const { x, z } = FRONT[factory.facing];
  return { x: factory.x + x * ahead, z: factory.z + z * ahead };
}

function nearestIn(circle: Circle, point: Point): Point {
  const share = circle.radius / distance(circle, point);
  return share >= 1
    ? point
    : { x: circle.x + (point.x - circle.x) * share, z: circle.z + (point.z - circle.z) * share };
}

/** A point, and then others from which the whole map is in sight, the nearest first. */
function* lookouts(from: Point, width: number, height: number): Generator<Point> {
  yield from;
  const others: Point[] = [];
  for (let z = 0; z < height; z += FARTHEST_LOOK) for (let x = 0; x < width; x += FARTHEST_LOOK) others.push({ x, z });
  yield* others.sort((a, b) => distance(a, from) - distance(b, from));
}

/** A placer for advice: it knows all of the plan's sites but those of `except`, and starts no chain explosion. */
export function placerFor(plan: Plan, assets: Assets, except?: string): Placer {
  const placer = new Placer(plan, assets, true);
  for (const { id, unit: unitId, x, z, facing } of sitedItems(plan)) {
    const unit = assets.data.units.get(unitId);
    if (unit && id !== except) placer.add({ unit, x, z, facing, player: ownerOf(plan, id) });
  }
  return placer;
}
