import type { Plan } from '../../../shared/plan';
import { writePlanFile } from '../../formats/plan-file';
import { writeTextFile } from '../../services/core/files';

export const savePlanFile = (path: string, plan: Plan): Promise<void> => writeTextFile(path, writePlanFile(plan));
