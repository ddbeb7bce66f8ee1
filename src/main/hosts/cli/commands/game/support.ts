import { InvalidArgumentError } from 'commander';
import type { Reading } from '../../../../../shared/game';
import type { Job } from '../../../../services/core/handlers';
import { interruption, showProgress } from '../../output';

export type JsonOption = { json?: boolean };
export const JSON_FLAG = ['--json', 'print one JSON document'] as const;

/** Shows progress, and ends at Ctrl+C. */
export function readingJob(title: string): Job<Reading> {
  return {
    signal: interruption(),
    onProgress: ({ fraction }) => showProgress(`${title}: ${Math.round(100 * fraction)}%`),
  };
}

export function parseNumber(text: string): number {
  if (!/^\s*-?\d+(\.\d+)?\s*$/.test(text)) throw new InvalidArgumentError('Give a number, such as 2 or 0.5.');
  return Number(text);
}

export function parsePair(text: string): [number, number] {
  const parts = text.split(',');
  if (parts.length !== 2) throw new InvalidArgumentError('Give two numbers with a comma between them.');
  return [parseNumber(parts[0]), parseNumber(parts[1])];
}
