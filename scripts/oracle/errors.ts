import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Prediction, predict } from './predict';

type Trace = { reach: string; duration: number; built: Prediction['built'] };
type CaseErrors = { name: string; errors: number[] };

/** The share `q` of the values are at most this. */
export function quantile(values: number[], q: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(q * values.length) - 1];
}

/** The error of each finish time in each recorded case of a folder. What only one side finishes counts from the end. */
export function errorsIn(folder: string): CaseErrors[] {
  const names = readdirSync(folder).flatMap((file) => /^(.*)\.scenario\.json$/.exec(file)?.[1] ?? []);
  return names.flatMap((name) => {
    const [scenario, recorded] = ['scenario', 'trace'].map((kind) =>
      readFileSync(join(folder, `${name}.${kind}.json`), 'utf8'),
    );
    const trace: Trace = JSON.parse(recorded);
    if (trace.reach !== 'recoil') return [];
    const real = new Map(trace.built.map((thing) => [thing.name, thing.finish]));
    const errors = predict(JSON.parse(scenario))
      .built.filter((thing) => (thing.finish ?? real.get(thing.name) ?? null) !== null)
      .map((thing) => Math.abs((thing.finish ?? trace.duration) - (real.get(thing.name) ?? trace.duration)));
    return [{ name, errors }];
  });
}
