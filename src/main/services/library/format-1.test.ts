import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder, testContext } from '../../../testing/context';
import { testWindow } from '../../../testing/window';
import { packagePath } from '../../package-root';
import { databasePath } from '../../store/database';
import { setPreference } from '../../store/preferences';

// Players have files like this one. If a test here fails, add a migration; never change the fixture.
const FIXTURE = packagePath('src/testing/fixtures/format-1.db');

function openFixture() {
  const home = scratchFolder();
  copyFileSync(FIXTURE, databasePath(home));
  return testContext(home);
}

async function expectEverything({ call }) {
  const [list, saved] = (await call('library.list', { sort: 'name' })).entries;
  expect(saved).toMatchObject({ name: 'Solar block', tags: ['eco'], notes: 'Kept since format 1' });
  expect((await call('sim.run', (await call('library.get', saved.id)).plan)).builds).toHaveLength(6);
  expect(await call('library.versions', saved.id)).toMatchObject([{ orders: 6 }, { orders: 4 }]);
  expect((await call('library.list', { deleted: true })).entries).toMatchObject([{ name: 'Deleted' }]);
  expect((await call('library.getSc2', list.id)).document.text).toBe('SCV\nSupplyDepot');
  const { ref } = (await call('maps.list')).find(({ origin }) => origin === 'imported');
  expect((await call('maps.get', ref)).terrain.heights).toHaveLength(129 ** 2);
  expect((await call('sim.data', 'Commanders only')).version).toBe('Commanders only');
  const [search] = await call('search.list');
  expect(await call('search.get', search.id)).toMatchObject({ id: search.id });
}

test('a database of format 1 opens', () => expectEverything(testWindow(openFixture())));

test('a library of format 1 imports, with its maps, unit data and searches', async () => {
  const window = testWindow(testContext());
  await window.call('library.importAll', FIXTURE);
  await expectEverything(window);
});

test('a library that has had the examples of 1.0.0 gains the team, once, and opens the plan that was open', async () => {
  const context = openFixture();
  setPreference(context.db, 'library.examples', 'added');
  const { call } = testWindow(context);
  const [own] = (await call('library.list', { kind: 'bar' })).entries;
  await call('library.open', own.id);
  for (const _ of [1, 2]) expect((await call('library.current')).id).toBe(own.id);
  expect((await call('library.list', { tag: 'example' })).entries).toMatchObject([
    { name: expect.stringContaining('trade T2 constructors') },
  ]);
});

test('a migrated database has the same tables as a new one', () => {
  const schemaOf = ({ db }) => db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
  expect(schemaOf(openFixture())).toEqual(schemaOf(testContext()));
});
