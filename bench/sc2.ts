import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkLog } from '../src/main/engine/sc2/checker/check';
import { optimize } from '../src/main/engine/sc2/optimiser/optimize';
import { rulesFor } from '../src/main/engine/sc2/rules';
import { simulate } from '../src/main/engine/sc2/simulate';
import { table } from '../src/main/hosts/cli/output';
import type { Goal } from '../src/shared/sc2/goal';
import { CASES, caseList, TREE } from '../src/testing/sc2';

const LISTS_PER_SECOND = 15_000;
const SECONDS = 10;
const REFERENCE_SECONDS = 180;
const REFERENCE_SEED = 1000;
const REFERENCE_FILE = new URL('sc2-reference.json', import.meta.url);
const TOLERANCE = 0.03;
const RUSH_MARGIN = 1.25;

/** `mark` is a 2019/20 student optimiser's result, where it has a legal one; `greedy` a script's without abilities. */
type Scenario = { goal: Goal; mark?: number; greedy?: number };
const rush = (unit: string): Goal => ({ mode: 'rush', unit, seconds: 360 });
const push = (unit: string, count: number): Goal => ({ mode: 'push', unit, count });
const SCENARIOS: Scenario[] = [
  { goal: rush('Marine'), mark: 13, greedy: 39 },
  { goal: rush('Marauder'), mark: 9 },
  { goal: rush('Zealot'), mark: 16, greedy: 23 },
  { goal: rush('Stalker'), mark: 8 },
  { goal: rush('Zergling'), mark: 58 },
  { goal: rush('Roach'), mark: 15 },
  { goal: push('Battlecruiser', 1), mark: 418 },
  { goal: push('SiegeTank', 6), mark: 431 },
  { goal: push('VoidRay', 1), mark: 228 },
  { goal: push('Colossus', 3) },
  { goal: push('BroodLord', 1), mark: 467 },
  { goal: push('Ultralisk', 1) },
];

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function judge(misses: string[], otherwise = 'met'): string {
  if (misses.length > 0) process.exitCode = 1;
  return misses.length > 0 ? `MISSED ${misses.join(', ')}` : otherwise;
}

function measureSimulator(): string {
  const rows = [['Course list', 'Items', 'Lists per CPU second', `Target ${LISTS_PER_SECOND}`]];
  for (const { name, race, list, listSource, valid } of CASES) {
    if (listSource !== 'course' || !valid) continue;
    const rules = rulesFor(TREE, race);
    const items = caseList(list);
    const rate = (runs: number): number => {
      const start = cpuSeconds();
      for (let run = 0; run < runs; run++)
        if (simulate(rules, items, true).fault) throw new Error(`${name} is invalid`);
      return runs / (cpuSeconds() - start);
    };
    rate(3000);
    const measured = rate(15_000);
    rows.push([name, `${items.length}`, measured.toFixed(0), judge(measured < LISTS_PER_SECOND ? ['speed'] : [])]);
  }
  return rows.length > 1 ? table(rows) : 'Simulator: skipped, as the course lists are not beside the checkout.';
}

function solve(goal: Goal, seconds: number, seed: number): { value: number; proved: boolean } {
  const limits = { time: { seconds, clock: cpuSeconds } };
  const { best, log, proved } = optimize(TREE, goal, { abilities: true, seed, limits });
  const verdict = checkLog(TREE, log);
  if (!best || !verdict.ok) throw new Error(`${goal.unit}: ${verdict.message}`);
  return { value: goal.mode === 'rush' ? best.count : best.finish, proved };
}

function scenarioRow({ goal, mark, greedy = 0 }: Scenario, reference: number | undefined, seeds: number): string[] {
  const runs = Array.from({ length: seeds }, (_, index) => solve(goal, SECONDS, index + 1));
  const values = runs.map(({ value }) => value);
  const worst = goal.mode === 'rush' ? Math.min(...values) : Math.max(...values);
  const proved = runs.every((run) => run.proved);
  const beatsMarks =
    goal.mode === 'rush' ? worst >= (mark ?? 0) * RUSH_MARGIN && worst > greedy : worst < (mark ?? Infinity);
  const gap = (goal.mode === 'rush' ? -1 : 1) * (worst / (reference ?? Number.NaN) - 1);
  // No list can beat a mark that is itself optimal.
  const misses = [
    ...(beatsMarks || proved ? [] : ['mark']),
    ...(gap <= TOLERANCE ? [] : [reference === undefined ? '3% (no reference run)' : '3%']),
  ];
  const optimal = beatsMarks ? 'met, proved optimal' : 'ties the mark, proved optimal';
  const label = `${goal.mode} ${goal.unit} ${goal.mode === 'rush' ? goal.seconds : goal.count}`;
  return [label, `${mark ?? ''}`, values.join(' '), `${reference ?? ''}`, judge(misses, proved ? optimal : 'met')];
}

function readReferences(): Record<string, number> {
  return JSON.parse(readFileSync(REFERENCE_FILE, 'utf8'));
}

const { values: flags, positionals: units } = parseArgs({
  options: { reference: { type: 'boolean' }, seeds: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const chosen = SCENARIOS.filter(({ goal }) => units.length === 0 || units.includes(goal.unit));
if (flags.reference) {
  for (const { goal } of chosen) {
    const { value } = solve(goal, REFERENCE_SECONDS, REFERENCE_SEED);
    console.log(goal.mode, goal.unit, value);
    writeFileSync(REFERENCE_FILE, `${JSON.stringify({ ...readReferences(), [goal.unit]: value }, null, 2)}\n`);
  }
} else {
  console.log(`${measureSimulator()}\n`);
  const references = readReferences();
  const rows = chosen.map((scenario) => scenarioRow(scenario, references[scenario.goal.unit], Number(flags.seeds)));
  console.log(table([['Scenario', 'Mark', `${SECONDS} CPU s`, `${REFERENCE_SECONDS} CPU s`, 'Targets'], ...rows]));
}
