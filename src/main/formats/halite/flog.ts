import { z } from 'zod';
import { parseWith, UserError } from '../../../shared/errors';
import type { FlogEntry } from '../../../shared/halite/flog';
import { MAX_FLOG_BYTES } from '../../../shared/halite/limits';
import { parseBoundedJson } from '../json';

/** Enough for a note on every square of a 40 by 40 map on every turn. */
const LIMITS = { bytes: MAX_FLOG_BYTES, values: 6_000_000, records: 1_000_000, list: 1_000_000 };

const entrySchema = z.object({
  t: z.int(),
  x: z.int(),
  y: z.int(),
  msg: z.union([z.string(), z.number()]).nullish(),
  color: z.string().nullish(),
  colour: z.string().nullish(),
});

/** Where the last whole entry ends. A bot is killed at the end of its game, at any point of its writing. */
function endOfEntries(text: string): number {
  let [end, depth, inString] = [text.indexOf('[') + 1, 0, false];
  for (let at = end; at < text.length; at++) {
    const char = text[at];
    if (char === '\\') at++;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === '{') depth++;
    else if (char === '}' && --depth === 0) end = at + 1;
  }
  return end;
}

export function parseFlog(text: string): FlogEntry[] {
  const end = endOfEntries(text);
  if (!/^\s*\[/.test(text) || !/^[\s,]*(\]\s*$|\{|$)/.test(text.slice(end)))
    throw new UserError('foreign', 'This is not an f-log, which is a JSON list of {"t", "x", "y", "msg", "color"}.');
  const entries = parseBoundedJson(`${text.slice(0, end)}]`, 'The f-log', undefined, LIMITS) as unknown[];
  return entries.map((json, index) => {
    const { t, x, y, msg, color, colour } = parseWith(entrySchema, json, `Entry ${index + 1} of the f-log`);
    return { t, x, y, msg: msg?.toString(), color: color ?? colour ?? undefined };
  });
}

export const makeFlog = (entries: FlogEntry[]): string =>
  `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`;
