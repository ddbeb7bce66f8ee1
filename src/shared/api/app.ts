import { z } from 'zod';
import type { MergeReport, StorageState } from '../library';
import { call } from './call';

const key = z.string().max(100);

export type About = { version: string; home: string; data: { version: string; source: string } };

export const appApi = {
  about: call().returns<About>(),
  storage: call().returns<StorageState>(),
  /** Adds the plans of the backup on offer to the library. */
  restoreBackup: call().returns<MergeReport>(),
  dismissDamage: call().returns(),
  /** Small things that the window remembers. The browser host's port changes, so `localStorage` would forget them. */
  preference: call(key).returns<string | undefined>(),
  setPreference: call(key, z.string().max(100_000)).returns(),
};
