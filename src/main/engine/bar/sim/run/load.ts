import { ownerOf, playerNamed } from '../../../../../shared/bar/owners';
import {
  type Condition,
  conditionOf,
  itemsOf,
  type Order,
  type OrderOf,
  type Plan,
  type Ref,
  type StartUnit,
  sameRef,
  type Transfer,
} from '../../../../../shared/bar/plan';
import { sitedItems } from '../../../../../shared/bar/plan-edit';
import type { Problem } from '../../../../../shared/bar/result';
import type { Placed } from '../../../../../shared/bar/site';
import { addToBanks, deposit } from '../economy/totals';
import { type Command, type Happening, issue, schedule, type Until } from '../orders/issue';
import { type ActorId, NONE, type OrderId, type PlayerId, type Thing } from '../state/ids';
import { State } from '../state/state';
import { actorOf } from '../state/things';
import type { UnitType } from '../world/unit-type';
import type { World } from '../world/world';
import { checkPlan } from './check';
import { BOUGHT_FINISH, BUDGET_PRICE, type QuickStart, quickStartOf } from './quick-start';

/** A plan at 0:00 with all its orders given. `ids` names each row of the state's orders; `rows` is its inverse. */
export type Loaded = {
  plan: Plan;
  state: State;
  ids: string[];
  rows: Map<string, OrderId>;
  problems: Problem[];
  notes: string[];
};

// The check has refused whatever names an unknown unit, or a thing that has no row.
const typeOf = ({ state }: Loaded, id: string): UnitType => state.world.typeOf(id) as UnitType;
const thingOf = ({ rows }: Loaded, ref: Ref): Thing => ({ order: rows.get(ref.order) as OrderId, index: ref.index });

function untilOf(loaded: Loaded, until: Condition | undefined): Until | undefined {
  if (until?.type !== 'finished') return until;
  return loaded.rows.has(until.target.order) ? { type: 'finished', target: thingOf(loaded, until.target) } : undefined;
}

function commandOf(loaded: Loaded, order: Order): Command {
  const until = untilOf(loaded, conditionOf(order));
  switch (order.type) {
    case 'build': {
      const { type, x, z, facing } = order;
      return { type, unit: typeOf(loaded, order.unit), x, z, facing, until };
    }
    case 'produce':
      return { type: 'produce', unit: typeOf(loaded, order.unit), count: order.count, until };
    case 'assist':
    case 'guard':
    case 'reclaim':
      return { type: order.type, target: thingOf(loaded, order.target), until };
    case 'reclaimArea':
      return { ...order, until };
    case 'wait':
      return { type: 'wait', until: until as Until };
    case 'give':
      return { ...order, to: playerNamed(loaded.plan, order.to) as PlayerId, until };
    case 'giveUnit':
      return {
        type: 'giveUnit',
        to: playerNamed(loaded.plan, order.to) as PlayerId,
        target: thingOf(loaded, order.target),
        until,
      };
    case 'transport':
      return { ...order, target: thingOf(loaded, order.target) };
    default:
      return order;
  }
}

function happeningOf(loaded: Loaded, transfer: Transfer): Happening {
  switch (transfer.type) {
    case 'receiveUnit':
      return { ...transfer, type: 'appear', unit: typeOf(loaded, transfer.unit), storageCounted: false };
    case 'giveUnit':
      return { type: 'giveUnit', to: NONE, target: thingOf(loaded, transfer.target) };
    default:
      return { type: transfer.type, to: NONE, metal: transfer.metal, energy: transfer.energy };
  }
}

function takesOrders({ plan, state }: Loaded, thing: Ref): boolean {
  const maker = itemsOf(plan).find(({ id }) => id === thing.order);
  return !maker || !('unit' in maker) || (state.world.typeOf(maker.unit)?.power ?? 0) > 0;
}

function actorFor(loaded: Loaded, order: Order): ActorId {
  const { order: maker, index } = thingOf(loaded, order.actor);
  return actorOf(loaded.state, maker, index);
}

/** Do, for a plan's order that is sound. One that the plan did not have gets the next row, and is its actor's owner's. */
function issueOrder(loaded: Loaded, order: Order): OrderId {
  const { plan, state, rows, ids } = loaded;
  const player = rows.has(order.id) ? (ownerOf(plan, order.id) as PlayerId) : NONE;
  if (player === NONE) rows.set(order.id, (ids.push(order.id) - 1) as OrderId);
  const command = commandOf(loaded, order);
  // A unit that takes no orders has no queue to reach its gift, so that goes by the unit's finish.
  if (
    order.type === 'giveUnit' &&
    !order.when &&
    sameRef(order.actor, order.target) &&
    !takesOrders(loaded, order.actor)
  ) {
    command.until = { type: 'finished', target: thingOf(loaded, order.actor) };
  }
  return issue(state, actorFor(loaded, order), command, player);
}

/** Each player's first commander, if it has one. */
function commandersOf(loaded: Loaded): (StartUnit | undefined)[] {
  return loaded.plan.players.map(({ start }) =>
    start.units.find(({ id, unit }) => loaded.rows.has(id) && typeOf(loaded, unit).isCommander),
  );
}

function loadStart(loaded: Loaded, player: PlayerId, commander: StartUnit | undefined): void {
  const { state, rows } = loaded;
  const { economy } = state.players[player];
  const { start } = loaded.plan.players[player];
  economy.metalStorage = start.metalStorage;
  economy.energyStorage = start.energyStorage;
  economy.metal = start.metal;
  economy.energy = start.energy;
  for (const given of start.units.filter(({ id }) => rows.has(id))) {
    const unit = typeOf(loaded, given.unit);
    const time = unit.isCommander ? state.world.rules.startFreeze : 0;
    schedule(state, player, time, { ...given, type: 'appear', unit, storageCounted: given === commander });
  }
}

/** Takes the price of the budget from each bank, and returns what it has paid for, by player. */
function loadQuickStart(loaded: Loaded, commanders: (StartUnit | undefined)[]): (QuickStart | undefined)[] {
  const { plan, state, rows } = loaded;
  if (plan.lobby.quickStart === 'none' && !plan.lobby.factoryDiscount) return [];
  const planned: Placed[] = sitedItems(plan)
    .filter(({ id }) => rows.has(id))
    .map((item) => ({ ...item, unit: typeOf(loaded, item.unit).unit }));
  return commanders.map((commander, player) => {
    if (!commander) return undefined;
    const isQueued = (order: Order): order is OrderOf<'build'> =>
      order.type === 'build' &&
      order.actor.order === commander.id &&
      rows.has(order.id) &&
      ownerOf(plan, order.id) === player;
    const allies = commanders.flatMap((other) => (other && other !== commander ? [other] : []));
    const paid = quickStartOf(state.world, plan.lobby, commander, plan.orders.filter(isQueued), allies, planned);
    if (plan.lobby.quickStart === 'none') return paid;
    planned.push(...paid.picks);
    const { economy } = state.players[player];
    economy.metalUsed = Math.min(economy.metal, BUDGET_PRICE.metal);
    economy.energyUsed = Math.min(economy.energy, BUDGET_PRICE.energy);
    addToBanks(state.players[player], -economy.metalUsed, -economy.energyUsed);
    deposit(state, player as PlayerId, paid.refund, 0);
    return paid;
  });
}

/** Quick start's own picks are no items of the plan, so their rows come last. */
function loadPicks({ plan, state, ids, notes }: Loaded, player: PlayerId, picks: Placed[]): void {
  const counts = new Map<string, number>();
  for (const pick of picks) {
    const unit = state.world.typeOf(pick.unit.id) as UnitType;
    ids.push(`quick start ${ids.length}`);
    schedule(state, player, BOUGHT_FINISH, { ...pick, type: 'bought', unit, buyer: NONE });
    counts.set(pick.unit.name, (counts.get(pick.unit.name) ?? 0) + 1);
  }
  const whose = plan.players.length > 1 ? `${plan.players[player].name}'s` : 'the';
  const listed = [...counts].map(([name, count]) => `${count} ${name}`).join(', ');
  notes.push(`With ${whose} points that are left over, quick start adds ${listed}. They count, but are not drawn.`);
}

export function loadPlan(plan: Plan, world: World): Loaded {
  const { problems, refused } = checkPlan(plan, world);
  const ids = itemsOf(plan)
    .map(({ id }) => id)
    .filter((id) => !refused.has(id));
  const rows = new Map(ids.map((id, row) => [id, row as OrderId]));
  const state = new State(world).reserve(ids.length, 0);
  const loaded: Loaded = { plan, state, ids, rows, problems, notes: [] };

  const commanders = commandersOf(loaded);
  for (const { id } of state.players) loadStart(loaded, id, commanders[id]);
  for (const { id: player } of state.players) {
    for (const transfer of plan.players[player].transfers.filter(({ id }) => rows.has(id))) {
      schedule(
        state,
        player,
        transfer.time,
        happeningOf(loaded, transfer),
        transfer.after && rows.has(transfer.after.order) ? thingOf(loaded, transfer.after) : undefined,
      );
    }
  }
  const quickStarts = loadQuickStart(loaded, commanders);
  for (const order of plan.orders) {
    if (!rows.has(order.id)) continue;
    const paid = quickStarts.length > 0 ? quickStarts[ownerOf(plan, order.id)] : undefined;
    if (order.type === 'build' && paid?.bought.has(order.id)) {
      const purchase: Happening = {
        ...order,
        type: 'bought',
        unit: typeOf(loaded, order.unit),
        buyer: actorFor(loaded, order),
      };
      schedule(state, ownerOf(plan, order.id) as PlayerId, BOUGHT_FINISH, purchase);
    } else {
      const row = issueOrder(loaded, order);
      state.orders.prepaid[row] = paid?.prepaid.get(order.id) ?? 0;
    }
  }
  for (const [player, paid] of quickStarts.entries()) {
    if (paid?.picks.length) loadPicks(loaded, player as PlayerId, paid.picks);
  }
  return loaded;
}
