// Buildings go on square tiles, in blocks of two by five with a street all round. That keeps a base tidy, lets
// everybody through, and makes finding a site a matter of reading a few bytes.
import { CELL, distance, FRONT, footprint, type Rect, snapAxis } from '../../../../shared/bar/geometry';
import type { GameMap, Point } from '../../../../shared/bar/map';
import type { Facing, Site } from '../../../../shared/bar/plan';
import { extractorYield, type Placed, siteProblem } from '../../../../shared/bar/site';
import { isExtractor, type Unit } from '../../../../shared/bar/units';
import { groundwork, type World } from '../sim';

const TILE = 3 * CELL;
const BLOCK = { columns: 5, rows: 2 };
/** Tiles kept clear in front of a factory. */
const LANE = 3;
/** Elmos of open ground that a factory needs ahead of its door. */
const WAY_OUT = [32, 64, 96];
/** Elmos from a new building within which there must be a way round it. */
const WAY_ROUND = 8 * TILE;
/** Tiles. No site is looked for farther off, and the grid has a border this wide, so that no look leaves it. */
const FARTHEST = 40;
const BORDER = FARTHEST + 10;
export const FARTHEST_LOOK = FARTHEST * TILE;
/** Kept between a builder and what it builds, since it never stands quite where it is expected. */
const BERTH = 28;
/** A builder in the middle of a run walks this much farther, once, in place of a few steps for each. */
export const STRIDE = 56;
/** A site at the very edge of a builder's reach may turn out to lie beyond it. */
export const SLACK = 4;
/** Elmos that a site in reach may lie off the wished point, to stand beside one of its kind. */
const TIDINESS = 30;

/** The least health in each class of building that a blast is kept from, and half their width. */
const VICTIMS = [
  { below: 440, health: 167 },
  { below: 1200, health: 440 },
  { below: Infinity, health: 1200 },
];
const VICTIM_HALF = 22;
/** A blast wider than this, an advanced fusion's, covers a spot almost wherever it is. */
const WIDEST_BLAST_BETWEEN_SPOTS = 320;

/** What a tile holds. `VICTIM` and `BLAST` are shifted by the victim's class. */
const [BUILDING, KEPT_CLEAR, DEPOSIT, VICTIM, BLAST] = [1, 2, 4, 8, 64];
const FLAG_BITS = 9;
const [UNKNOWN, SUITS, ROUGH, UNFIT] = [0, 1, 2, 3];
/** A site is rough if its groundwork is more than this share of the building's work, and is worth this walk to avoid. */
const ROUGHNESS = { share: 0.15, elmos: 150 };
/** What any walk costs, against the elmos by which a site lies off the wished point; and each elmo of it. */
const WALK = { any: 1e4, perElmo: 4 };

const SPIRAL = Array.from({ length: (2 * FARTHEST + 1) ** 2 }, (_, index) => {
  const [column, row] = [(index % (2 * FARTHEST + 1)) - FARTHEST, Math.floor(index / (2 * FARTHEST + 1)) - FARTHEST];
  return { column, row, away: Math.sqrt(column * column + row * row) * TILE };
}).sort((a, b) => a.away - b.away);
const SPIRAL_X = Float64Array.from(SPIRAL, ({ column }) => column * TILE);
const SPIRAL_Z = Float64Array.from(SPIRAL, ({ row }) => row * TILE);
const SPIRAL_AWAY = Float64Array.from(SPIRAL, ({ away }) => away);

/** A building at one facing, in tiles. Lists of tiles are offsets from that of its north-west corner. */
export type Shape = {
  unit: Unit;
  facing: Facing;
  halfX: number;
  halfZ: number;
  across: number;
  deep: number;
  tiles: number[];
  lane: number[];
  /** What rules it out on a tile, and what it leaves on one. */
  avoids: number;
  marks: number;
  /** The tiles on which its death would destroy something, and what it would destroy on each. */
  blast: number[];
  victims: number[];
  /** The same by offset, counted from the first of `blast`; and the tile that last ruled a site out. */
  victimsAt: Uint16Array;
  witness: number;
  /** By tile: whether the streets and the ground allow it, whatever else is built. */
  fitness: Uint8Array;
  /** By site, as far as it has been asked for. */
  groundwork: Map<number, number>;
};

export type Wish = {
  /** Where the builder stands, and how far from there it can build this. */
  fromX: number;
  fromZ: number;
  reach: number;
  /** Of the sites in reach, the one nearest to this is taken. */
  towardsX: number;
  towardsZ: number;
  /** How much farther than needed to walk, if nothing is in reach, so that the next few sites are. */
  stride: number;
};

/** All four, the one that looks most directly from one point to the other first. */
export function facingsTowards(from: Point, to: Point): Facing[] {
  const alignment = (facing: Facing): number => FRONT[facing].x * (to.x - from.x) + FRONT[facing].z * (to.z - from.z);
  return ([0, 1, 2, 3] as Facing[]).sort((a, b) => alignment(b) - alignment(a));
}

/** The ground that other buildings leave free on each metal spot and vent. */
export function depositAreas({ layout }: GameMap): Rect[] {
  const square = ({ x, z }: Point, cells: number): Rect => {
    const [middleX, middleZ, half] = [snapAxis(x, cells), snapAxis(z, cells), (cells * CELL) / 2];
    return { left: middleX - half, top: middleZ - half, right: middleX + half, bottom: middleZ + half };
  };
  const spots = layout.metalField ? [] : layout.metalSpots;
  return [...spots.map((spot) => square(spot, 4)), ...layout.geoVents.map((vent) => square(vent, 5))];
}

export class Lattice {
  private readonly originX: number;
  private readonly originZ: number;
  private readonly columns: number;
  private readonly tiles: Uint16Array;
  private readonly spiral: Int32Array;
  private readonly shapes = new Map<Unit, Shape[]>();
  /** Each change to a tile, as its index above the bits that it held. */
  private journal = new Int32Array(1024);
  /** The number of changes so far, to pass to `undoTo`. */
  changes = 0;

  /**
   * Two streets cross at `centre`. With `spacing`, the death of one building destroys no other. `allows` is asked once
   * for each site that is otherwise good.
   */
  constructor(
    private readonly world: World,
    centre: Point,
    private readonly spacing: boolean,
    private readonly allows: (unit: Unit, site: Site) => boolean = () => true,
  ) {
    const { width, height } = world.map.layout;
    const first = (position: number, period: number): number =>
      (((Math.floor(position / CELL) + 2) * CELL) % (period * TILE)) - Math.ceil(BORDER / period + 1) * period * TILE;
    this.originX = first(centre.x, BLOCK.columns + 1);
    this.originZ = first(centre.z, BLOCK.rows + 1);
    this.columns = Math.ceil((width - this.originX) / TILE) + BORDER;
    this.tiles = new Uint16Array(this.columns * (Math.ceil((height - this.originZ) / TILE) + BORDER));
    this.spiral = Int32Array.from(SPIRAL, ({ column, row }) => row * this.columns + column);
    for (const { left, top, right, bottom } of depositAreas(world.map))
      this.markArea(left, top, right, bottom, DEPOSIT);
    this.changes = 0;
  }

  shapeOf(unit: Unit, facing: Facing): Shape {
    let shapes = this.shapes.get(unit);
    if (!shapes) {
      shapes = [];
      this.shapes.set(unit, shapes);
    }
    shapes[facing] ??= this.newShape(unit, facing);
    return shapes[facing];
  }

  private newShape(unit: Unit, facing: Facing): Shape {
    const { right: halfX, bottom: halfZ } = footprint(unit, { x: 0, z: 0, facing });
    const [across, deep] = [Math.ceil((2 * halfX) / TILE), Math.ceil((2 * halfZ) / TILE)];
    const block = (left: number, top: number, columns: number, rows: number): number[] =>
      Array.from(
        { length: columns * rows },
        (_, at) => (top + Math.floor(at / columns)) * this.columns + left + (at % columns),
      );
    const { x, z } = FRONT[facing];
    const lane = x === 0 ? block(0, z > 0 ? deep : -LANE, across, LANE) : block(x > 0 ? across : -LANE, 0, LANE, deep);
    const victim = this.spacing ? VICTIMS.findIndex(({ below }) => unit.health < below) : -1;
    const shape: Shape = {
      unit,
      facing,
      halfX,
      halfZ,
      across,
      deep,
      tiles: block(0, 0, across, deep),
      lane: unit.isFactory ? lane : [],
      avoids: BUILDING | KEPT_CLEAR | DEPOSIT | (victim < 0 ? 0 : BLAST << victim),
      marks: BUILDING | (victim < 0 ? 0 : isExtractor(unit) || unit.needsGeo ? DEPOSIT : VICTIM << victim),
      blast: [],
      victims: [],
      victimsAt: new Uint16Array(0),
      witness: 0,
      fitness: new Uint8Array(this.tiles.length),
      groundwork: new Map(),
    };
    if (this.spacing) this.addBlast(shape);
    return shape;
  }

  private addBlast(shape: Shape): void {
    const { unit, halfX, halfZ, blast, victims } = shape;
    const { radius = 0, damage = 0, edgeEffectiveness = 0, paralyzer } = unit.deathExplosion ?? {};
    if (paralyzer) return;
    // What stands on a spot or vent lies up to a cell off the tiles, and cannot choose its neighbours on other spots.
    const isOnDeposit = unit.needsGeo || (isExtractor(unit) && !this.world.map.layout.metalField);
    const victimHalf = VICTIM_HALF + (isOnDeposit ? CELL : 0);
    const deposits = isOnDeposit || radius > WIDEST_BLAST_BETWEEN_SPOTS ? 0 : DEPOSIT;
    const span = Math.ceil((radius + Math.max(halfX, halfZ)) / TILE);
    for (let row = -span; row <= span; row++) {
      for (let column = -span; column <= span; column++) {
        const gapTo = (tile: number, half: number): number =>
          Math.max(0, Math.abs((tile + 0.5) * TILE - half) - victimHalf);
        const gap = Math.hypot(gapTo(column, halfX), gapTo(row, halfZ));
        const dealt = gap < radius ? (damage * (radius - gap)) / (radius - gap * edgeEffectiveness) : 0;
        const classes = VICTIMS.reduce((bits, { health }, index) => bits | (dealt >= health ? 1 << index : 0), 0);
        if (classes === 0) continue;
        blast.push(row * this.columns + column);
        victims.push(classes * VICTIM + deposits);
      }
    }
    if (blast.length > 0) shape.victimsAt = new Uint16Array(blast[blast.length - 1] - blast[0] + 1);
    for (const [at, offset] of blast.entries()) shape.victimsAt[offset - blast[0]] = victims[at];
  }

  private mark(tile: number, flags: number): void {
    const held = this.tiles[tile];
    if ((held & flags) === flags) return;
    if (this.changes === this.journal.length) {
      const longer = new Int32Array(2 * this.changes);
      longer.set(this.journal);
      this.journal = longer;
    }
    this.journal[this.changes++] = (tile << FLAG_BITS) | held;
    this.tiles[tile] = held | flags;
  }

  undoTo(changes: number): void {
    const { journal, tiles } = this;
    for (let at = this.changes - 1; at >= changes; at--)
      tiles[journal[at] >> FLAG_BITS] = journal[at] & ((1 << FLAG_BITS) - 1);
    this.changes = changes;
  }

  private tileAt(x: number, z: number): number {
    return (((z - this.originZ) / TILE) | 0) * this.columns + (((x - this.originX) / TILE) | 0);
  }

  private markArea(left: number, top: number, right: number, bottom: number, flags: number): void {
    const start = this.tileAt(left, top);
    const last = this.tileAt(right - 1, top) - start;
    const end = this.tileAt(left, bottom - 1);
    for (let first = start; first <= end; first += this.columns) {
      for (let tile = first; tile <= first + last; tile++) this.mark(tile, flags);
    }
  }

  keepClear({ left, top, right, bottom }: Rect): void {
    this.markArea(left, top, right, bottom, KEPT_CLEAR);
  }

  /** Takes the ground of a building, which need not lie on the tiles. */
  add(shape: Shape, x: number, z: number): void {
    const { halfX, halfZ, marks, lane } = shape;
    this.markArea(x - halfX, z - halfZ, x + halfX, z + halfZ, marks);
    const corner = this.cornerAt(shape, x, z);
    for (let at = 0; at < lane.length; at++) this.mark(corner + lane[at], KEPT_CLEAR);
    this.reserveBlast(shape, x, z);
  }

  take({ unit, x, z, facing }: Placed): void {
    this.add(this.shapeOf(unit, facing), x, z);
  }

  private cornerAt({ halfX, halfZ }: Shape, x: number, z: number): number {
    return this.tileAt(x - halfX + TILE / 2, z - halfZ + TILE / 2);
  }

  /** Whether the death of a building there would destroy another. */
  endangers(shape: Shape, x: number, z: number): boolean {
    return this.hasVictim(shape, this.cornerAt(shape, x, z));
  }

  /** What rules out one site mostly rules out the next, so that is looked at first. */
  private hasVictim(shape: Shape, corner: number): boolean {
    const { tiles } = this;
    const { blast, victims, victimsAt, witness } = shape;
    if (blast.length === 0) return false;
    const offset = witness - corner - blast[0];
    if (offset >= 0 && offset < victimsAt.length && tiles[witness] & victimsAt[offset]) return true;
    for (let at = 0; at < blast.length; at++) {
      if ((tiles[corner + blast[at]] & victims[at]) === 0) continue;
      shape.witness = corner + blast[at];
      return true;
    }
    return false;
  }

  /** Keeps what the death of a building there would destroy out of its blast, whether or not it is built yet. */
  reserveBlast(shape: Shape, x: number, z: number): void {
    const { blast, victims } = shape;
    const corner = this.cornerAt(shape, x, z);
    for (let at = 0; at < blast.length; at++)
      this.mark(corner + blast[at], (victims[at] & ~DEPOSIT) * (BLAST / VICTIM));
  }

  /** Whether a building off the tiles, such as an extractor, would cover no other, no lane and no street's crossing. */
  isFree({ halfX, halfZ, avoids }: Shape, x: number, z: number): boolean {
    const last = this.tileAt(x + halfX - 1, z) - this.tileAt(x - halfX, z);
    const end = this.tileAt(x - halfX, z + halfZ - 1);
    for (let first = this.tileAt(x - halfX, z - halfZ); first <= end; first += this.columns) {
      for (let tile = first; tile <= first + last; tile++) if (this.tiles[tile] & avoids & ~DEPOSIT) return false;
    }
    return true;
  }

  /** Whether a building here would close a pocket or a pass: the open tiles round it must stay joined nearby. */
  cutsOff({ left, top, right, bottom }: Rect, mover: Unit): boolean {
    const { tiles, columns, originX, originZ } = this;
    const gapTo = (tile: number): number => {
      const [x, z] = [originX + (tile % columns) * TILE, originZ + Math.floor(tile / columns) * TILE];
      return Math.max(left - x - TILE, x - right, top - z - TILE, z - bottom);
    };
    const isOpen = (tile: number): boolean => {
      const [x, z] = [originX + ((tile % columns) + 0.5) * TILE, originZ + (Math.floor(tile / columns) + 0.5) * TILE];
      const { width, height } = this.world.map.layout;
      const isInside = x > 0 && z > 0 && x < width && z < height;
      return isInside && !(tiles[tile] & (BUILDING | DEPOSIT)) && this.world.navigator.canStand(mover, { x, z });
    };
    const around = (tile: number): number[] => [tile - 1, tile + 1, tile - columns, tile + columns];
    const [covered, apart] = [new Set([this.tileAt(left, top)]), new Set<number>()];
    for (const tile of covered) {
      for (const next of around(tile)) {
        if (gapTo(next) < 0) covered.add(next);
        else if (isOpen(next)) apart.add(next);
      }
    }
    const joined = new Set([...apart].slice(0, 1));
    for (const tile of joined) {
      if (apart.delete(tile) && apart.size === 0) break;
      for (const next of around(tile))
        if (!joined.has(next) && !covered.has(next) && gapTo(next) < WAY_ROUND && isOpen(next)) joined.add(next);
    }
    return apart.size > 0;
  }

  private siteAt({ halfX, halfZ, facing }: Shape, corner: number): Site {
    const column = corner % this.columns;
    const row = (corner - column) / this.columns;
    return { x: this.originX + column * TILE + halfX, z: this.originZ + row * TILE + halfZ, facing };
  }

  groundworkAt({ unit, facing, groundwork: known }: Shape, x: number, z: number): number {
    const key = (x >> 3) * 16_384 + (z >> 3);
    let work = known.get(key);
    if (work === undefined) {
      work = groundwork(this.world, { unit, x, z, facing });
      known.set(key, work);
    }
    return work;
  }

  isRough(shape: Shape, x: number, z: number): boolean {
    return this.groundworkAt(shape, x, z) > ROUGHNESS.share * Math.min(shape.unit.buildTime, 6000);
  }

  private fitnessOf(shape: Shape, corner: number): number {
    const { unit, across, deep } = shape;
    const inColumn = (corner % this.columns) % (BLOCK.columns + 1);
    const inRow = Math.floor(corner / this.columns) % (BLOCK.rows + 1);
    if (inColumn + Math.min(across, BLOCK.columns) > BLOCK.columns) return UNFIT;
    if (deep <= BLOCK.rows && inRow + deep > BLOCK.rows) return UNFIT;
    const site = this.siteAt(shape, corner);
    const { map } = this.world;
    if (siteProblem(map, { unit, x: site.x, z: site.z, facing: site.facing }) !== undefined) return UNFIT;
    // On a metal field, extractors stand a block's depth apart.
    if (isExtractor(unit) && (inColumn % 3 !== 0 || extractorYield(map, site) <= 0)) return UNFIT;
    if (!this.hasWayOut(unit, site) || !this.allows(unit, site)) return UNFIT;
    return this.isRough(shape, site.x, site.z) ? ROUGH : SUITS;
  }

  private hasWayOut(unit: Unit, { x, z, facing }: Site): boolean {
    const { map, navigator, data, travel } = this.world;
    const product = unit.isFactory ? data.units.get(unit.buildOptions[0]) : undefined;
    if (!product) return true;
    return WAY_OUT.every((elmos) => {
      const ahead = unit.footprintZ * (CELL / 2) + elmos;
      const point = { x: x + FRONT[facing].x * ahead, z: z + FRONT[facing].z * ahead };
      const isInside = point.x > 0 && point.z > 0 && point.x < map.layout.width && point.z < map.layout.height;
      return isInside && (!travel || navigator.canStand(product, point));
    });
  }

  private fits(shape: Shape, corner: number): boolean {
    const { tiles } = this;
    const { tiles: own, avoids, lane, fitness } = shape;
    if (fitness[corner] === UNFIT) return false;
    for (let at = 1; at < own.length; at++) if (tiles[corner + own[at]] & avoids) return false;
    for (let at = 0; at < lane.length; at++) if (tiles[corner + lane[at]] & (BUILDING | DEPOSIT)) return false;
    if (this.hasVictim(shape, corner)) return false;
    if (fitness[corner] === UNKNOWN) fitness[corner] = this.fitnessOf(shape, corner);
    return fitness[corner] !== UNFIT;
  }

  /** Whether a building there is within the builder's reach, and not on top of it. */
  private isHandy({ halfX, halfZ }: Shape, east: number, south: number, reach: number): boolean {
    return (
      east * east + south * south <= reach * reach &&
      (Math.abs(east) >= halfX + BERTH || Math.abs(south) >= halfZ + BERTH)
    );
  }

  /** A site that touches another of the same shape, and takes no walk: so that a run is laid in rows. */
  beside(shape: Shape, x: number, z: number, { fromX, fromZ, reach }: Wish): Site | undefined {
    const { halfX, halfZ, across, deep, avoids } = shape;
    const first = this.tileAt(x - halfX, z - halfZ);
    for (let way = 0; way < 4; way++) {
      const columns = way === 0 ? across : way === 1 ? -across : 0;
      const rows = way === 2 ? deep : way === 3 ? -deep : 0;
      const corner = first + rows * this.columns + columns;
      const isHandy =
        (this.tiles[corner] & avoids) === 0 &&
        this.isHandy(shape, x + columns * TILE - fromX, z + rows * TILE - fromZ, reach);
      if (isHandy && this.fits(shape, corner) && shape.fitness[corner] === SUITS) return this.siteAt(shape, corner);
    }
    return undefined;
  }

  /** A free site that takes no walk, or else the least walk. */
  find(shape: Shape, wish: Wish, accepts?: (site: Site) => boolean): Site | undefined {
    const { fromX, fromZ, reach, towardsX, towardsZ, stride } = wish;
    const { tiles, spiral, columns } = this;
    const { halfX, halfZ, across, deep, avoids, fitness } = shape;
    const first = this.cornerAt(shape, fromX, fromZ);
    const firstEast = this.originX + (first % columns) * TILE + halfX - fromX;
    const firstSouth = this.originZ + Math.floor(first / columns) * TILE + halfZ - fromZ;
    let best = -1;
    let least = Infinity;
    let giveUpAt = Infinity;
    for (let index = 0; index < spiral.length && SPIRAL_AWAY[index] <= giveUpAt; index++) {
      const corner = first + spiral[index];
      if ((tiles[corner] & avoids) !== 0 || fitness[corner] === UNFIT) continue;
      const east = firstEast + SPIRAL_X[index];
      const south = firstSouth + SPIRAL_Z[index];
      if (Math.abs(east) < halfX + BERTH && Math.abs(south) < halfZ + BERTH) continue;
      const walk = Math.sqrt(east * east + south * south) - reach;
      let cost = Math.abs(fromX + east - towardsX) + Math.abs(fromZ + south - towardsZ);
      if (walk > 0) cost += WALK.any + WALK.perElmo * Math.abs(walk - stride);
      if (cost - TIDINESS >= least) continue;
      const beside =
        tiles[corner - 1] | tiles[corner + across] | tiles[corner - columns] | tiles[corner + deep * columns];
      if (beside & BUILDING) cost -= TIDINESS;
      if (cost >= least || !this.fits(shape, corner)) continue;
      const detour = fitness[corner] === ROUGH ? ROUGHNESS.elmos : 0;
      if (detour > 0) cost += (walk > 0 ? 0 : WALK.any) + WALK.perElmo * detour;
      if (cost >= least || accepts?.(this.siteAt(shape, corner)) === false) continue;
      best = corner;
      least = cost;
      const looked = walk > 0 ? Math.max(reach + stride, SPIRAL_AWAY[index]) : reach;
      giveUpAt = Math.min(giveUpAt, TILE / 2 + looked + detour);
    }
    return best < 0 ? undefined : this.siteAt(shape, best);
  }

  /** The free site nearest to a point, wherever the builder stands. */
  nearest(shape: Shape, point: Point, builder: Point): Site | undefined {
    const { tiles, spiral } = this;
    const { halfX, halfZ, avoids, fitness } = shape;
    const first = this.cornerAt(shape, point.x, point.z);
    let rough: Site | undefined;
    for (let index = 0, giveUpAt = Infinity; index < spiral.length && SPIRAL_AWAY[index] <= giveUpAt; index++) {
      const corner = first + spiral[index];
      if ((tiles[corner] & avoids) !== 0 || fitness[corner] === UNFIT || !this.fits(shape, corner)) continue;
      const site = this.siteAt(shape, corner);
      if (distance(site, builder) <= Math.max(halfX, halfZ) + BERTH) continue;
      if (fitness[corner] === SUITS) return site;
      rough ??= site;
      giveUpAt = Math.min(giveUpAt, SPIRAL_AWAY[index] + ROUGHNESS.elmos);
    }
    return rough;
  }
}
