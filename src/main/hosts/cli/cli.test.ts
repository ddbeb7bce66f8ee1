import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../../../package.json';
import { runCli } from '../../../testing/built-app';
import { scratchFolder } from '../../../testing/context';
import { table } from './output';

test('help lists every command, and leaves the data folder alone', async () => {
  const home = scratchFolder();
  const { code, stdout } = await runCli(['--help'], home);
  expect(code).toBe(0);
  for (const name of ['simulate', 'compare', 'optimize', 'advise', 'map', 'replay', 'sc2']) {
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  }
  expect((await runCli(['--version'], home)).stdout.trim()).toBe(version);
  expect(readdirSync(home)).toEqual([]);
});

test('a mistyped command exits 2 with a suggestion, and --json still gets one document', async () => {
  const { code, stdout, stderr } = await runCli(['simulte', '--json'], scratchFolder());
  expect(code).toBe(2);
  expect(stderr).toContain('Did you mean simulate?');
  expect(JSON.parse(stdout).error.code).toBe('usage');
});

test('a table sets figures flush right and words flush left', () => {
  const rows = [
    ['Unit', 'Finish'],
    ['Solar Collector', '0:08'],
    ['Lab', '12:30'],
  ];
  expect(table(rows).split('\n')).toEqual([
    'Unit             Finish',
    'Solar Collector    0:08',
    'Lab               12:30',
  ]);
});
