import Files from 'lucide-solid/icons/files';
import X from 'lucide-solid/icons/x';
import { type JSX, Show } from 'solid-js';
import { MAX_FLOG_BYTES } from '../../shared/halite/limits';
import { api } from '../api';
import { pickFile, saveFile } from '../api/files';
import { IconButton } from '../ui/Button';
import { Checkbox } from '../ui/fields';
import { Menu } from '../ui/Menu';
import type { Desk } from './viewer/desk';
import type { Viewer } from './viewer/viewer';

export const FLOG_EXTENSIONS = ['.json', '.log', '.flog'];

/** The open game's name, and its files. */
export function GameBar(props: { desk: Desk; viewer: Viewer }): JSX.Element {
  const { source, title, history, explained, flog } = props.viewer;
  const { seed, map, difference } = history;
  const name = `${seed}-${map.width}-${map.height}`;
  async function openFlog(): Promise<void> {
    const path = await pickFile(FLOG_EXTENSIONS, MAX_FLOG_BYTES);
    if (path) await props.desk.openFlog(path);
  }
  const saveReplay = async (): Promise<unknown> =>
    saveFile(`replay-${name}.hlt`, await api.halite.exportReplay(source));
  async function saveFlog(): Promise<void> {
    const player = explained.get() ?? 0;
    await saveFile(`flog-${name}-${player}.json`, await api.halite.exportFlog(source, player));
  }
  return (
    <>
      <p class="grow truncate halite-title">
        <b>{title}</b>
        <span class="muted">
          {map.width} × {map.height} · seed {seed}
        </span>
        <Show
          when={difference}
          fallback={
            <span class="good" title="Every frame follows from the moves">
              Verified
            </span>
          }
        >
          {(found) => (
            <span class="warning">
              Departs from the rules on turn {found().turn}, in {found().what}
            </span>
          )}
        </Show>
      </p>
      <Show when={flog.get()}>
        {(log) => (
          <>
            <Checkbox
              label="The f-log counts turns from 1"
              checked={log().firstTurn === 1}
              onChange={(fromOne) => flog.set({ ...log(), firstTurn: Number(fromOne) })}
            />
            <IconButton icon={X} label="Close the f-log" onClick={() => flog.set(undefined)} />
          </>
        )}
      </Show>
      <Menu
        label="Files"
        icon={Files}
        items={[
          { label: 'Open an f-log…', run: openFlog },
          { label: "Save our bot's reasons as an f-log…", run: saveFlog, enabled: () => explained.get() !== undefined },
          { label: 'Save the replay…', run: saveReplay, enabled: () => 'match' in source },
        ]}
      />
    </>
  );
}
