// Who is in a plan: adding allies, joining plans and parting them.
import { counted } from '../counted';
import { UserError } from '../errors';
import { LIMITS } from '../limits';
import { distance } from './geometry';
import type { MapLayout, Point } from './map';
import { nearestTo, SAME_START, sidesOf, usualKind } from './match';
import { ownerOf, playerNamed } from './owners';
import { homeOf, othersIn } from './ownership';
import {
  COMMANDER,
  conditionOf,
  idSource,
  itemsOf,
  newPlayer,
  type Order,
  type OrderOf,
  type Plan,
  type Ref,
  refKey,
  SOLO_NAME,
  type Transfer,
  transfersOf,
} from './plan';
import type { Changed } from './plan-convert';
import { removeItems } from './plan-edit';
import type { GiftRecord, SimResult } from './result';
import type { Faction, GameData } from './units';

/** A start that we make up lies this far from the others, and this far beside a metal spot. */
const START_SPACING = 900;
const BESIDE_SPOT = 96;

export const homesOf = (plan: Plan, layout: MapLayout): Point[] =>
  plan.players.map((_, player) => homeOf(plan, layout, player));

/** A player as typed: by name, or by number from 1. */
export function findPlayer(plan: Plan, text: string): number {
  const named = playerNamed(plan, text);
  const player = named < 0 && /^\d+$/.test(text.trim()) ? Number(text) - 1 : named;
  if (player >= 0 && player < plan.players.length) return player;
  const names = plan.players.map(({ name }) => name).join(', ');
  throw new UserError('invalid', `The plan has no player "${text}". It has: ${names}.`);
}

/** The map's starts on the side of the first of `homes` that none of them has taken, in the map's sequence. */
function freeStarts(layout: MapLayout, homes: readonly Point[]): Point[] {
  const { allies } = sidesOf(layout, homes[0]);
  return allies.filter((start) => homes.every((home) => distance(home, start) > SAME_START));
}

function roleAt({ startPositions }: MapLayout, point: Point): string | undefined {
  const start = nearestTo(point, startPositions);
  return start && distance(start, point) <= SAME_START ? start.role : undefined;
}

/** A free start with this role, or else the nearest; if none is left, a place beside the nearest spot with room. */
export function freeStart(layout: MapLayout, homes: readonly Point[], role?: string): Point {
  const free = freeStarts(layout, homes);
  const fitting = free.filter((start) => role !== undefined && roleAt(layout, start) === role.toLowerCase());
  const start = nearestTo(homes[0], fitting) ?? nearestTo(homes[0], free);
  if (start) return start;
  const roomy = layout.metalSpots.filter((spot) => homes.every((home) => distance(home, spot) >= START_SPACING));
  const spot = nearestTo(homes[0], roomy);
  if (!spot) throw new UserError('invalid', `${layout.name} has no free start left for another ally.`);
  return { x: Math.abs(spot.x - BESIDE_SPOT), z: spot.z };
}

/** "front", then "front 2". */
function unusedName(plan: Plan, wanted: string): string {
  let name = wanted;
  for (let number = 2; playerNamed(plan, name) >= 0; number++) {
    name = `${wanted.slice(0, LIMITS.nameLength - 3)} ${number}`;
  }
  return name;
}

function requireRoom(plan: Plan, more: number): void {
  if (plan.players.length + more <= LIMITS.players) return;
  throw new UserError('too-large', `A plan holds at most ${LIMITS.players} players.`);
}

type NewAlly = { start?: Point; faction?: Faction; name?: string };

/** Adds a last player, who has only a commander. By default it takes the nearest free start and is named after its role. */
export function addAlly(plan: Plan, data: GameData, layout: MapLayout, wanted: NewAlly = {}): Plan {
  requireRoom(plan, 1);
  const homes = homesOf(plan, layout);
  const { start = freeStart(layout, homes, wanted.name), faction = plan.players[0].faction } = wanted;
  const there = homes.findIndex((home) => distance(home, start) <= SAME_START);
  if (there >= 0) throw new UserError('invalid', `That start is taken by "${plan.players[there].name}".`);
  const name = unusedName(plan, wanted.name?.trim() || roleAt(layout, start) || 'ally');
  const ally = newPlayer(data, { name, faction, start }, idSource(plan)());
  const resources = { ...plan.players[0].start, units: ally.start.units };
  return { ...plan, players: [...plan.players, { ...ally, start: resources }] };
}

/** The plan with every mention of a thing passed through `change`. */
function withRefs(plan: Plan, change: (ref: Ref) => Ref): Plan {
  const changed = <Item extends Order | Transfer>(item: Item): Item => {
    const next: Order | Transfer = { ...item };
    if ('actor' in next) next.actor = change(next.actor);
    if ('target' in next) next.target = change(next.target);
    if ('after' in next && next.after) next.after = change(next.after);
    if ('until' in next && next.until?.type === 'finished')
      next.until = { ...next.until, target: change(next.until.target) };
    if ('when' in next && next.when?.type === 'finished')
      next.when = { ...next.when, target: change(next.when.target) };
    return next as Item;
  };
  const players = plan.players.map((player) => ({ ...player, transfers: player.transfers.map(changed) }));
  return { ...plan, players, orders: plan.orders.map(changed) };
}

function withNewIds(plan: Plan, ids: ReadonlyMap<string, string>): Plan {
  const renamed = <Item extends { id: string }>(item: Item): Item => ({ ...item, id: ids.get(item.id) ?? item.id });
  const { players, orders } = withRefs(plan, (ref) => ({ ...ref, order: ids.get(ref.order) ?? ref.order }));
  return {
    ...plan,
    players: players.map((player) => ({
      ...player,
      start: { ...player.start, units: player.start.units.map(renamed) },
      transfers: player.transfers.map(renamed),
    })),
    orders: orders.map(renamed),
  };
}

function unitIds(plan: Plan): Map<string, string> {
  return new Map(itemsOf(plan).flatMap((item) => ('unit' in item ? [[item.id, item.unit] as const] : [])));
}

/** Where a mere name has become a player whose orders send the same things, those orders replace the transfers. */
function withGiftsLinked(plan: Plan): Plan {
  const units = unitIds(plan);
  const replaced = new Set<string>();
  const givers = new Map<string, OrderOf<'giveUnit'>>();
  const unmatched = new Set(plan.orders.filter((order) => order.type === 'give' || order.type === 'giveUnit'));
  for (const [player, { transfers }] of plan.players.entries()) {
    for (const transfer of transfers) {
      const sends = (gift: OrderOf<'give' | 'giveUnit'>): boolean =>
        transfer.type === 'receiveUnit'
          ? gift.type === 'giveUnit' && units.get(gift.target.order) === transfer.unit
          : transfer.type === 'receive' && gift.type === 'give';
      const ally = playerNamed(plan, transfer.ally ?? '');
      const gift = [...unmatched].find(
        (order) => ownerOf(plan, order.id) === ally && playerNamed(plan, order.to) === player && sends(order),
      );
      if (!gift) continue;
      unmatched.delete(gift);
      replaced.add(transfer.id);
      if (gift.type === 'giveUnit') givers.set(transfer.id, gift);
    }
  }
  // The receiver's orders for a unit are those written after its gift.
  const orders = [...plan.orders];
  for (const [id, gift] of givers) {
    const early = orders.slice(0, orders.indexOf(gift)).filter(({ actor }) => actor.order === id);
    for (const order of early) orders.splice(orders.indexOf(order), 1);
    orders.splice(orders.indexOf(gift) + 1, 0, ...early);
  }
  const players = plan.players.map((player) => ({
    ...player,
    transfers: player.transfers.filter(({ id }) => !replaced.has(id)),
  }));
  return withRefs({ ...plan, players, orders }, (ref) => givers.get(ref.order)?.target ?? ref);
}

/** Why a player cannot have this name, if it cannot. */
export function nameFault(plan: Plan, player: number, name: string): string | undefined {
  if (name.trim() === '') return 'A player needs a name.';
  return [-1, player].includes(playerNamed(plan, name)) ? undefined : 'Another player has that name.';
}

/** Gifts to the player follow the new name. */
export function renamePlayer(plan: Plan, player: number, wanted: string): Plan {
  const fault = nameFault(plan, player, wanted);
  if (fault) throw new UserError('invalid', fault);
  const name = wanted.trim();
  if (name === plan.players[player].name) return plan;
  const isMeant = (other: string | undefined): boolean => other !== undefined && playerNamed(plan, other) === player;
  return {
    ...plan,
    players: plan.players.map((each, index) => ({
      ...each,
      name: index === player ? name : each.name,
      transfers: each.transfers.map((transfer) => (isMeant(transfer.ally) ? { ...transfer, ally: name } : transfer)),
    })),
    orders: plan.orders.map((order) => ('to' in order && isMeant(order.to) ? { ...order, to: name } : order)),
  };
}

/** The names in gifts and transfers that are no player's. */
export function mereNames(plan: Plan): string[] {
  const names = [
    ...plan.orders.flatMap((order) => ('to' in order ? order.to : [])),
    ...transfersOf(plan).flatMap(({ ally }) => ally || []),
  ];
  return [...new Set(names)].filter((name) => playerNamed(plan, name) < 0);
}

/** Before a plan for one gets an ally: "me" becomes the role of its start, by which allies can speak of it. */
export function withTeamName(plan: Plan, layout: MapLayout): Plan {
  if (plan.players.length > 1 || plan.players[0].name !== SOLO_NAME) return plan;
  const role = roleAt(layout, homeOf(plan, layout, 0));
  const isFree = role && mereNames(plan).every((name) => name.trim().toLowerCase() !== role);
  return renamePlayer(plan, 0, isFree ? role : 'player 1');
}

/** The team with the players of `other` as its last, under new ids, where they stand. The team's settings hold. */
export function joinPlans(team: Plan, other: Plan, layout: MapLayout): Plan {
  requireRoom(team, other.players.length);
  if (team.orders.length + other.orders.length > LIMITS.orders) {
    throw new UserError('too-large', `A plan holds at most ${LIMITS.orders} orders.`);
  }
  const nextId = idSource(team);
  const joining = withNewIds(other, new Map(itemsOf(other).map(({ id }) => [id, nextId()])));
  let joined = { ...team, orders: [...team.orders, ...joining.orders] };
  for (const [index, player] of joining.players.entries()) {
    const role = roleAt(layout, homeOf(other, layout, index));
    const name = unusedName(joined, player.name === SOLO_NAME ? (role ?? 'ally') : player.name);
    joined = { ...joined, players: [...joined.players, { ...player, name }] };
  }
  return withGiftsLinked(joined);
}

/** Where a given unit was when it changed hands, or else where it was made. */
function placeOfGift({ unit, time }: GiftRecord, result: SimResult): Point | undefined {
  const isIt = ({ ref }: { ref: Ref }): boolean => unit !== undefined && refKey(ref) === refKey(unit);
  const positions = result.actors.find(isIt)?.positions ?? [];
  const at = positions.findLastIndex((value, index) => index % 3 === 0 && value <= time);
  return at >= 0 ? { x: positions[at + 1], z: positions[at + 2] } : [...result.given, ...result.builds].find(isIt);
}

/** What the run shows a leaving player to have sent, as a transfer from a mere name. */
function transferFor(gift: GiftRecord, result: SimResult, units: Map<string, string>): Transfer | undefined {
  const { id, time, from: ally, metal, energy } = gift;
  if (!gift.unit) return { type: 'receive', id, time, ally, metal, energy };
  const [unit, place] = [units.get(gift.unit.order), placeOfGift(gift, result)];
  const facing = result.builds.find(({ ref }) => ref.order === gift.unit?.order)?.facing ?? 0;
  return unit && place ? { type: 'receiveUnit', id, time, ally, unit, x: place.x, z: place.z, facing } : undefined;
}

/**
 * The plan with only the players that `stays` picks. `result` is its run: what the others sent becomes transfers from
 * mere names, and waiting on their things or helping them becomes waiting for as long.
 */
function keepPlayers(plan: Plan, result: SimResult, stays: (player: number) => boolean): Changed {
  const units = unitIds(plan);
  const isKept = (item: string | Ref): boolean => stays(ownerOf(plan, item));
  const received = new Map<string, Ref>();
  const players = plan.players.map((player, index) => {
    const gifts = result.gifts.filter(({ id, to }) => stays(index) && !isKept(id) && playerNamed(plan, to) === index);
    const transfers = gifts.flatMap((gift) => {
      const transfer = transferFor(gift, result, units);
      if (transfer && gift.unit && !isKept(gift.unit)) received.set(refKey(gift.unit), { order: gift.id, index: 0 });
      return transfer && !(gift.unit && isKept(gift.unit)) ? transfer : [];
    });
    return { ...player, transfers: [...player.transfers, ...transfers] };
  });
  const isGone = (ref: Ref): boolean => !isKept(ref) && !received.has(refKey(ref));
  const finishes = new Map(result.builds.map(({ ref, finish }) => [refKey(ref), finish]));
  const ends = new Map(result.orders.map(({ id, end }) => [id, end]));
  const alone = (order: Order): Order => {
    const condition = conditionOf(order);
    const end = ends.get(order.id) ?? Infinity;
    if ((order.type === 'assist' || order.type === 'guard') && isGone(order.target) && end < Infinity) {
      return {
        type: 'wait',
        id: order.id,
        actor: order.actor,
        note: order.note,
        until: { type: 'time', seconds: end },
      };
    }
    if (condition?.type !== 'finished' || !isGone(condition.target)) return order;
    const seconds = finishes.get(refKey(condition.target)) ?? Infinity;
    return seconds < Infinity ? { ...order, ['when' in order ? 'when' : 'until']: { type: 'time', seconds } } : order;
  };
  const own = plan.orders.filter(({ id }) => isKept(id));
  const rest = { ...plan, players: players.filter((_, index) => stays(index)), orders: own.map(alone) };
  const linked = withRefs(rest, (ref) => received.get(refKey(ref)) ?? ref);
  const left = new Set(itemsOf(linked).map(({ id }) => id));
  const kept = removeItems(
    linked,
    itemsOf(plan).flatMap(({ id }) => (left.has(id) ? [] : id)),
  );
  const sent = left.size - itemsOf(plan).filter(({ id }) => isKept(id)).length;
  const dropped = own.length - kept.orders.length;
  const notes = [
    sent > 0 && `What allies sent is kept, as ${counted(sent, 'transfer')}.`,
    dropped > 0 && `${counted(dropped, 'order')} could not stand without an ally, and went too.`,
  ].filter((note) => note !== false);
  const first = kept.players[0].start.units.at(0)?.id ?? COMMANDER.order;
  const ids = new Map(left.has(COMMANDER.order) ? [] : [[first, COMMANDER.order]]);
  return { plan: withNewIds(stays(0) ? kept : { ...kept, observed: undefined }, ids), notes };
}

/** Those who leave the plan stay in the game, so that everyone's spots stay as they were. */
function withLeaversAsAllies(kept: Plan, team: Plan, layout: MapLayout): Plan {
  const kind = team.lobby.match?.kind ?? usualKind(layout);
  if (kind === 'teams' && !team.lobby.match?.others) return kept;
  const { allies, enemies } = othersIn(team, layout);
  const homes = homesOf(kept, layout);
  const leavers = homesOf(team, layout).filter((start) => homes.every((home) => distance(home, start) > 0));
  const others = { allies: [...allies, ...leavers], enemies };
  return { ...kept, lobby: { ...kept.lobby, match: { kind: 'teams', others } } };
}

/** One player of a team as a plan of its own. `result` is the team's run. */
export function extractPlayer(team: Plan, result: SimResult, layout: MapLayout, player: number): Changed {
  if (team.players.length === 1) return { plan: team, notes: [] };
  const { plan, notes } = keepPlayers(team, result, (index) => index === player);
  const name = `${team.name}: ${team.players[player].name}`.slice(-LIMITS.nameLength);
  return { plan: { ...withLeaversAsAllies(plan, team, layout), name }, notes };
}

/** The team without a player. `result` is the team's run. */
export function removePlayer(team: Plan, result: SimResult, player: number): Changed {
  if (team.players.length === 1) throw new UserError('invalid', 'A plan needs at least one player.');
  return keepPlayers(team, result, (index) => index !== player);
}
