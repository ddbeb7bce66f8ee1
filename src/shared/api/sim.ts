import { z } from 'zod';
import { LIMITS } from '../limits';
import { orderSchema, planSchema } from '../plan';
import type { Preview, SimResult, WindSpread } from '../result';
import type { GameData } from '../units';
import { call } from './call';

export const simApi = {
  run: call(planSchema).returns<SimResult>(),
  /** The plan in so many random winds. */
  winds: call(planSchema, z.number().int().min(1).max(1000)).returns<WindSpread>(),
  /** What orders would do at this index of the plan's orders. */
  preview: call(planSchema, z.array(orderSchema).min(1).max(LIMITS.orders), z.number().int().min(0)).returns<Preview>(),
  /** Without a version, the bundled figures. */
  data: call(z.string().optional()).returns<GameData>(),
  /** A turbine's long-run output on the plan's map. */
  meanWind: call(planSchema).returns<number>(),
};
