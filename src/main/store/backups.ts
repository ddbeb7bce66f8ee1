import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { backupFolder, type Database, databasePath } from './database';

const DAYS_KEPT = 7;

const dayOf = (now: number): string => new Date(now).toISOString().slice(0, 10);
export const backupPath = (home: string, now: number): string => join(backupFolder(home), `${dayOf(now)}.db`);

/** Paths, newest first. */
export function listBackups(home: string): string[] {
  const names = existsSync(backupFolder(home)) ? readdirSync(backupFolder(home)) : [];
  return names
    .filter((name) => /^\d{4}-\d\d-\d\d\.db$/.test(name))
    .sort()
    .reverse()
    .map((name) => join(backupFolder(home), name));
}

/** Writes the day's backup. VACUUM reads every row, so damage makes it fail and the last good backup stays. */
export function backUp(db: Database, home: string, now: number): void {
  mkdirSync(backupFolder(home), { recursive: true });
  const partial = join(backupFolder(home), `partial-${process.pid}`);
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, backupPath(home, now));
  } finally {
    rmSync(partial, { force: true });
  }
  for (const old of listBackups(home).slice(DAYS_KEPT)) rmSync(old, { force: true });
}

export type SetAside = { folder: string; backup?: { path: string; time: number } };

/** Moves the closed database to a new folder, with a copy of the latest backup, which later backups would push out. */
export function setAside(home: string, now: number): SetAside {
  const folder = mkdtempSync(join(home, `damaged-${dayOf(now)}-`));
  const latest = listBackups(home).at(0);
  const backup = latest === undefined ? undefined : { path: join(folder, 'backup.db'), time: statSync(latest).mtimeMs };
  if (latest && backup) copyFileSync(latest, backup.path, constants.COPYFILE_FICLONE);
  // The database goes last: a log left behind without it would be applied to the next one.
  for (const path of ['-wal', '-shm', ''].map((suffix) => databasePath(home) + suffix)) {
    if (existsSync(path)) renameSync(path, join(folder, basename(path)));
  }
  return { folder, backup };
}
