// A plan short enough for one chat message: a line per builder, streaks folded, and only the key times.

import { type Order, type Plan, refKey } from '../../../../shared/bar/plan';
import { type GameData, isActor, isMobile } from '../../../../shared/bar/units';
import { formatTime } from '../../../../shared/time';
import { Wording, type WordingOptions } from './wording';
import { type Header, ordersByPlayer } from './write';

/** The longest message that Discord takes without a subscription. */
const MESSAGE_LENGTH = 2000;
const LONGEST_GROUP = 6;

/** Equal orders in a row, with the time at which the last is done. */
type Streak = { order: Order; copies: number; end?: number };
/** How much is said, from most to least. */
type Detail = 'queues' | 'milestones' | 'factories';

function queuesOf(orders: Order[]): Order[][] {
  const queues = new Map<string, Order[]>();
  for (const order of orders)
    if (!queues.get(refKey(order.actor))?.push(order)) queues.set(refKey(order.actor), [order]);
  return [...queues.values()];
}

/** Notes and locks are left out, and equal factory orders in a row are joined where nothing tells them apart. */
function streaksOf(queue: Order[], wording: Wording, times: Map<string, number>): Streak[] {
  const streaks: Streak[] = [];
  for (const order of queue) {
    const last = streaks.at(-1);
    const isSameBatch =
      last?.order.type === 'produce' &&
      order.type === 'produce' &&
      last.order.unit === order.unit &&
      !last.order.until &&
      !order.until;
    const counts =
      isSameBatch && last.order.type === 'produce' ? Number(last.order.count) + Number(order.count) : Number.NaN;
    const end = times.get(order.id);
    if (last && order.type === 'produce' && counts > 0)
      streaks[streaks.length - 1] = { order: { ...order, count: counts }, copies: 1, end };
    else if (last && wording.joins(last.order, order))
      streaks[streaks.length - 1] = { order, copies: last.copies + 1, end };
    else streaks.push({ order, copies: 1, end });
  }
  return streaks;
}

/** "wind, mm, wind, mm" becomes "(wind, mm) x2" where that is shorter. */
function folded(items: string[], isFoldable: boolean[]): string {
  const written: string[] = [];
  for (let at = 0; at < items.length; ) {
    let best = { text: items[at], length: 1, saved: 0 };
    for (let size = 2; size <= LONGEST_GROUP; size++) {
      const group = items.slice(at, at + size);
      let rounds = 1;
      while (group.length === size && group.every((item, i) => items[at + rounds * size + i] === item)) rounds++;
      const text = `(${group.join(', ')}) x${rounds}`;
      const saved = items.slice(at, at + rounds * size).join(', ').length - text.length;
      if (saved > best.saved && isFoldable.slice(at, at + size).every(Boolean))
        best = { text, length: rounds * size, saved };
    }
    written.push(best.text);
    at += best.length;
  }
  return written.join(', ');
}

class ChatWriter {
  private readonly plan: Plan;
  private readonly data: GameData;
  private readonly times: Map<string, number>;
  private readonly parts: Order[][][];
  private readonly wording: Wording;

  constructor(plan: Plan, data: GameData, times: Map<string, number>, options: WordingOptions) {
    this.plan = plan;
    this.data = data;
    this.times = times;
    const bare = (order: Order): Order => ({
      ...order,
      note: undefined,
      ...(order.type === 'build' && { locked: undefined }),
    });
    this.parts = ordersByPlayer(plan).map((orders) => queuesOf(orders.map(bare)));
    this.wording = new Wording(
      plan,
      this.parts.map((queues) => queues.flat()),
      data,
      options,
    );
  }

  /** Every factory and gift; then the first of each builder and of each advanced thing; then the end of each queue. */
  private isKey({ order }: Streak, detail: Detail, isLast: boolean, seen: Set<string>): boolean {
    const unit = 'unit' in order ? this.data.units.get(order.unit) : undefined;
    if (!unit) return order.type === 'giveUnit' && !order.when;
    const isFirst = !seen.has(unit.id);
    seen.add(unit.id);
    if (unit.isFactory || detail === 'factories') return unit.isFactory;
    return (
      (isFirst && (isActor(unit) || unit.techLevel > 1)) ||
      (detail === 'queues' && isLast && (!isMobile(unit) || !('until' in order && order.until)))
    );
  }

  /** Builders in a row with the same orders share a line: "nano #1-4: guard bot lab". */
  private queueLines(player: number, detail: Detail): string[] {
    const { wording } = this;
    const seen = new Set<string>();
    const rows: { heading: string; kind: string; last?: number; upTo?: number; body: string }[] = [];
    for (const queue of this.parts[player]) {
      const streaks = streaksOf(queue, wording, this.times);
      const items = streaks.map((streak, index) => {
        const isTimed = this.isKey(streak, detail, index === streaks.length - 1, seen) && Number.isFinite(streak.end);
        return (
          wording.order(streak.order, streak.copies, player) + (isTimed ? ` (${formatTime(streak.end ?? 0)})` : '')
        );
      });
      const body = folded(
        items,
        streaks.map(({ order }) => 'unit' in order && !order.until),
      );
      const [heading, number] = [wording.name(queue[0].actor, player), wording.numberOf(queue[0].actor)];
      const kind = heading.replace(/ #\d+$/, '');
      const above = rows.at(-1);
      if (above?.kind === kind && above.body === body && number !== undefined && above.last === number - 1) {
        above.last = above.upTo = number;
      } else rows.push({ heading, kind, last: number, body });
    }
    return rows.map(
      ({ heading, upTo, body }) => `${heading.replace(/ #(\d+)$/, ' $1')}${upTo ? `-${upTo}` : ''}: ${body}`,
    );
  }

  /** In a code block, where chat programs leave names as they are and ping nobody. */
  write({ shared, own }: Header, detail: Detail): string {
    const parts = this.plan.players.flatMap(({ transfers }, player) => [
      ...(own[player].length > 0 ? ['', ...own[player]] : []),
      ...transfers.map((transfer) => this.wording.transfer(transfer, player)),
      ...this.queueLines(player, detail),
    ]);
    return `\`\`\`\n${[...shared, ...parts].join('\n').replaceAll('`', "'")}\n\`\`\`\n`;
  }
}

/** With as many times as fit into one message. */
export function writeChat(
  plan: Plan,
  data: GameData,
  header: Header,
  times: Map<string, number>,
  options: WordingOptions,
): string {
  const writer = new ChatWriter(plan, data, times, options);
  const texts = (['queues', 'milestones', 'factories'] as const).map((detail) => writer.write(header, detail));
  return texts.find((text) => text.length <= MESSAGE_LENGTH) ?? texts[texts.length - 1];
}
