import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../../testing/context';
import { packagePath } from '../package-root';
import { databasePath, openDatabase } from './database';
import { entryOf } from './plan-list';
import { readVersion } from './plans';
import { openSqlite } from './sqlite';
import { tablesOf } from './tables';

// Inside the checkout, where the bundle can find the SQLite binding. `.ci/run` tests two Nodes at once.
const BUNDLE_FOLDER = packagePath(`dist/tests/${process.version}`);

const KILLS = Number(process.env.NANOFRAME_KILLS ?? 200);
const UPGRADE_KILLS = Math.ceil(KILLS / 5);
const timeout = 60_000 + 5000 * KILLS;

// Bundled once, since compiling it at each start would take minutes.
beforeAll(async () => {
  const rolldownOptions = { output: { entryFileNames: 'saving-process.mjs' } };
  const options = { ssr: packagePath('src/testing/saving-process.ts'), outDir: BUNDLE_FOLDER, rolldownOptions };
  await build({ configFile: false, logLevel: 'error', ssr: { noExternal: true }, build: options });
});

function startSaving(home: string, times: number) {
  const args = [join(BUNDLE_FOLDER, 'saving-process.mjs'), home, String(times)];
  return spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
}

const countsIn = (output: string) => output.split('\n').slice(1, -1).map(Number);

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

/** Kills a saving process `delay` ms after it has printed that many lines. Returns the counts that it acknowledged. */
async function killSaving(home: string, lines: number, delay: number) {
  const child = startSaving(home, Infinity);
  let output = '';
  const closed = once(child, 'close');
  const printed = new Promise((resolve) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.split('\n').length > lines) resolve();
    });
  });
  await Promise.race([printed, closed]);
  await sleep(delay);
  expect(child.kill('SIGKILL')).toBe(true);
  await closed;
  return countsIn(output);
}

const randomShares = (count: number) =>
  fc.sample(fc.nat(100), { seed: 9, numRuns: count, unbiased: true }).map((percent) => percent / 100);

test(`${KILLS - UPGRADE_KILLS} kills at random moments lose no acknowledged save`, { timeout }, async () => {
  const home = scratchFolder();
  for (const share of randomShares(KILLS - UPGRADE_KILLS)) {
    const counts = await killSaving(home, 2, 40 * share);
    // The kill may fall between a save and its acknowledgement.
    expect([0, 1]).toContain(storedCount(home) - counts.at(-1));
  }
});

/** The format 1 fixture, with enough blueprints for its upgrade to take a while. */
function oldLibrary() {
  const path = join(scratchFolder(), 'old.db');
  copyFileSync(packagePath('src/testing/fixtures/format-1.db'), path);
  const units = Array(50).fill({ unitName: 'armwin', position: [0, 0, 0], facing: 0 });
  const blueprints = Array.from({ length: 200 }, (_, spacing) => ({
    name: '',
    ordered: true,
    facing: 0,
    spacing,
    units,
  }));
  const db = openSqlite(path);
  db.prepare("INSERT INTO preferences VALUES ('game.blueprints', ?)").run(JSON.stringify(blueprints));
  db.close();
  return path;
}

/** Every row but the counter's, and the format in which the database was found. */
function reopened(home: string) {
  const raw = openSqlite(databasePath(home));
  const format = raw.pragma('user_version', { simple: true });
  raw.close();
  const db = openDatabase(home);
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  db.exec("DELETE FROM plans WHERE id = 'counter'");
  const rows = JSON.stringify(tablesOf(db).map((table) => db.prepare(`SELECT * FROM ${table}`).all()));
  db.close();
  return { format, rows };
}

test(`${UPGRADE_KILLS} kills during an upgrade leave a library that opens whole`, { timeout }, async ({ annotate }) => {
  const [old, home] = [oldLibrary(), scratchFolder()];
  copyFileSync(old, databasePath(home));
  const { stdout } = startSaving(home, 0);
  await once(stdout, 'data');
  const startedAt = performance.now();
  await text(stdout);
  const upgradeMs = performance.now() - startedAt;
  const whole = reopened(home).rows;
  let cutShort = 0;
  for (const share of [0, ...randomShares(UPGRADE_KILLS - 1)]) {
    copyFileSync(old, databasePath(home));
    await killSaving(home, 1, upgradeMs * share);
    const { format, rows } = reopened(home);
    expect(rows === whole).toBe(true);
    if (format === 1) cutShort++;
  }
  expect(cutShort).toBeGreaterThan(0);
  await annotate(`${cutShort} of ${UPGRADE_KILLS} kills came before the upgrade was committed`);
});

test("processes that create and share one database lose none of each other's saves", async () => {
  const home = scratchFolder();
  const outputs = await Promise.all([1, 2, 3].map(() => text(startSaving(home, 100).stdout)));
  expect(new Set(outputs.flatMap(countsIn)).size).toBe(300);
  expect(storedCount(home)).toBe(300);
});
