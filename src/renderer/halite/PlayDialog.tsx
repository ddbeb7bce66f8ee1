import { createSignal, type JSX, Show } from 'solid-js';
import { createStore } from 'solid-js/store';
import { FIRST_TUNING_SEED, MAP_SIZES, MAX_SEED } from '../../shared/halite/constants';
import { BUILT_IN, MOST_GAMES } from '../../shared/halite/match';
import { api } from '../api';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { NumberField, Select, TextField } from '../ui/fields';
import { messageOf } from '../ui/toast';
import type { Desk } from './viewer/desk';

const ALL = 0;
const SIZES = [
  ...MAP_SIZES.map((value) => ({ value, label: `${value} × ${value}` })),
  { value: ALL, label: 'Each in turn' },
];
const PLAYERS = ([2, 4] as const).map((value) => ({ value, label: String(value) }));

type Choices = { size: number; players: 2 | 4; games: number; seed?: number; changes: string };

export function PlayDialog(props: { desk: Desk; open: boolean; setOpen(open: boolean): void }): JSX.Element {
  const [choices, choose] = createStore<Choices>({ size: MAP_SIZES[0], players: 2, games: 1, changes: '' });
  const [failure, setFailure] = createSignal<string>();
  async function play(): Promise<void> {
    const {
      size,
      players,
      games,
      changes,
      seed = Math.floor(Math.random() * (FIRST_TUNING_SEED - MOST_GAMES)),
    } = choices;
    const formats = { seed, sizes: size === ALL ? [...MAP_SIZES] : [size], players: [players] };
    setFailure();
    props.setOpen(false);
    try {
      const bots = changes.trim()
        ? [`${BUILT_IN}:${changes}`, BUILT_IN]
        : [BUILT_IN, ...(await api.halite.variants(formats))];
      await props.desk.play({ ...formats, bots, games, timeout: true });
    } catch (error) {
      setFailure(messageOf(error));
      props.setOpen(true);
    }
  }
  return (
    <Dialog
      open={props.open}
      onClose={() => props.setOpen(false)}
      title="Play Halite III"
      description="Our bot plays variants of itself. To meet other bots, run “nanoframe halite match”: its games are listed here too."
      actions={
        <Button variant="primary" usesFields onClick={play}>
          Start
        </Button>
      }
    >
      <div class="stack">
        <div class="columns">
          <Select label="Map" value={choices.size} options={SIZES} onChange={(size) => choose({ size })} />
          <Select
            label="Players"
            value={choices.players}
            options={PLAYERS}
            onChange={(players) => choose({ players })}
          />
        </div>
        <div class="columns">
          <NumberField
            label="Games"
            integer
            min={1}
            max={MOST_GAMES}
            value={choices.games}
            onChange={(games) => choose({ games })}
          />
          <NumberField
            label="Seed"
            integer
            max={MAX_SEED}
            placeholder="Any"
            value={choices.seed}
            onChange={(seed) => choose({ seed })}
            onClear={() => choose({ seed: undefined })}
          />
        </div>
        <TextField
          label="Parameters to change"
          hint="With these changes, it meets the unchanged bot. “nanoframe halite parameters” lists them."
          placeholder="aggression=1.2, spawnCost=800"
          value={choices.changes}
          onInput={(changes) => choose({ changes })}
        />
        <Show when={failure()}>
          <p class="danger" role="status">
            {failure()}
          </p>
        </Show>
      </div>
    </Dialog>
  );
}
