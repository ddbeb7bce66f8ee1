import { MAX_BOOSTS } from '../../../../shared/sc2/list-run';
import type { Random } from '../../anytime/random';
import type { Rules } from '../rules';
import { type Gene, geneOf, kindIndexOf } from './genes';
import type { Recipe } from './recipe';

const BOOST_CHOICES = [0, 0, 1, 1, 2, MAX_BOOSTS];
/** Above 1, changes favour the start of a list: its end is mostly one unit repeated. */
const EARLY_BIAS = 1.4;

/** Random small changes to a list. The result may be invalid: `Repairer` completes it. */
export class Mutator {
  private readonly rules: Rules;
  private readonly recipe: Recipe;
  private readonly random: Random;
  private readonly boosts: boolean;

  constructor(rules: Rules, recipe: Recipe, random: Random, abilities: boolean) {
    this.rules = rules;
    this.recipe = recipe;
    this.random = random;
    this.boosts = abilities && rules.ability === 'chronoboost';
  }

  mutate(original: Gene[]): Gene[] {
    const genes = original.slice();
    let at = Math.floor(this.random.fraction() ** EARLY_BIAS * genes.length);
    this.change(genes, at);
    // Changes that pay only together tend to lie close to each other.
    while (this.random.chance(0.35)) {
      at = this.random.chance(0.6) ? this.near(at, genes.length) : this.random.below(genes.length);
      this.change(genes, at);
    }
    return genes;
  }

  private change(genes: Gene[], at: number): void {
    const { random } = this;
    const roll = random.fraction();
    if (genes.length < 2 || roll < 0.17) genes.splice(at, 0, this.newGene());
    else if (roll < 0.3) genes.splice(at, 1);
    else if (roll < 0.36) genes[at] = this.newGene();
    else if (roll < 0.4) this.repeatRun(genes, at);
    else if (roll < 0.48) this.shiftKind(genes, at);
    else if (roll < 0.56 && this.boosts) this.reboost(genes, random.below(genes.length));
    else if (roll < 0.6 && this.boosts) this.saveBoostsForLast(genes, at);
    else this.move(genes, at);
  }

  private near(at: number, length: number): number {
    const distance = 1 + this.random.below(this.random.chance(0.7) ? 4 : 4 + length / 4);
    return Math.max(Math.min(at + (this.random.chance(0.5) ? distance : -distance), length - 1), 0);
  }

  private newGene(): Gene {
    const { random, rules, recipe } = this;
    const gene = geneOf(random.chance(0.25) ? rules.worker : random.pick(recipe.useful));
    return this.boosts ? this.withRandomBoosts(gene) : gene;
  }

  private withRandomBoosts(gene: Gene): Gene {
    const kind = this.rules.kinds[kindIndexOf(gene)];
    return kind.production === 'not_occupied' ? gene : geneOf(kind, this.random.pick(BOOST_CHOICES));
  }

  private reboost(genes: Gene[], at: number): void {
    genes[at] = this.withRandomBoosts(genes[at]);
  }

  /** Energy keeps, and the builds that start last decide the finish. Taking boosts away one by one only passes them on. */
  private saveBoostsForLast(genes: Gene[], from: number): void {
    const firstBoosted = genes.length - 1 - this.random.below(7);
    const boosts = this.random.pick([1, 1, 2, MAX_BOOSTS]);
    for (let at = from; at < genes.length; at++) {
      const { target } = this.recipe;
      if (kindIndexOf(genes[at]) === target.index) genes[at] = geneOf(target, at < firstBoosted ? 0 : boosts);
    }
  }

  /** Half of the moves pass on to the end of a run of equal items, since moving one within it changes nothing. */
  private move(genes: Gene[], at: number): void {
    let from = at;
    if (this.random.chance(0.5)) while (from < genes.length - 1 && genes[from] === genes[at]) from++;
    const to = this.near(from, genes.length);
    const gene = genes[from];
    for (; from < to; from++) genes[from] = genes[from + 1];
    for (; from > to; from--) genes[from] = genes[from - 1];
    genes[to] = gene;
  }

  private repeatRun(genes: Gene[], at: number): void {
    genes.splice(at, 0, ...genes.slice(at, at + 1 + this.random.below(2 + genes.length / 16)));
  }

  /** Moves every item of one kind in a stretch of the list a place up or down, as when all supply comes a little late. */
  private shiftKind(genes: Gene[], at: number): void {
    const kind = kindIndexOf(genes[at]);
    const last = Math.min(at + this.random.below(genes.length), genes.length - 1);
    const step = this.random.chance(0.5) ? -1 : 1;
    for (let from = step < 0 ? at : last; from >= at && from <= last; from -= step) {
      const to = from + step;
      if (kindIndexOf(genes[from]) !== kind || to < 0 || to >= genes.length) continue;
      const gene = genes[from];
      genes[from] = genes[to];
      genes[to] = gene;
    }
  }
}
