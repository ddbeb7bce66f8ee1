import { overlaps, type Rect } from '../../../shared/geometry';

const BUCKET_SHIFT = 7;

export function grown({ left, top, right, bottom }: Rect, margin: number): Rect {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** Items by the ground that they cover, for quick overlap tests. */
export class RectIndex<Item extends { area: Rect }> {
  private readonly buckets = new Map<number, Item[]>();

  private someBucket(area: Rect, visit: (key: number) => boolean): boolean {
    for (let row = area.top >> BUCKET_SHIFT; row <= area.bottom >> BUCKET_SHIFT; row++) {
      for (let column = area.left >> BUCKET_SHIFT; column <= area.right >> BUCKET_SHIFT; column++) {
        if (visit(row * 1024 + column)) return true;
      }
    }
    return false;
  }

  add(item: Item): void {
    this.someBucket(item.area, (key) => {
      this.buckets.set(key, [...(this.buckets.get(key) ?? []), item]);
      return false;
    });
  }

  remove(item: Item): void {
    this.someBucket(item.area, (key) => {
      this.buckets.set(key, this.buckets.get(key)?.filter((other) => other !== item) ?? []);
      return false;
    });
  }

  /** Whether something that overlaps the area passes the test. */
  some(area: Rect, test?: (item: Item) => boolean): boolean {
    return this.someBucket(
      area,
      (key) => this.buckets.get(key)?.some((item) => overlaps(item.area, area) && (!test || test(item))) ?? false,
    );
  }

  within(area: Rect): Item[] {
    const found = new Set<Item>();
    this.some(area, (item) => {
      found.add(item);
      return false;
    });
    return [...found];
  }
}
