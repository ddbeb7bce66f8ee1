import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { UserError } from '../../../shared/errors';
import type { TechTree } from '../../../shared/sc2/tech-tree';
import { parseTechTree } from '../../formats/sc2-tech-tree';
import { decodeText } from '../../formats/text';
import { packagePath } from '../../package-root';

const MAX_MEGABYTES = 8;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** A list, log or tech tree; `-` is standard input. */
export async function readText(path: string): Promise<string> {
  let bytes: Buffer;
  try {
    bytes = await buffer(createReadStream(path, { fd: path === '-' ? 0 : undefined, end: MAX_BYTES }));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError('unreadable', `Cannot read ${path}: ${code === 'ENOENT' ? 'there is no such file' : code}.`);
  }
  if (bytes.length > MAX_BYTES) throw new UserError('too-large', `${path} is larger than ${MAX_MEGABYTES} MB.`);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new UserError('unreadable', `${path} is not a text file. Save it as UTF-8 text.`);
  return text;
}

export async function readLog(path: string): Promise<unknown> {
  const text = await readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError('unreadable', `${path} is not JSON: ${(error as SyntaxError).message}`);
  }
}

let bundled: TechTree | undefined;

/** The bundled one unless a path is given. */
export async function readTechTree(path?: string): Promise<TechTree> {
  if (path !== undefined) return parseTechTree(await readText(path));
  bundled ??= await readTechTree(packagePath('resources/sc2-tech-tree.csv'));
  return bundled;
}
