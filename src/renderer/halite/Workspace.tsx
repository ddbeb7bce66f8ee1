import FolderOpen from 'lucide-solid/icons/folder-open';
import Sailboat from 'lucide-solid/icons/sailboat';
import Swords from 'lucide-solid/icons/swords';
import { createSignal, type JSX, Show } from 'solid-js';
import { MAX_REPLAY_BYTES } from '../../shared/halite/limits';
import { pickFile } from '../api/files';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { type Tab, Tabs } from '../ui/Tabs';
import { attempt } from '../ui/toast';
import { Board } from './board/Board';
import { GameBar } from './GameBar';
import { PlayDialog } from './PlayDialog';
import { Charts } from './panels/Charts';
import { Collisions } from './panels/Collisions';
import { Inspector } from './panels/Inspector';
import { Matches } from './panels/Matches';
import { Scores } from './panels/Scores';
import { Transport } from './panels/Transport';
import type { Desk } from './viewer/desk';
import { ViewerContext } from './viewer/viewer';
import './halite.css';

/** A clicked button would keep the arrow keys from stepping through the game. */
function releaseKeys({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
}

export function Workspace(props: { desk: Desk }): JSX.Element {
  const { desk } = props;
  const [asksToPlay, setAsksToPlay] = createSignal(false);
  async function openReplay(): Promise<void> {
    const path = await pickFile(['.hlt'], MAX_REPLAY_BYTES);
    if (path) await desk.openFile(path);
  }
  const WaysIn = (own: { variant?: 'primary' }): JSX.Element => (
    <>
      <Button
        variant={own.variant}
        icon={Swords}
        disabled={Boolean(desk.playing())}
        onClick={() => setAsksToPlay(true)}
      >
        Play a game…
      </Button>
      <Button icon={FolderOpen} onClick={() => attempt(openReplay)}>
        Open a replay…
      </Button>
    </>
  );
  const lists: Tab[] = [
    { id: 'matches', label: 'Matches', view: () => <Matches desk={desk} /> },
    {
      id: 'collisions',
      label: 'Collisions',
      view: () => (
        <Show
          when={desk.viewer()}
          keyed
          fallback={<EmptyState title="No game is open" hint="Open one to list its collisions." />}
        >
          {(viewer) => <Collisions viewer={viewer} />}
        </Show>
      ),
    },
  ];
  return (
    <>
      <div class="toolbar">
        <WaysIn />
        <Show when={desk.playing()}>
          {(match) => (
            <>
              <span class="muted" role="status">
                Playing: {match().played} of {match().games} done
              </span>
              <Button onClick={() => match().stop()}>Stop</Button>
            </>
          )}
        </Show>
        <Show when={desk.isOpening()}>
          <span class="muted" role="status">
            Opening…
          </span>
        </Show>
        <Show when={desk.viewer()} keyed>
          {(viewer) => <GameBar desk={desk} viewer={viewer} />}
        </Show>
      </div>
      <div class="halite" on:click={releaseKeys}>
        <aside class="halite-lists" aria-label="Lists">
          <Tabs label="Lists" tabs={lists} />
        </aside>
        <Show
          when={desk.viewer()}
          keyed
          fallback={
            <EmptyState
              icon={Sailboat}
              title="Halite III"
              hint="Watch our bot play and see why it does what it does, or drop any .hlt replay here."
            >
              <WaysIn variant="primary" />
            </EmptyState>
          }
        >
          {(viewer) => (
            <ViewerContext.Provider value={viewer}>
              <div class="halite-centre">
                <Board />
                <Transport />
              </div>
              <aside class="halite-side" aria-label="The game">
                <Scores />
                <Inspector />
                <Charts />
              </aside>
            </ViewerContext.Provider>
          )}
        </Show>
      </div>
      <PlayDialog desk={desk} open={asksToPlay()} setOpen={setAsksToPlay} />
    </>
  );
}
