import { fileURLToPath } from 'node:url';

/** A file of the installed package. This module is two folders deep both as source and built (`out/main`). */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
