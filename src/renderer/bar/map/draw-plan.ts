import type { Point } from '../../../shared/bar/map';
import { type Ref, refKey, sameRef } from '../../../shared/bar/plan';
import type { Activity, ActorTrack } from '../../../shared/bar/result';
import { isMobile, isTurret } from '../../../shared/bar/units';
import { formatSeconds } from '../../ui/numbers';
import type { Painter } from './painter';
import { PALETTE } from './palette';
import { PLAYER_COLORS } from './player-colors';
import { existsAt, flownTo, ownerAt, type Piece, positionAt, progressAt, type Scene, spanAt, whereIs } from './scene';

const PLANNED_ALPHA = 0.42;
/** Past this many in sight, numbers and walks are shown for the chosen actor alone, and labels not at all. */
const CROWD = 250;
/** Pixels per elmo. Closer up, one base fills the view, and its name would cover buildings. */
const NAMED_BELOW = 0.3;
const LONGEST_NAME = 24;

const isTeam = ({ plan }: Scene): boolean => plan.players.length > 1;

/** In a team, what is not the viewer's has its owner's colour in place of that of its kind. */
function allyColor(scene: Scene, owner: number, viewer: number | undefined): string | undefined {
  return isTeam(scene) && owner !== viewer ? PLAYER_COLORS[owner] : undefined;
}

function drawStart(paint: Painter, piece: Piece, color: string): void {
  paint.dot(piece, 14, { stroke: color, alpha: 0.7, width: 1.5 });
  paint.dot(piece, 2, { fill: color, alpha: 0.7 });
}

export function drawBuildings(paint: Painter, scene: Scene, time: number, viewer?: number): void {
  for (const piece of scene.pieces) {
    if (!paint.sees(piece, 40 + 200 * paint.scale)) continue;
    if (isMobile(piece.unit)) {
      drawStart(paint, piece, isTeam(scene) ? PLAYER_COLORS[piece.player] : PALETTE.buildPower);
      continue;
    }
    const { record } = piece;
    const track = record && isTurret(piece.unit) ? scene.tracks.get(refKey(record.ref)) : undefined;
    const isGone = (record !== undefined && time >= record.removed) || flownTo(track, time) !== undefined;
    const isBegun = record !== undefined && time >= record.start;
    const owner = record ? ownerAt(scene, record.ref, piece.player, time) : piece.player;
    paint.unit(piece.unit, piece, {
      alpha: isGone ? 0.2 : isBegun ? 1 : PLANNED_ALPHA,
      progress: isGone ? 0 : progressAt(record, time),
      color: scene.problems.has(piece.id) ? PALETTE.problem : allyColor(scene, owner, viewer),
    });
  }
}

function drawNames(paint: Painter, scene: Scene): void {
  for (const [player, { name, start }] of scene.plan.players.entries()) {
    const style = { color: PALETTE.ink, plate: PLAYER_COLORS[player], dy: -25 };
    if (start.units.length > 0) paint.label(name.slice(0, LONGEST_NAME), start.units[0], style);
  }
}

/** Order numbers, locks, problems and a team's names. */
export function drawBadges(paint: Painter, scene: Scene, actor: Ref | undefined): void {
  const roomy = scene.pieces.filter(
    (piece) => piece.order && (piece.area.right - piece.area.left) * paint.scale >= 20 && paint.sees(piece),
  );
  const own = roomy.filter(({ order }) => !actor || (order && sameRef(order.actor, actor)));
  const numbered = own.filter((piece, index) => {
    // Where numbers would crowd the glyphs, a run of one kind shows only its first and last.
    const isInRun = [own[index - 1], own[index + 1]].every((other) => other?.unit === piece.unit);
    return !isInRun || (piece.area.right - piece.area.left) * paint.scale >= 44;
  });
  for (const { id, area } of numbered.length > CROWD ? [] : numbered) {
    paint.label(String(scene.numbers.get(id)), { x: area.left, z: area.top }, { plate: PALETTE.edge, dy: -1 });
  }
  for (const { order, area } of roomy) {
    if (order?.type === 'build' && order.locked) paint.box(area, { stroke: PALETTE.utility, width: 3 });
  }
  const pieces = new Map(scene.problems.size > 0 ? scene.pieces.map((piece) => [piece.id, piece]) : []);
  for (const [id, [{ x, z }]] of scene.problems) {
    const area = pieces.get(id)?.area;
    const at = area ? { x: area.right, z: area.top } : x !== undefined && z !== undefined && { x, z };
    if (at) paint.label('!', at, { plate: PALETTE.problem, color: PALETTE.ink });
  }
  if (isTeam(scene) && paint.scale < NAMED_BELOW) drawNames(paint, scene);
}

function midway(path: readonly number[]): { point: Point; length: number } {
  const legs: number[] = [];
  for (let at = 2; at < path.length; at += 2)
    legs.push(Math.hypot(path[at] - path[at - 2], path[at + 1] - path[at - 1]));
  const length = legs.reduce((sum, leg) => sum + leg, 0);
  let [leg, rest] = [0, length / 2];
  while (leg < legs.length - 1 && rest > legs[leg]) rest -= legs[leg++];
  const along = (axis: number): number =>
    path[2 * leg + axis] + ((path[2 * leg + 2 + axis] - path[2 * leg + axis]) * rest) / (legs[leg] || 1);
  return { point: { x: along(0), z: along(1) }, length };
}

export function drawWalk(paint: Painter, path: readonly number[], seconds: number | undefined, alpha: number): void {
  if (path.length < 4) return;
  paint.line(path, { stroke: PALETTE.path, width: 1.5, alpha });
  paint.dot({ x: path[path.length - 2], z: path[path.length - 1] }, 2.5, { fill: PALETTE.path, alpha });
  if (seconds === undefined) return;
  const { point, length } = midway(path);
  if (length * paint.scale > 46)
    paint.label(formatSeconds(seconds), point, { color: PALETTE.path, plate: PALETTE.ink, yields: true });
}

export function drawPaths(paint: Painter, scene: Scene, actor: Ref | undefined): void {
  const walks = scene.plan.orders.flatMap((order) => {
    const record = scene.orders.get(order.id);
    return record && record.path.length > 0 ? [{ record, isOwn: !actor || sameRef(order.actor, actor) }] : [];
  });
  const own = walks.filter(({ isOwn }) => isOwn);
  const isLabelled = own.length <= CROWD || paint.scale > 0.5;
  for (const { record, isOwn } of walks.length > CROWD ? own : walks) {
    drawWalk(paint, record.path, isOwn && isLabelled ? record.breakdown.walk : undefined, isOwn ? 0.8 : 0.25);
  }
  for (const order of scene.plan.orders) {
    if (order.type !== 'move' && order.type !== 'reclaimArea' && order.type !== 'transport') continue;
    const alpha = !actor || sameRef(order.actor, actor) ? 0.9 : 0.35;
    if (order.type === 'reclaimArea') paint.circle(order, order.radius, { stroke: PALETTE.reclaim, alpha });
    const from =
      order.type === 'transport' && whereIs(scene, order.actor, scene.orders.get(order.id)?.begin ?? Infinity);
    if (from) paint.line([from.x, from.z, order.x, order.z], { stroke: PALETTE.path, alpha, dashed: true });
    paint.label(String(scene.numbers.get(order.id)), order, { color: PALETTE.ink, plate: PALETTE.path, alpha });
  }
}

const BEAMS: Partial<Record<Activity, string>> = {
  work: PALETTE.buildPower,
  metalStall: PALETTE.metal,
  energyStall: PALETTE.energy,
};

/** A beam to what the actor works on; for a factory, the unit in its yard. */
function drawWork(paint: Painter, scene: Scene, track: ActorTrack, time: number): void {
  const span = spanAt(track, time);
  const color = span && BEAMS[span.activity];
  const target = span?.target && scene.builds.get(refKey(span.target));
  if (!span || !color || !target) return;
  const product = scene.data.units.get(target.unit);
  if (product && scene.data.units.get(track.unit)?.isFactory) {
    const [half, thickness] = [30, Math.max(4, 3 / paint.scale)];
    const bar = {
      left: target.x - half,
      right: target.x + half,
      top: target.z + 34,
      bottom: target.z + 34 + thickness,
    };
    paint.box(bar, { fill: PALETTE.edge });
    paint.box({ ...bar, right: bar.left + 2 * half * progressAt(target, time) }, { fill: color });
    if (paint.scale > 0.5) paint.unit(product, target);
    return;
  }
  const from = positionAt(track, time);
  paint.line([from.x, from.z, target.x, target.z], {
    stroke: color,
    width: 2,
    alpha: 0.8,
    dashed: span.activity !== 'work',
  });
}

export function drawActors(paint: Painter, scene: Scene, time: number, viewer?: number): void {
  const colorOf = (track: ActorTrack): string | undefined =>
    allyColor(scene, ownerAt(scene, track.ref, track.player, time), viewer);
  for (const track of scene.tracks.values()) {
    if (!existsAt(track, time)) continue;
    drawWork(paint, scene, track, time);
    const unit = scene.data.units.get(track.unit);
    const flown = unit && !isMobile(unit) && flownTo(track, time);
    if (flown) paint.unit(unit, { ...flown, facing: 0 }, { color: colorOf(track) });
  }
  for (const { unit, track } of scene.walkers) {
    if (existsAt(track, time)) paint.unit(unit, { ...positionAt(track, time), facing: 0 }, { color: colorOf(track) });
  }
}
