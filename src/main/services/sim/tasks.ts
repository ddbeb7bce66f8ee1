import type { Plan } from '../../../shared/plan';
import type { WindSpread } from '../../../shared/result';
import type { Setting } from '../../engine/sim/simulate';
import { simulateWinds } from '../../engine/sim/wind-spread';

export function winds({ plan, setting, runs }: { plan: Plan; setting: Setting; runs: number }): WindSpread {
  return simulateWinds(plan, setting, runs);
}
