import type { Random } from '../../anytime/random';
import { NEVER } from '../constants';
import type { Rules } from '../rules';
import { HORIZON } from './builds';
import { type Gene, kindIndexOf } from './genes';
import type { Recipe } from './recipe';
import { Repairer } from './repair';
import { Scheduler } from './scheduler';

/** A valid list with the targets that it leaves standing, the end of its last build, and its cost to a search. */
export type Candidate = { genes: Gene[]; count: number; finish: number; cost: number };

// The finish alone is a staircase that moves only when several builds speed up together. The cost also rewards each of
// the last targets for ending up to a few seconds sooner, and a little for what is left in the bank.
const CREDITED_SECONDS = 4;
const CREDIT_PER_TARGET = 0.1;
const SECONDS_PER_SPARE_LABOUR = 0.005;
const MAX_SPARE_CREDIT = 0.5;
const SECONDS_PER_MISSING_TARGET = 30;

export class Evaluator {
  readonly scheduler: Scheduler;
  private readonly repairer: Repairer;
  private readonly targetIndex: number;

  constructor(rules: Rules, recipe: Recipe, random: Random, abilities: boolean) {
    this.scheduler = new Scheduler(rules, abilities);
    this.repairer = new Repairer(rules, recipe, random);
    this.targetIndex = recipe.target.index;
  }

  /**
   * Completes a draft to `wanted` targets and times it, giving up once its cost must exceed `ceiling`.
   * Returns `parent` itself if the draft comes out the same.
   */
  evaluate(draft: Gene[], wanted: number, ceiling = NEVER, parent?: Candidate): Candidate {
    const { scheduler, repairer } = this;
    const genes = repairer.repair(draft, wanted);
    if (parent && areEqual(parent.genes, genes)) return parent;
    const count = repairer.targets;
    const penalty = Math.max(wanted - count, 0) * SECONDS_PER_MISSING_TARGET;
    const finish = scheduler.run(genes, Math.ceil(ceiling + CREDITED_SECONDS + MAX_SPARE_CREDIT));
    if (finish === NEVER) return { genes, count, finish, cost: HORIZON + penalty + genes.length - scheduler.started };

    let lead = CREDITED_SECONDS;
    for (let item = 0; item < genes.length; item++) {
      if (kindIndexOf(genes[item]) !== this.targetIndex) continue;
      lead += (Math.min(finish - scheduler.builds.ends[item], CREDITED_SECONDS) - lead) * CREDIT_PER_TARGET;
    }
    const spare = Math.min(scheduler.spareLabour * SECONDS_PER_SPARE_LABOUR, MAX_SPARE_CREDIT);
    return { genes, count, finish, cost: finish - lead - spare + penalty };
  }
}

function areEqual(a: Gene[], b: Gene[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
