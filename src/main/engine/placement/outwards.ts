import { CELL } from '../../../shared/geometry';
import type { Point } from '../../../shared/map';

/** Cells. Beyond this, every third cell is tried: a site so far away need not be the very nearest. */
const NEAR = 32;
const FAR_STRIDE = 3;

const NEAR_OFFSETS: Point[] = Array.from({ length: (2 * NEAR + 1) ** 2 }, (_, i) => ({
  x: (i % (2 * NEAR + 1)) - NEAR,
  z: Math.floor(i / (2 * NEAR + 1)) - NEAR,
})).sort((a, b) => a.x ** 2 + a.z ** 2 - b.x ** 2 - b.z ** 2);

/** Tries grid points ever farther from `centre`, up to `radius` elmos, and returns the first answer. */
export function searchOutwards<Found>(
  centre: Point,
  radius: number,
  attempt: (point: Point) => Found | undefined,
): Found | undefined {
  const at = (x: number, z: number): Found | undefined => attempt({ x: centre.x + x * CELL, z: centre.z + z * CELL });
  for (const { x, z } of NEAR_OFFSETS) {
    const found = at(x, z);
    if (found) return found;
  }
  for (let ring = NEAR + FAR_STRIDE; ring * CELL <= radius; ring += FAR_STRIDE) {
    for (let along = 0; along <= ring; along += FAR_STRIDE) {
      for (const side of [along, -along]) {
        const found = at(side, ring) ?? at(side, -ring) ?? at(ring, side) ?? at(-ring, side);
        if (found) return found;
      }
    }
  }
  return undefined;
}
