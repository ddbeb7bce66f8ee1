import { distance, footprint, overlaps, reach } from '../../../../shared/bar/geometry';
import type { Point } from '../../../../shared/bar/map';
import type { Holding } from '../../../../shared/bar/ownership';
import type { Site } from '../../../../shared/bar/plan';
import {
  extractorSites,
  isUpgrade,
  type Placed,
  siteProblem,
  sitesConflict,
  snapToLegal,
  spotOf,
  ventOf,
} from '../../../../shared/bar/site';
import { isExtractor, isMobile, type Unit } from '../../../../shared/bar/units';
import type { World } from '../sim';
import type { Lattice } from './lattice';
import { isSamePlayer, type Owned, type Standing } from './standing';
import { berthOf, type Walker } from './walker';

/** Longer than any walk, so that upgrades rank before free spots, and those before spots out of reach. */
const FRESH_COST = 1e6;
const UNREACHABLE_COST = 1e7;

/** Chooses metal spots and vents, and the site on each. */
export class Deposits {
  /** The best extractor on each spot, and plant on each vent. */
  private readonly best: Record<keyof Holding, (Owned | undefined)[]> = { spots: [], vents: [] };

  /** `holdings` is what each player may take. */
  constructor(
    private readonly world: World,
    private readonly standing: Standing,
    private readonly holdings: Holding[],
  ) {}

  add(placed: Owned): void {
    const { unit } = placed;
    const { spots, vents } = this.best;
    const spot = isExtractor(unit) ? spotOf(this.world.map, placed) : -1;
    if (spot >= 0 && unit.extractsMetal > (spots[spot]?.unit.extractsMetal ?? 0)) spots[spot] = placed;
    const vent = unit.needsGeo ? ventOf(this.world.map, placed) : -1;
    if (vent >= 0 && unit.energyMake > (vents[vent]?.unit.energyMake ?? 0)) vents[vent] = placed;
  }

  /** The least that a site must be: legal, and under no other building. A builder in the way steps aside. */
  private isPossible(placed: Placed): boolean {
    const others = this.standing.near(footprint(placed.unit, placed));
    return !others.some((other) => sitesConflict(placed, other)) && siteProblem(this.world.map, placed) === undefined;
  }

  /** The player's spot or vent with the shortest walk. An upgrade of one's own building goes before a free one. */
  private nearestDeposit(
    unit: Unit,
    walker: Walker,
    kind: keyof Holding,
    usable: (index: number) => boolean,
  ): number | undefined {
    const deposits: Point[] = kind === 'spots' ? this.world.map.layout.metalSpots : this.world.map.layout.geoVents;
    const standing = this.best[kind];
    const mine = new Set(this.holdings[walker.player ?? 0][kind]);
    const mayUpgrade = (old: Owned): boolean => isSamePlayer(old, walker) && isUpgrade({ ...old, unit }, old);
    const range = reach(walker.unit, unit);
    const walks =
      this.world.map.terrain && isMobile(walker.unit)
        ? this.world.navigator.travelTimes(walker.unit, walker.at)
        : undefined;
    const costs = deposits.map((point, index) => {
      const old = standing[index];
      if (old ? !mayUpgrade(old) : !mine.has(index)) return Infinity;
      const straight = distance(walker.at, point);
      const walk = (walks?.secondsTo(point, range) ?? 0) * walker.unit.speed;
      if (walk === Infinity) return straight + UNREACHABLE_COST;
      return Math.max(walk > 0 ? walk + range : 0, straight) + (old ? 0 : FRESH_COST);
    });
    return [...costs.keys()]
      .filter((index) => costs[index] < Infinity)
      .sort((a, b) => costs[a] - costs[b])
      .find((index) => {
        const old = standing[index];
        return old ? siteProblem(this.world.map, { ...old, unit }) === undefined : usable(index);
      });
  }

  findSpot(unit: Unit, walker: Walker, lattice: Lattice, wanted?: number): Site | undefined {
    const { metalSpots, extractorRadius } = this.world.map.layout;
    const sitesOf = (spot: number): Placed[] =>
      extractorSites(this.world.map, unit, spot).map((site) => ({ ...site, unit }));
    const usable = (spot: number): boolean =>
      metalSpots[spot].metal > 0 && sitesOf(spot).some((site) => this.isPossible(site));
    const spot = wanted ?? this.nearestDeposit(unit, walker, 'spots', usable);
    if (spot === undefined) return undefined;
    // The game refuses a spot that has any extractor within its radius.
    const neighbours = metalSpots.filter((other) => distance(other, metalSpots[spot]) < 3 * extractorRadius);
    const alone = (site: Site): boolean =>
      neighbours.every((other) => other === metalSpots[spot] || distance(other, site) > extractorRadius);
    const berth = berthOf(walker);
    const isFree = ({ x, z }: Site): boolean => lattice.isFree(lattice.shapeOf(unit, 0), x, z);
    const isClear = (site: Site): boolean =>
      alone(site) && isFree(site) && !lattice.cutsOff(footprint(unit, site), walker.unit);
    const preferences: ((site: Placed) => boolean)[] = [
      (site) => !overlaps(berth, footprint(unit, site)) && isClear(site),
      (site) => alone(site) && isFree(site),
      isFree,
      (site) => this.isPossible(site),
    ];
    const range = reach(walker.unit, unit) - 1;
    // Sites come nearest the centre first, so an extractor moves off it only to save a walk.
    const walk = (site: Site): number => Math.max(range, distance(walker.at, site));
    const sites = sitesOf(spot).sort((a, b) => walk(a) - walk(b));
    let site: Site | undefined = this.best.spots[spot];
    for (const preferred of preferences) site ??= sites.find(preferred);
    return site && { x: site.x, z: site.z, facing: site.facing };
  }

  findVent(unit: Unit, walker: Walker, wanted?: number): Site | undefined {
    const { geoVents } = this.world.map.layout;
    const siteAt = (vent: number): Site => snapToLegal(this.world.map, unit, geoVents[vent], 0);
    const usable = (vent: number): boolean => this.isPossible({ ...siteAt(vent), unit });
    const vent = wanted ?? this.nearestDeposit(unit, walker, 'vents', usable);
    if (vent === undefined || !(this.best.vents[vent] || usable(vent))) return undefined;
    const { x, z, facing } = this.best.vents[vent] ?? siteAt(vent);
    return { x, z, facing };
  }
}
