import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator';

/** Seeded random numbers. Each `stream` of a seed is independent of the others: give every thread its own. */
export class Random {
  private readonly generator: JumpableRandomGenerator;

  constructor(seed: number, stream = 0) {
    this.generator = xoroshiro128plus(seed);
    // Neighbouring seeds start out alike, so even stream 0 jumps once.
    for (let jump = 0; jump <= stream; jump++) this.generator.jump();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat32(this.generator);
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** Bell-shaped, with mean 0 and variance 1. */
  bell(): number {
    return 2 * (this.fraction() + this.fraction() + this.fraction()) - 3;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }
}
