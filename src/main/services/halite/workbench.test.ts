import { expect, it } from 'vitest';
import { meanInterval, wilson } from '../../../shared/halite/intervals';
import { isWon, lossesFirst, recordsOf } from '../../../shared/halite/match';
import { quietJob, testContext } from '../../../testing/context';
import { mt19937 } from '../../engine/halite/map-generator';
import { fixtureOf } from '../../engine/halite/workbench/schedule';
import { moveOf, probeOf } from '../../engine/halite/workbench/spsa';
import { parseFlog } from '../../formats/halite/flog';
import { haliteHandlers } from './handlers';
import { matchToResume, newMatch, playMatch, storedMatch } from './matches';
import { listParameters, PARAMETERS } from './parameters';
import { openTuning, tune } from './tuning';

const [NAME, { max: HIGHEST }] = Object.entries(PARAMETERS)[0];
const FORMATS = { sizes: [16], players: [2], turnLimit: 160, timeout: true };

function stoppingAfterOne() {
  const stop = new AbortController();
  return { jobs: 1, signal: stop.signal, onProgress: () => stop.abort() };
}

it('gives the textbook intervals', () => {
  expect(wilson(60, 100)).toEqual({ mean: 0.6, low: expect.closeTo(0.502, 3), high: expect.closeTo(0.6906, 3) });
  expect(wilson(0, 10).high).toBeCloseTo(0.2775, 3);
  expect(meanInterval([1, 2, 3, 4, 5]).high).toBeCloseTo(4.963, 1);
});

it.each([2, 3, 4])('seats each of %i bots evenly in every format, on a map of its own', (count) => {
  const match = { bots: Array(count).fill('x'), sizes: [32, 40], players: [2, 4], seed: 2 ** 32 - 5 };
  const fixtures = Array.from({ length: 96 }, (_, index) => fixtureOf(match, index + 1));
  expect(new Set(fixtures.map(({ seed }) => seed)).size).toBe(96);
  for (const players of match.players)
    for (const bot of match.bots.keys()) {
      const games = fixtures.filter(({ size, lineup }) => size === 40 && lineup.length === players);
      const bySeat = games[0].lineup.map((_, seat) => games.filter(({ lineup }) => lineup[seat] === bot).length);
      expect(new Set(bySeat).size).toBe(1);
      expect(bySeat[0]).toBeGreaterThan(0);
    }
});

it('stores a match game by game, resumes it, and opens and explains its games', async () => {
  const context = testContext();
  const match = newMatch({
    ...FORMATS,
    players: [2, 4],
    bots: [`builtin:${NAME}=${HIGHEST}`, 'builtin'],
    games: 4,
    seed: 3,
  });
  expect((await playMatch(context, match, stoppingAfterOne())).played).toBe(1);
  const { games, won } = await playMatch(context, storedMatch(context, match.id), { ...quietJob, jobs: 1 });
  expect(recordsOf(games).map((record) => [record.players, record.games])).toEqual([
    [2, 2],
    [4, 2],
  ]);
  expect(lossesFirst(games).map(isWon)).toEqual([...Array(4 - won).fill(false), ...Array(won).fill(true)]);

  const source = { match: match.id, number: 1 };
  const playback = await haliteHandlers.open(context, source, quietJob);
  expect(playback.difference).toBeUndefined();
  expect(playback.moments.at(-1).banks).toEqual(games[0].seats.map(({ score }) => score));
  const turns = [];
  await haliteHandlers.explain(context, source, 0, 1, { ...quietJob, onProgress: (batch) => turns.push(...batch) });
  expect(turns).toHaveLength(160);
  expect(turns.flatMap(({ departures }) => departures)).toEqual([]);
  expect(turns[5].ship.scores.some((score) => score > 0)).toBe(true);
  expect(parseFlog(await haliteHandlers.exportFlog(context, source, 0, quietJob))[0]).toMatchObject({
    t: 1,
    msg: expect.stringContaining('Ship 1: mine'),
  });
});

it('starts no programs for a window', () => {
  const settings = { ...FORMATS, bots: ['builtin', 'true'], games: 1, seed: 1 };
  expect(() => haliteHandlers.playMatch(testContext(), settings, quietJob)).toThrow('Only builtin');
});

it('runs no stored command that is not typed again', async () => {
  const context = testContext();
  const match = newMatch({ ...FORMATS, turnLimit: 1, bots: ['builtin', 'exit 1'], games: 2, seed: 1 });
  await playMatch(context, match, stoppingAfterOne());
  expect(() => matchToResume(context, match.id, {})).toThrow('Name its bots again');
  expect(matchToResume(context, match.id, { bots: ['builtin', 'exit 1'] }).played).toBe(1);
  await expect(tune(context, openTuning(context, 't', { ...FORMATS, against: 'exit 1' }, 2), quietJob)).rejects.toThrow(
    'exit 1 was eliminated',
  );
  expect(() => openTuning(context, 't', {})).toThrow('--against again');
});

it('makes variants that are valid bots', () => {
  const variants = haliteHandlers.variants(testContext(), { seed: 2 ** 32 - 1, players: [4], sizes: [64] }, quietJob);
  expect(new Set(newMatch({ ...FORMATS, bots: variants, games: 1, seed: 1 }).settings.bots).size).toBe(3);
});

it('lists the values that hold for a number of players and a size', () => {
  const detour = (players, size) => listParameters(players, size).find(({ name }) => name === 'longestDetour').value;
  expect(detour(2, 32)).toBe(PARAMETERS.longestDetour.value);
  expect(new Set([detour(2, 32), detour(4, 32), detour(4, 48), detour(4, 64)]).size).toBe(4);
  expect([detour(4, 16), detour(4, 128)]).toEqual([detour(4, 32), detour(4, 64)]);
});

it('finds the top of a hill from noisy wins', () => {
  const best = [0.3, -0.25, 0, 0.15];
  const strength = (point) => -4 * point.reduce((sum, value, index) => sum + (value - best[index]) ** 2, 0);
  const next = mt19937(1);
  let point = best.map(() => 0);
  for (let step = 0; step < 2000; step++) {
    const probe = probeOf(9, step, best.length);
    const [plus, minus] = [1, -1].map((sign) => strength(point.map((value, index) => value + sign * probe[index])));
    const move = moveOf(probe, step, next() / 2 ** 32 < 1 / (1 + Math.exp(minus - plus)) ? 1 : -1);
    point = point.map((value, index) => value + move[index]);
  }
  expect(strength(point) / strength(best.map(() => 0))).toBeLessThan(0.1);
});

it('resumes an interrupted tuning to the same end', async () => {
  const context = testContext();
  const settings = { ...FORMATS, seed: 5, parameters: [NAME.toUpperCase()] };
  const steady = { ...quietJob, jobs: 1 };
  const whole = await tune(context, openTuning(context, 'whole', settings, 6), steady);
  expect((await tune(context, openTuning(context, 'cut', settings, 6), stoppingAfterOne())).steps).toBe(1);
  expect(() => openTuning(context, 'cut', { sizes: [32] })).toThrow('another "sizes"');
  expect(await tune(context, openTuning(context, 'cut', {}), steady)).toMatchObject({ steps: 3, shifts: whole.shifts });
  expect(whole.shifts).not.toEqual([0]);
});
