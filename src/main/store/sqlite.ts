import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';

/** better-sqlite3 13 loads in Electron without a rebuild, but needs Node-API 10: on Node 20 it crashes the process. */
export function openSqlite(source: string | Buffer, options?: Sqlite.Options): Sqlite.Database {
  const load = createRequire(import.meta.url);
  const Binding: typeof Sqlite = load(Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20');
  return new Binding(source, options);
}
