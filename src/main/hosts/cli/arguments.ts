import { writeFile } from 'node:fs/promises';
import { InvalidArgumentError } from 'commander';
import type { Plan } from '../../../shared/plan';
import { writePlanFile } from '../../formats/plan-file';
import { naming } from '../../services/core/files';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Writes the file that `--out` names. */
export const writeOut = (path: string, text: string): Promise<void> => naming(path, () => writeFile(path, text));

export const savePlanFile = (path: string, plan: Plan): Promise<void> => writeOut(path, writePlanFile(plan));
