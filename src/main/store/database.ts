import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { UserError } from '../../shared/errors';
import { isUnwritable } from './failures';
import { MIGRATIONS } from './migrations';
import { openSqlite } from './sqlite';

export type Database = Sqlite.Database;

/** "Nano", in the header of every database of ours. */
export const APPLICATION_ID = 0x4e616e6f;

export const databasePath = (home: string): string => join(home, 'nanoframe.db');
export const backupFolder = (home: string): string => join(home, 'backups');

/** Paths, newest first. */
export function listBackups(home: string): string[] {
  const names = existsSync(backupFolder(home)) ? readdirSync(backupFolder(home)) : [];
  return names
    .filter((name) => /^\d{4}-\d\d-\d\d(_\d{13})?\.db$/.test(name))
    .sort()
    .reverse()
    .map((name) => join(backupFolder(home), name));
}

function formatOf(db: Database): number {
  const format = Number(db.pragma('user_version', { simple: true }));
  if (format <= MIGRATIONS.length) return format;
  throw new UserError('newer-version', 'The library was written by a newer Nanoframe. Update to open it.');
}

/** Brings a database up to the current format, or refuses one of a later format before anything is written. */
export function migrate(db: Database): void {
  if (formatOf(db) === MIGRATIONS.length) return;
  const upgrade = db.transaction(() => {
    // Read again under the lock: another process may have been first.
    for (const step of MIGRATIONS.slice(formatOf(db)).flat()) {
      if (typeof step === 'string') db.exec(step);
      else step(db);
    }
    db.pragma(`user_version = ${MIGRATIONS.length}`);
    db.pragma(`application_id = ${APPLICATION_ID}`);
  });
  upgrade.immediate();
}

export function inMemory(image?: Buffer): Database {
  // These two header bytes ask for a write-ahead log, which a database in memory cannot have.
  return openSqlite(image?.length ? image.fill(1, 18, 20) : ':memory:');
}

/** A library in memory that can be read but refuses every write: a copy of `image`, or else an empty one. */
export function readOnlyLibrary(image?: Buffer): Database {
  const db = inMemory(image);
  migrate(db);
  db.pragma('query_only = ON');
  return db;
}

function useWriteAheadLog(db: Database): void {
  // This one statement fails instead of waiting while another process makes the same switch. Either switch will do.
  try {
    db.pragma('journal_mode = WAL');
  } catch (error) {
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
  }
}

function openFile(path: string): Database {
  const db = openSqlite(path);
  try {
    migrate(db);
    useWriteAheadLog(db);
    // A save is on the disk before it is acknowledged.
    db.pragma('synchronous = FULL');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** SQLite would take a file that is gone, or cut to nothing, for a new database. A new one has no backups. */
function refuseLost(home: string): void {
  if (listBackups(home).length > 0 && !statSync(databasePath(home), { throwIfNoEntry: false })?.size) {
    throw Object.assign(new Error('The database file is missing or empty'), { code: 'SQLITE_CORRUPT' });
  }
}

/** In place of one that was lost. */
export function createDatabase(home: string): void {
  openFile(databasePath(home)).close();
}

/** Where the folder is read-only or the disk full, the plans can still be read. */
export function openDatabase(home: string): Database {
  const path = databasePath(home);
  try {
    // Plans and notes are not for the machine's other users.
    mkdirSync(home, { recursive: true, mode: 0o700 });
    refuseLost(home);
    return openFile(path);
  } catch (error) {
    if (!isUnwritable(error)) throw error;
    return readOnlyLibrary(existsSync(path) ? readFileSync(path) : undefined);
  }
}
