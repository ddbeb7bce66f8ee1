import type { Database } from 'better-sqlite3';
import type { GameMap } from '../../../shared/bar/map';

/** As in format 1; terrains.ts changes it. */
export const MAPS_SQL = `CREATE TABLE maps (
  hash TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  spring_name TEXT,
  origin TEXT NOT NULL CHECK (origin IN ('imported', 'edited')),
  width REAL NOT NULL,
  height REAL NOT NULL,
  saved INTEGER NOT NULL,
  layout TEXT NOT NULL,
  ground TEXT NOT NULL,
  heights BLOB,
  types BLOB,
  metal BLOB,
  pixels BLOB
) STRICT;`;

type StoredOrigin = 'imported' | 'edited';
export type MapRow = {
  hash: string;
  name: string;
  springName?: string;
  origin: StoredOrigin;
  width: number;
  height: number;
  saved: number;
  /** The hash of its terrain. */
  terrain?: string;
};

/** Newest first. */
export function listMapRows(db: Database): MapRow[] {
  const sql = `SELECT hash, name, spring_name AS springName, origin, width, height, saved, terrain
    FROM maps WHERE deleted IS NULL ORDER BY saved DESC`;
  const rows = db.prepare<[], MapRow>(sql).all();
  return rows.map((row) => ({ ...row, springName: row.springName ?? undefined, terrain: row.terrain ?? undefined }));
}

export function getLayout(db: Database, hash: string): GameMap['layout'] | undefined {
  const text = db.prepare<[string], string>('SELECT layout FROM maps WHERE hash = ?').pluck().get(hash);
  return text === undefined ? undefined : JSON.parse(text);
}

/** Takes the place of the maps whose hashes are `replaced`, and of one with the same hash. */
export function putMap(db: Database, map: GameMap, origin: StoredOrigin, replaced: string[]): void {
  const { hash, layout, terrainHash } = map;
  const put = db.transaction(() => {
    // Later than every other row even within a millisecond, since caches and "newest" go by it.
    const saved = Math.max(Date.now(), (listMapRows(db)[0]?.saved ?? 0) + 1);
    for (const old of replaced) db.prepare('DELETE FROM maps WHERE hash = ?').run(old);
    db.prepare('INSERT OR REPLACE INTO maps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)').run(
      ...[hash, layout.name, layout.springName ?? null, origin, layout.width, layout.height, saved],
      ...[JSON.stringify(layout), terrainHash ?? null],
    );
  });
  put.immediate();
}

export function setMapDeleted(db: Database, hash: string, deleted: boolean): void {
  db.prepare('UPDATE maps SET deleted = ? WHERE hash = ?').run(deleted ? Date.now() : null, hash);
}
