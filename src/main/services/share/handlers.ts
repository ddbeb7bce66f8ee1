import type { Handlers } from '../core/handlers';
import { settingFor } from '../sim/setting';
import { readIncoming, readPlanText } from './incoming';
import { exportPlan } from './outgoing';

export const shareHandlers: Handlers<'share'> = {
  export: (context, plan, format) => exportPlan(plan, format, () => settingFor(context, plan)),
  readFile: (_context, path) => readPlanText(path),
  read: (context, text, open, name) => readIncoming(context, text, open, name),
};
