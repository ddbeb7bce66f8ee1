import { ifWritable } from '../../store/failures';
import { getPreference, setPreference } from '../../store/preferences';
import type { Handlers } from '../core/handlers';

export const appHandlers: Handlers<'app'> = {
  preference: (context, key) => getPreference(context.db, key),
  setPreference: (context, key, value) => ifWritable(() => setPreference(context.db, key, value)),
};
