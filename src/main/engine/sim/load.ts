import type { Condition, Order, Plan, Ref, Transfer } from '../../../shared/plan';
import type { Problem } from '../../../shared/result';
import { checkPlan } from './check';
import { type Command, type Happening, issue, schedule, type Thing, type Until } from './issue';
import { actorOf } from './lifecycle';
import { State } from './state';
import type { UnitType } from './unit-type';
import type { World } from './world';

/** A plan at 0:00 with all its orders given. `ids` names each row of the state's orders; `rows` is its inverse. */
export type Loaded = { state: State; ids: string[]; rows: Map<string, number>; problems: Problem[] };

export function loadPlan(plan: Plan, world: World): Loaded {
  const { problems, refused } = checkPlan(plan, world);
  const accepted = <Item extends { id: string }>(items: Item[]): Item[] => items.filter(({ id }) => !refused.has(id));
  const [units, transfers, orders] = [accepted(plan.start.units), accepted(plan.transfers), accepted(plan.orders)];
  const ids = [...units, ...transfers, ...orders].map(({ id }) => id);
  const rows = new Map(ids.map((id, row) => [id, row]));

  // The check has refused whatever names an unknown unit, or a thing that has no row.
  const typeOf = (id: string): UnitType => world.typeOf(id) as UnitType;
  const thingOf = (ref: Ref): Thing => ({ order: rows.get(ref.order) as number, index: ref.index });
  const untilOf = (until: Condition | undefined): Until | undefined => {
    if (until?.type !== 'finished') return until;
    return rows.has(until.target.order) ? { type: 'finished', target: thingOf(until.target) } : undefined;
  };
  const commandOf = (order: Order): Command => {
    const unit = 'unit' in order ? typeOf(order.unit) : undefined;
    const target = 'target' in order ? thingOf(order.target) : undefined;
    const command = { ...order, unit, target, until: 'until' in order ? untilOf(order.until) : undefined };
    return command as Command;
  };
  const happeningOf = (transfer: Transfer): Happening => {
    if (transfer.type === 'receiveUnit')
      return { ...transfer, type: 'appear', unit: typeOf(transfer.unit), stored: false };
    if (transfer.type === 'giveUnit') return { type: 'giveUnit', target: thingOf(transfer.target) };
    const sign = transfer.type === 'give' ? -1 : 1;
    return { type: 'trade', metal: sign * transfer.metal, energy: sign * transfer.energy };
  };

  const state = new State(world).reserve(ids.length, 0);
  const { economy } = state;
  economy.metalStorage = plan.start.metalStorage;
  economy.energyStorage = plan.start.energyStorage;
  economy.metal = plan.start.metal;
  economy.energy = plan.start.energy;
  const commander = units.find(({ unit }) => typeOf(unit).isCommander);
  for (const start of units) {
    const unit = typeOf(start.unit);
    const time = unit.isCommander ? world.rules.startFreeze : 0;
    schedule(state, time, { ...start, type: 'appear', unit, stored: start === commander });
  }
  for (const transfer of transfers) schedule(state, transfer.time, happeningOf(transfer));
  for (const order of orders) {
    const actor = thingOf(order.actor);
    issue(state, actorOf(state, actor.order, actor.index), commandOf(order));
  }
  return { state, ids, rows, problems };
}
