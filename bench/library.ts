import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { table } from '../src/main/hosts/cli/output';
import { Context } from '../src/main/services/core/context';
import { currentPlan } from '../src/main/services/library/current';
import { loadPlan, planContent } from '../src/main/services/library/documents';
import { thumbnailOf } from '../src/main/services/library/thumbnail';
import { listPlans, tagCounts } from '../src/main/store/plan-list';
import { insertPlan, savePlan } from '../src/main/store/plans';
import { WIRE } from '../src/shared/api/wire';
import type { Filter } from '../src/shared/library';
import { samplePlan } from '../src/testing/library';

const PLANS = 5000;
const RUNS = 15;
const TARGET_MS = 200;
const WORDS = ['eco', 'rush', 'tech', 'air', 'sea', 'front', 'greedy', 'safe', 'wind', 'solar', 'ladder'];

const context = new Context(mkdtempSync(join(tmpdir(), 'nanoframe-bench-')));

function fill(): void {
  for (let index = 0; index < PLANS; index++) {
    const word = (step: number): string => WORDS[Math.floor(index / step) % WORDS.length];
    const labels = { tags: [word(1), word(11)], notes: `${word(7)} and ${word(3)} opening. `.repeat(12) };
    insertPlan(context.db, planContent(samplePlan(`${word(5)} ${index}`, 100)), labels);
  }
}

/** What the Library tab asks for at each key, through the wire encoding. */
const listing = (filter: Filter) => (): unknown =>
  WIRE.deserialize(WIRE.serialize([listPlans(context.db, { limit: 60, ...filter }), tagCounts(context.db)]));

function measure(label: string, action: () => unknown, target?: number): string[] {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    action();
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const [median, slowest] = [times[RUNS >> 1], times[RUNS - 1]];
  const missed = target !== undefined && slowest > target;
  if (missed) process.exitCode = 1;
  return [label, median.toFixed(1), slowest.toFixed(1), target ? `${target} ms ${missed ? 'MISSED' : 'met'}` : ''];
}

context.db.transaction(fill)();
const large = planContent(samplePlan('Large', 300));
let saved = insertPlan(context.db, large);
const rows = [
  [`${PLANS} plans of 100 orders`, 'Median ms', 'Slowest ms', 'Target'],
  measure('List the first page', listing({}), TARGET_MS),
  measure('List by name', listing({ sort: 'name' }), TARGET_MS),
  measure('List all at once', listing({ limit: PLANS }), TARGET_MS),
  measure('Search two words', listing({ text: 'greedy WIND' }), TARGET_MS),
  measure('Filter by tag', listing({ tag: 'rush' }), TARGET_MS),
  measure("A page's thumbnails", () => {
    for (const { id } of listPlans(context.db, { limit: 60 }).entries)
      thumbnailOf(context, loadPlan(context.db, id).plan);
  }),
  measure('Save 300 orders', () => {
    saved = savePlan(context.db, saved, large);
  }),
  measure('Check at launch and open a plan', () => [context.db.pragma('quick_check(1)'), currentPlan(context.db)]),
];
console.log(table(rows));
await context.close();
rmSync(context.home, { recursive: true });
