import { randomUUID } from 'node:crypto';
import { layoutHash } from '../../../shared/bar/map';
import { defaultStart } from '../../../shared/bar/map-starts';
import { emptyPlan, type Plan } from '../../../shared/bar/plan';
import { UserError } from '../../../shared/errors';
import type { SavedPlan } from '../../../shared/library';
import { BUNDLED_DATA } from '../../engine/bar/bundled-data';
import { BUNDLED_LAYOUTS } from '../../engine/bar/maps/bundled-maps';
import type { Database } from '../../store/database';
import { ifWritable } from '../../store/failures';
import { listPlans } from '../../store/plan-list';
import { insertPlan } from '../../store/plans';
import { getPreference, setPreference } from '../../store/preferences';
import { loadPlan, planContent } from './documents';
import { examplePlans } from './examples';

const CURRENT = 'library.current';
const EXAMPLES = 'library.examples';

/** What that preference holds once a library has had all examples, or only those of 1.0.0, which had no team. */
const SEEDED = { all: 'added with teams', solo: 'added' };

/** Each once per library, so that deleted examples stay deleted. The first example ends up the most recent plan. */
function seedExamples(db: Database): void {
  if (getPreference(db, EXAMPLES) === SEEDED.all) return;
  const seed = db.transaction(() => {
    const seeded = getPreference(db, EXAMPLES);
    if (seeded === SEEDED.all) return;
    const missing = examplePlans().filter(({ plan }) => seeded !== SEEDED.solo || plan.players.length > 1);
    for (const { plan, ...labels } of missing.toReversed()) insertPlan(db, planContent(plan), labels);
    setPreference(db, EXAMPLES, SEEDED.all);
  });
  seed.immediate();
}

function blankPlan(): Plan {
  const [layout] = BUNDLED_LAYOUTS;
  const map = { name: layout.name, hash: layoutHash(layout) };
  return emptyPlan(BUNDLED_DATA, { name: 'New plan', map, faction: 'armada', start: defaultStart(layout) });
}

export function openPlan(db: Database, id: string): SavedPlan {
  const saved = loadPlan(db, id);
  ifWritable(() => setPreference(db, CURRENT, id));
  return saved;
}

export function currentPlan(db: Database): SavedPlan {
  ifWritable(() => seedExamples(db));
  const last = getPreference(db, CURRENT);
  const ids = listPlans(db, { kind: 'bar', limit: Number.MAX_SAFE_INTEGER }).entries.map(({ id }) => id);
  for (const id of last !== undefined && ids.includes(last) ? [last, ...ids] : ids) {
    try {
      return openPlan(db, id);
    } catch (error) {
      // One plan that cannot be read must not keep the window from opening.
      if (!(error instanceof UserError)) throw error;
    }
  }
  const blank = { id: randomUUID(), revision: 1, plan: blankPlan() };
  ifWritable(() => insertPlan(db, planContent(blank.plan), {}, blank));
  return blank;
}
