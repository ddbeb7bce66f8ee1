import { SQUARE } from './geometry';
import type { Dab, MapLayout, Terrain } from './map';

/** The height of ground that has no terrain but what is painted on it. */
export const PLAIN_HEIGHT = 20;
export const CLIFF_RISE = 120;
/** Deep enough for every ship and shipyard. */
export const SEA_BED = -45;

/** At a dab's edge: a wall that nothing climbs, or a beach that vehicles can drive down, with the waterline on the edge. */
const CLIFF = { slope: 8, reach: 32 };
const BEACH = { slope: 0.4, reach: 96 };

const isWater = (dab: Dab): boolean => dab.height < 0;

/**
 * The terrain with the layout's cliffs and water. A dab only sets a least or a greatest height, so painting ground that
 * is already painted changes nothing.
 */
export function painted({ width, height, paint }: MapLayout, terrain: Terrain | undefined): Terrain | undefined {
  if (!paint?.length) return terrain;
  const [columns, rows] = [Math.floor(width / SQUARE) + 1, Math.floor(height / SQUARE) + 1];
  const heights = terrain?.heights.slice() ?? new Float32Array(columns * rows).fill(PLAIN_HEIGHT);
  for (const dab of paint) {
    const { slope, reach } = isWater(dab) ? BEACH : CLIFF;
    const first = (centre: number): number => Math.max(0, Math.ceil((centre - dab.radius - reach) / SQUARE));
    const end = (centre: number, most: number): number => Math.min(most, (centre + dab.radius + reach) / SQUARE);
    for (let row = first(dab.z), lastRow = end(dab.z, rows); row < lastRow; row++) {
      for (let column = first(dab.x), lastColumn = end(dab.x, columns); column < lastColumn; column++) {
        const beyond = Math.sqrt((column * SQUARE - dab.x) ** 2 + (row * SQUARE - dab.z) ** 2) - dab.radius;
        if (beyond > reach) continue;
        const corner = row * columns + column;
        heights[corner] = isWater(dab)
          ? Math.min(heights[corner], Math.max(dab.height, slope * beyond))
          : Math.max(heights[corner], dab.height - slope * Math.max(0, beyond));
      }
    }
  }
  return { ...terrain, heights };
}
