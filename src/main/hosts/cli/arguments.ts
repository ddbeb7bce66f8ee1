import { writeFile } from 'node:fs/promises';
import { InvalidArgumentError } from 'commander';
import { UserError } from '../../../shared/errors';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Writes the file that `--out` names. */
export async function writeOut(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch(({ code }: NodeJS.ErrnoException) => {
    throw new UserError('unwritable', `${path} cannot be written (${code}).`);
  });
}
