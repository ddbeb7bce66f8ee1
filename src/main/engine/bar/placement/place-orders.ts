import type { DraftOrder } from '../../../../shared/bar/draft';
import { reach, snap } from '../../../../shared/bar/geometry';
import type { GameMap, Point } from '../../../../shared/bar/map';
import { ownerOf } from '../../../../shared/bar/owners';
import { homeOf } from '../../../../shared/bar/ownership';
import {
  type Order,
  type OrderOf,
  type Plan,
  type Ref,
  refKey,
  type Site,
  startUnitsOf,
  transfersOf,
} from '../../../../shared/bar/plan';
import type { Problem } from '../../../../shared/bar/result';
import type { Placed } from '../../../../shared/bar/site';
import { type GameData, isExtractor, type Unit } from '../../../../shared/bar/units';
import { whyNoSite } from './no-site';
import { exitOf, Placer } from './placer';
import type { Walker } from './walker';

type BuildDraft = Extract<DraftOrder, { type: 'build' }>;

/** A builder that comes from an ally starts building this near to its new owner's start. */
const BASE_RADIUS = 320;

/** Follows each builder through its orders, so that every site is chosen from where the builder will be. */
class Layout {
  private readonly placer: Placer;
  private readonly map: GameMap;
  private readonly data: GameData;
  /** The base with the drafts as its orders, to tell whose each is. */
  private readonly plan: Plan;
  private readonly drafts: Map<string, DraftOrder>;
  /** What each order makes and where: a building's site, or the factory's for a unit. */
  private readonly made = new Map<string, Placed>();
  private readonly walkers = new Map<string, Walker>();
  /** Builders that have been given away and are still in the giver's base. */
  private readonly abroad = new Set<Walker>();
  /** The buildings that have no site, each with its builder as it stood. */
  private readonly unplaced: { order: OrderOf<'build'>; unit: Unit; walker: Walker }[] = [];
  /** The first thing that each builder is told to guard. */
  private readonly guards = new Map<string, Ref>();

  constructor(base: Plan, drafts: DraftOrder[], map: GameMap, data: GameData) {
    this.map = map;
    this.data = data;
    this.plan = { ...base, orders: drafts as Order[] };
    this.placer = new Placer(base, { map, data });
    this.drafts = new Map(drafts.map((draft) => [draft.id, draft]));
    const received = transfersOf(base).filter((transfer) => transfer.type === 'receiveUnit');
    for (const { id, unit, x, z, facing } of [...startUnitsOf(base), ...received])
      this.take(id, unit, { x, z, facing });
    for (const draft of drafts.toReversed()) {
      if (draft.type === 'guard' || draft.type === 'assist') this.guards.set(draft.actor.order, draft.target);
    }
    for (const draft of drafts) {
      if (draft.type === 'build' && draft.at)
        this.take(draft.id, draft.unit, { ...draft.at, facing: draft.facing ?? 0 });
    }
  }

  private take(id: string, unitId: string, site: Site): void {
    const unit = this.data.units.get(unitId);
    if (!unit) return;
    this.made.set(id, { ...site, unit });
    this.placer.add({ ...site, unit, player: ownerOf(this.plan, id) });
  }

  has(ref: Ref): boolean {
    return this.made.has(ref.order) || !this.drafts.has(ref.order);
  }

  /** An actor that nothing makes is taken for its player's commander. */
  private newWalker(ref: Ref): Walker {
    const player = ownerOf(this.plan, ref);
    const made = this.made.get(ref.order);
    if (made) return { unit: made.unit, at: { x: made.x, z: made.z }, player };
    const commander = this.data.units.get(this.data.commanders[this.plan.players[player].faction]);
    const [first] = this.made.values();
    return { unit: commander ?? first.unit, at: homeOf(this.plan, this.map.layout, player), player };
  }

  private walkerOf({ id, actor }: DraftOrder): Walker {
    const walker = this.walkers.get(refKey(actor)) ?? this.newWalker(actor);
    this.walkers.set(refKey(actor), walker);
    const player = ownerOf(this.plan, id);
    if (player !== walker.player) this.abroad.add(walker);
    walker.player = player;
    return walker;
  }

  private build({ at, unplaced: _old, ...draft }: BuildDraft, walker: Walker): OrderOf<'build'> {
    const unit = this.data.units.get(draft.unit);
    const facing = draft.facing ?? 0;
    if (!unit) return { ...draft, ...(at ?? this.onMap(walker.at)), facing };
    if (at) {
      this.placer.approach(walker, at, reach(walker.unit, unit));
      return { ...draft, ...at, facing };
    }
    if (this.abroad.has(walker) && !unit.needsGeo && !isExtractor(unit)) {
      this.placer.approach(walker, homeOf(this.plan, this.map.layout, walker.player ?? 0), BASE_RADIUS);
    }
    const guarded = this.made.get(this.guards.get(draft.id)?.order ?? '');
    const site = this.placer.place(unit, walker, { facing: draft.facing, factory: guarded });
    const order = { ...draft, ...(site ?? { ...this.onMap(snap(unit, walker.at, facing)), facing }) };
    if (!site) this.unplaced.push({ order, unit, walker: { ...walker } });
    this.made.set(draft.id, { x: order.x, z: order.z, facing: order.facing, unit });
    return order;
  }

  private onMap({ x, z }: Point): Point {
    const { width, height } = this.map.layout;
    return { x: Math.min(Math.max(x, 0), width), z: Math.min(Math.max(z, 0), height) };
  }

  /** Once all else stands, sets what has no site down on free ground, where it can be seen and dragged. */
  markUnplaced(): Problem[] {
    const plain = new Map<Unit, Unit>();
    return this.unplaced.map(({ order, unit, walker }) => {
      const standIn = plain.get(unit) ?? { ...unit, extractsMetal: 0, needsGeo: false };
      plain.set(unit, standIn);
      const site = this.placer.find(standIn, walker, { facing: order.facing });
      if (site) this.placer.add({ ...site, unit: standIn });
      const message = whyNoSite(this.plan, walker.player ?? 0, unit, this.map, this.data);
      Object.assign(order, site, { unplaced: message });
      return { order: order.id, code: 'bad-site', message, x: order.x, z: order.z };
    });
  }

  complete(draft: DraftOrder): Order {
    const walker = this.walkerOf(draft);
    const stood = walker.at;
    const order = this.follow(draft, walker);
    if (walker.at !== stood) this.abroad.delete(walker);
    return order;
  }

  private follow(draft: DraftOrder, walker: Walker): Order {
    switch (draft.type) {
      case 'build':
        return this.build(draft, walker);
      case 'transport':
        walker.at = { x: draft.x, z: draft.z };
        return draft;
      case 'reclaimArea': {
        const { at = { x: Math.round(walker.at.x), z: Math.round(walker.at.z) }, ...order } = draft;
        this.placer.approach(walker, at, walker.unit.buildDistance);
        return { ...order, ...at };
      }
      case 'produce': {
        const [factory, unit] = [this.made.get(draft.actor.order), this.data.units.get(draft.unit)];
        if (factory && unit) this.made.set(draft.id, { ...exitOf(factory), facing: 0, unit });
        return draft;
      }
      case 'move':
        this.placer.approach(walker, draft, 0);
        return draft;
      case 'assist':
      case 'guard':
      case 'reclaim': {
        const target = this.made.get(draft.target.order);
        if (target) this.placer.approach(walker, target, reach(walker.unit, target.unit));
        return draft;
      }
      default:
        return draft;
    }
  }
}

/** Gives every building without a site a sensible one, in its player's base. `problems` names those that found none. */
export function placeOrders(
  base: Plan,
  drafts: DraftOrder[],
  map: GameMap,
  data: GameData,
): { orders: Order[]; problems: Problem[] } {
  const layout = new Layout(base, drafts, map, data);
  const placed = new Map<DraftOrder, Order>();
  /** Orders written before the one that makes their builder, by that order's id. */
  const waiting = new Map<string, DraftOrder[]>();
  for (const first of drafts) {
    const queue = [first];
    for (const draft of queue) {
      if (layout.has(draft.actor)) {
        placed.set(draft, layout.complete(draft));
        queue.push(...(waiting.get(draft.id) ?? []));
      } else waiting.set(draft.actor.order, [...(waiting.get(draft.actor.order) ?? []), draft]);
    }
  }
  const orders = drafts.map((draft) => placed.get(draft) ?? layout.complete(draft));
  return { orders, problems: layout.markUnplaced() };
}

/** The plan with new sites for the buildings that `isLoose` picks, and for those that have none. All else stays. */
export function placeAgain(
  plan: Plan,
  map: GameMap,
  data: GameData,
  isLoose: (order: OrderOf<'build'>) => boolean = () => false,
): Plan {
  const moves = (order: Order): boolean => order.type === 'build' && (order.unplaced !== undefined || isLoose(order));
  if (!plan.orders.some(moves)) return plan;
  const drafts = plan.orders.map((order): DraftOrder => {
    if (order.type !== 'build' && order.type !== 'reclaimArea') return order;
    const { x, z, ...draft } = order;
    return moves(order) ? ({ ...draft, facing: undefined } as BuildDraft) : { ...draft, at: { x, z } };
  });
  return { ...plan, orders: placeOrders(plan, drafts, map, data).orders };
}
