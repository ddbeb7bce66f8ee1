import type { Order, Plan } from '../../../shared/plan';
import { removeItems, replaceOrder } from '../../../shared/plan-edit';
import { type Assessment, assess } from './assess';
import type { Space } from './space';

export type Judged = { plan: Plan } & Assessment;

/** Plans this long are gone through once; shorter ones until nothing more can go. */
const LONG = 80;

export const judge = ({ exact, aim }: Space, plan: Plan): Judged => ({ plan, ...assess(plan, exact, aim) });

/** Whether leaving the order out is sure to take something from the goal. */
function plainlyCounts({ aim, exact }: Space, order: Order): boolean {
  const type = 'unit' in order ? exact.typeOf(order.unit) : undefined;
  if (!type || !aim.most) return false;
  const { unit, total } = aim.most;
  return (
    type === unit || (total === 'armyValue' && type.armyValue > 0) || (total === 'metalIncome' && type.extraction > 0)
  );
}

function without(plan: Plan, order: Order): Plan {
  if (order.type !== 'produce' || order.count === 'repeat' || order.count === 1) return removeItems(plan, [order.id]);
  return replaceOrder(plan, { ...order, count: order.count - 1 });
}

/** Takes out, last first, every order that the goal is reached as well without. Stops early if `mayGoOn` says so. */
export function pruned(space: Space, judged: Judged, mayGoOn: () => boolean): Judged {
  const kept = new Set(space.kept.orders.map(({ id }) => id));
  let best = judged;
  let before: Judged;
  do {
    before = best;
    for (const { id } of before.plan.orders.toReversed()) {
      const order = best.plan.orders.find((each) => each.id === id);
      if (!order || kept.has(id) || plainlyCounts(space, order)) continue;
      if (!mayGoOn()) return best;
      const shorter = judge(space, without(best.plan, order));
      if (shorter.cost <= best.cost + 1e-9) best = shorter;
    }
  } while (best !== before && best.plan.orders.length < LONG);
  return best;
}
