import type { Database } from './database';

export const PREFERENCES_SQL = 'CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;';

export function getPreference(db: Database, key: string): string | undefined {
  return db.prepare<[string], string>('SELECT value FROM preferences WHERE key = ?').pluck().get(key);
}

export function setPreference(db: Database, key: string, value: string): void {
  db.prepare('INSERT OR REPLACE INTO preferences VALUES (?, ?)').run(key, value);
}

export function removePreference(db: Database, key: string): void {
  db.prepare('DELETE FROM preferences WHERE key = ?').run(key);
}
