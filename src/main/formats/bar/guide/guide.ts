// What the page and the picture both show.

import { approximation } from '../../../../shared/bar/approximate';
import { distance } from '../../../../shared/bar/geometry';
import type { GameMap } from '../../../../shared/bar/map';
import { nearestTo, SAME_START } from '../../../../shared/bar/match';
import { type Plan, refKey } from '../../../../shared/bar/plan';
import type { BuildRecord, SimResult } from '../../../../shared/bar/result';
import { type GameData, isMobile, type Unit } from '../../../../shared/bar/units';
import { COLORS } from '../../../../shared/colors';
import { formatTime } from '../../../../shared/time';
import { type Step, stepsOf } from '../steps';

/** Light enough for a dark number, and apart from each other. */
const BUILDER_COLORS = [
  '#ffffff',
  '#6cb6ff',
  '#f5a65b',
  '#5fd38d',
  '#c79bff',
  '#f58fc6',
  '#f2cf4a',
  '#6fe0e0',
  '#c3d95c',
  '#d1b08c',
];

/** One builder's steps, or the gifts that arrive. */
export type Queue = { who: string; color: string; steps: Step[] };

type GuidePlayer = { heading: string; queues: Queue[] };

export type Building = Omit<BuildRecord, 'unit'> & { unit: Unit };

export type Guide = {
  plan: Plan;
  result: SimResult;
  map: GameMap;
  data: GameData;
  title: string;
  setting: string;
  /** Why the times may not hold. */
  warnings: string[];
  players: GuidePlayer[];
  buildings: Building[];
};

const MOST_PROBLEMS = 5;

function queuesOf(steps: Step[]): Queue[] {
  const queues = new Map<string, Queue>();
  for (const step of steps) {
    const key = step.actor ? refKey(step.actor) : '';
    const color = step.actor ? BUILDER_COLORS[queues.size % BUILDER_COLORS.length] : COLORS.muted;
    if (!queues.get(key)?.steps.push(step)) queues.set(key, { who: step.who, color, steps: [step] });
  }
  return [...queues.values()];
}

function headingOf(plan: Plan, { players }: SimResult, { layout }: GameMap, index: number): string {
  const { name, faction, start } = players[index];
  const near = nearestTo(start, layout.startPositions);
  const known = near && distance(near, start) <= SAME_START ? near : undefined;
  const place = known
    ? `start ${layout.startPositions.indexOf(known) + 1}${known.role ? ` (${known.role})` : ''}`
    : `start at ${Math.round(start.x)}, ${Math.round(start.z)}`;
  return `${plan.players.length > 1 ? `${name}: ` : ''}${faction[0].toUpperCase()}${faction.slice(1)}, ${place}`;
}

function windText({ settings: { wind } }: Plan, { layout }: GameMap): string {
  if (wind.type === 'fixed') return `a steady wind of ${wind.speed}`;
  return `${wind.type === 'seed' ? 'one random' : 'average'} wind (${layout.wind.min} to ${layout.wind.max})`;
}

export function guideOf(plan: Plan, result: SimResult, map: GameMap, data: GameData): Guide {
  const steps = stepsOf(plan, result, data);
  const problems = [...new Set(result.problems.map(({ message }) => message))];
  const approximate = approximation(plan, map);
  return {
    plan,
    result,
    map,
    data,
    title: plan.name.trim() || 'Untitled plan',
    setting: `${map.layout.name} · ${formatTime(result.end)} long · times for ${windText(plan, map)}`,
    warnings: [
      ...(approximate ? [`Times are approximate. ${approximate}`] : []),
      ...problems.slice(0, MOST_PROBLEMS),
      ...(problems.length > MOST_PROBLEMS ? [`The plan has more problems: ${problems.length} in all.`] : []),
    ],
    players: plan.players.map((_, index) => ({
      heading: headingOf(plan, result, map, index),
      queues: queuesOf(steps.filter(({ player }) => player === index)),
    })),
    buildings: [...result.given, ...result.builds].flatMap((record) => {
      const unit = data.units.get(record.unit);
      return unit && !isMobile(unit) && record.start < Infinity ? { ...record, unit } : [];
    }),
  };
}

/** "0:04–0:28", "1:20 on" for what has no end, or one time for what takes none. */
export function timesOf({ begin, end }: Step): string {
  if (end === Infinity && begin < Infinity) return `${formatTime(begin)} on`;
  return [...new Set([formatTime(begin), formatTime(end)])].join('–');
}
