import Trash from 'lucide-solid/icons/trash';
import {
  createEffect,
  createMemo,
  createResource,
  createSignal,
  For,
  Index,
  type JSX,
  on,
  onCleanup,
  Show,
} from 'solid-js';
import { counted } from '../../../shared/counted';
import {
  BUILT_IN,
  type GameResult,
  isWon,
  lossesFirst,
  type Match,
  type MatchEntry,
  marginOf,
  percent,
  recordsOf,
  statisticsOf,
} from '../../../shared/halite/match';
import { api, onEvent } from '../../api';
import { Button, IconButton } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { Select } from '../../ui/fields';
import { attempt, showUndo } from '../../ui/toast';
import type { Desk } from '../viewer/desk';

const GAMES_A_PAGE = 100;

function labelOf({ created, settings, played, won }: MatchEntry): string {
  const when = new Date(created).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
  const bots = settings.bots.map((bot) =>
    bot.startsWith(`${BUILT_IN}:`) ? 'variant' : bot.replace(/\S*[\\/]/g, '').slice(0, 24),
  );
  return `${when} · won ${won} of ${played} · ${bots.join(' v ')}`;
}

function Summary(props: { match: Match }): JSX.Element {
  return (
    <>
      <table class="table" aria-label="Win rates">
        <thead>
          <tr>
            <th>Games</th>
            <th class="number">Won</th>
            <th class="number">95% interval</th>
          </tr>
        </thead>
        <tbody>
          <For each={recordsOf(props.match.games)}>
            {({ players, size, wins, games, winRate }) => (
              <tr>
                <td>
                  {players}p · {size ?? 'all'}
                </td>
                <td class="number">
                  {wins} of {games}
                </td>
                <td class="number muted">
                  {percent(winRate.low)} – {percent(winRate.high)}
                </td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <For each={statisticsOf(props.match)}>
        {({ bot, name, dropoffs, inspiration, collisions }) => (
          <p class="halite-means" title={bot}>
            <b class="truncate">{name}</b>
            <small class="muted">
              {dropoffs.toFixed(1)} dropoffs, {collisions.toFixed(1)} sunk a game
              <br />
              {percent(inspiration)} of its halite from inspiration
            </small>
          </p>
        )}
      </For>
    </>
  );
}

function Games(props: { match: Match; desk: Desk }): JSX.Element {
  const [shown, setShown] = createSignal(GAMES_A_PAGE);
  const games = createMemo(() => lossesFirst(props.match.games));
  const isOpen = ({ number }: GameResult): boolean => {
    const source = props.desk.viewer()?.source;
    return source !== undefined && 'match' in source && source.match === props.match.id && source.number === number;
  };
  return (
    <>
      <h3 class="heading padded">{counted(games().length, 'game')}, losses first</h3>
      <ul class="halite-list" aria-label="Games">
        <Index each={games().slice(0, shown())}>
          {(game) => (
            <li>
              <button
                type="button"
                aria-current={isOpen(game())}
                onClick={() => attempt(() => props.desk.openStored(props.match.id, game()))}
              >
                <span class={`grow ${isWon(game()) ? 'good' : 'danger'}`}>
                  {isWon(game()) ? 'Won' : 'Lost'} by {(100 * Math.abs(marginOf(game()))).toFixed(1)}%
                </span>
                <span class="muted">
                  {game().seats.length}p · {game().size}
                </span>
                <span class="faint">#{game().number}</span>
              </button>
            </li>
          )}
        </Index>
      </ul>
      <Show when={games().length > shown()}>
        <Button variant="ghost" onClick={() => setShown(shown() + GAMES_A_PAGE)}>
          Show more
        </Button>
      </Show>
    </>
  );
}

export function Matches(props: { desk: Desk }): JSX.Element {
  const [entries, { refetch }] = createResource(() => api.halite.matches());
  onCleanup(onEvent('changed', (area) => area === 'halite' && refetch()));
  // The command line stores its matches without telling the window.
  window.addEventListener('focus', refetch);
  onCleanup(() => window.removeEventListener('focus', refetch));
  const [chosen, choose] = createSignal<string>();
  createEffect(
    on(
      () => props.desk.viewer()?.source,
      (source) => source && 'match' in source && choose(source.match),
    ),
  );
  createEffect(
    on(
      () => props.desk.playing()?.played === 0,
      (begins) => begins && choose(),
    ),
  );
  const entry = createMemo(() => entries.latest?.find(({ id }) => id === chosen()) ?? entries.latest?.[0]);
  const [match] = createResource(entry, ({ id }) => api.halite.match(id));
  async function remove(id: string): Promise<void> {
    await api.halite.setMatchDeleted(id, true);
    showUndo('The match was deleted.', () => api.halite.setMatchDeleted(id, false));
  }
  return (
    <Show
      when={entry() && match.latest}
      fallback={
        entries.latest?.length === 0 && (
          <EmptyState
            title="No matches yet"
            hint="Games that you play here, or with “nanoframe halite match”, are listed with the losses first."
          />
        )
      }
    >
      {(shown) => (
        <div class="scroll halite-matches">
          <div class="row padded">
            <Select
              class="grow"
              label="Match"
              hideLabel
              value={entry()?.id}
              options={(entries.latest ?? []).map((own) => ({ value: own.id, label: labelOf(own) }))}
              onChange={choose}
            />
            <IconButton
              icon={Trash}
              label="Delete this match"
              disabled={Boolean(props.desk.playing())}
              onClick={() => attempt(() => remove(shown().id))}
            />
          </div>
          <Summary match={shown()} />
          <Games match={shown()} desk={props.desk} />
        </div>
      )}
    </Show>
  );
}
