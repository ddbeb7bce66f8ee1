import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Context } from '../main/services/core/context';

/** An empty folder that goes when the running test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nanoframe-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Real services, database and workers, for the running test. */
export function testContext(home = scratchFolder()) {
  const context = new Context(home);
  onTestFinished(() => context.close());
  return context;
}

/** A handler's last argument, for a test that neither follows nor cancels it. */
export const quietJob = { signal: new AbortController().signal, onProgress() {} };
