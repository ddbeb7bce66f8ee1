import { footprint, type Rect } from '../../../../shared/bar/geometry';
import type { Point } from '../../../../shared/bar/map';
import type { Unit } from '../../../../shared/bar/units';
import { grown } from '../paths/buildings';

/** A builder, and where it stands once its earlier orders are done. `player` is whom it builds for; by default the first. */
export type Walker = { unit: Unit; at: Point; player?: number };

/** Kept between a builder and what it builds. In the game it stops up to 40 elmos from where we expect it. */
const BERTH = 40;

export function berthOf({ unit, at }: Walker): Rect {
  return grown(footprint(unit, { ...at, facing: 0 }), BERTH);
}

/** The first of the cheapest. */
export function least<Item>(items: Item[], cost: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}
