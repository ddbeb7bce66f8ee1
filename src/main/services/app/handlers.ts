import { getPreference, setPreference } from '../../store/preferences';
import type { Handlers } from '../core/handlers';

export const appHandlers: Handlers<'app'> = {
  preference: (context, key) => getPreference(context.db, key),
  setPreference: (context, key, value) => setPreference(context.db, key, value),
};
