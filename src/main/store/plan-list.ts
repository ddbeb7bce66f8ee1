import { UserError } from '../../shared/errors';
import type { Filter, Kind, LibraryEntry, Listing, TagCount } from '../../shared/library';
import type { Database } from './database';

type Row = Omit<LibraryEntry, 'tags'> & { tags: string };

const COLUMNS = 'id, kind, revision, name, map, faction, orders, tags, notes, updated, deleted';
/** `words` starts with the folded name, so it sorts names without regard to case or accents. */
const ORDERINGS = { recent: 'updated DESC, rowid DESC', name: 'words, rowid', map: 'map COLLATE NOCASE, words, rowid' };

const fromRow = (row: Row): LibraryEntry => ({ ...row, tags: JSON.parse(row.tags) });

/** Text without case or accents. SQLite's own LIKE folds only ASCII. */
export const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function entryOf(db: Database, id: string, kind?: Kind): LibraryEntry {
  const row = db.prepare<[string], Row>(`SELECT ${COLUMNS} FROM plans WHERE id = ?`).get(id);
  if (!row || row.kind !== (kind ?? row.kind))
    throw new UserError('not-found', 'That plan is no longer in the library.');
  return fromRow(row);
}

/** Brings the text that searches look through up to date. */
export function indexPlan(db: Database, id: string): void {
  const { name, map, faction, tags, notes, kind } = entryOf(db, id);
  const words = [name, map, faction, kind === 'sc2' ? 'StarCraft II sc2' : '', ...tags, notes].join('\n');
  db.prepare('UPDATE plans SET words = ? WHERE id = ?').run(fold(words), id);
}

export function listPlans(db: Database, filter: Filter = {}): Listing {
  const { text = '', kind, tag, deleted, sort = 'recent', offset = 0, limit = 100 } = filter;
  const words = fold(text).split(/\s+/).filter(Boolean);
  const conditions = [
    deleted ? 'deleted IS NOT NULL' : 'deleted IS NULL',
    '(@kind IS NULL OR kind = @kind)',
    '(@tag IS NULL OR EXISTS (SELECT 1 FROM json_each(tags) WHERE value = @tag))',
    ...words.map(() => 'instr(words, ?)'),
  ];
  const matching = `FROM plans WHERE ${conditions.join(' AND ')}`;
  const values = [words, { kind: kind ?? null, tag: tag ?? null, offset, limit }];
  const page = `SELECT ${COLUMNS} ${matching} ORDER BY ${ORDERINGS[sort]} LIMIT @limit OFFSET @offset`;
  return {
    entries: db
      .prepare<unknown[], Row>(page)
      .all(...values)
      .map(fromRow),
    total: Number(
      db
        .prepare(`SELECT count(*) ${matching}`)
        .pluck()
        .get(...values),
    ),
  };
}

export function tagCounts(db: Database): TagCount[] {
  return db
    .prepare<[], TagCount>(
      `SELECT value AS tag, count(*) AS count FROM plans, json_each(tags) WHERE deleted IS NULL
       GROUP BY value ORDER BY count DESC, value`,
    )
    .all();
}
