import type { Order, Plan } from '../../../shared/plan';
import type { Preview } from '../../../shared/result';
import { type Setting, simulate } from './simulate';

/** What the order would do if it were put at `position` among the plan's orders. */
export function previewOrder(plan: Plan, setting: Setting, order: Order, position: number): Preview {
  const others = plan.orders.filter(({ id }) => id !== order.id);
  const orders = others.toSpliced(position, 0, order);
  const result = simulate({ ...plan, orders, settings: { ...plan.settings, until: undefined } }, setting);
  const { begin, end, breakdown, path } = result.orders[orders.indexOf(order)];
  const builds = result.builds.filter(({ ref }) => ref.order === order.id);
  return {
    start: builds[0]?.start ?? begin,
    finish: builds.at(-1)?.finish ?? end,
    walk: breakdown.walk,
    path,
    problem: result.problems.find((problem) => problem.order === order.id),
  };
}
