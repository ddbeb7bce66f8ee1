import { footprint, type Rect } from '../../../shared/bar/geometry';
import type { Point } from '../../../shared/bar/map';
import { ownerOf, playerNamed } from '../../../shared/bar/owners';
import { type Order, type Plan, type Ref, refKey, type Site, sameRef } from '../../../shared/bar/plan';
import { sitedItems } from '../../../shared/bar/plan-edit';
import type { ActorTrack, BuildRecord, OrderRecord, Problem, SimResult, Span } from '../../../shared/bar/result';
import { type GameData, isMobile, type Unit } from '../../../shared/bar/units';

/** Something with a site: a building, or where a start unit begins. `player` is its first owner. */
export type Piece = Site & { id: string; player: number; unit: Unit; area: Rect; order?: Order; record?: BuildRecord };
export type Walker = { ref: Ref; unit: Unit; track: ActorTrack };

/** A plan and its run, joined for drawing and picking. Sites come from the plan, so an edit shows before its run is back. */
export type Scene = {
  plan: Plan;
  data: GameData;
  pieces: Piece[];
  walkers: Walker[];
  /** By `refKey`. */
  builds: Map<string, BuildRecord>;
  tracks: Map<string, ActorTrack>;
  /** By order id. */
  orders: Map<string, OrderRecord>;
  /** Each order's place in its actor's queue, from 1. */
  numbers: Map<string, number>;
  problems: Map<string, Problem[]>;
  /** The units that change hands, in turn. */
  handovers: { thing: Ref; time: number; to: number }[];
};

function numberOrders(plan: Plan): Map<string, number> {
  const numbers = new Map<string, number>();
  const lengths = new Map<string, number[]>();
  for (const { id, actor } of plan.orders) {
    const queues = lengths.get(actor.order) ?? [];
    queues[actor.index] = (queues[actor.index] ?? 0) + 1;
    lengths.set(actor.order, queues);
    numbers.set(id, queues[actor.index]);
  }
  return numbers;
}

/** `firsts` are the first things that orders make, by order id. */
type RunPart = Pick<Scene, 'builds' | 'tracks' | 'orders' | 'problems'> & { firsts: Map<string, BuildRecord> };

function indexRun(result: SimResult | undefined): RunPart {
  const part: RunPart = {
    builds: new Map(),
    firsts: new Map(),
    tracks: new Map(),
    orders: new Map(),
    problems: new Map(),
  };
  if (!result) return part;
  for (const record of [...result.given, ...result.builds]) {
    part.builds.set(refKey(record.ref), record);
    if (record.ref.index === 0) part.firsts.set(record.ref.order, record);
  }
  for (const track of result.actors) part.tracks.set(refKey(track.ref), track);
  for (const record of result.orders) part.orders.set(record.id, record);
  for (const problem of result.problems) {
    part.problems.set(problem.order, [...(part.problems.get(problem.order) ?? []), problem]);
  }
  return part;
}

/** An edit is joined first with the run before it and then with its own, so each side is worked out only once. */
const runParts = new WeakMap<SimResult, RunPart>();
const planNumbers = new WeakMap<Plan, Map<string, number>>();

export function sceneOf(plan: Plan, data: GameData, result: SimResult | undefined): Scene {
  const run = (result && runParts.get(result)) ?? indexRun(result);
  const numbers = planNumbers.get(plan) ?? numberOrders(plan);
  if (result) runParts.set(result, run);
  planNumbers.set(plan, numbers);
  const pieces: Piece[] = [];
  for (const item of sitedItems(plan)) {
    const { id, x, z, facing } = item;
    const [unit, record] = [data.units.get(item.unit), run.firsts.get(id)];
    if (!unit) continue;
    const [player, order] = [record?.player ?? ownerOf(plan, id), 'actor' in item ? item : undefined];
    pieces.push({ id, player, unit, x, z, facing, area: footprint(unit, item), order, record });
  }
  return {
    ...run,
    plan,
    data,
    pieces,
    numbers,
    walkers: (result?.actors ?? []).flatMap((track) => {
      const unit = data.units.get(track.unit);
      return unit && isMobile(unit) ? [{ ref: track.ref, unit, track }] : [];
    }),
    handovers: (result?.gifts ?? []).flatMap(({ unit, time, to }) =>
      unit && playerNamed(plan, to) >= 0 ? { thing: unit, time, to: playerNamed(plan, to) } : [],
    ),
  };
}

/** Whose a thing is at that time. */
export function ownerAt({ handovers }: Scene, thing: Ref, firstOwner: number, time: number): number {
  return handovers.findLast((handover) => handover.time <= time && sameRef(handover.thing, thing))?.to ?? firstOwner;
}

/** The last of `count` rising times that is not after `time`, or the first. */
function lastReached(count: number, timeOf: (index: number) => number, time: number): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (timeOf(middle) <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Reads a column of a table whose rows, `stride` long, start with a time. */
function interpolate(table: readonly number[], stride: number, column: number, time: number): number {
  const row = lastReached(table.length / stride, (index) => table[index * stride], time) * stride;
  const next = row + stride;
  if (next >= table.length || time <= table[row]) return table[row + column];
  const share = (time - table[row]) / (table[next] - table[row]);
  return table[row + column] + share * (table[next + column] - table[row + column]);
}

export function positionAt(track: ActorTrack, time: number): Point {
  return { x: interpolate(track.positions, 3, 1, time), z: interpolate(track.positions, 3, 2, time) };
}

/** Where a turret is once a transport has taken it from its site. */
export function flownTo(track: ActorTrack | undefined, time: number): Point | undefined {
  if (!track || track.positions.length <= 3) return undefined;
  const { x, z } = positionAt(track, time);
  return x === track.positions[1] && z === track.positions[2] ? undefined : { x, z };
}

export function progressAt(record: BuildRecord | undefined, time: number): number {
  if (!record || time < record.start) return 0;
  if (time >= record.finish) return 1;
  return record.progress.length > 0 ? interpolate(record.progress, 2, 1, time) : 0;
}

export function spanAt(track: ActorTrack, time: number): Span | undefined {
  const span = track.spans.at(lastReached(track.spans.length, (index) => track.spans[index].from, time));
  return span && span.from <= time && time < span.to ? span : undefined;
}

export const existsAt = (track: ActorTrack, time: number): boolean => track.born <= time && time < track.removed;

/** Where an actor is at that time, or will first be. */
export function whereIs(scene: Scene, ref: Ref, time: number): Point | undefined {
  const track = scene.tracks.get(refKey(ref));
  if (track && track.positions.length > 0) return positionAt(track, time);
  return scene.pieces.find(({ id }) => id === ref.order) ?? scene.builds.get(refKey(ref));
}
