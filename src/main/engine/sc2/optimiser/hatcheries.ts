import { INJECT_SECONDS, NATURAL_LARVAE, NEVER } from '../constants';
import { growLarvae, type Larvae, newLarvae, nextLarvaAt, takeLarva } from '../larvae';
import { NONE } from './builds';

/** The optimiser's choice among bases, which are numbered in the order they appeared. */
export class Hatcheries {
  private bases: Larvae[] = [];

  clear(): void {
    this.bases = [];
  }

  add(stock: number, time: number): void {
    this.bases.push(newLarvae(stock, time));
  }

  get nextLarvaAt(): number {
    let next = NEVER;
    for (const larvae of this.bases) next = Math.min(next, nextLarvaAt(larvae));
    return next;
  }

  get nextInjectAt(): number {
    let next = NEVER;
    for (const { injectAt } of this.bases) next = Math.min(next, injectAt);
    return next;
  }

  /** From the base whose timer is closest to starting again, or else from the fullest. */
  takeLarva(time: number): number {
    let best = NONE;
    let bestRank = 0;
    for (let base = 0; base < this.bases.length; base++) {
      const larvae = this.bases[base];
      growLarvae(larvae, time);
      const rank = larvae.stock >= NATURAL_LARVAE ? NEVER - larvae.stock : larvae.stock;
      if (rank > bestRank) {
        best = base;
        bestRank = rank;
      }
    }
    if (best !== NONE) takeLarva(this.bases[best], time);
    return best;
  }

  /** Into the first base that has none pending. */
  inject(time: number): number {
    for (let base = 0; base < this.bases.length; base++) {
      const larvae = this.bases[base];
      growLarvae(larvae, time);
      if (larvae.injectAt !== NEVER) continue;
      larvae.injectAt = time + INJECT_SECONDS;
      return base;
    }
    return NONE;
  }
}
