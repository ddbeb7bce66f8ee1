import { backUp } from '../../store/backups';
import { databasePath } from '../../store/database';
import { openSqlite } from '../../store/sqlite';

/** On a worker with its own connection: a library with many imported maps takes seconds to copy. */
export function writeBackup(home: string): void {
  const db = openSqlite(databasePath(home), { readonly: true });
  try {
    backUp(db, home, Date.now());
  } finally {
    db.close();
  }
}
