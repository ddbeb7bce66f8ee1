import { type Order, refKey } from '../../../shared/bar/plan';
import type { ActorTrack, BuildRecord, OrderRecord, Problem, SimResult } from '../../../shared/bar/result';

/** A run's records by order id, and its actors by `refKey`. */
type RunIndex = {
  orders: Map<string, OrderRecord>;
  builds: Map<string, BuildRecord[]>;
  problems: Map<string, Problem[]>;
  actors: Map<string, ActorTrack>;
};

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const NO_RUN: RunIndex = { orders: new Map(), builds: new Map(), problems: new Map(), actors: new Map() };
const indexes = new WeakMap<SimResult, RunIndex>();

export function indexOf(result: SimResult | undefined): RunIndex {
  if (!result) return NO_RUN;
  const index = indexes.get(result) ?? {
    orders: new Map(result.orders.map((order) => [order.id, order])),
    builds: groupBy(result.builds, ({ ref }) => ref.order),
    problems: groupBy(result.problems, ({ order }) => order),
    actors: new Map(result.actors.map((actor) => [refKey(actor.ref), actor])),
  };
  indexes.set(result, index);
  return index;
}

/** The last thing that an order makes; of a repeat that the run cuts short, the last one finished. */
export function lastBuildOf(index: RunIndex, id: string): BuildRecord | undefined {
  const builds = index.builds.get(id);
  return builds?.findLast(({ finish }) => Number.isFinite(finish)) ?? builds?.at(-1);
}

/** When its last unit is finished or, if it makes none, when it is over; undefined until it has been run. */
export function finishIn(index: RunIndex, order: Order): number | undefined {
  const isCounted = order.type === 'produce' && order.count !== 'repeat' && !order.until;
  const build = isCounted ? index.builds.get(order.id)?.at(-1) : lastBuildOf(index, order.id);
  return build?.finish ?? index.orders.get(order.id)?.end;
}
