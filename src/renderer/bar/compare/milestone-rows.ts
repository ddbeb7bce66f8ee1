import Papa from 'papaparse';
import {
  type Milestone,
  type MilestoneCell,
  type MilestoneChoices,
  milestonesOf,
} from '../../../shared/bar/milestones';
import { formatTime } from '../../../shared/time';
import { formatAmount, formatSeconds } from '../../ui/numbers';
import { type ComparedRun, runOn } from './runs';

/** Smaller differences round to nothing on the screen. */
const LEAST_DIFFERENCE = 0.05;

/** A plan that ends before a chosen time is run on to it, so that it has an income there. */
export async function loadMilestones(runs: readonly ComparedRun[], choices: MilestoneChoices): Promise<Milestone[]> {
  const until = Math.ceil(Math.max(0, ...(choices.times ?? [])));
  const own = runs.map(({ result }) => result);
  const times = milestonesOf(own, runs[0].data, choices).filter(({ kind }) => kind === 'time');
  const amounts = milestonesOf(await Promise.all(runs.map((run) => runOn(run, until))), runs[0].data, choices);
  return [...times, ...amounts.filter(({ kind }) => kind !== 'time')];
}

export function valueText({ kind }: Milestone, { value }: MilestoneCell): string {
  if (value === undefined) return '–';
  return kind === 'time' ? formatTime(value, 1) : formatAmount(value);
}

/** More in the bank may be saved or floated, so it is neither good nor bad. */
type Difference = { text: string; tone: 'good' | 'danger' | 'muted' };

export function differenceOf({ kind }: Milestone, { difference = 0 }: MilestoneCell): Difference | undefined {
  const size = Math.abs(difference);
  if (size < LEAST_DIFFERENCE) return undefined;
  const text = `${difference > 0 ? '+' : '−'}${kind === 'time' ? formatSeconds(size) : formatAmount(size)}`;
  return { text, tone: kind === 'bank' ? 'muted' : difference < 0 === (kind === 'time') ? 'good' : 'danger' };
}

/** Times are in seconds, so that a spreadsheet can calculate with them. */
export function milestoneCsv(labels: readonly string[], milestones: readonly Milestone[]): string {
  const rounded = (value: number | undefined): number | undefined => value && Number(value.toFixed(2));
  const head = labels.flatMap((label, index) =>
    index === 0 ? label : [label, `${label}: difference`, `${label}: cause`],
  );
  const rows = milestones.map(({ label, kind, cells }) => [
    kind === 'time' ? `${label} (s)` : label,
    ...cells.flatMap(({ value, difference, cause }, index) =>
      index === 0 ? [rounded(value)] : [rounded(value), rounded(difference), cause],
    ),
  ]);
  // The byte-order mark makes Excel read it as UTF-8.
  return `\uFEFF${Papa.unparse([['Milestone', ...head], ...rows], { escapeFormulae: true })}\r\n`;
}
