import { UserError } from '../../shared/errors';
import { parseBoundedJson } from './plan-file';

/** A JSON file of the game's. An empty one gives undefined. */
export function parseGameJson(text: string, what: string): unknown {
  if (text.trim() === '') return undefined;
  if (/^\s*[[{]/.test(text)) return parseBoundedJson(text, what);
  throw new UserError('foreign', `${what} is not JSON: it should begin with "{", with no line before.`);
}
