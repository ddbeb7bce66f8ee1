import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SHARED = fileURLToPath(new URL('../../../shared', import.meta.url));

/** Other people's files stay beside the checkout; tests that need them use `describe.skipIf(!hasShared)`. */
export const hasShared = existsSync(join(SHARED, 'bar'));
export const sharedPath = (...parts: string[]) => join(SHARED, ...parts);
export const sharedJson = (...parts: string[]) => JSON.parse(readFileSync(sharedPath(...parts), 'utf8'));
