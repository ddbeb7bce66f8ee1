// What quick start's budget and factory discount pay for, out of a commander's queue.
import { distance } from '../../../../../shared/bar/geometry';
import type { Lobby } from '../../../../../shared/bar/lobby';
import type { Point } from '../../../../../shared/bar/map';
import type { OrderOf, StartUnit } from '../../../../../shared/bar/plan';
import type { Placed } from '../../../../../shared/bar/site';
import type { Unit } from '../../../../../shared/bar/units';
import { NO_BUILDINGS } from '../../paths/navigator';
import { FRAME } from '../world/rules';
import type { World } from '../world/world';
import { listOfPicks, siteGiver } from './quick-start-picks';

const BUDGETS = {
  none: { points: 0, range: 0 },
  small: { points: 800, range: 435 },
  normal: { points: 1200, range: 435 },
  large: { points: 2400, range: 600 },
};
/** What a budget takes from the bank. */
export const BUDGET_PRICE = { metal: 800, energy: 400 };
const MOST_REFUNDED = 800;
const DISCOUNT = 0.9;
const AS_GOOD_AS_WHOLE = 0.9;
/** Bought buildings appear at frame 62, and grow by themselves in some 68 frames. */
export const BOUGHT_START = 62 * FRAME;
export const BOUGHT_FINISH = 130 * FRAME;

export type QuickStart = {
  /** By order, the share of its building that is paid for. Those in `bought` need no builder. */
  prepaid: Map<string, number>;
  bought: Set<string>;
  /** What the game buys of its own accord with points that are left over, and the rest, which become metal. */
  picks: Placed[];
  refund: number;
};

function rounded(points: number): number {
  if (points < 15) return Math.floor(points);
  const step = points < 100 ? 5 : 10;
  return Math.round(points / step) * step;
}

const priceOf = (unit: Unit): number => rounded(unit.metalCost + unit.energyCost / 60 + unit.buildTime / 300);

function factoryDiscount({ data }: World): number {
  const options = Object.values(data.commanders).flatMap((id) => data.units.get(id)?.buildOptions ?? []);
  const factories = options.flatMap((id) => data.units.get(id) ?? []).filter(({ isFactory }) => isFactory);
  return rounded(DISCOUNT * Math.min(...factories.map(priceOf)));
}

/** Goes round the list until `points` are down to `floor`, the next is too dear, or nothing has a site. */
function picksFor(points: number, floor: number, list: Unit[], siteFor: (unit: Unit) => Placed | undefined): Placed[] {
  const picks: Placed[] = [];
  for (let [turn, misses, left] = [0, 0, points]; misses < list.length && left > floor; turn++) {
    const pick = siteFor(list[turn % list.length]);
    misses = pick ? 0 : misses + 1;
    if (!pick) continue;
    left -= priceOf(pick.unit);
    if (left >= 0) picks.push(pick);
  }
  return picks;
}

/** `queue` is the commander's, `allies` are the other commanders' starts, and `planned` all the plan's sites. */
export function quickStartOf(
  world: World,
  lobby: Lobby,
  commander: StartUnit,
  queue: OrderOf<'build'>[],
  allies: Point[],
  planned: Placed[],
): QuickStart {
  const { points, range } = BUDGETS[lobby.quickStart];
  const unitOf = ({ unit }: { unit: string }): Unit => world.data.units.get(unit) as Unit;
  const isInReach = (site: Point): boolean =>
    distance(site, commander) <= range &&
    allies.every((ally) => distance(site, ally) >= distance(site, commander)) &&
    typeof world.navigator.route(unitOf(commander), commander, site, unitOf(commander).buildDistance, NO_BUILDINGS) !==
      'string';
  const prepaid = new Map<string, number>();
  const bought = new Set<string>();
  let discount = lobby.factoryDiscount ? factoryDiscount(world) : 0;
  let left = points;
  for (const order of queue) {
    if (left <= 0) break;
    if (!isInReach(order)) continue;
    const price = priceOf(unitOf(order));
    const off = unitOf(order).isFactory ? Math.min(price, discount) : 0;
    const paid = Math.min(left, price - off);
    discount = off > 0 ? 0 : discount;
    left -= paid;
    if (paid + off >= AS_GOOD_AS_WHOLE * price) bought.add(order.id);
    else prepaid.set(order.id, (paid + off) / price);
  }
  const factory = discount > 0 ? queue.find((order) => unitOf(order).isFactory) : undefined;
  if (factory) prepaid.set(factory.id, Math.min(1, discount / priceOf(unitOf(factory))));
  const floor = left < points ? MOST_REFUNDED : 0;
  // A commander without a queue is one that a search is about to give orders to.
  if (left <= floor || queue.length === 0) return { prepaid, bought, picks: [], refund: left };
  const list = listOfPicks(world, { ...commander, unit: unitOf(commander) });
  const picks = picksFor(left, floor, list, siteGiver(world, commander, range, planned, isInReach));
  return { prepaid, bought, picks, refund: picks.reduce((rest, { unit }) => rest - priceOf(unit), left) };
}
