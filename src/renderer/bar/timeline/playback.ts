import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js';
import { type Command, useCommands } from '../../shell/commands';
import { clamp } from '../../ui/numbers';

export const SPEEDS = [1, 2, 5, 10, 20, 50];
const STEP_SECONDS = 5;

/** Something with a playhead. `active` says whether it is the one in view. */
type Playable = {
  time: Accessor<number>;
  end: Accessor<number>;
  seek(seconds: number): void;
  active(): boolean;
};

export type Playback = Playable & {
  playing: Accessor<boolean>;
  toggle(): void;
  speed: Accessor<number>;
  setSpeed(speed: number): void;
};

const [speed, setSpeed] = createSignal(10);

/** Asks for animation frames only while it plays. */
export function createPlayback(playable: Playable): Playback {
  const { time, end, seek, active } = playable;
  const [playing, setPlaying] = createSignal(false);
  const toggle = (): void => {
    if (!playing() && time() >= end()) seek(0);
    setPlaying(!playing());
  };
  createEffect(() => {
    if (!playing()) return;
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      seek(Math.min(end(), time() + ((now - last) / 1000) * speed()));
      last = now;
      if (time() < end() && active()) frame = requestAnimationFrame(advance);
      else setPlaying(false);
    };
    let frame = requestAnimationFrame(advance);
    onCleanup(() => cancelAnimationFrame(frame));
  });
  return { ...playable, playing, toggle, speed, setSpeed };
}

export function usePlaybackCommands({ time, end, seek, toggle, active }: Playback): void {
  const step = (seconds: number) => (): void => seek(clamp(time() + seconds, 0, end()));
  const command = (id: string, label: string, key: string, run: () => void): Command => ({
    id: `time.${id}`,
    label,
    group: 'Playback',
    keys: [key],
    repeats: id !== 'play',
    enabled: active,
    run,
  });
  useCommands([
    command('play', 'Play or pause', 'Space', toggle),
    command('back', `Back ${STEP_SECONDS} seconds`, ',', step(-STEP_SECONDS)),
    command('forward', `Forward ${STEP_SECONDS} seconds`, '.', step(STEP_SECONDS)),
    command('start', 'Go to the start', 'Home', () => seek(0)),
    command('end', 'Go to the end', 'End', () => seek(end())),
  ]);
}
