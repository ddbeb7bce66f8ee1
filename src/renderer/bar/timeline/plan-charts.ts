import type { Plan, Resource } from '../../../shared/bar/plan';
import type { Samples, Series, WindSpread } from '../../../shared/bar/result';
import type { Curve } from '../../ui/charts/curves';
import { COLORS } from '../../ui/colors';

export const CHART_GROUPS = [
  { value: 'banks', label: 'Banks' },
  { value: 'income', label: 'Income' },
  { value: 'power', label: 'Power' },
  { value: 'totals', label: 'Totals' },
  { value: 'allies', label: 'Allies' },
] as const;
export type ChartGroup = (typeof CHART_GROUPS)[number]['value'];

export type Chart = { title: string; curves: Curve[] };
type ChartSource = { samples: Samples; spread?: WindSpread; observed?: Plan['observed'] };

type Total = `${Resource}${'Used' | 'Produced'}`;

function simulated({ samples, spread }: ChartSource, series: Series, label: string, color: string): Curve {
  const band = spread && { low: spread.samples.p10[series], high: spread.samples.p90[series] };
  return { label, color, values: samples[series], band };
}

function ceiling({ samples }: ChartSource, series: Series, label: string): Curve {
  return { label, color: COLORS.faint, values: samples[series], dashed: true, stepped: true };
}

function realTotal({ observed }: ChartSource, total: Total, color: string): Curve[] {
  if (!observed?.length) return [];
  const [times, values] = [observed.map(({ t }) => t), observed.map((point) => point[total])];
  return [{ label: 'real', color, times, values, dashed: true }];
}

/** A replay holds running totals, so each rate is the mean of an interval, drawn at its middle. */
function realRate(source: ChartSource, total: Total, color: string): Curve[] {
  const points = source.observed ?? [];
  const intervals = points
    .slice(1)
    .flatMap((to, index) => (to.t > points[index].t ? [{ from: points[index], to }] : []));
  const times = intervals.map(({ from, to }) => (from.t + to.t) / 2);
  const values = intervals.map(({ from, to }) => (to[total] - from[total]) / (to.t - from.t));
  return times.length > 0 ? [{ label: 'real', color, times, values, dashed: true }] : [];
}

function resourceCurves(source: ChartSource, group: Exclude<ChartGroup, 'power'>, resource: Resource): Curve[] {
  const color = COLORS[resource];
  switch (group) {
    case 'banks':
      return [
        { ...simulated(source, resource, 'bank', color), filled: !source.spread },
        ceiling(source, `${resource}Storage`, 'of'),
      ];
    case 'income':
      return [
        simulated(source, `${resource}Income`, 'in', color),
        ...realRate(source, `${resource}Produced`, color),
        simulated(source, `${resource}Spending`, 'out', COLORS.danger),
        ...realRate(source, `${resource}Used`, COLORS.danger),
      ];
    case 'allies':
      return [
        simulated(source, `${resource}Received`, 'in', color),
        simulated(source, `${resource}Sent`, 'out', COLORS.danger),
      ];
    case 'totals':
      return [
        simulated(source, `${resource}Produced`, 'in', color),
        ...realTotal(source, `${resource}Produced`, color),
        simulated(source, `${resource}Used`, 'out', COLORS.danger),
        ...realTotal(source, `${resource}Used`, COLORS.danger),
      ];
  }
}

export function chartsOf(source: ChartSource, group: ChartGroup): Chart[] {
  if (group === 'power') {
    const used = { ...simulated(source, 'buildPowerUsed', 'used', COLORS.power), filled: !source.spread };
    return [
      { title: 'Build power', curves: [used, ceiling(source, 'buildPower', 'of')] },
      { title: 'Army value', curves: [simulated(source, 'armyValue', 'metal', COLORS.warning)] },
    ];
  }
  const suffix = { banks: '', income: '/s', totals: ' total', allies: ' shared' }[group];
  return [
    { title: `Metal${suffix}`, curves: resourceCurves(source, group, 'metal') },
    { title: `Energy${suffix}`, curves: resourceCurves(source, group, 'energy') },
  ];
}
