import { type Order, type Ref, refKey, sameRef } from '../../../shared/bar/plan';
import type { Problem } from '../../../shared/bar/result';
import { clamp } from '../../ui/numbers';
import { groupBy } from '../reasons/run-index';

/** A line of the order list. `orders` are those that it stands for, in their queue's sequence. */
export type Row = { key: string; actor: Ref; orders: readonly Order[] } & (
  | { type: 'actor'; open: boolean }
  | { type: 'run'; open: boolean }
  | { type: 'order'; nested: boolean }
  | { type: 'problem'; problem: Problem }
  /** Stands after the last order of the selected actor. */
  | { type: 'end' }
);

type RowSource = {
  orders: readonly Order[];
  actors: readonly Ref[];
  problems: ReadonlyMap<string, readonly Problem[]>;
  /** The keys of rows that are not as they start out: actors start open and runs closed. */
  toggled: ReadonlySet<string>;
  selectedActor?: Ref;
  cursor?: string;
};

const SHORTEST_RUN = 3;

export const actorKey = (actor: Ref): string => `actor:${refKey(actor)}`;

/** Whether a line can stay as it is drawn. */
export function isSameRow(a: Row | undefined, b: Row | undefined): boolean {
  if (!a || !b) return a === b;
  const stateOf = (row: Row): unknown =>
    'open' in row ? row.open : 'nested' in row ? row.nested : 'problem' in row && row.problem;
  return (
    a.key === b.key &&
    sameRef(a.actor, b.actor) &&
    stateOf(a) === stateOf(b) &&
    a.orders.length === b.orders.length &&
    a.orders.every((order, index) => order === b.orders[index])
  );
}

/** Splits a queue into stretches of the same building. An order with something of its own to show stands alone. */
function stretchesOf(queue: readonly Order[], source: RowSource): Order[][] {
  const kindOf = (order: Order): string | undefined =>
    order.type === 'build' && !order.until && !order.note && !order.guess && !source.problems.has(order.id)
      ? order.unit
      : undefined;
  const stretches: Order[][] = [];
  let kind: string | undefined;
  for (const order of queue) {
    const continues = kind !== undefined && kindOf(order) === kind && order.id !== source.cursor;
    if (continues) stretches[stretches.length - 1].push(order);
    else stretches.push([order]);
    kind = kindOf(order);
  }
  return stretches;
}

/** Actors in the given sequence, then any that orders name but that the plan does not make. */
export function rowsOf(source: RowSource): Row[] {
  const queues = groupBy(source.orders, (order) => actorKey(order.actor));
  const actors = new Map(source.actors.map((actor) => [actorKey(actor), actor]));
  for (const [key, queue] of queues) actors.set(key, queue[0].actor);
  const rows: Row[] = [];
  const addProblems = (id: string, actor: Ref, orders: readonly Order[]): void => {
    for (const [index, problem] of (source.problems.get(id) ?? []).entries()) {
      rows.push({ type: 'problem', key: `problem:${id}:${index}`, actor, orders, problem });
    }
  };
  for (const [key, actor] of actors) {
    const queue = queues.get(key) ?? [];
    const open = !source.toggled.has(key);
    rows.push({ type: 'actor', key, actor, orders: queue, open });
    if (!open) continue;
    for (const stretch of stretchesOf(queue, source)) {
      const nested = stretch.length >= SHORTEST_RUN;
      if (nested) {
        const runKey = `run:${stretch[0].id}`;
        rows.push({ type: 'run', key: runKey, actor, orders: stretch, open: source.toggled.has(runKey) });
        if (!source.toggled.has(runKey)) continue;
      }
      for (const order of stretch) {
        rows.push({ type: 'order', key: `order:${order.id}`, actor, orders: [order], nested });
        addProblems(order.id, actor, [order]);
      }
    }
    if (source.selectedActor && key === actorKey(source.selectedActor)) {
      rows.push({ type: 'end', key: 'end', actor, orders: [] });
    }
  }
  return rows;
}

/** A place in a queue: in front of the order `before`, or at the end. `line` is the row above which it shows. */
export type Gap = { actor: Ref; before?: string; line: number };

/** The place nearest to a position in the list, counted in rows from its top. */
export function gapAt(rows: readonly Row[], position: number): Gap | undefined {
  const index = clamp(Math.floor(position), 0, rows.length - 1);
  const row = rows[index];
  if (!row) return undefined;
  const holdsOrders = ({ type }: Row): boolean => type === 'order' || type === 'run';
  const endsQueue = (line: number): boolean => ['actor', 'end'].includes(rows[line]?.type ?? 'end');
  let line = row.type === 'end' || (holdsOrders(row) && position - index < 0.5) ? index : index + 1;
  // Onto a builder's own line means to the end of its queue, as a new order would go.
  while (!endsQueue(line) && (row.type === 'actor' || !holdsOrders(rows[line]))) line++;
  return { actor: row.actor, before: endsQueue(line) ? undefined : rows[line].orders[0].id, line };
}
