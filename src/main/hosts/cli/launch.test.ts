import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../testing/context';
import { packagePath } from '../../package-root';
import { READY_LINE } from '../ready-line';
import { runDesktop } from './desktop-process';

const OPENS = `echo "$1 as-node=$ELECTRON_RUN_AS_NODE" > "$NANOFRAME_HOME/started"; echo "${READY_LINE}"`;
const NO_DISPLAY = 'echo "[1:2/3:ERROR:ozone_platform_x11.cc(245)] Missing X server or \\$DISPLAY" >&2; exit 1';

/** An installed copy of the built app with the real `electron` package, whose mirror serves a script as the binary. */
async function install(script: string, answer: 'serve' | 'refuse' | 'hang' = 'serve') {
  const app = scratchFolder();
  const electron = join(app, 'node_modules', 'electron');
  mkdirSync(electron, { recursive: true });
  for (const path of [
    'package.json',
    'out',
    'node_modules/electron/install.js',
    'node_modules/electron/package.json',
  ]) {
    cpSync(packagePath(path), join(app, path), { recursive: true, dereference: true });
  }
  symlinkSync(packagePath('node_modules/electron/node_modules'), join(electron, 'node_modules'));
  for (const name of await readdir(packagePath('node_modules'))) {
    if (name !== 'electron') symlinkSync(packagePath(`node_modules/${name}`), join(app, 'node_modules', name));
  }

  const { version } = JSON.parse(readFileSync(join(electron, 'package.json'), 'utf8'));
  const zip = zipSync({ electron: [Buffer.from(`#!/bin/sh\n${script}\n`), { os: 3, attrs: 0o100755 * 2 ** 16 }] });
  const checksums = {
    [`electron-v${version}-linux-${process.arch}.zip`]: createHash('sha256').update(zip).digest('hex'),
  };
  writeFileSync(join(electron, 'checksums.json'), JSON.stringify(checksums));
  const requests = [];
  const mirror = createServer((request, response) => {
    requests.push(request.url);
    if (answer === 'serve') response.end(zip);
    if (answer === 'refuse') response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  onTestFinished(() => mirror.close().closeAllConnections());

  const home = scratchFolder();
  const env = {
    PATH: process.env.PATH,
    BROWSER: 'none',
    NANOFRAME_HOME: home,
    ELECTRON_RUN_AS_NODE: '1',
    ELECTRON_INSTALL_PLATFORM: 'linux',
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    electron_config_cache: join(app, 'cache'),
  };
  /** What `nanoframe` prints until it ends or gives an address, and the page at that address. */
  async function launch(extra = {}) {
    const child = spawn(process.execPath, [join(app, 'out/main/cli.js')], { env: { ...env, ...extra } });
    const closed = once(child, 'close');
    const lines = [];
    let page: string | undefined;
    for await (const line of createInterface(child.stdout)) {
      const url = /^Nanoframe is at (\S+)/.exec(line)?.[1];
      if (url) {
        page = await (await fetch(url)).text();
        child.kill();
      } else if (!page) lines.push(line);
    }
    return { lines, page, code: (await closed)[0] };
  }
  const options = { electron, app, env, downloadSeconds: 100, startSeconds: 100, say() {} };
  return { launch, requests, home, app, options };
}

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  test('downloads Electron once and starts it as Electron, not as Node', async () => {
    const { launch, requests, home, app } = await install(OPENS);
    expect(await launch()).toEqual({ lines: ['Getting Electron, once only…'], code: 0 });
    expect(await launch()).toEqual({ lines: [], code: 0 });
    expect(requests).toHaveLength(1);
    expect(readFileSync(join(home, 'started'), 'utf8')).toContain(`${app}/ as-node=\n`);
  });

  test.each([
    ['the download fails', OPENS, 'refuse', /could not be downloaded \(.*404/],
    ['Electron dies before its window', NO_DISPLAY, 'serve', /did not open a window \(Missing X server or \$DISPLAY\)/],
  ])('says why and serves the page when %s', async (_, script, answer, why) => {
    const { lines, page, code } = await (await install(script, answer)).launch();
    expect(lines).toEqual([expect.stringMatching(/^Getting/), expect.stringMatching(why)]);
    expect(page).toContain('<title>Nanoframe</title>');
    expect(code).toBe(0);
  });

  test('does not open the browser when Electron ends badly after its window was up', async () => {
    expect((await (await install(`${OPENS}; exit 3`)).launch()).page).toBeUndefined();
  });

  test('goes straight to the browser on request', async () => {
    const { launch, requests } = await install(OPENS);
    expect(await launch({ NANOFRAME_HOST: 'browser' })).toMatchObject({ lines: [], page: expect.any(String) });
    expect(requests).toEqual([]);
  });

  test('gives up on a download, or a start, that hangs', async () => {
    const stalled = await install(OPENS, 'hang');
    await expect(runDesktop({ ...stalled.options, downloadSeconds: 1 })).rejects.toThrow(/not done in 1 s/);
    const frozen = await install('exec sleep 600');
    await expect(runDesktop({ ...frozen.options, startSeconds: 1 })).rejects.toThrow(/did not answer/);
  });
});
