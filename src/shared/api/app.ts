import { z } from 'zod';
import { call } from './call';

const key = z.string().max(100);

export const appApi = {
  /** Small things that the window remembers. The browser host's port changes, so `localStorage` would forget them. */
  preference: call(key).returns<string | undefined>(),
  setPreference: call(key, z.string().max(100_000)).returns(),
};
