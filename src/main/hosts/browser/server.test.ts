import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { connectTo } from '../../../testing/connect';
import { scratchFolder, testContext } from '../../../testing/context';
import { startBrowserHost } from './server';

async function start() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'renderer'));
  writeFileSync(join(folder, 'renderer', 'index.html'), 'the page');
  writeFileSync(join(folder, 'outside.txt'), 'private');
  const host = await startBrowserHost(testContext(), join(folder, 'renderer'));
  onTestFinished(() => host.close());
  const { hostname, port, pathname: base } = new URL(host.url);
  // Not fetch, which would tidy the path and set Host itself.
  async function send(path: string, { body, ...options } = {}) {
    const [response] = await once(request({ hostname, port, path, agent: false, ...options }).end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  async function socket(path: string, options = {}) {
    const opened = new WebSocket(`ws://${hostname}:${port}${path}`, options);
    await once(opened, 'open');
    return opened;
  }
  return { host, hostname, port, base, send, socket };
}

test('serves the page on loopback, under a strict policy', async () => {
  const { hostname, base, send } = await start();
  const { status, body, headers } = await send(base);
  expect([hostname, status, body]).toEqual(['127.0.0.1', 200, 'the page']);
  expect(headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';/);
});

test('refuses a missing or stale token, and a foreign Host or Origin, on every way in', async () => {
  const { base, port, send, socket } = await start();
  const refused = [
    ['/', {}],
    [(await start()).base, {}],
    [base, { host: `example.test:${port}` }],
    [base, { origin: 'http://example.test' }],
    [base, { origin: 'null' }],
  ];
  for (const [prefix, headers] of refused) {
    expect((await send(`${prefix}index.html`, { headers })).status).toBe(403);
    expect((await send(`${prefix}upload?name=a`, { method: 'POST', headers, body: 'x' })).status).toBe(403);
    await expect(socket(`${prefix}api`, { headers })).rejects.toThrow(/403/);
  }
});

test('the address for a command line leads to the page, and only once', async () => {
  const { host } = await start();
  const first = await fetch(host.oneTimeUrl);
  expect([first.url, await first.text()]).toEqual([host.url, 'the page']);
  expect((await fetch(host.oneTimeUrl)).status).toBe(403);
});

test('serves no file outside the renderer', async () => {
  const { base, send } = await start();
  for (const up of ['../', '..%2f', '%2e%2e/', '..\\', '..%5c', '/../', '%', '%00']) {
    expect(await send(`${base}${up}outside.txt`)).toMatchObject({ status: 404 });
  }
});

test('the API answers, even after a message that makes no sense', async () => {
  const { base, socket } = await start();
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => complaints.mockRestore());
  const opened = await socket(`${base}api`);
  for (const nonsense of ['hello', '[null]', '-1', '[{"t":1},"q"]']) opened.send(nonsense);
  const { call } = connectTo({
    post: (message) => opened.send(message),
    on: (listener) => opened.on('message', (data) => listener(String(data))),
  });
  await call('app.setPreference', 'k', 'v');
  expect(await call('app.preference', 'k')).toBe('v');
});

test('an upload keeps its name but not its folders, and goes when the app quits', async () => {
  const { host, base, send } = await start();
  const query = new URLSearchParams({ name: '../../Mön & map.sd7' });
  const { body: path } = await send(`${base}upload?${query}`, { method: 'POST', body: 'bytes' });
  expect(basename(path)).toBe('Mön & map.sd7');
  expect(path).toMatch(/nanoframe-.*file-/);
  expect(readFileSync(path, 'utf8')).toBe('bytes');
  await host.close();
  expect(existsSync(path)).toBe(false);
});

test('an oversized upload is refused before it is sent', async () => {
  const { base, send } = await start();
  const headers = { 'content-length': 3 * 2 ** 30 };
  expect(await send(`${base}upload?name=big`, { method: 'POST', headers })).toMatchObject({ status: 413 });
});
