// The part of a plan that every candidate starts from, as tasks.
import { distance } from '../../../../../shared/bar/geometry';
import { ownerOf, playerNamed } from '../../../../../shared/bar/owners';
import { type Order, type Plan, type Player, type Ref, refKey, sameRef } from '../../../../../shared/bar/plan';
import type { SimResult } from '../../../../../shared/bar/result';
import { extractorYield, isUpgrade } from '../../../../../shared/bar/site';
import { groundwork, type World } from '../../sim';
import { EAT, GIVE, HELP, MAKE, PRIORITY, REPEAT, Task, type Thing, WAIT } from './runs';
import type { Targets } from './targets';

/** What comes or goes at a set time, by nobody's work. */
export type Arrival = { time: number; metal: number; energy: number; thing?: Thing };

export type Kept = {
  plan: Plan;
  /** The player who is planned for, and its index. */
  player: Player;
  index: number;
  incomeFactor: number;
  /** One for each order and each given unit, of all players. The player's first start unit is the first. */
  tasks: Task[];
  /** How many of the orders are the player's, and how many runs they make. */
  orders: number;
  runs: number;
  /** For the estimate; empty unless the plan's result was at hand. */
  arrivals: Arrival[];
  queueOf(actor: Thing): Task[];
};

const KINDS: Partial<Record<Order['type'], number>> = {
  build: MAKE,
  produce: MAKE,
  assist: HELP,
  guard: HELP,
  reclaim: EAT,
  priority: PRIORITY,
  giveUnit: GIVE,
};

/** Consecutive orders of one builder for the same thing, which a player queues in one go. */
export function countRuns(orders: Order[]): number {
  const last = new Map<string, string>();
  return orders.filter((order) => {
    const [actor, what] = [refKey(order.actor), 'unit' in order ? order.unit : order.type];
    return last.get(actor) !== what && last.set(actor, what);
  }).length;
}

/** Gives what the estimate cannot work out itself the ends that the simulator found. */
function recordEnds(task: Task, order: Order, result: SimResult): void {
  const { end = Infinity, path = [] } = result.orders.find(({ id }) => id === order.id) ?? {};
  const made = result.builds.filter(({ ref, finish }) => ref.order === order.id && finish < Infinity).length;
  if (order.type === 'produce' && order.until) task.count = made;
  if (task.kind === HELP || task.kind === WAIT) task.count = end;
  if (task.kind === HELP && !task.object?.task.type?.power) task.object = task.object?.task.actor;
  if (task.kind !== WAIT) return;
  const { positions = [] } = result.actors.find(({ ref }) => sameRef(ref, order.actor)) ?? {};
  const at = positions.findLastIndex((time, index) => index % 3 === 0 && time <= end);
  [task.x = 0, task.z = 0] = path.length > 0 ? path.slice(-2) : positions.slice(at + 1, at + 3);
}

function arrivalsOf(
  { plan, player, index }: Kept,
  world: World,
  thingOf: (ref: Ref) => Thing | undefined,
  result: SimResult,
): Arrival[] {
  const starts = player.start.units.map(({ id, unit }) => ({
    time: world.typeOf(unit)?.isCommander ? world.rules.startFreeze : 0,
    metal: 0,
    energy: 0,
    thing: thingOf({ order: id, index: 0 }),
  }));
  const gifts = result.gifts.flatMap(({ id, time, from, to, metal, energy, unit }): Arrival | [] => {
    if (playerNamed(plan, to) === index) return { time, metal, energy, thing: unit && thingOf(unit) };
    const given = [...player.transfers, ...plan.orders].find((item) => item.id === id);
    return playerNamed(plan, from) === index && given?.type === 'give'
      ? { time, metal: -given.metal, energy: -given.energy }
      : [];
  });
  const areas = plan.orders
    .filter((order) => order.type === 'reclaimArea')
    .filter(({ id }) => ownerOf(plan, id) === index);
  const reclaimed = result.reclaimed.flatMap(({ feature, time }) => {
    const { metal, energy, ...at } = world.features[feature];
    return areas.some((area) => distance(area, at) <= area.radius) ? { time, metal, energy } : [];
  });
  return [...starts, ...gifts, ...reclaimed].sort((a, b) => a.time - b.time);
}

/** `allies` numbers the names that gifts go to. */
export function keptOf(
  plan: Plan,
  index: number,
  world: World,
  targets: Targets,
  allies: string[],
  result?: SimResult,
): Kept {
  const player = plan.players[index];
  const tasks: Task[] = [];
  const byId = new Map<string, Task>();
  const thingOf = ({ order, index }: Ref): Thing | undefined => {
    const task = byId.get(order);
    return task && { task, index };
  };
  const add = (id: string, kind: number, unit?: string): Task => {
    const task = new Task(tasks.length, kind, undefined, unit === undefined ? undefined : world.typeOf(unit));
    task.id = id;
    task.isForeign = ownerOf(plan, id) !== index;
    byId.set(id, task);
    tasks.push(task);
    return task;
  };
  const site = (task: Task, { x, z, facing }: Pick<Task, 'x' | 'z' | 'facing'>): void => {
    Object.assign(task, { x, z, facing, place: targets.nearest({ x, z }) });
    const { type } = task;
    if (!type || type.mobile) return;
    task.target = targets.under(type, task);
    if (type.extraction > 0) task.worth = extractorYield(world.map, task);
    const isOlder = (other: Task): boolean =>
      other.x === x &&
      other.z === z &&
      other.type !== undefined &&
      isUpgrade({ x, z, facing, unit: type.unit }, { x, z, facing, unit: other.type.unit });
    const older = targets.kindFor(type) && tasks.findLast(isOlder);
    if (result && !older) task.groundwork = groundwork(world, { x, z, facing, unit: type.unit });
    if (older && !older.isForeign) task.object = { task: older, index: 0 };
  };
  for (const { start, transfers } of new Set([player, ...plan.players])) {
    for (const given of [...start.units, ...transfers.filter((transfer) => transfer.type === 'receiveUnit')])
      site(add(given.id, MAKE, given.unit), given);
  }
  for (const order of plan.orders) {
    const isEndless = order.type === 'produce' && order.count === 'repeat' && !order.until;
    const task = add(
      order.id,
      isEndless ? REPEAT : (KINDS[order.type] ?? WAIT),
      'unit' in order ? order.unit : undefined,
    );
    if (order.type === 'build') site(task, order);
    task.isLocked = order.type === 'build' && order.locked === true;
    if (order.type === 'produce' && order.count !== 'repeat') task.count = order.count;
    if (order.type === 'priority') task.count = Number(order.level === 'high');
  }
  for (const order of plan.orders) {
    const task = byId.get(order.id) as Task;
    task.actor = thingOf(order.actor);
    if (order.type === 'produce') task.place = task.actor?.task.place ?? 0;
    if ('target' in order && task.kind !== WAIT) task.object = thingOf(order.target);
    if (task.kind === EAT || task.kind === GIVE) task.type = task.object?.task.type;
    if (task.kind === EAT && task.object) Object.assign(task, { x: task.object.task.x, z: task.object.task.z });
    if (order.type === 'giveUnit')
      task.target = allies.findIndex((name) => name.toLowerCase() === order.to.toLowerCase());
    if (result && !task.isForeign) recordEnds(task, order, result);
  }
  const mine = plan.orders.filter(({ id }) => !byId.get(id)?.isForeign);
  const queues = new Map<string, Task[]>();
  for (const { id, actor } of result ? mine : [])
    queues.set(refKey(actor), [...(queues.get(refKey(actor)) ?? []), byId.get(id) as Task]);
  const kept: Kept = {
    plan,
    player,
    index,
    incomeFactor: 1 + player.incomeBonus,
    tasks,
    orders: mine.length,
    runs: countRuns(mine),
    arrivals: [],
    queueOf: ({ task, index }) => queues.get(refKey({ order: task.id ?? '', index })) ?? [],
  };
  return result ? { ...kept, arrivals: arrivalsOf(kept, world, thingOf, result) } : kept;
}
