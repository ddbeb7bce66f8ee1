import { parseWith, UserError } from '../../shared/errors';
import { PLAN_FORMAT, type Plan, planSchema } from '../../shared/plan';

export const MAX_PLAN_BYTES = 20_000_000;
const MAX_DEPTH = 32;
const MAX_LIST = 100_000;
const MAX_VALUES = 1_000_000;
const MAX_RECORDS = 200_000;

export function tooLarge(what: string): UserError {
  return new UserError('too-large', `${what} is too large: a plan takes at most ${MAX_PLAN_BYTES / 1e6} MB.`);
}

/** Done before parsing, since a few megabytes of tiny values would take far more to parse and check. */
function refuseExcess(json: string, what: string): void {
  if (json.length > MAX_PLAN_BYTES) throw tooLarge(what);
  const commas: number[] = [];
  let [values, records] = [0, 0];
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '\\') at++;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === '{' || char === '[') {
      commas.push(0);
      records++;
    } else if (char === '}' || char === ']') commas.pop();
    else if (
      char === ',' &&
      (++values > MAX_VALUES || records > MAX_RECORDS || ++commas[commas.length - 1] >= MAX_LIST)
    ) {
      throw new UserError('too-large', `${what} holds too much: far more entries than any plan has.`);
    }
    if (commas.length > MAX_DEPTH) throw new UserError('too-large', `${what} is nested more than ${MAX_DEPTH} deep.`);
  }
}

export function parseBoundedJson(json: string, what: string): unknown {
  refuseExcess(json, what);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UserError('invalid', `${what} is cut short or damaged: ${(error as Error).message}`);
  }
}

export function newerFormat(what: string): UserError {
  return new UserError('newer-version', `${what} was made by a newer Nanoframe. Update to open it.`);
}

/** The one door through which a plan from outside comes in. Later formats will upgrade earlier ones here. */
export function checkPlan(document: unknown, what: string): Plan {
  const format = (document as { format?: unknown } | null)?.format;
  if (typeof format !== 'number') throw new UserError('invalid', `${what} is JSON, but not a Nanoframe plan.`);
  if (format > PLAN_FORMAT) throw newerFormat(what);
  const plan = parseWith(planSchema, document, what);
  const ids = new Set<string>();
  for (const { id } of [...plan.start.units, ...plan.transfers, ...plan.orders]) {
    if (ids.has(id)) throw new UserError('invalid', `${what} uses the id "${id}" twice.`);
    ids.add(id);
  }
  return plan;
}

export function readPlanFile(json: string, what = 'The plan file'): Plan {
  return checkPlan(parseBoundedJson(json, what), what);
}

/** One order a line, so that files read and diff well. */
export function writePlanFile({ orders, ...rest }: Plan): string {
  const fields = Object.entries(rest).flatMap(([key, value]) =>
    value === undefined ? [] : [`  "${key}": ${JSON.stringify(value)},\n`],
  );
  const rows = orders.map((order) => `\n    ${JSON.stringify(order)}`);
  return `{\n${fields.join('')}  "orders": [${rows.join(',')}\n  ]\n}\n`;
}
