// Installs the package outside the checkout, as a user would, and tries the app and every command from there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from '../e2e/support/find-browser';
import { name } from '../package.json';
import { packagePath } from '../src/main/package-root';
import { addressOf } from '../src/testing/built-app';
import { installed, madeUpGame } from '../src/testing/made-up-game';
import { plainMap, sevenZipOf, writeFolder } from '../src/testing/made-up-map';
import { madeUpReplay, PLAIN_OPENING } from '../src/testing/made-up-replay';

const CHECKOUT = packagePath('.');
const SETTING = ['--map', 'Heron Ford'];
/** Between them they load the SQLite binding, worker threads, and the WebAssembly of both 7-Zip and Lua. */
const COMMANDS: [args: string[], printed: RegExp][] = [
  [['simulate', 'opening.txt', ...SETTING, '--json'], /"builds":\[\{/],
  [['compare', 'opening.txt', 'opening.txt', ...SETTING], /\d:\d\d/],
  [['optimize', '--goal', '2 con', '--seconds', '3', '--out', 'found.json', ...SETTING, '--json'], /"finish":\d/],
  [['advise', 'found.json', '--json'], /^\{/],
  [['map', 'plain.sd7', '--json'], /"metalSpots":\[\{/],
  [['replay', 'install/demos/game.sdfz', '--team', '0', '--map', 'plain.sd7', '--json'], /"teams":\[\{/],
  [['export', 'found.json', '--format', 'widget'], /widget:GetInfo/],
  [['game', 'install', '--json'], /"replays":\[\{/],
  [['blueprint', 'export', 'found.json'], /blueprints\.json/],
  [['data', 'read', '--json'], /"changes":\[\{/],
  [['sc2', 'simulate', 'terran', 'list.txt'], /"messages"/],
  [['sc2', 'optimize', 'rush', 'Marine', '200', '--seconds', '2'], /"Marine"/],
];

function run(command: string, args: string[], cwd: string, env = process.env): string {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** Offers the checkout's SQLite binding for Node 20 in place of its download, so that it is compiled once at most. */
function withOwnBinding(folder: string): NodeJS.ProcessEnv {
  const source = packagePath('node_modules/better-sqlite3-node20');
  const binding = 'build/Release/better_sqlite3.node';
  if (!existsSync(join(source, binding))) return process.env;
  const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  const archive = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  run('tar', ['-czf', join(folder, archive), binding], source);
  return { ...process.env, npm_config_better_sqlite3_local_prebuilds: folder };
}

async function writeInputs(folder: string): Promise<void> {
  writeFolder(folder, {
    'opening.txt': '3 mex, 2 solar, lab, con',
    'list.txt': 'SCV\nSupplyDepot\n',
    'plain.sd7': await sevenZipOf(plainMap()),
  });
  writeFolder(join(folder, 'install'), { ...installed(madeUpGame()), 'demos/game.sdfz': madeUpReplay(PLAIN_OPENING) });
}

async function checkApp(command: string, cwd: string, env: NodeJS.ProcessEnv): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--enable-unsafe-swiftshader'] });
  const app = spawn(command, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(app, 'exit');
  try {
    const page = await browser.newPage();
    await page.goto(await addressOf(app.stdout));
    await page.getByRole('tab', { name: 'Library' }).click();
    await page.getByRole('listbox', { name: 'Plans' }).getByRole('option').nth(5).waitFor();
  } finally {
    await browser.close();
    app.kill();
    await ended;
  }
}

async function check(source: string, folder: string): Promise<void> {
  console.log(`Installing from ${source}`);
  mkdirSync(folder);
  const flags = [
    '--global',
    '--install-links',
    '--prefix',
    folder,
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--loglevel=error',
  ];
  run('npm', ['install', ...flags, source], folder, withOwnBinding(folder));
  assert(existsSync(join(folder, 'lib/node_modules', name, 'node_modules/electron/install.js')), 'Electron is missing');
  await writeInputs(folder);
  const command = join(folder, 'bin', name);
  const env = {
    ...process.env,
    NANOFRAME_HOME: join(folder, 'data'),
    NANOFRAME_HOST: 'browser',
    BROWSER: 'none',
    PRD_HTTP_SEARCH_URL: 'off',
  };
  for (const [args, printed] of COMMANDS) {
    assert.match(run(command, args, folder, env), printed);
    console.log(`  ok: ${name} ${args.join(' ')}`);
  }
  await checkApp(command, folder, env);
  console.log('  ok: the app');
}

const scratch = mkdtempSync(join(tmpdir(), 'nanoframe-install-'));
try {
  // From git, npm builds and packs a clone and installs that tarball, so this covers both ways to install.
  const commit = run('git', ['rev-parse', 'HEAD'], CHECKOUT).trim();
  await check(`git+${pathToFileURL(CHECKOUT)}#${commit}`, join(scratch, 'git'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
