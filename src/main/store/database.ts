import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './migrations';
import { loadSqlite } from './sqlite';

export type Database = Sqlite.Database;

export function openDatabase(home: string): Database {
  mkdirSync(home, { recursive: true });
  const db = new (loadSqlite())(join(home, 'nanoframe.db'));
  db.pragma('journal_mode = WAL');
  db.transaction(() => {
    for (const sql of MIGRATIONS.slice(Number(db.pragma('user_version', { simple: true })))) db.exec(sql);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  }).immediate();
  return db;
}
