import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIBRARY_LIMITS } from '../../shared/library';
import { scratchFolder, testContext } from '../../testing/context';
import { listPlans } from './plan-list';
import { insertPlan, savePlan, setDeleted, versionsOf } from './plans';
import { purgeDeleted } from './tables';

const MINUTE = 60_000;
const START = Date.UTC(2026, 0, 1);
const content = (orders: number, map = 'A') => ({ kind: 'bar', name: 'P', map, faction: 'armada', orders, json: '{}' });

function history(saves: [minute: number, orders: number, map?: string][]) {
  const { db } = testContext();
  let saved = insertPlan(db, content(10), {}, { now: START });
  for (const [minute, orders, map] of saves)
    saved = savePlan(db, saved, content(orders, map), { now: START + minute * MINUTE });
  return versionsOf(db, saved.id).map(({ orders }) => orders);
}

test('steady editing leaves the original and a version every five minutes', () => {
  expect(
    history([
      [1, 11],
      [3, 12],
      [5, 13],
      [7, 14],
      [9, 15],
    ]),
  ).toEqual([15, 13, 10]);
});

test('a version is kept before losing most orders or changing the map', () => {
  expect(
    history([
      [1, 20],
      [1, 3],
      [1, 4],
      [1, 5, 'B'],
    ]),
  ).toEqual([5, 4, 20, 10]);
});

test('the oldest versions go once there are too many', () => {
  const versions = history(Array.from({ length: 70 }, (_, index) => [index * 10, 11 + index]));
  expect(versions).toHaveLength(LIBRARY_LIMITS.versions);
  expect(versions[0]).toBe(80);
});

test('a deleted plan waits 30 days, and a save does not bring it back', () => {
  const { db } = testContext();
  const [edited, dropped] = [insertPlan(db, content(1)), insertPlan(db, content(2))];
  for (const { id } of [edited, dropped]) setDeleted(db, id, true);
  savePlan(db, edited, content(3));
  expect(listPlans(db).entries).toEqual([]);
  setDeleted(db, edited.id, false);
  const inDays = (days: number) => Date.now() + days * 24 * 60 * MINUTE;
  purgeDeleted(db, inDays(29));
  expect(listPlans(db, { deleted: true }).entries).toMatchObject([{ id: dropped.id }]);
  purgeDeleted(db, inDays(31));
  expect(versionsOf(db, dropped.id)).toEqual([]);
  expect(listPlans(db).entries).toMatchObject([{ id: edited.id }]);
});

test('an oversized save is refused and leaves the last one', () => {
  const { db } = testContext();
  const saved = savePlan(db, insertPlan(db, content(1)), content(2));
  const json = ' '.repeat(LIBRARY_LIMITS.documentLength + 1);
  expect(() => savePlan(db, saved, { ...content(3), json })).toThrow(/at most 32 MB/);
  expect(versionsOf(db, saved.id)[0]).toMatchObject({ revision: 2, orders: 2 });
});

test.skipIf(process.platform === 'win32')('a new data folder is closed to other users', () => {
  const home = join(scratchFolder(), 'data');
  expect(listPlans(testContext(home).db).entries).toEqual([]);
  expect(statSync(home).mode & 0o077).toBe(0);
});
