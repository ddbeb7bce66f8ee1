// Changes to where things stand, and buildings that the plan lacks.
import { distance, reach } from '../../../../shared/geometry';
import type { Point } from '../../../../shared/map';
import type { Order, OrderOf, Site } from '../../../../shared/plan';
import { insertOrders, moveSites, withIds } from '../../../../shared/plan-edit';
import { spotOf } from '../../../../shared/site';
import { isExtractor, isMobile, isTurret, type Unit } from '../../../../shared/units';
import type { SiteWishes } from '../../placement/placer';
import { placerFor } from '../drafting';
import type { Repertoire } from '../repertoire';
import type { Candidate, Queue, Subject } from './subject';

/** "64 east and 32 north". */
function shift(from: Point, to: Point): string {
  const along = (by: number, less: string, more: string): string[] =>
    by === 0 ? [] : [`${Math.abs(by)} ${by < 0 ? less : more}`];
  return [...along(to.x - from.x, 'west', 'east'), ...along(to.z - from.z, 'north', 'south')].join(' and ');
}

function siteFor(
  subject: Subject,
  queue: Queue,
  unit: Unit,
  order: Order,
  wishes: SiteWishes,
  except?: string,
): Site | undefined {
  const walker = { unit: queue.unit, at: subject.positionAt(queue, subject.record(order).begin) };
  return placerFor(subject.plan, subject.world, except).find(unit, walker, wishes);
}

function moved(
  subject: Subject,
  queue: Queue,
  order: OrderOf<'build'>,
  why: string,
  promise: number,
  wishes: SiteWishes,
): Candidate {
  return {
    promise,
    about: `site of ${order.id}`,
    make: () => {
      const site = siteFor(subject, queue, subject.unit(order.unit), order, wishes, order.id);
      if (!site || distance(site, order) === 0) return undefined;
      const action = `${queue.name}: move ${subject.phrase(queue, order)} ${shift(order, site)} ${why}`;
      return { action, plan: moveSites(subject.plan, new Map([[order.id, site]])), orders: [order.id], at: site };
    },
  };
}

export function* resitings(subject: Subject, queue: Queue): Generator<Candidate> {
  const { world, result } = subject;
  for (const [index, order] of queue.orders.entries()) {
    if (order.type !== 'build' || order.locked || subject.record(order).end === Infinity) continue;
    const unit = world.data.units.get(order.unit);
    if (!unit || unit.needsGeo || isMobile(unit)) continue;
    const { walk } = subject.record(order).breakdown;
    const next = queue.orders.at(index + 1);
    if (walk > 0.5) {
      const wishes =
        isExtractor(unit) && !world.map.layout.metalField
          ? { deposit: spotOf(world.map, order) }
          : { facing: order.facing };
      const promise = isExtractor(unit)
        ? Math.min(2, walk)
        : walk + (next ? subject.record(next).breakdown.walk / 2 : 0);
      yield moved(subject, queue, order, 'to shorten the walk', promise, wishes);
    }
    for (const factory of isTurret(unit) ? result.builds : []) {
      const isFar = subject.unit(factory.unit)?.isFactory && distance(order, factory) > reach(unit, unit);
      if (isFar) yield moved(subject, queue, order, `to reach ${subject.names.name(factory.ref)}`, 20, { factory });
    }
  }
}

/** Stalls shorter than this, in all, are not worth a building. */
const STALL_WORTH_CURING = 2;

/** A generator or an extractor, put in ahead of the plan's stalls. */
export function* additions(subject: Subject, queue: Queue, repertoire: Repertoire): Generator<Candidate> {
  const { plan, result } = subject;
  if (!isMobile(queue.unit)) return;
  const cures = {
    energyStall: repertoire.generators(queue.unit).slice(0, 2),
    metalStall: [repertoire.extractor(queue.unit) ?? []].flat(),
  };
  for (const stall of ['energyStall', 'metalStall'] as const) {
    const stalled = result.orders.filter(({ breakdown }) => breakdown[stall] > 0.2);
    const lost = stalled.reduce((sum, { breakdown }) => sum + breakdown[stall], 0);
    if (lost < STALL_WORTH_CURING) continue;
    const onset = Math.min(...stalled.map(({ begin }) => begin));
    const worst = stalled.reduce((a, b) => (b.breakdown[stall] > a.breakdown[stall] ? b : a));
    const current = (time: number): number =>
      queue.orders.findLastIndex((order) => subject.record(order).begin <= time);
    const places = new Set(
      [current(onset) - 1, current(onset), current(worst.begin) - 1, current(worst.begin)].map((place) =>
        Math.max(0, place),
      ),
    );
    for (const order of [...places].flatMap((place) => queue.orders[place] ?? [])) {
      for (const unit of cures[stall]) {
        yield {
          promise: 3 + lost / 3,
          about: `${stall} with ${queue.name}`,
          make: () => {
            const site = siteFor(subject, queue, unit, order, {});
            if (!site) return undefined;
            const added = withIds(plan, [
              { type: 'build', actor: queue.ref, unit: unit.id, x: site.x, z: site.z, facing: site.facing },
            ]);
            const action = `${queue.name}: build one more ${unit.name} before ${subject.phrase(queue, order)}`;
            return { action, plan: insertOrders(plan, added, order.id), orders: [added[0].id], at: site };
          },
        };
      }
    }
  }
}
