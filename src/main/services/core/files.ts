import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { UserError } from '../../../shared/errors';
import { MAX_TEXT_BYTES, tooLarge } from '../../formats/json';
import { decodeText } from '../../formats/text';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EBUSY: 'Another program is using it.',
};

/** Puts the file's name in front of whatever is wrong with it. */
export async function naming<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) throw new UserError(error.code, `${basename(path)}: ${error.message}`);
    const { code = '', syscall, path: failed = path } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new UserError(code === 'ENOENT' ? 'not-found' : 'file-error', `${failed}: ${CAUSES[code] ?? code}`);
  }
}

/** The text of a file, or of standard input for `-`. Reads no further than the limit. */
export async function readTextFile(path: string, limit = MAX_TEXT_BYTES): Promise<string> {
  const bytes = await naming(path, () =>
    buffer(createReadStream(path, { fd: path === '-' ? 0 : undefined, end: limit })),
  );
  if (bytes.length > limit) throw tooLarge(path, limit);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new UserError('foreign', `${path} is not a text file.`);
  return text;
}

export const writeTextFile = (path: string, text: string): Promise<void> => naming(path, () => writeFile(path, text));
