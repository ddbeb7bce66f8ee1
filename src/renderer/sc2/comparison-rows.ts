import type { ListRun } from '../../shared/sc2/list-run';
import { spacedName } from '../../shared/sc2/names';

/** A cell is absent where a list never gets there. */
export type ComparisonRow = { label: string; kind: 'time' | 'count'; cells: (number | undefined)[] };

type Played = Pick<ListRun, 'builds' | 'finish' | 'samples'>;

/** The finish and economy of each list, then each unit in the order it first appears in any of them. */
export function comparisonRows(runs: Played[]): ComparisonRow[] {
  const units = new Set(
    runs
      .flatMap(({ builds }) => builds)
      .sort((a, b) => a.end - b.end)
      .map(({ unit }) => unit),
  );
  const atEnd = (values: number[]): number => values[values.length - 1];
  const unitRows = [...units].flatMap((unit): ComparisonRow[] => {
    const ends = runs.map(({ builds }) => builds.filter((build) => build.unit === unit).map(({ end }) => end));
    const name = spacedName(unit);
    const times = (pick: (...seconds: number[]) => number): (number | undefined)[] =>
      ends.map((own) => (own.length > 0 ? pick(...own) : undefined));
    if (ends.every((own) => own.length <= 1)) return [{ label: name, kind: 'time', cells: times(Math.min) }];
    return [
      { label: `First ${name}`, kind: 'time', cells: times(Math.min) },
      { label: `${name} builds`, kind: 'count', cells: ends.map((own) => own.length) },
    ];
  });
  return [
    { label: 'Finished', kind: 'time', cells: runs.map(({ finish }) => finish) },
    { label: 'Supply at the end', kind: 'count', cells: runs.map(({ samples }) => atEnd(samples.supplyUsed)) },
    { label: 'Minerals left', kind: 'count', cells: runs.map(({ samples }) => atEnd(samples.minerals)) },
    { label: 'Gas left', kind: 'count', cells: runs.map(({ samples }) => atEnd(samples.vespene)) },
    ...unitRows,
  ];
}
