import { UserError } from '../../shared/errors';
import { GAME_LIMITS } from './game-limits';

const MOST_CONTAINERS = 1_000_000;

/** A JSON file of the game's, within the limits. An empty one gives undefined. */
export function parseGameJson(text: string, what: string): unknown {
  if (text.trim() === '') return undefined;
  let [depth, containers, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '\\') at++;
    else if (letter === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (letter === ']' || letter === '}') depth--;
    else if ((letter === '[' || letter === '{') && (++depth > GAME_LIMITS.nesting || ++containers > MOST_CONTAINERS)) {
      throw new UserError('too-large', `${what} is nested over ${GAME_LIMITS.nesting} deep or holds too many values.`);
    }
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/^\s*[[{]/.test(text))
      throw new UserError('foreign', `${what} is not JSON: it should begin with "{", with no line before.`);
    if (depth > 0) throw new UserError('truncated', `${what} is truncated: its JSON ends too early.`);
    throw new UserError('damaged', `${what} is not valid JSON: ${(error as Error).message}`);
  }
}
