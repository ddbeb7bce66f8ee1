import { InvalidArgumentError } from 'commander';
import { LIMITS } from '../../../shared/limits';
import { parseTime } from '../../../shared/time';

export type JsonOption = { json?: boolean };
export const JSON_FLAG = ['--json', 'print one JSON document'] as const;
export const PLAN_ARGUMENT = ['<plan>', 'a plan file, a text file, a share code, or orders in quotes'] as const;

/** Any letter case, and from three letters on: `ARM` is `armada`. */
export function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const typed = text.trim().toLowerCase();
    const choice = choices.find((choice) => typed.length >= 3 && choice.startsWith(typed));
    if (!choice) throw new InvalidArgumentError(`Give one of: ${choices.join(', ')}.`);
    return choice;
  };
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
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

export function parseSeconds(text: string): number {
  const seconds = parseTime(text);
  if (seconds !== undefined && seconds <= LIMITS.seconds) return seconds;
  throw new InvalidArgumentError(`Give seconds or m:ss, up to ${LIMITS.seconds} seconds.`);
}

/** How long a search may take. */
export function searchTime(most: number): (text: string) => number {
  return (text) => {
    const seconds = parseTime(text.replace(/^\./, '0.'));
    if (seconds && seconds <= most) return seconds;
    throw new InvalidArgumentError(`Give more than 0 seconds, and at most ${most}.`);
  };
}
