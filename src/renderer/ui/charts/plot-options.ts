import uPlot from 'uplot';
import { COLORS, FONT_FAMILY } from '../colors';
import type { Curve } from './curves';
import { TICK_SPACING, TICK_STEPS } from './time-axis';

/** Pixels between a chart's edges and its plot. */
export const PLOT_INSET = { top: 6, right: 14, bottom: 18, left: 38 };

/** Without uPlot's steps of 2.5, which a format for whole numbers would label 2, 5, 7. */
const VALUE_STEPS = Array.from({ length: 18 }, (_, power) =>
  [1, 2, 5].map((step) => Number(`${step}e${power - 3}`)),
).flat();

type PlotScales = {
  range(): [number, number];
  format(value: number): string;
  formatTick(time: number): string;
  /** Whether the values' axis may start above zero. */
  fitted: boolean;
};

/** The curves, then the high and low edge of each band. */
export function plotData(curves: readonly Curve[]): uPlot.AlignedData {
  const edges = curves.flatMap(({ band }) => (band ? [{ values: band.high }, { values: band.low }] : []));
  const tables = [...curves, ...edges].map(
    ({ values, times }: Pick<Curve, 'values' | 'times'>): uPlot.AlignedData => [
      Array.from(times ?? values, (time, index) => (times ? time : index)),
      Array.from(values),
    ],
  );
  return tables.length > 0 ? uPlot.join(tables) : [[]];
}

function seriesOf(curve: Curve): uPlot.Series {
  return {
    stroke: curve.color,
    width: curve.dashed ? 1.25 : 1.5,
    dash: curve.dashed ? [4, 3] : undefined,
    fill: curve.filled ? `${curve.color}1c` : undefined,
    paths: curve.stepped ? uPlot.paths.stepped?.({ align: 1 }) : undefined,
    points: { show: false },
  };
}

export function plotOptions(curves: readonly Curve[], scales: PlotScales): Omit<uPlot.Options, 'width' | 'height'> {
  const banded = curves.filter((curve) => curve.band);
  const edge = (): uPlot.Series => ({ stroke: 'transparent', points: { show: false } });
  const axis = (): uPlot.Axis => ({
    stroke: COLORS.faint,
    font: `10px ${FONT_FAMILY}`,
    gap: 4,
    ticks: { show: false },
    grid: { stroke: COLORS.line, width: 1 },
  });
  return {
    padding: [PLOT_INSET.top, PLOT_INSET.right, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: scales.range },
      y: {
        range: (_, min, max) =>
          scales.fitted && max > 0 ? [min * 0.99, max * 1.01] : [Math.min(0, min ?? 0), max * 1.05 || 1],
      },
    },
    axes: [
      {
        ...axis(),
        size: PLOT_INSET.bottom,
        space: TICK_SPACING,
        incrs: TICK_STEPS,
        values: (_, ticks) => ticks.map((tick) => scales.formatTick(tick)),
      },
      {
        ...axis(),
        size: PLOT_INSET.left,
        space: 22,
        incrs: VALUE_STEPS,
        values: (_, ticks) => ticks.map(scales.format),
      },
    ],
    series: [{}, ...curves.map(seriesOf), ...banded.flatMap(() => [edge(), edge()])],
    bands: banded.map(({ color }, index) => {
      const high = 1 + curves.length + 2 * index;
      return { series: [high, high + 1], fill: `${color}38` };
    }),
  };
}
