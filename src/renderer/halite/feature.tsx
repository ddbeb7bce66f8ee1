import { createRoot } from 'solid-js';
import { MAX_FLOG_BYTES, MAX_REPLAY_BYTES } from '../../shared/halite/limits';
import { pathOf } from '../api/files';
import type { Feature } from '../shell/mounts';
import { showWorkspace, workspace } from '../shell/navigation';
import { FLOG_EXTENSIONS } from './GameBar';
import { createDesk } from './viewer/desk';
import { Workspace } from './Workspace';

const endsIn = ({ name }: File, extensions: string[]): boolean =>
  extensions.some((end) => name.toLowerCase().endsWith(end));

export function startHalite(): Feature {
  const desk = createRoot(createDesk);
  return {
    workspaces: [{ id: 'halite', label: 'Games', rank: 55, view: () => <Workspace desk={desk} />, hasOwnFiles: true }],
    drops: [
      {
        rank: 1,
        accepts: (file) => endsIn(file, ['.hlt']),
        async open(file) {
          await desk.openFile(await pathOf(file, MAX_REPLAY_BYTES));
          showWorkspace('halite');
        },
      },
      {
        rank: 1,
        accepts: (file) => workspace() === 'halite' && endsIn(file, FLOG_EXTENSIONS),
        open: async (file) => desk.openFlog(await pathOf(file, MAX_FLOG_BYTES)),
      },
    ],
  };
}
