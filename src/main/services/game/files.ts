import { basename } from 'node:path';
import { UserError } from '../../../shared/errors';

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
    throw new UserError(code === 'ENOENT' ? 'not-found' : 'unreadable', `${failed}: ${CAUSES[code] ?? code}`);
  }
}
