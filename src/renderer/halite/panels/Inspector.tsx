import X from 'lucide-solid/icons/x';
import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js';
import { counted } from '../../../shared/counted';
import { TASK_LABELS } from '../../../shared/halite/explanation';
import { Button, IconButton } from '../../ui/Button';
import { type Life, shipAt, storyOf } from '../viewer/history';
import { squareName, whole } from '../viewer/labels';
import { useViewer } from '../viewer/viewer';
import { SquareFacts } from './SquareFacts';
import { Swatch } from './Swatch';

const ORDERS = { o: 'Stays', n: 'Goes north', s: 'Goes south', e: 'Goes east', w: 'Goes west', c: 'Builds a dropoff' };

function ShipFacts(props: { life: Life }): JSX.Element {
  const { history, clock, reasons, explained, isThinking, notes, pick } = useViewer();
  const { id, owner, born, track } = props.life;
  const { loads, delivered, end } = storyOf(history, props.life);
  const haul = loads > 0 ? `${whole(delivered)} home in ${counted(loads, 'load')}` : 'nothing home';
  const plan = createMemo(() => reasons()?.ships.find((ship) => ship.id === id));
  const tenths = (): number | undefined =>
    plan()?.task === 'mine' ? reasons()?.ship?.scores[plan()?.target ?? 0] : undefined;
  return (
    <>
      <div class="row">
        <Swatch player={owner} />
        <h3 class="grow">Ship {id}</h3>
        <Button variant="ghost" onClick={() => clock.seek(born)}>
          First turn
        </Button>
        <Button variant="ghost" onClick={() => clock.seek(born + track.length - 1)}>
          Last turn
        </Button>
        <IconButton icon={X} label="Stop following" shortcut="Esc" onClick={() => pick(undefined)} />
      </div>
      <p class="muted">
        Spawned on turn {born}; {end}. Brought {haul}.
      </p>
      <Show when={shipAt(props.life, clock.turn())} fallback={<p class="faint">Not afloat on this turn.</p>}>
        {(ship) => (
          <>
            <p>
              At {squareName(ship().cell, history.map)} with <b>{whole(ship().cargo)}</b>
              {ship().inspired && ', inspired'}. {clock.turn() < history.turns && `${ORDERS[ship().order]}.`}
            </p>
            <Show when={plan()}>
              {(own) => (
                <p class="accent">
                  {TASK_LABELS[own().task]} at {squareName(own().target, history.map)}
                  <Show when={tenths()}>{(score) => `: a load in ${(score() / 10).toFixed(1)} turns`}</Show>.
                  {reasons()?.departures.includes(id) && ' Our bot would have moved it otherwise.'}
                </p>
              )}
            </Show>
            <Show when={explained.get() !== owner}>
              <p class="faint">Its player's Why button shows its scores.</p>
            </Show>
            <Show when={explained.get() === owner && isThinking() && !reasons()?.ship}>
              <p class="faint">Working out its scores…</p>
            </Show>
            <Show when={notes()?.get(ship().cell)?.text}>{(text) => <p class="halite-note">{text()}</p>}</Show>
          </>
        )}
      </Show>
    </>
  );
}

function FleetReasons(): JSX.Element {
  const { history, reasons, explained, isThinking } = useViewer();
  const tasks = (): string =>
    Object.entries(TASK_LABELS)
      .map(([task, label]) => ({ label, count: reasons()?.ships.filter((ship) => ship.task === task).length }))
      .flatMap(({ label, count }) => (count ? [`${label}: ${count}`] : []))
      .join(' · ');
  return (
    <Show
      when={reasons()}
      fallback={explained.get() !== undefined && isThinking() && <p class="faint">Working out our bot's reasons…</p>}
    >
      {(own) => (
        <>
          <h3 class="row">
            <Swatch player={explained.get() ?? 0} /> Our bot's reasons
          </h3>
          <p>{tasks()}</p>
          <p>One more ship would bring {whole(own().shipValue)}.</p>
          <For each={own().plannedDropoffs}>
            {({ cell, turnsSaved }) => (
              <p class="accent">
                Plans a dropoff at {squareName(cell, history.map)}, to save {whole(turnsSaved)} ship-turns.
              </p>
            )}
          </For>
          <Show when={own().departures.length}>
            {(count) => <p class="muted">It would have moved {counted(count(), 'ship')} otherwise.</p>}
          </Show>
        </>
      )}
    </Show>
  );
}

/** The followed ship, or the chosen square, or else the fleet. */
export function Inspector(): JSX.Element {
  const { followed, square, history, clock, follow } = useViewer();
  const sinking = createMemo(() =>
    history.collisions.find(({ cell, turn }) => cell === square() && turn === clock.turn() + 1),
  );
  return (
    <section class="halite-inspector" aria-label="Details">
      <Switch
        fallback={
          <>
            <FleetReasons />
            <p class="faint">Click a ship to follow it through its life.</p>
          </>
        }
      >
        <Match when={followed()} keyed>
          {(life) => <ShipFacts life={life} />}
        </Match>
        <Match when={square() !== undefined}>
          <SquareFacts cell={square() ?? 0} />
          <Show when={sinking()}>
            <p class="danger">These collide here on the next turn:</p>
          </Show>
          <For each={sinking()?.ships}>
            {({ id, owner, cargo }) => (
              <Button title="Follow this ship" disabled={!history.lives.has(id)} onClick={() => follow(id)}>
                <Swatch player={owner} /> Ship {id} with {whole(cargo)}
              </Button>
            )}
          </For>
        </Match>
      </Switch>
    </section>
  );
}
