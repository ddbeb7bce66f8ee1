import { createEffect, createMemo, createResource, createSignal, For, type JSX, on, onCleanup, Show } from 'solid-js';
import type { MapSummary } from '../../../shared/api/bar/maps';
import type { PoolMap } from '../../../shared/bar/map-pool';
import { counted } from '../../../shared/counted';
import { api, onEvent } from '../../api';
import { EmptyState } from '../../ui/EmptyState';
import { Select, TextField } from '../../ui/fields';
import { formatAmount } from '../../ui/numbers';
import { attempt } from '../../ui/toast';
import { sizeOf } from '../map/map-size';
import { startLabel } from '../settings/changes';
import { MapPreview } from '../settings/MapPreview';
import { getPoolMap, PoolMaps } from './PoolMaps';

const windOf = ({ layout }: MapSummary): string => `${formatAmount(layout.wind.min)}–${formatAmount(layout.wind.max)}`;

type MapGridProps = { maps: readonly MapSummary[]; chosen: MapSummary | undefined; onChoose(map: MapSummary): void };

export function MapGrid(props: MapGridProps): JSX.Element {
  const [search, setSearch] = createSignal('');
  const [pool, { refetch }] = createResource(() => api.maps.pool(), { initialValue: [] });
  onCleanup(onEvent('changed', (area) => area === 'maps' && refetch()));
  const matches = ({ name, springName = '' }: { name: string; springName?: string }): boolean =>
    `${name}\n${springName}`.toLowerCase().includes(search().trim().toLowerCase());
  const found = (): MapSummary[] => props.maps.filter(({ layout }) => matches(layout));
  const toGet = (): PoolMap[] => pool.latest.filter(matches);
  // A search may be typed before the maps have arrived.
  const hasMaps = createMemo(() => props.maps.length > 0);
  createEffect(
    on([search, hasMaps], ([text]) => {
      if (text && found().length > 0 && !found().some((map) => map === props.chosen)) props.onChoose(found()[0]);
    }),
  );
  // Enter would otherwise go on with the map that was chosen before the search.
  const getOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement) || found().length > 0) return;
    event.preventDefault();
    const [first] = toGet();
    if (first) void attempt(() => getPoolMap(first));
  };
  const none = <EmptyState title="No map has that name" hint="Check the spelling, or import the map's file." />;
  return (
    <section class="stack" aria-label="Choice of maps" onKeyDown={getOnEnter}>
      <TextField label="Search maps" hideLabel placeholder="Search maps" value={search()} onInput={setSearch} />
      <Show when={found().length + toGet().length > 0 || props.maps.length === 0} fallback={none}>
        <div class="scroll">
          <div class="map-grid" role="radiogroup" aria-label="Maps">
            <For each={found()}>
              {(map) => (
                <label class="map-card" title={map.layout.name}>
                  <input type="radio" name="map" checked={map === props.chosen} onChange={() => props.onChoose(map)} />
                  <MapPreview map={map} spotRadius={5} />
                  <span class="truncate">{map.layout.name}</span>
                  <small class="faint truncate">
                    {sizeOf(map.layout)} · {map.hasTerrain ? <span class="good">terrain</span> : 'no terrain'}
                    {map.origin === 'edited' ? ' · edited' : ''}
                  </small>
                </label>
              )}
            </For>
          </div>
          <PoolMaps maps={toGet()} />
        </div>
      </Show>
    </section>
  );
}

export function StartChooser(props: { map: MapSummary; start: number; onChoose(start: number): void }): JSX.Element {
  const layout = () => props.map.layout;
  return (
    <>
      <MapPreview map={props.map} spotRadius={3}>
        <For each={layout().startBoxes}>
          {({ x1, z1, x2, z2 }) => (
            <span
              class="start-box"
              style={{
                inset: [z1 / layout().height, 1 - x2 / layout().width, 1 - z2 / layout().height, x1 / layout().width]
                  .map((share) => `${100 * share}%`)
                  .join(' '),
              }}
            />
          )}
        </For>
        <For each={layout().startPositions}>
          {(start, index) => (
            // The list below is the way for keyboards and screen readers.
            <span
              class="start-pin"
              classList={{ chosen: index() === props.start }}
              aria-hidden="true"
              title={startLabel(start, index())}
              style={{ left: `${(start.x / layout().width) * 100}%`, top: `${(start.z / layout().height) * 100}%` }}
              onClick={() => props.onChoose(index())}
            >
              {index() + 1}
            </span>
          )}
        </For>
      </MapPreview>
      <div>
        <h3 class="truncate">{layout().name}</h3>
        <p class="muted">
          {layout().metalField ? 'Metal fields' : counted(layout().metalSpots.length, 'spot')} · wind{' '}
          {windOf(props.map)} · tide {layout().tidalUnknown ? 'unknown' : formatAmount(layout().tidal)}
        </p>
        <Show when={!props.map.hasTerrain}>
          <p class="faint">No terrain yet: until it is fetched, the ground is flat and times are approximate.</p>
        </Show>
      </div>
      <Show when={layout().startPositions.length > 0}>
        <Select
          label="Start"
          value={props.start}
          options={layout().startPositions.map((start, value) => ({ value, label: startLabel(start, value) }))}
          onChange={props.onChoose}
        />
      </Show>
    </>
  );
}
