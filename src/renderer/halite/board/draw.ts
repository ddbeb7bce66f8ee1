import { Color } from 'pixi.js';
import { COLORS } from '../../../shared/colors';
import type { OrderedShip } from '../../../shared/halite/playback';
import { clamp } from '../../ui/numbers';
import { shipAt } from '../viewer/history';
import { colorOf } from '../viewer/labels';
import type { Viewer } from '../viewer/viewer';
import { type Brush, offsetBetween, type Place } from './brush';

/** Evenly spaced colours through the stops. */
function ramp(stops: string[], count: number): string[] {
  const channels = stops.map((stop) => new Color(stop).toRgbArray());
  return Array.from({ length: count }, (_, index) => {
    const at = (index / (count - 1)) * (stops.length - 1);
    const low = Math.min(stops.length - 2, Math.floor(at));
    return new Color(
      channels[low].map((value, part) => value + (at - low) * (channels[low + 1][part] - value)),
    ).toHex();
  });
}

export const SEA = ['#10151d', '#12273b', '#164563', '#1f6f8f', '#4aa9bb', '#c8f3f0'];
export const HEAT = ['#171a24', '#33224d', '#7a2f6b', '#d4604a', '#ffe27a'];
const SHADES = 48;
const [SEA_SHADES, HEAT_SHADES] = [ramp(SEA, SHADES), ramp(HEAT, SHADES)];
const shadeOf = (shades: string[], share: number): string => shades[Math.round(Math.min(1, share) * (SHADES - 1))];

/** The halite of the brightest square. */
export const RICHEST = 1000;
/** Pixels to a square from which a ship's hold is drawn hollow. */
const DETAILED = 14;
/** A square that takes this many times as long as the best one is drawn cold. */
const HOPELESS = 15;
const TRAIL_TURNS = 40;
const BURST_TURNS = 5;
const HEADINGS = { e: 0, s: Math.PI / 2, w: Math.PI, n: -Math.PI / 2 };

/** The ends of the heat map's scale: the best score, and the one that most squares beat, unless those are hopeless. */
export function heatRange(scores: Uint16Array): [number, number] {
  const sorted = scores.filter(Boolean).sort();
  const [best] = sorted;
  return [best, clamp(sorted[Math.floor(0.8 * sorted.length)], 1.2 * best, HOPELESS * best)];
}

function noteColor(css: string): string {
  try {
    return new Color(css).toHex();
  } catch {
    return COLORS.muted;
  }
}

export function drawSea(brush: Brush, viewer: Viewer, showsHeat: boolean): void {
  const scores = showsHeat ? viewer.reasons()?.ship?.scores : undefined;
  const [best, worst] = scores ? heatRange(scores) : [0, 0];
  for (const [cell, halite] of viewer.halite().entries()) {
    const heat = scores?.[cell] ? Math.max(0, Math.log(worst / scores[cell]) / Math.log(worst / best)) : 0;
    const color = scores ? shadeOf(HEAT_SHADES, heat) : shadeOf(SEA_SHADES, (halite / RICHEST) ** 0.7);
    brush.shape('tile', brush.placeOf(cell), 1, color);
  }
  for (const [cell, { color }] of viewer.notes() ?? []) {
    const { x, y } = brush.placeOf(cell);
    if (color) brush.shape('tile', { x, y }, 1, noteColor(color), 0.65);
    else brush.shape('disc', { x: x + 0.3, y: y - 0.3 }, 0.22, COLORS.text);
  }
  for (const { cell, owner, built, isShipyard } of viewer.history.bases) {
    if (built > viewer.clock.turn()) continue;
    const [at, color, angle] = [brush.placeOf(cell), colorOf(owner), isShipyard ? 0 : Math.PI / 4];
    brush.shape('glow', at, 3.4, color, 0.3);
    brush.shape('tile', at, isShipyard ? 1.4 : 1.2, color, 1, angle);
    brush.shape('tile', at, isShipyard ? 1.06 : 0.9, COLORS.bg, 1, angle);
    brush.shape('tile', at, 0.45, color, 1, angle);
  }
}

export function drawReasons(brush: Brush, viewer: Viewer): void {
  const reasons = viewer.reasons();
  if (!reasons) return;
  const color = colorOf(viewer.explained.get() ?? 0);
  const followed = viewer.followed();
  const only = followed?.owner === viewer.explained.get() ? followed?.id : undefined;
  for (const cell of reasons.ship?.unsafe ?? []) {
    const { x, y } = brush.placeOf(cell);
    for (const slope of [0.24, -0.24])
      brush.line({ x: x - 0.24, y: y - slope }, { x: x + 0.24, y: y + slope }, { color: COLORS.danger });
  }
  for (const { id, task, target } of reasons.ships) {
    const ship = shipAt(viewer.history.lives.get(id), reasons.turn);
    if (!ship || (only !== undefined && id !== only)) continue;
    const ink = id === only ? { color: '#ffffff', width: 2 } : { color, width: 1, alpha: task === 'mine' ? 0.6 : 0.25 };
    if (ship.cell !== target) brush.line(brush.placeOf(ship.cell), brush.placeOf(target), ink);
    if (ship.cell !== target || id === only) brush.outline(brush.placeOf(target), 0.9, 0.3, ink);
  }
  for (const { cell } of reasons.plannedDropoffs) {
    const at = brush.placeOf(cell);
    brush.outline(at, 2.3, 1, { color, width: 2 });
    brush.shape('tile', at, 1.1, color, 0.55, Math.PI / 4);
  }
}

export function drawTrail(brush: Brush, { followed, clock }: Viewer): void {
  const life = followed();
  if (!life) return;
  const now = Math.min(clock.turn() - life.born, life.track.length - 1);
  for (let age = Math.max(1, now - TRAIL_TURNS); age <= now; age++) {
    const [from, to] = [life.track[age - 1], life.track[age]].map(({ cell }) => brush.placeOf(cell));
    const [color, alpha] = [colorOf(life.owner), 0.9 - (0.75 * (now - age)) / TRAIL_TURNS];
    if (life.track[age].cell === life.track[age - 1].cell) brush.shape('disc', to, 0.3, color, alpha);
    else brush.line(from, to, { color, alpha, width: 2.5 });
  }
}

function drawShip(brush: Brush, ship: OrderedShip, at: Place, moves: boolean, hold: number): void {
  const color = colorOf(ship.owner);
  const [shape, angle] =
    moves && ship.order in HEADINGS ? (['hull', HEADINGS[ship.order as 'n']] as const) : (['disc', 0] as const);
  const size = moves ? 1 : 0.84;
  const core = moves ? { x: at.x - 0.06 * Math.cos(angle), y: at.y - 0.06 * Math.sin(angle) } : at;
  if (ship.inspired) brush.shape('glow', at, 1.9, color, 0.55);
  brush.shape(shape, at, size + 0.14, COLORS.bg, 0.85, angle);
  brush.shape(shape, at, size, color, 1, angle);
  const isDetailed = brush.pixelsPerSquare >= DETAILED;
  if (isDetailed) brush.shape('disc', core, 0.52, COLORS.bg);
  const load = (isDetailed ? 0.54 : 0.46) * Math.sqrt(Math.min(1, ship.cargo / hold));
  if (ship.cargo > 0) brush.shape('disc', core, load, '#ffffff');
}

export function drawShips(brush: Brush, viewer: Viewer): void {
  const { history, clock } = viewer;
  const [turn, time] = [clock.turn(), clock.time()];
  const recent = history.collisions.filter((wreck) => wreck.turn > turn - BURST_TURNS && wreck.turn <= turn + 1);
  for (const wreck of recent) {
    const [at, age] = [brush.placeOf(wreck.cell), Math.max(0, time - wreck.turn) / BURST_TURNS];
    if (wreck.turn <= turn) {
      brush.shape('glow', at, 3 + 2 * age, COLORS.danger, 0.6 * (1 - age));
      brush.shape('burst', at, 1.7 + age, '#fff1d6', 1 - age, age);
    } else if (!wreck.isPileUp) brush.outline(at, 3.3, 1, { color: COLORS.danger, width: 2 });
  }
  for (const ship of history.ships[turn]) {
    const wreck = recent.find(({ ships }) => ships.includes(ship));
    const next = (shipAt(history.lives.get(ship.id), turn + 1) ?? wreck ?? ship).cell;
    const from = brush.placeOf(ship.cell);
    const offset = offsetBetween(from, brush.placeOf(next), history.map);
    const at = brush.wrap({ x: from.x + (time - turn) * offset.x, y: from.y + (time - turn) * offset.y });
    drawShip(brush, ship, at, next !== ship.cell, history.constants.MAX_ENERGY);
    if (ship.id === viewer.followed()?.id) brush.outline(at, 1.75, 1, { color: '#ffffff', width: 2 });
  }
  const square = viewer.square();
  if (square !== undefined) brush.outline(brush.placeOf(square), 1.15, 0.3, { color: '#ffffff', width: 2 });
}
