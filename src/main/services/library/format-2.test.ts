import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder, testContext } from '../../../testing/context';
import { typedRun } from '../../../testing/typed-plans';
import { testWindow } from '../../../testing/window';
import { packagePath } from '../../package-root';
import { databasePath } from '../../store/database';
import { listTunings } from '../../store/halite/tunings';

// 2.0.0 wrote these. If a test here fails, add a migration; never change a fixture.
const fixture = (ending) => packagePath(`src/testing/fixtures/format-2.${ending}`);

async function expectTeam({ call }, plan) {
  expect(plan).toMatchObject({
    name: 'Two behind a wall',
    lobby: { tax: 0.1, multipliers: { buildPower: 1.5 } },
    players: [{ name: 'tech' }, { name: 'air', faction: 'cortex' }],
  });
  const { problems, gifts, builds } = await call('sim.run', plan);
  expect(problems).toEqual([]);
  expect(gifts).toMatchObject([
    { to: 'tech', metal: 180 },
    { to: 'air', unit: { index: 1 } },
  ]);
  const [solar, lab, farExtractor] = builds.slice(3);
  // Its own figures double a solar's build time, and its terrain sends the commander round a wall.
  expect(solar.finish - solar.start).toBeCloseTo(5200 / 450, 0);
  expect(farExtractor.finish - lab.finish).toBeGreaterThan(55);
}

async function expectEverything(context, window = testWindow(context)) {
  const { call } = window;
  const [drawing, list, team] = (await call('library.list', { sort: 'name' })).entries;
  expect(team).toMatchObject({ tags: ['team'], notes: 'Kept since format 2' });
  const { plan, typed } = await call('library.get', team.id);
  await expectTeam(window, plan);
  expect(typed.text).toBe('com: 3 mxe');
  expect(await call('library.versions', team.id)).toMatchObject([{ orders: 13 }, { orders: 2 }]);
  expect((await call('library.list', { deleted: true })).entries).toMatchObject([{ name: 'Deleted' }]);
  expect((await call('library.getSc2', list.id)).document.text).toBe('SCV\nSupplyDepot');
  expect((await call('library.getDrawing', drawing.id)).document.paint).toMatchObject([{ height: 200 }]);
  expect(await call('game.blueprints')).toMatchObject([{ name: 'Pair', units: { length: 2 } }]);
  const [search] = await call('search.list');
  expect((await call('search.get', search.id)).plans[0].reached).toBe(true);
  const [match] = await call('halite.matches');
  expect(match.played).toBe(1);
  expect((await call('halite.open', { match: match.id, number: 1 })).moments.length).toBeGreaterThanOrEqual(20);
  expect(listTunings(context.db)).toHaveLength(1);
}

test('a database of format 2 opens', () => {
  const home = scratchFolder();
  copyFileSync(fixture('db'), databasePath(home));
  return expectEverything(testContext(home));
});

test('a library of format 2 imports', async () => {
  const context = testContext();
  const window = testWindow(context);
  await window.call('library.importAll', fixture('db'));
  await expectEverything(context, window);
});

test.each(['nanoframe', 'code.txt'])('format-2.%s opens with its terrain and figures', async (ending) => {
  const window = testWindow(testContext());
  const { plan } = await window.call('share.read', readFileSync(fixture(ending), 'utf8'), typedRun('mex').plan);
  await expectTeam(window, plan);
});
