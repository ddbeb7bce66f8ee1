// Times the built command line on a large map and on files past the limits. Run `npm run build` first.
import { spawnSync } from 'node:child_process';
import { createCipheriv } from 'node:crypto';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { table } from '../src/main/hosts/cli/output';
import { packagePath } from '../src/main/package-root';
import { samplePlan } from '../src/testing/library';
import { type Files, madeUpSmf, mapInfo, metalPatch, plainMap, sevenZipOf, zipOf } from '../src/testing/made-up-map';
import { unpackedReplay } from '../src/testing/made-up-replay';

type Target = { seconds: number; megabytes: number; exitCode: number };

const MB = 2 ** 20;
const IMPORT: Target = { seconds: 10, megabytes: 600, exitCode: 0 };
const REFUSAL: Target = { seconds: 2, megabytes: 500, exitCode: 2 };
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.error('\\n'+JSON.stringify(process.resourceUsage())))`;
/** A process starts with its parent's peak memory, so a small one stands between this one and the one measured. */
const LAUNCH = `process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' }).status`;

/** Repeatable noise, which no archiver can shrink and which LZMA decodes at its slowest. */
const noise = (bytes: number): Buffer =>
  createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(bytes));

/** 7-Zip sorts by name, so the texture's name says whether it comes before or after the `.smf`. */
function largeMap(texture: string): Files {
  const smf = madeUpSmf({
    size: 32,
    heightAt: (column, row) => 30_000 + 9000 * Math.sin(column / 37) * Math.cos(row / 53),
    metal: Array.from({ length: 200 }, (_, index) =>
      metalPatch(20 + 49 * (index % 20), 20 + 98 * Math.floor(index / 20)),
    ).flat(),
    features: Array.from({ length: 10_000 }, (_, index) => ({
      name: 'treetype0',
      x: 160 * (index % 100),
      z: 1.6 * index,
    })),
  });
  return { 'mapinfo.lua': mapInfo(), 'maps/m.smf': smf, [texture]: noise(145 * MB) };
}

const scripted = (source: string) => (): Uint8Array => zipOf(plainMap({ 'mapinfo.lua': source }));
const stored = (files: Files): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])), {
    level: 0,
  });
/** Gzip members may follow each other. */
const endless = (start: Uint8Array): Buffer =>
  Buffer.concat([gzipSync(start), ...Array(64).fill(gzipSync(Buffer.alloc(64 * MB)))]);

const planWith = (changes: object) => (): string => JSON.stringify({ ...samplePlan('Large'), ...changes });
const layoutWith = (changes: object) => (): string =>
  JSON.stringify({ width: 4096, height: 4096, metalSpots: [], ...changes });

function sideOf(squares: number): Buffer {
  const smf = madeUpSmf();
  smf.writeInt32LE(squares, 24);
  return smf;
}

/** By the file's name. */
const COMMANDS: Record<string, string[]> = {
  'a.sdfz': ['replay'],
  'a.txt': ['simulate'],
  'blueprints.json': ['blueprint', 'import'],
};

type Content = Files[string];

const CASES: [label: string, file: string, make: () => Content | Promise<Content>, target: Target][] = [
  ['32x32, zip', 'a.sdz', () => stored(largeMap('maps/a.smt')), IMPORT],
  ['32x32, LZMA2, not solid', 'a.sd7', () => sevenZipOf(largeMap('maps/a.smt'), '-ms=off'), IMPORT],
  ['32x32, solid LZMA2, textures first', 'a.sd7', () => sevenZipOf(largeMap('maps/a.smt'), '-ms=1g'), IMPORT],
  ['32x32, solid LZMA, textures last', 'a.sd7', () => sevenZipOf(largeMap('maps/z.smt'), '-m0=lzma', '-ms=1g'), IMPORT],
  [
    '32x32, solid LZMA, textures first',
    'a.sd7',
    () => sevenZipOf(largeMap('maps/a.smt'), '-m0=lzma', '-ms=1g'),
    IMPORT,
  ],
  ['.smf of 200 MB', 'a.sdz', () => zipOf({ 'maps/a.smf': new Uint8Array(200 * MB) }), REFUSAL],
  [
    '60,000 files',
    'a.sdz',
    () => stored(Object.fromEntries(Array.from({ length: 60_000 }, (_, index) => [`f${index}`, '']))),
    REFUSAL,
  ],
  ['Lua: endless loop', 'a.sdz', scripted('while true do end'), REFUSAL],
  ['Lua: endless table', 'a.sdz', scripted('local t = {} while true do t[#t + 1] = {} end'), REFUSAL],
  ['Lua: doubling string', 'a.sdz', scripted('local s = "x" while true do s = s .. s end'), REFUSAL],
  ['Lua: slow pattern', 'a.sdz', scripted('("a"):rep(5000):find(".-.-.-.-.-b")'), REFUSAL],
  ['Lua: shared tables', 'a.sdz', scripted('local t = {} for i = 1, 50 do t = { t, t } end return t'), REFUSAL],
  ['replay of 4 GB', 'a.sdfz', () => endless(unpackedReplay([]).fill(0, 308, 312)), REFUSAL],
  ['map of 128x2', 'a.sdz', () => zipOf({ 'maps/a.smf': sideOf(8192) }), REFUSAL],
  ['layout of 6,000 spots', 'a.json', layoutWith({ metalSpots: Array(6000).fill({ x: 1, z: 1 }) }), REFUSAL],
  ['layout of 9 million values', 'a.json', layoutWith({ features: Array(9e6).fill(0) }), REFUSAL],
  ['plan of 10,001 orders', 'a.txt', () => JSON.stringify(samplePlan('Long', 10_001)), REFUSAL],
  ['plan of 5 hours', 'a.txt', planWith({ settings: { ...samplePlan('').settings, until: 18_000 } }), REFUSAL],
  ['plan of 200 MB', 'a.txt', () => Buffer.alloc(200 * MB, '{'), REFUSAL],
  ['plan nested 10 million deep', 'a.txt', () => '['.repeat(1e7), REFUSAL],
  [
    'share code of 500 MB',
    'a.txt',
    () =>
      `NF1-${deflateSync(Buffer.alloc(500 * MB))
        .toString('base64url')
        .replaceAll('_', '.')}`,
    REFUSAL,
  ],
  ['text of 29,000 orders', 'a.txt', () => 'wind\n'.repeat(29_000), REFUSAL],
  ['text of a billion buildings', 'a.txt', () => '1000000000 wind', REFUSAL],
  ['text of 30,000 units', 'a.txt', () => 'lab, 15000 pawn, 15000 tick', REFUSAL],
  ['text of 3,000 builders', 'a.txt', () => 'lab, 3000 con', REFUSAL],
  ['6,000 blueprints', 'blueprints.json', () => JSON.stringify({ savedBlueprints: Array(6000).fill({}) }), REFUSAL],
];

const folder = mkdtempSync(join(tmpdir(), 'nanoframe-bench-'));
const rows = [['Case', 'File MB', 'Seconds', 'CPU seconds', 'Peak MB', 'Target']];
for (const [label, name, make, target] of CASES.filter(([label]) => label.includes(process.argv[2] ?? ''))) {
  const file = join(folder, name);
  writeFileSync(file, await make());
  const command = [
    '--import',
    REPORT_USAGE,
    packagePath('out/main/cli.js'),
    ...(COMMANDS[name] ?? ['map']),
    file,
    '--json',
  ];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['-e', LAUNCH, '--', ...command], {
    env: { ...process.env, NANOFRAME_HOME: folder },
    maxBuffer: 64 * MB,
  });
  const seconds = (performance.now() - start) / 1000;
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.toString().trim().split('\n').at(-1) ?? '');
  const megabytes = usage.maxRSS / 1024;
  const isRightEnd = status === target.exitCode && (status === 0 || /too-large|Too big|at most/.test(`${stdout}`));
  const isMet = isRightEnd && seconds <= target.seconds && megabytes <= target.megabytes;
  if (!isMet) process.exitCode = 1;
  const figures = [statSync(file).size / MB, seconds, (usage.userCPUTime + usage.systemCPUTime) / 1e6];
  const verdict = `${isMet ? 'met' : 'MISSED'}: exit ${target.exitCode} in ${target.seconds} s and ${target.megabytes} MB`;
  rows.push([label, ...figures.map((figure) => figure.toFixed(1)), megabytes.toFixed(0), verdict]);
}
rmSync(folder, { recursive: true });
console.log(table(rows));
