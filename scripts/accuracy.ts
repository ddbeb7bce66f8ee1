// Prints the errors of finish times against the engine's recordings: npm run accuracy [-- FOLDER]
import { errorsIn, quantile } from './oracle/errors';

const cases = errorsIn(process.argv[2] ?? 'scripts/oracle/recorded');
const all = { name: 'all', errors: cases.flatMap(({ errors }) => errors) };
const seconds = (errors: number[], q: number): number => Number(quantile(errors, q).toFixed(2));
console.table(
  [...cases, all].map(({ name, errors }) => ({
    name,
    builds: errors.length,
    median: seconds(errors, 0.5),
    p90: seconds(errors, 0.9),
    worst: seconds(errors, 1),
  })),
);
