import { footprint, overlaps, type Rect } from '../../../../shared/bar/geometry';
import type { Placed } from '../../../../shared/bar/site';
import { type Buildings, grown } from '../paths/buildings';

const BUCKET_SHIFT = 7;
/** More buckets than the widest map has in a row. */
const ROW = 1024;

/** A building or unit, and whose it is; by default the first player's. */
export type Owned = Placed & { player?: number };

export const isSamePlayer = (a: { player?: number }, b: { player?: number }): boolean =>
  (a.player ?? 0) === (b.player ?? 0);

function* bucketsOf({ left, top, right, bottom }: Rect): Generator<number> {
  for (let row = top >> BUCKET_SHIFT; row <= bottom >> BUCKET_SHIFT; row++)
    for (let column = left >> BUCKET_SHIFT; column <= right >> BUCKET_SHIFT; column++) yield row * ROW + column;
}

/** The buildings that have a site, by the ground that they cover. */
export class Standing implements Buildings {
  readonly all: Owned[] = [];
  private readonly buckets = new Map<number, { placed: Owned; area: Rect }[]>();

  add(placed: Owned): void {
    const area = footprint(placed.unit, placed);
    this.all.push(placed);
    for (const key of bucketsOf(area)) this.buckets.set(key, [...(this.buckets.get(key) ?? []), { placed, area }]);
  }

  near(around: Rect): Owned[] {
    const [touching, found] = [grown(around, 1), new Set<Owned>()];
    for (const key of bucketsOf(touching))
      for (const { placed, area } of this.buckets.get(key) ?? []) if (overlaps(area, touching)) found.add(placed);
    return [...found];
  }
}
