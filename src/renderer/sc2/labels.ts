import type { Obstacle, TimedBuild } from '../../shared/sc2/list-run';
import type { Ability } from '../../shared/sc2/log';
import type { Race } from '../../shared/sc2/tech-tree';
import { COLORS } from '../ui/colors';

export const RACE_LABELS: Record<Race, string> = { terran: 'Terran', protoss: 'Protoss', zerg: 'Zerg' };

export const ABILITY_LABELS: Record<Ability, string> = {
  mule: 'MULE',
  injectlarvae: 'Inject',
  chronoboost: 'Chrono boost',
};

export const OBSTACLE_LABELS: Record<Obstacle, string> = {
  dependency: 'tech',
  producer: 'producer',
  'geyser-limit': 'geyser',
  supply: 'supply',
  vespene: 'gas',
  minerals: 'minerals',
};

export const ROLE_COLORS: Record<TimedBuild['role'], string> = {
  worker: '#9fb0c3',
  structure: '#5f9fe6',
  unit: '#e8a468',
};
export const CAST_COLOR = '#c79bff';
export const MINERAL_COLOR = COLORS.accent;
export const VESPENE_COLOR = COLORS.power;

/** Fractions are kept below 1, for the axis of a chart that stays at zero. */
export const whole = (value: number): string => (value < 1 ? value : Math.floor(value)).toLocaleString('en');
