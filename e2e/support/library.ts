import { Context } from '../../src/main/services/core/context';
import { openPlan } from '../../src/main/services/library/current';
import { planContent } from '../../src/main/services/library/documents';
import { insertPlan } from '../../src/main/store/plans';
import { tablesOf } from '../../src/main/store/tables';
import type { Plan } from '../../src/shared/bar/plan';

/** Opens the app's library from outside, as a second window or the command line would. */
export async function withLibrary<Result>(home: string, use: (context: Context) => Result) {
  const context = new Context(home);
  try {
    return await use(context);
  } finally {
    await context.close();
  }
}

/** Adds a plan as the one that a window opens next. */
export const addPlan = (home: string, plan: Plan) =>
  withLibrary(home, ({ db }) => openPlan(db, insertPlan(db, planContent(plan)).id));

export const emptyLibrary = (home: string) =>
  withLibrary(home, ({ db }) => {
    for (const table of tablesOf(db).toReversed()) db.exec(`DELETE FROM "${table}"`);
  });
