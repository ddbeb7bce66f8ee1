import type { Feature } from '../shell/mounts';
import { PlanMap } from './PlanMap';
import { addPlanLayers } from './plan-layers';

addPlanLayers();

export const feature: Feature = { map: PlanMap };
