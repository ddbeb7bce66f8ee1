import { backUp } from '../../store/backups';
import { type Database, databasePath } from '../../store/database';
import { explainStorageFailure } from '../../store/failures';
import { openSqlite } from '../../store/sqlite';

/** On a worker with its own connection: a library with many imported maps takes seconds to copy. */
export function writeBackup(home: string): void {
  let db: Database | undefined;
  try {
    db = openSqlite(databasePath(home), { readonly: true });
    backUp(db, home, Date.now());
  } catch (error) {
    throw explainStorageFailure(error);
  } finally {
    db?.close();
  }
}
