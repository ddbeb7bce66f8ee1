import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../../testing/context';
import { packagePath } from '../package-root';
import { openDatabase } from './database';
import { entryOf } from './plan-list';
import { readVersion } from './plans';

// Inside the checkout, where the bundle can find the SQLite binding.
const BUNDLE_FOLDER = packagePath('dist/tests');

// Bundled once, since compiling it at each of 200 starts would take minutes.
beforeAll(async () => {
  const rolldownOptions = { output: { entryFileNames: 'saving-process.mjs' } };
  const options = { ssr: packagePath('src/testing/saving-process.ts'), outDir: BUNDLE_FOLDER, rolldownOptions };
  await build({ configFile: false, logLevel: 'error', ssr: { noExternal: true }, build: options });
});

function startSaving(home: string, times: number) {
  const args = [join(BUNDLE_FOLDER, 'saving-process.mjs'), home, String(times)];
  return spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
}

const countsIn = (output: string) => output.split('\n').slice(0, -1).map(Number);

function storedCount(home: string) {
  const db = openDatabase(home);
  try {
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    const { count, filler } = JSON.parse(readVersion(db, 'counter').json);
    expect(new Set(filler)).toEqual(new Set([count]));
    expect(entryOf(db, 'counter')).toMatchObject({ name: `Count ${count}`, revision: count + 1 });
    return count;
  } finally {
    db.close();
  }
}

test('a kill at 200 random moments loses no acknowledged save', { timeout: 900_000 }, async () => {
  const home = scratchFolder();
  for (const delay of fc.sample(fc.nat(40), { seed: 9, numRuns: 200, unbiased: true })) {
    const child = startSaving(home, Infinity);
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += chunk;
    });
    const closed = once(child, 'close');
    await Promise.race([once(child.stdout, 'data'), closed]);
    await sleep(delay);
    expect(child.kill('SIGKILL')).toBe(true);
    await closed;
    // The kill may fall between a save and its acknowledgement.
    expect([0, 1]).toContain(storedCount(home) - countsIn(output).at(-1));
  }
});

test("processes that create and share one database lose none of each other's saves", async () => {
  const home = scratchFolder();
  const outputs = await Promise.all([1, 2, 3].map(() => text(startSaving(home, 100).stdout)));
  expect(new Set(outputs.flatMap(countsIn)).size).toBe(300);
  expect(storedCount(home)).toBe(300);
});
