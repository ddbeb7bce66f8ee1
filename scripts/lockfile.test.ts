import { expect, test } from 'vitest';
import lock from '../package-lock.json';

// `npm install` drops this field, and `npm ci` then runs node-gyp, which fails for a player without Python.
test('better-sqlite3 keeps "gypfile": false in the lockfile', () => {
  expect(lock.packages['node_modules/better-sqlite3']).toMatchObject({ gypfile: false });
});

test('the lockfile works with any registry', () => {
  expect(Object.entries(lock.packages).filter(([, entry]) => 'resolved' in entry)).toEqual([]);
});
