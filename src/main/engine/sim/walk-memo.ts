const SLOTS = 1024;
const KEY_WIDTH = 9;

/** Offsets of a remembered walk's figures within its slot. */
export const WALK_SECONDS = KEY_WIDTH;
export const WALK_STOP_X = KEY_WIDTH + 1;
export const WALK_STOP_Z = KEY_WIDTH + 2;
export const WALK_HEADING_X = KEY_WIDTH + 3;
export const WALK_HEADING_Z = KEY_WIDTH + 4;
/** How much further than the edge of range the walker may go on. */
export const WALK_ROOM = KEY_WIDTH + 5;
const WIDTH = KEY_WIDTH + 6;

/** The walks last worked out, by everything that they depend on. A newer one takes an older one's slot. */
export class WalkMemo {
  readonly values = new Float64Array(SLOTS * WIDTH).fill(Number.NaN);

  /** The slot's offset in `values`. Its `WALK_SECONDS` is NaN if the walk is yet to be worked out. */
  slot(
    type: number,
    standingHash: number,
    fromX: number,
    fromZ: number,
    headingX: number,
    headingZ: number,
    toX: number,
    toZ: number,
    range: number,
  ): number {
    const { values } = this;
    const mixed = ((fromX * 31 + fromZ * 1009 + toX * 65_537 + toZ * 8191) | 0) ^ standingHash;
    const at = (Math.imul(mixed, 0x9e3779b1) >>> 22) * WIDTH;
    if (
      values[at] === fromX &&
      values[at + 1] === fromZ &&
      values[at + 2] === toX &&
      values[at + 3] === toZ &&
      values[at + 4] === range &&
      values[at + 5] === headingX &&
      values[at + 6] === headingZ &&
      values[at + 7] === type &&
      values[at + 8] === standingHash
    ) {
      return at;
    }
    values[at] = fromX;
    values[at + 1] = fromZ;
    values[at + 2] = toX;
    values[at + 3] = toZ;
    values[at + 4] = range;
    values[at + 5] = headingX;
    values[at + 6] = headingZ;
    values[at + 7] = type;
    values[at + 8] = standingHash;
    values[at + WALK_SECONDS] = Number.NaN;
    return at;
  }
}
