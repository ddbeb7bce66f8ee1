import type { Labels } from '../../../shared/library';
import type { Plan } from '../../../shared/plan';

export const examplePlans = (): (Labels & { plan: Plan })[] => [];
