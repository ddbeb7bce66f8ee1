import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import Pause from 'lucide-solid/icons/pause';
import Play from 'lucide-solid/icons/play';
import StepBack from 'lucide-solid/icons/step-back';
import StepForward from 'lucide-solid/icons/step-forward';
import { For, type JSX, onCleanup } from 'solid-js';
import { useCommands } from '../../shell/commands';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { colorOf } from '../viewer/labels';
import { useViewer } from '../viewer/viewer';

const SPEEDS = [2, 5, 10, 25, 60].map((value) => ({ value, label: `${value} turns/s` }));

export function Transport(): JSX.Element {
  const viewer = useViewer();
  const { clock, history } = viewer;
  const step = (turns: number): void => clock.seek(clock.turn() + turns);
  const jump = (direction: 1 | -1): void => {
    const collision = viewer.collisionBeyond(direction);
    if (collision) viewer.showCollision(collision);
  };
  const sign = (key = ''): number => (key.endsWith('Left') ? -1 : 1);
  useCommands(
    [
      { id: 'halite.play', label: 'Play or pause', keys: ['Space'], run: clock.toggle },
      {
        id: 'halite.step',
        label: 'Step a turn',
        keys: ['ArrowLeft', 'ArrowRight'],
        repeats: true,
        run: (key?: string) => step(sign(key)),
      },
      {
        id: 'halite.skip',
        label: 'Step ten turns',
        keys: ['Shift+ArrowLeft', 'Shift+ArrowRight'],
        repeats: true,
        run: (key?: string) => step(10 * sign(key)),
      },
      {
        id: 'halite.ends',
        label: 'First or last turn',
        keys: ['Home', 'End'],
        run: (key?: string) => clock.seek(key === 'End' ? history.turns : 0),
      },
      {
        id: 'halite.collision',
        label: 'Next or previous collision',
        keys: ['C', 'Shift+C'],
        repeats: true,
        run: (key?: string) => jump(key === 'Shift+C' ? -1 : 1),
      },
      { id: 'halite.release', label: 'Stop following', keys: ['Escape'], run: () => viewer.pick(undefined) },
    ].map((command) => ({ ...command, group: 'Halite III' })),
  );
  onCleanup(() => step(0));
  const along = (turn: number): string => `${(100 * turn) / Math.max(1, history.turns)}%`;
  return (
    <div class="halite-transport">
      <div class="halite-track">
        <div aria-hidden="true" title="Lines mark collisions, and diamonds new dropoffs">
          <For each={viewer.collisions()}>{({ turn }) => <i style={{ left: along(turn - 1) }} />}</For>
          <For each={history.bases.filter(({ built }) => built > 0)}>
            {({ built, owner }) => <b style={{ left: along(built), background: colorOf(owner) }} />}
          </For>
        </div>
        <input
          type="range"
          aria-label="Turn"
          min={0}
          max={history.turns}
          value={clock.turn()}
          onInput={(event) => clock.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        <IconButton icon={StepBack} label="Back a turn" shortcut="←" repeats onClick={() => step(-1)} />
        <IconButton
          variant="primary"
          icon={clock.isPlaying() ? Pause : Play}
          label={clock.isPlaying() ? 'Pause' : 'Play'}
          shortcut="Space"
          onClick={clock.toggle}
        />
        <IconButton icon={StepForward} label="On a turn" shortcut="→" repeats onClick={() => step(1)} />
        <span class="grow truncate">
          Turn <b>{clock.turn()}</b> <span class="faint">of {history.turns}</span>
        </span>
        <IconButton
          icon={ChevronLeft}
          label="Previous collision"
          shortcut="Shift+C"
          repeats
          disabled={!viewer.collisionBeyond(-1)}
          onClick={() => jump(-1)}
        />
        <span class="muted">Collision</span>
        <IconButton
          icon={ChevronRight}
          label="Next collision"
          shortcut="C"
          repeats
          disabled={!viewer.collisionBeyond(1)}
          onClick={() => jump(1)}
        />
        <Select label="Speed" hideLabel value={clock.speed()} options={SPEEDS} onChange={clock.setSpeed} />
      </div>
    </div>
  );
}
