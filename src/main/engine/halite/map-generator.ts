import { mersenne } from 'pure-rand/generator/mersenne';
import { UserError } from '../../../shared/errors';
import { CONSTANTS, type Constants, MAP_SIZES, MAX_SEED, type MapType } from '../../../shared/halite/constants';
import type { HaliteMap } from '../../../shared/halite/game';
import { MAX_SIDE, torusOf } from './torus';

export type MapRequest = { seed: number; width: number; height: number; players: number; type?: MapType };

/** The outputs of C++'s mt19937. */
export function mt19937(seed: number): () => number {
  const generator = mersenne(seed);
  return () => generator.next() >>> 0;
}

/** The side that the official engine picks when none is given. */
export function sideForSeed(seed: number): number {
  return MAP_SIZES[mt19937(seed)() % MAP_SIZES.length];
}

const BASIC_HALITE = 10;
/** The share of its own halite that a square keeps in the `blur_tile` map. */
const BLUR = 0.75;

/** The official map. The order of the arithmetic is the official one, since rounding shows in the cells. */
export function generateMap(request: MapRequest, constants: Constants = CONSTANTS): HaliteMap {
  const { seed, width, height, players, type = 'fractal' } = request;
  if (![width, height].every((side) => Number.isInteger(side) && side >= 4 && side <= MAX_SIDE))
    throw new UserError('invalid', `A map's sides are 4 to ${MAX_SIDE} squares, not ${width} by ${height}.`);
  if (type === 'basic') {
    // The shipyards' squares count in the map's total, and are emptied when the game starts.
    const halite = new Int32Array(width * height).fill(BASIC_HALITE);
    return { width, height, halite, shipyards: [...Array(players).keys()] };
  }
  if (type === 'blur_tile') return blurTileMap(request, constants);
  const { tileWidth, tileHeight } = tileOf(request);
  const tile = fractalTile(tileWidth, tileHeight, mt19937(seed), constants);
  const spread = [tileWidth, tileHeight].every((side) => side >= 16 && side <= 40);
  const along = (side: number, spreads: boolean): number =>
    Math.floor(spreads ? 8 + ((side - 16) / 24) * 20 : side / 2);
  let yards = [{ x: along(tileWidth, spread), y: along(tileHeight, spread && players > 2) }];
  tile[yards[0].y * tileWidth + yards[0].x] = 0;

  const folded = (at: number, side: number): number => Math.min(at % (2 * side), 2 * side - 1 - (at % (2 * side)));
  const halite = Int32Array.from(
    { length: width * height },
    (_, cell) => tile[folded(Math.floor(cell / width), tileHeight) * tileWidth + folded(cell % width, tileWidth)],
  );
  for (let tiles = 2; yards.length < players; tiles *= 2) {
    yards = [...yards, ...yards.map(({ x, y }) => ({ x: tiles * tileWidth - 1 - x, y }))];
    yards = [...yards, ...yards.map(({ x, y }) => ({ x, y: tiles * tileHeight - 1 - y }))];
  }
  return { width, height, halite, shipyards: yards.slice(0, players).map(({ x, y }) => y * width + x) };
}

function tileOf({ width, height, players }: MapRequest): { tileWidth: number; tileHeight: number } {
  const mirrorings = [1, 2, 4, 8, 16].indexOf(players);
  if (mirrorings < 0) throw new UserError('invalid', `A map is for 1, 2, 4, 8 or 16 players, not ${players}.`);
  const tileWidth = width / 2 ** Math.ceil(mirrorings / 2);
  const tileHeight = height / 2 ** Math.floor(mirrorings / 2);
  if (![tileWidth, tileHeight].every((side) => Number.isInteger(side) && side > 1))
    throw new UserError('invalid', `A map of ${width} by ${height} cannot be mirrored evenly for ${players} players.`);
  return { tileWidth, tileHeight };
}

/** Copies of one tile side by side, not mirrored, with the shipyard anywhere in it. */
function blurTileMap({ seed, width, height, players }: MapRequest, constants: Constants): HaliteMap {
  let rows = Math.floor(Math.sqrt(players));
  while (players % rows !== 0) rows--;
  const columns = players / rows;
  const [tileWidth, tileHeight] = [width / columns, height / rows];
  if (!Number.isInteger(tileWidth) || !Number.isInteger(tileHeight))
    throw new UserError('invalid', `A map of ${width} by ${height} cannot be tiled evenly for ${players} players.`);
  const next = mt19937(seed);
  const tile = blurredTile(tileWidth, tileHeight, next, constants);
  const [x, y] = [tileWidth, tileHeight].map((side) => Math.floor((next() / MAX_SEED) * side));
  tile[y * tileWidth + x] = 0;
  const halite = Int32Array.from(
    { length: width * height },
    (_, cell) => tile[(Math.floor(cell / width) % tileHeight) * tileWidth + (cell % tileWidth)],
  );
  const shipyards = Array.from(
    { length: players },
    (_, id) => (Math.floor(id / columns) * tileHeight + y) * width + (id % columns) * tileWidth + x,
  );
  return { width, height, halite, shipyards };
}

function blurredTile(width: number, height: number, next: () => number, constants: Constants): Float64Array {
  const { MIN_CELL_PRODUCTION: least, MAX_CELL_PRODUCTION: most } = constants;
  const tile = Float64Array.from({ length: width * height }, () =>
    Math.floor((next() / MAX_SEED) * (most - least) + least),
  );
  const { steps } = torusOf({ width, height });
  // In place, with the neighbours added west, east, north, south.
  for (let cell = 0; cell < tile.length; cell++)
    tile[cell] = Math.floor(
      [4, 3, 1, 2].reduce((sum, step) => sum + (tile[steps[5 * cell + step]] * (1 - BLUR)) / 4, tile[cell] * BLUR),
    );
  const largest = tile.reduce((a, b) => Math.max(a, b));
  return tile.map((halite) => Math.floor((halite * most) / largest));
}

function fractalTile(width: number, height: number, next: () => number, constants: Constants): Float64Array {
  const uniform = (): number => (next() + next() * 2 ** 32) / 2 ** 64;
  const noise = Float64Array.from({ length: width * height }, () => uniform() ** constants.FACTOR_EXP_1);
  const sum = new Float64Array(noise.length);
  let amplitude = 1;
  for (let wavelength = 2 ** (Math.floor(Math.log2(Math.min(width, height))) - 1); wavelength >= 1; wavelength /= 2) {
    for (let cell = 0; cell < sum.length; cell++) {
      const [left, right, h] = samplesAround(cell % width, wavelength, width);
      const [top, bottom, v] = samplesAround(Math.floor(cell / width), wavelength, height);
      const row = (y: number): number => (1 - h) * noise[y * width + left] + h * noise[y * width + right];
      sum[cell] += amplitude * ((1 - v) * row(top) + v * row(bottom));
    }
    amplitude *= constants.PERSISTENCE;
  }
  const values = sum.map((value, cell) => (value + amplitude * noise[cell]) ** constants.FACTOR_EXP_2);
  const { MIN_CELL_PRODUCTION, MAX_CELL_PRODUCTION } = constants;
  const peak = MIN_CELL_PRODUCTION + (next() % (MAX_CELL_PRODUCTION - MIN_CELL_PRODUCTION + 1));
  const scale = peak / values.reduce((largest, value) => Math.max(largest, value));
  return values.map((value) => Math.round(value * scale));
}

/** The sampled lines before and after `at`, and how far it lies between them. */
function samplesAround(at: number, wavelength: number, side: number): [number, number, number] {
  const index = Math.floor(at / wavelength);
  return [index * wavelength, ((index + 1) % Math.ceil(side / wavelength)) * wavelength, at / wavelength - index];
}
