import { MAX_BOOSTS } from '../../../../shared/sc2/list-run';
import type { Random } from '../../anytime/random';
import { GEYSERS_PER_BASE } from '../constants';
import { isMorph, type Kind, type Rules, supplyAdded, supplyGained } from '../rules';
import { MAX_ITEMS } from './builds';
import { type Gene, geneOf, kindIndexOf } from './genes';
import type { Recipe } from './recipe';

/** Deeper than any chain of prerequisites; it stops one that feeds on itself. */
const MAX_DEPTH = 24;
/** Supply that a list lacks goes in up to this many items before it is needed. */
const SUPPLY_LEAD = 16;

/** Turns any sequence of genes into a list whose every item can start, and that ends on the wanted number of targets. */
export class Repairer {
  /** Targets that the last list has, starting units included. Short of the wanted number if a limit is in the way. */
  targets = 0;
  private readonly rules: Rules;
  private readonly recipe: Recipe;
  private readonly random: Random;
  private readonly counts: Int32Array;
  /** Prerequisites that were put in early; as many later copies are dropped. */
  private readonly advanced: Int32Array;
  private list: Gene[] = [];
  private supplyUsed = 0;
  private supplyProvided = 0;
  private freeGeysers = 0;

  constructor(rules: Rules, recipe: Recipe, random: Random) {
    this.rules = rules;
    this.recipe = recipe;
    this.random = random;
    this.counts = new Int32Array(rules.kinds.length);
    this.advanced = new Int32Array(rules.kinds.length);
  }

  repair(genes: Gene[], wanted: number): Gene[] {
    const { counts, advanced, rules } = this;
    const { target } = this.recipe;
    counts.fill(0);
    advanced.fill(0);
    this.list = [];
    this.supplyUsed = this.supplyProvided = 0;
    this.freeGeysers = GEYSERS_PER_BASE;
    for (const kind of rules.starting) {
      counts[kind.index]++;
      this.supplyUsed += kind.supplyCost;
      this.supplyProvided += kind.supplyProvided;
    }
    for (let at = 0; at < genes.length && counts[target.index] < wanted; at++) {
      const index = kindIndexOf(genes[at]);
      if (advanced[index] > 0) advanced[index]--;
      else this.append(genes[at], 0);
    }
    const filler = geneOf(target, rules.ability === 'chronoboost' ? MAX_BOOSTS : 0);
    while (counts[target.index] < wanted && this.append(filler, 0));
    this.targets = counts[target.index];
    return this.list;
  }

  /** Appends a gene after whatever it still needs, or returns false if that cannot be had. */
  private append(gene: Gene, depth: number): boolean {
    const { rules, counts, list } = this;
    const kind = rules.kinds[kindIndexOf(gene)];
    for (;;) {
      if (depth > MAX_DEPTH || list.length >= MAX_ITEMS) return false;
      const producer = kind.fromLarva ? rules.base : this.firstPlanned(kind.producers);
      const missing = this.missingFor(kind, producer);
      if (missing === kind) return false;
      if (missing) {
        const lead = missing === this.recipe.supplier ? this.random.below(Math.min(SUPPLY_LEAD, list.length + 1)) : 0;
        if (!this.append(geneOf(missing), depth + 1)) return false;
        this.advanced[missing.index]++;
        this.moveLastUp(lead);
      } else if (producer) {
        list.push(gene);
        counts[kind.index] += kind.unitsProduced;
        if (isMorph(kind)) counts[producer.index]--;
        if (kind === rules.gas) this.freeGeysers--;
        if (kind === rules.base) this.freeGeysers += GEYSERS_PER_BASE;
        this.supplyUsed += supplyAdded(kind, producer);
        this.supplyProvided += supplyGained(kind, producer);
        return true;
      }
    }
  }

  /** What to build first, if anything; `kind` itself when nothing would help. */
  private missingFor(kind: Kind, producer: Kind | undefined): Kind | undefined {
    const { rules, recipe } = this;
    if (kind.dependencies.length > 0 && !this.firstPlanned(kind.dependencies)) {
      return recipe.sources[kind.index]?.dependency ?? kind;
    }
    if (!producer) return recipe.sources[kind.index]?.producer ?? kind;
    if (kind.vespene > 0 && this.counts[rules.gas.index] === 0) return rules.gas;
    if (kind === rules.gas && this.freeGeysers === 0) return rules.base;
    // The last worker is kept, or nothing more could be paid for.
    if (producer === rules.worker && this.counts[producer.index] === 1 && isMorph(kind)) return producer;
    const added = supplyAdded(kind, producer);
    if (added <= 0) return undefined;
    if (this.supplyUsed + added > rules.supplyCap) return kind;
    return this.supplyUsed + added > this.supplyProvided ? (recipe.supplier ?? kind) : undefined;
  }

  private firstPlanned(kinds: Kind[]): Kind | undefined {
    for (const kind of kinds) if (this.counts[kind.index] > 0) return kind;
    return undefined;
  }

  private moveLastUp(places: number): void {
    const { list } = this;
    const last = list[list.length - 1];
    for (let at = list.length - 1; at >= list.length - places; at--) list[at] = list[at - 1];
    list[list.length - 1 - places] = last;
  }
}
