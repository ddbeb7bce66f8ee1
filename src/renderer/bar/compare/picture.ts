import type { Milestone } from '../../../shared/bar/milestones';
import { formatTime } from '../../../shared/time';
import { COLORS, FONT_FAMILY } from '../../ui/colors';
import { differenceOf, valueText } from './milestone-rows';
import type { ComparedRun } from './runs';

const TONES = { good: COLORS.power, danger: COLORS.danger, muted: COLORS.muted };
const WIDTH = 1600;
const MARGIN = 24;
const GAP = 12;
const LINE = 18;
const LABEL_WIDTH = 220;
const VALUE_WIDTH = 130;

type PictureParts = {
  runs: readonly ComparedRun[];
  time: number;
  maps: readonly ImageBitmap[];
  charts: readonly { title: string; canvas: HTMLCanvasElement }[];
  milestones: readonly Milestone[];
};

type Pen = OffscreenCanvasRenderingContext2D;

function write(pen: Pen, text: string, x: number, y: number, color: string, width = WIDTH): void {
  pen.fillStyle = color;
  pen.fillText(text, x, y, width);
}

/** Titled images side by side; returns the y below them. */
function drawStrip(
  pen: Pen,
  top: number,
  items: { title: string; color: string; image: ImageBitmap | HTMLCanvasElement }[],
): number {
  const width = (WIDTH - 2 * MARGIN + GAP) / items.length - GAP;
  const heights = items.map(({ title, color, image }, index) => {
    const [left, height] = [MARGIN + index * (width + GAP), (width * image.height) / image.width];
    write(pen, title, left, top, color, width);
    pen.drawImage(image, left, top + LINE + 4, width, height);
    return height;
  });
  return top + LINE + Math.max(0, ...heights) + MARGIN;
}

function drawTable(pen: Pen, top: number, { runs, milestones }: PictureParts): number {
  const width = (WIDTH - 2 * MARGIN - LABEL_WIDTH) / runs.length;
  const leftOf = (column: number): number => MARGIN + LABEL_WIDTH + column * width;
  for (const [column, { label, color }] of runs.entries()) write(pen, label, leftOf(column), top, color, width - GAP);
  let y = top + LINE;
  for (const milestone of milestones) {
    pen.fillStyle = COLORS.line;
    pen.fillRect(MARGIN, y, WIDTH - 2 * MARGIN, 1);
    y += 7;
    write(pen, milestone.label, MARGIN, y, COLORS.muted, LABEL_WIDTH - GAP);
    const lineCounts = milestone.cells.map((cell, column) => {
      const [left, difference] = [leftOf(column), differenceOf(milestone, cell)];
      write(pen, valueText(milestone, cell), left, y, COLORS.text);
      if (!difference) return 1;
      write(pen, difference.text, left + VALUE_WIDTH / 2, y, TONES[difference.tone]);
      const causes = cell.cause?.split(', ') ?? [];
      for (const [line, cause] of causes.entries()) {
        write(pen, cause, left + VALUE_WIDTH, y + line * LINE, COLORS.muted, width - VALUE_WIDTH - GAP);
      }
      return causes.length;
    });
    y += Math.max(1, ...lineCounts) * LINE + 2;
  }
  return y + MARGIN;
}

/** Returns the height that it took. */
function drawAll(pen: Pen, parts: PictureParts): number {
  pen.fillStyle = COLORS.panel;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.font = `500 13px ${FONT_FAMILY}`;
  pen.textBaseline = 'top';
  const maps = parts.runs.map(({ label, color, plan }, index) => ({
    title: `${label} · ${plan.map.name} at ${formatTime(parts.time)}`,
    color,
    image: parts.maps[index],
  }));
  const charts = parts.charts.map(({ title, canvas }) => ({ title, color: COLORS.text, image: canvas }));
  return drawTable(pen, drawStrip(pen, drawStrip(pen, MARGIN, maps), charts), parts);
}

/** The maps, the charts and the whole table as one PNG. */
export function comparisonPicture(parts: PictureParts): Promise<Blob> {
  const canvas = new OffscreenCanvas(WIDTH, 1);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This computer cannot draw the picture.');
  // Once to measure, once for real.
  canvas.height = Math.ceil(drawAll(pen, parts));
  drawAll(pen, parts);
  return canvas.convertToBlob();
}
