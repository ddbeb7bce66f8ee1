import { Container, Graphics, Texture } from 'pixi.js';
import { FRONT, footprint, overlaps, type Rect } from '../../shared/geometry';
import type { Texture as Image, Point } from '../../shared/map';
import type { Site } from '../../shared/plan';
import { type UnitKind, unitKind } from '../../shared/unit-kind';
import { type GameData, isMobile, type Unit } from '../../shared/units';
import { around, type Pixel, toPixel, type View, visibleArea } from './camera';
import { GLYPHS } from './glyphs';
import { PALETTE } from './palette';
import { SpritePool } from './sprite-pool';
import { discStamp, glyphStamp, imageStamp, labelStamp, StampCache } from './stamps';

/** Colours are `#rrggbb`, widths in pixels. A fill takes `fillAlpha` times `alpha`. */
export type Ink = { fill?: string; stroke?: string; alpha?: number; fillAlpha?: number; width?: number };
type LabelStyle = { color?: string; plate?: string; alpha?: number; dx?: number; dy?: number };

const WHITE = '#ffffff';
const DASH = 5;
const SMALLEST_GLYPH = 8;
const LARGEST_GLYPH = 112;
/** A mobile unit is a token of this radius in pixels at any zoom. */
export const TOKEN_RADIUS = 11;

/**
 * Draws one layer of a map view, in pixels, from positions in elmos. What is out of sight is skipped.
 * From the bottom up, a layer shows its images, boxes, lines and circles, dots and glyphs, and labels.
 */
export class Painter {
  private readonly boxes = new SpritePool();
  private readonly shapes = new Graphics();
  private readonly marks = new SpritePool();
  private readonly labels = new SpritePool();
  private readonly pictures = new SpritePool();
  private readonly stamps = new StampCache<string>(300);
  private readonly images = new StampCache<Image>(0);
  private view: View = { x: 0, z: 0, scale: 1, width: 0, height: 0 };
  private data?: GameData;
  readonly container = new Container({
    isRenderGroup: true,
    children: [this.pictures.container, this.boxes.container, this.shapes, this.marks.container, this.labels.container],
  });
  /** The part of the world in sight. */
  visible: Rect = visibleArea(this.view);

  /** Pixels per elmo. */
  get scale(): number {
    return this.view.scale;
  }

  repaint(view: View, data: GameData, draw: (paint: Painter) => void): void {
    this.view = view;
    this.data = data;
    this.visible = visibleArea(view);
    this.shapes.clear();
    draw(this);
    for (const pool of [this.pictures, this.boxes, this.marks, this.labels]) pool.finish();
    this.stamps.sweep();
    this.images.sweep();
  }

  destroy(): void {
    this.container.destroy({ children: true, context: true });
    this.stamps.sweep(0);
    this.images.sweep(0);
  }

  /** Whether anything within `pixels` of the point is in sight. */
  sees(point: Point, pixels = 40): boolean {
    const { left, top, right, bottom } = this.visible;
    const margin = pixels / this.scale;
    return point.x > left - margin && point.x < right + margin && point.z > top - margin && point.z < bottom + margin;
  }

  private corners(area: Rect): [left: number, top: number, width: number, height: number] {
    const from = toPixel(this.view, { x: area.left, z: area.top });
    const to = toPixel(this.view, { x: area.right, z: area.bottom });
    const [left, top] = [Math.round(from.x), Math.round(from.y)];
    return [left, top, Math.max(1, Math.round(to.x) - left), Math.max(1, Math.round(to.y) - top)];
  }

  /** The image is uploaded once for each object, so pass the same one until it changes. */
  image(image: Image, area: Rect, { alpha = 1, smooth = true } = {}): void {
    const texture = this.images.get(image, () => imageStamp(image, smooth));
    this.pictures.place(texture, ...this.corners(area), WHITE, alpha);
  }

  box(area: Rect, { fill, stroke, alpha = 1, fillAlpha = 1, width: edge = 1 }: Ink): void {
    if (!overlaps(area, this.visible)) return;
    const [left, top, width, height] = this.corners(area);
    if (fill) this.boxes.place(Texture.WHITE, left, top, width, height, fill, alpha * fillAlpha);
    if (!stroke) return;
    const side = Math.max(0, height - 2 * edge);
    this.boxes.place(Texture.WHITE, left, top, width, edge, stroke, alpha);
    this.boxes.place(Texture.WHITE, left, top + height - edge, width, edge, stroke, alpha);
    this.boxes.place(Texture.WHITE, left, top + edge, edge, side, stroke, alpha);
    this.boxes.place(Texture.WHITE, left + width - edge, top + edge, edge, side, stroke, alpha);
  }

  private ink({ fill, stroke, alpha = 1, fillAlpha = 1, width = 1 }: Ink): void {
    if (fill) this.shapes.fill({ color: fill, alpha: alpha * fillAlpha });
    if (stroke) this.shapes.stroke({ color: stroke, alpha, width, join: 'bevel' });
  }

  circle(centre: Point, radius: number, ink: Ink): void {
    if (!overlaps(around([centre], radius), this.visible)) return;
    const { x, y } = toPixel(this.view, centre);
    this.shapes.circle(x, y, radius * this.scale);
    this.ink(ink);
  }

  /** `points` holds pairs of x and z. */
  line(points: readonly number[], ink: Ink & { dashed?: boolean }): void {
    let drawn = false;
    for (let index = 2; index < points.length; index += 2) {
      const ends = [index - 2, index].map((at) => ({ x: points[at], z: points[at + 1] }));
      if (!overlaps(around(ends, 1), this.visible)) continue;
      this.segment(toPixel(this.view, ends[0]), toPixel(this.view, ends[1]), ink.dashed ?? false);
      drawn = true;
    }
    if (drawn) this.ink(ink);
  }

  private segment(from: Pixel, to: Pixel, dashed: boolean): void {
    const dashes = dashed ? Math.min(200, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / (2 * DASH))) : 0;
    const [stepX, stepY] = [(to.x - from.x) / (2 * dashes + 1), (to.y - from.y) / (2 * dashes + 1)];
    for (let step = 0; step <= 2 * dashes; step += 2) {
      const [x, y] = [from.x + step * stepX, from.y + step * stepY];
      this.shapes.moveTo(x, y).lineTo(x + stepX, y + stepY);
    }
  }

  private mark(texture: Texture, point: Point, color: string, alpha: number): void {
    const { x, y } = toPixel(this.view, point);
    const side = Math.round(texture.width);
    this.marks.place(texture, Math.round(x - side / 2), Math.round(y - side / 2), side, side, color, alpha);
  }

  /** A disc whose radius is in pixels. */
  dot(centre: Point, radius: number, { fill, stroke, alpha = 1, fillAlpha = 1, width = 1 }: Ink): void {
    if (!this.sees(centre, radius)) return;
    const disc = (side: number): Texture => this.stamps.get(`disc ${side}`, () => discStamp(side));
    const side = Math.max(2, Math.round(2 * radius));
    if (stroke && fill) this.mark(disc(side + 2 * Math.round(width)), centre, stroke, alpha);
    if (stroke && !fill) this.circle(centre, radius / this.scale, { stroke, alpha, width });
    if (fill) this.mark(disc(side), centre, fill, alpha * fillAlpha);
  }

  glyph(kind: UnitKind, centre: Point, pixels: number, color: string, alpha = 1): void {
    if (pixels < SMALLEST_GLYPH || !this.sees(centre, pixels)) return;
    const side = Math.min(LARGEST_GLYPH, 2 * Math.round(pixels / 2));
    const texture = this.stamps.get(`${kind} ${side}`, () => glyphStamp(kind, side));
    this.mark(texture, centre, color, alpha);
  }

  /** Centred on the point, then shifted by `dx` and `dy` pixels. */
  label(text: string, point: Point, { color = PALETTE.text, plate, alpha = 1, dx = 0, dy = 0 }: LabelStyle = {}): void {
    if (!this.sees(point)) return;
    const texture = this.stamps.get(`${color} ${plate} ${text}`, () => labelStamp(text, color, plate));
    const { x, y } = toPixel(this.view, point);
    const [left, top] = [Math.round(x + dx - texture.width / 2), Math.round(y + dy - texture.height / 2)];
    this.labels.place(texture, left, top, texture.width, texture.height, WHITE, alpha);
  }

  /** A building's footprint, glyph and exit, filled from the bottom as far as `progress`; a mobile unit's token. */
  unit(unit: Unit, site: Site, style: { alpha?: number; color?: string; progress?: number } = {}): void {
    const kind = this.data ? unitKind(unit, this.data) : 'utility';
    const { alpha = 1, color = GLYPHS[kind].color, progress = 1 } = style;
    if (isMobile(unit)) {
      this.dot(site, TOKEN_RADIUS - 1, { fill: PALETTE.ink, stroke: color, alpha });
      this.glyph(kind, site, 14, color, alpha);
      return;
    }
    const area = footprint(unit, site);
    if (!overlaps(area, this.visible)) return;
    const side = Math.min(area.right - area.left, area.bottom - area.top) * this.scale;
    if (side < SMALLEST_GLYPH / 0.76) {
      this.box(area, { fill: color, alpha, fillAlpha: 0.4 + 0.45 * progress });
      return;
    }
    const built = { ...area, top: area.bottom - (area.bottom - area.top) * progress };
    this.box(area, { fill: PALETTE.ink, alpha, fillAlpha: 0.8 });
    if (progress > 0)
      this.box(built, { fill: progress < 1 ? PALETTE.buildPower : color, alpha, fillAlpha: progress < 1 ? 0.4 : 0.16 });
    this.box(area, { stroke: color, alpha: alpha * 0.75 });
    this.glyph(kind, site, side * (side > 30 ? 0.62 : 0.76), color, alpha);
    if (unit.techLevel > 1 && side > 30) {
      this.label(`T${unit.techLevel}`, { x: area.right, z: area.bottom }, { color, alpha, dx: -10, dy: -8 });
    }
    if (unit.isFactory) this.exit(unit, site, color, alpha);
  }

  private exit(unit: Unit, site: Site, color: string, alpha: number): void {
    const front = FRONT[site.facing];
    const at = (ahead: number, aside: number): number[] => [
      site.x + front.x * (unit.footprintZ * 8 + ahead) + front.z * aside,
      site.z + front.z * (unit.footprintZ * 8 + ahead) + front.x * aside,
    ];
    for (const ahead of [5, 17]) {
      this.line([...at(ahead, -14), ...at(ahead + 10, 0), ...at(ahead, 14)], { stroke: color, alpha, width: 1.5 });
    }
  }
}
