import type { Random } from '../../anytime/random';
import type { Rules } from '../rules';
import type { Candidate } from './evaluator';
import { type Gene, kindIndexOf } from './genes';
import type { Recipe } from './recipe';

/** The walk of one niche: where it is, and the lowest cost that it has seen. */
export type Niche = { current: Candidate; record: number };

const MAX_NICHES = 200;

/**
 * Lists grouped by their infrastructure: how many bases, producers, casters and gas buildings they have. A list with
 * one more base is worse until the rest is arranged around it, and a niche of its own gives it the time for that.
 */
export class Niches {
  private readonly byKey = new Map<number, Niche>();
  /** Random weights per kind, whose sum over a list is its key. */
  private readonly weights: number[];
  private readonly random: Random;

  constructor(rules: Rules, { target, supplier }: Recipe, random: Random) {
    const plentiful = [target, supplier, rules.worker];
    this.weights = rules.kinds.map((kind) => (plentiful.includes(kind) ? 0 : random.below(2 ** 20)));
    this.random = random;
  }

  of(genes: Gene[]): Niche | undefined {
    return this.byKey.get(this.keyOf(genes));
  }

  /** Restarts the walk of the candidate's niche from it, if it beats that niche's record. */
  offer(candidate: Candidate): Niche | undefined {
    if (candidate.cost >= (this.of(candidate.genes)?.record ?? Number.POSITIVE_INFINITY)) return undefined;
    const niche = { current: candidate, record: candidate.cost };
    this.byKey.set(this.keyOf(candidate.genes), niche);
    return niche;
  }

  /** A niche whose rank is `meanRank` on average. The worst ones are forgotten. */
  choose(meanRank: number): Niche {
    const ranked = this.ranked();
    for (const { current } of ranked.splice(MAX_NICHES)) this.byKey.delete(this.keyOf(current.genes));
    return ranked[Math.floor(-Math.log(1 - this.random.fraction()) * meanRank) % ranked.length];
  }

  /** Empties the niches and returns the lists of the best. */
  takeBest(count: number): Gene[][] {
    const best = this.ranked().slice(0, count);
    this.byKey.clear();
    return best.map(({ current }) => current.genes);
  }

  private ranked(): Niche[] {
    return [...this.byKey.values()].sort((a, b) => a.record - b.record);
  }

  private keyOf(genes: Gene[]): number {
    let key = 0;
    for (const gene of genes) key += this.weights[kindIndexOf(gene)];
    return key;
  }
}
