import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CONSTANTS } from '../../../shared/halite/constants';
import { scratchFolder, testContext } from '../../../testing/context';
import { parseCommands } from '../../formats/halite/engine-protocol';
import { makeFlog, parseFlog } from '../../formats/halite/flog';
import { BotProcess } from './bot-process';
import { newMatch, playMatch } from './matches';
import { playGame } from './play';
import { verifyReplay } from './verify';

const SMALL = { seed: 7, width: 16, height: 16, players: 1, turnLimit: 12, timeout: true };

async function play(bots, options = {}) {
  const replayDirectory = scratchFolder();
  const files = { replayDirectory, replay: true, compression: true, logs: true };
  return { ...(await playGame(bots, { ...SMALL, ...files, ...options }, CONSTANTS)), folder: replayDirectory };
}

/** A bot that gives these answers and then none. */
const scripted = (...lines) => `printf '%s\\n' Script ${lines.map((line) => `'${line}'`).join(' ')}; cat`;
const idle = (...lines) => `${scripted(...lines, ...Array(20).fill(''))} 3>&1 >/dev/null`;

it('reads commands with or without spaces, and nothing else', () => {
  const commands = [{ type: 'g' }, { type: 'm', id: 12, direction: 'n' }, { type: 'c', id: 0 }];
  for (const line of ['g m 12 n c 0', 'gm12nc0', '\tg  m 12 n c 0 ']) expect(parseCommands(line)).toEqual(commands);
  for (const line of ['x', 'g m 1', 'm 1 q', 'c', 'G']) expect(() => parseCommands(line)).toThrow('not a command');
});

it('reads an f-log that was cut off anywhere', () => {
  const entries = [
    { t: 1, x: 2, y: 3, msg: 'a "}" b', color: 'red' },
    { t: 2, x: 0, y: 0 },
  ];
  const text = makeFlog(entries);
  for (let end = 1; end <= text.length; end++) {
    const whole = entries.filter((entry) => text.slice(0, end).includes(JSON.stringify(entry)));
    expect(parseFlog(text.slice(0, end))).toEqual(whole);
  }
  expect(parseFlog('[{"t":0,"x":0,"y":0,"colour":"blue"},]')[0].color).toBe('blue');
  for (const other of ['{"t": 1}', '[1, 2]', '[info] started']) expect(() => parseFlog(other)).toThrow('not an f-log');
});

it('resumes from a final snapshot, into a replay that verifies', async () => {
  const first = await play(['builtin', 'builtin'], { turnLimit: 160 });
  const { results } = await play(['builtin', 'builtin'], { fromSnapshot: first.results.final_snapshot, turnLimit: 30 });
  expect(await verifyReplay(results.replay)).toMatchObject({ verified: true, turns: 30 });
  expect(results.map_total_halite).toBeLessThan(first.results.map_total_halite);
  await expect(play(['builtin'], { fromSnapshot: first.results.final_snapshot.slice(0, 200) })).rejects.toThrow(
    'snapshot',
  );
});

describe.skipIf(process.platform === 'win32')('programs', () => {
  const isRunning = (pid) =>
    /^[^Z]/.test(
      execFileSync('sh', ['-c', `ps -o stat= -p ${pid} || true`])
        .toString()
        .trim(),
    );

  it('play a game whose replay verifies, and are warned of their own collisions', async () => {
    const { results, names, folder } = await play([idle('g', 'g'), 'builtin'], {
      overrideNames: ['Mine'],
      logs: false,
    });
    expect(names).toEqual(['Mine', 'Nanoframe']);
    expect(results).toMatchObject({ map_seed: 7, terminated: { 0: false }, error_logs: {} });
    expect(readdirSync(folder).join()).toMatch(/^replay-\d{8}-\d{6}[-+]\d{4}-7-16-16\.hlt$/);
    expect(await verifyReplay(results.replay)).toMatchObject({ verified: true, players: Object.values(results.stats) });
  });

  it("count a basic map's shipyards, and name the map's players in a snapshot that resumes", async () => {
    const map = { seed: 3, width: 8, height: 12, players: 4, mapType: 'basic', turnLimit: 3 };
    const { results } = await play([idle('g'), idle('g')], map);
    expect(results.map_total_halite).toBe(960);
    // The official engine's, for the same game.
    const official = `1.2.2.finals;basic,8,12,4,3;0,0,${'10,'.repeat(94)};0;4000;0-0,;1-0-0-0,;1;4000;1-0,;0-1-0-0,;`;
    expect(results.final_snapshot).toBe(official);
    expect((await verifyReplay(results.replay)).verified).toBe(true);
    const resumed = await play([idle(), idle()], { fromSnapshot: official });
    expect(resumed.results).toMatchObject({ map_generator: 'basic', map_width: 8, map_height: 12, map_seed: 3 });
    await expect(play([idle()], { fromSnapshot: official.slice(0, -4) })).rejects.toThrow('cut short');
  });

  it('end a strict game at their first blunder, before the mining, and are ranked by their banks', async () => {
    const { results } = await play([idle('g', '', 'g'), idle('g', 'm 0 n')], { strict: true });
    expect(results.stats).toEqual({ 0: { rank: 2, score: 3000 }, 1: { rank: 1, score: 4000 } });
    expect(results.final_snapshot).toMatch(/;0-11-7-0,;$/);
    expect(await verifyReplay(results.replay)).toMatchObject({ verified: true, turns: 3 });
  });

  it.each([
    ['echo oops >&2; exit 1', /ended[\s\S]*oops/],
    [idle('', 'fly'), /\[2\] .* not a command: "fly"/],
    [idle('m 5 n'), /does not own/],
    ["echo Name; tr '\\0' g </dev/zero", /flooded its output/],
    ['echo Name; sleep 60', /did not answer within 2 s/],
  ])('lose by %s', async (bot, reason) => {
    const { results } = await play([bot, 'builtin'], { logs: false });
    expect(results).toMatchObject({ stats: { 0: { rank: 2, score: 0 } }, terminated: { 0: true } });
    expect(readFileSync(results.error_logs[0], 'utf8')).toMatch(reason);
    expect((await verifyReplay(results.replay)).verified).toBe(true);
  });

  it('are stopped with all that they started', async () => {
    const bot = new BotProcess("trap '' TERM; sleep 60 & echo $$ $!; wait");
    const pids = (await bot.ask('\n', 20)).split(' ');
    expect(pids.filter(isRunning)).toHaveLength(2);
    await bot.stop();
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  });

  it('do not outlive a thread that is ended', async () => {
    const file = join(scratchFolder(), 'pid');
    const bots = ['builtin', `echo $$ > '${file}'; exec sleep 60`];
    const match = newMatch({ bots, games: 1, seed: 1, sizes: [16], players: [2], timeout: false });
    const stop = new AbortController();
    const playing = playMatch(testContext(), match, { signal: stop.signal, onProgress() {} });
    await expect.poll(() => readFileSync(file, 'utf8'), { timeout: 50_000 }).toMatch(/\d\n/);
    stop.abort();
    expect((await playing).played).toBe(0);
    await expect.poll(() => isRunning(Number(readFileSync(file, 'utf8'))), { timeout: 10_000 }).toBe(false);
  });
});
