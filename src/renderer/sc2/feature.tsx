import { pathOf } from '../api/files';
import type { Feature } from '../shell/mounts';
import { workspace } from '../shell/navigation';
import { importList, LIST_EXTENSIONS } from './files';
import { Workspace } from './Workspace';

export const feature: Feature = {
  workspaces: { sc2: Workspace },
  drops: [
    {
      rank: 1,
      accepts: ({ name }) => workspace() === 'sc2' && LIST_EXTENSIONS.some((end) => name.toLowerCase().endsWith(end)),
      open: async (file) => importList(await pathOf(file)),
    },
  ],
};
