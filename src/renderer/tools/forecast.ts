import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { Order, Plan } from '../../shared/plan';
import { type Draft, insertOrders, withIds } from '../../shared/plan-edit';
import type { Preview } from '../../shared/result';
import { api } from '../api';
import { plan } from '../editor/document';
import { latestOnly } from '../editor/latest';
import { insertCursor } from '../editor/selection';

function previewLast(base: Plan, orders: readonly Order[], before: string | undefined): Promise<Preview> {
  const earlier = insertOrders(base, orders.slice(0, -1), before);
  const cursor = earlier.orders.findIndex(({ id }) => id === before);
  return api.sim.preview(earlier, orders[orders.length - 1], cursor < 0 ? earlier.orders.length : cursor);
}

/** `isStale` while the pointer has moved on and the next answer is not yet back. */
export type Forecast = Preview & { isStale: boolean };

/** What the last of these orders would do if they were all added at the insert cursor. */
export function createForecast(drafts: () => readonly Draft[]): () => Forecast | undefined {
  const wanted = createMemo(drafts, [], { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  const question = createMemo(() => ({ base: plan(), drafts: wanted(), before: insertCursor() }));
  const [answer, setAnswer] = createSignal<{ to: unknown; preview?: Preview }>();
  const ask = latestOnly(async (to: ReturnType<typeof question>) => {
    const orders = withIds(to.base, to.drafts);
    // A plan that cannot be run says why on the map, and has no forecast.
    const preview =
      orders.length > 0 ? await previewLast(to.base, orders, to.before).catch(() => undefined) : undefined;
    setAnswer({ to, preview });
  });
  createEffect(on(question, ask));
  return () => {
    const { to, preview } = answer() ?? {};
    return preview && wanted().length > 0 ? { ...preview, isStale: to !== question() } : undefined;
  };
}
