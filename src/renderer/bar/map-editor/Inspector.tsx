import Plus from 'lucide-solid/icons/plus';
import { createMemo, type JSX, Show } from 'solid-js';
import type { MapLayout } from '../../../shared/bar/map';
import { counted } from '../../../shared/counted';
import { LIMITS } from '../../../shared/limits';
import { NumberField, Select, TextField } from '../../ui/fields';
import { Menu } from '../../ui/Menu';
import { formatAmount } from '../../ui/numbers';
import { type Item, type Kind, LISTS, labelOf, markerOf, TEMPLATES } from './layout-edit';
import { add } from './layout-tool';
import { MarkerFields } from './MarkerFields';
import { useDrawingEditor } from './session';

const MOST_WIND = 1000;
/** Of thousands of trees, the list offers the latest; the rest are picked on the map. */
const MOST_LISTED_FEATURES = 100;

const keyOf = ({ list, index }: Item): string => `${list} ${index}`;

function totals({ metalSpots, geoVents, startPositions, features }: MapLayout): string {
  const worth = (resource: 'metal' | 'energy'): string =>
    formatAmount(features.reduce((sum, feature) => sum + feature[resource], 0));
  const markers = [
    counted(metalSpots.length, 'spot'),
    counted(geoVents.length, 'vent'),
    counted(startPositions.length, 'start'),
  ].join(', ');
  return `${markers}. Reclaim: ${worth('metal')} metal, ${worth('energy')} energy.`;
}

/** The map's own figures, and those of the selected marker. All that the pointer does on the map can be done here too. */
export function Inspector(props: { layout: MapLayout }): JSX.Element {
  const drawing = useDrawingEditor();
  const set = (fields: Partial<MapLayout>): void =>
    drawing.changeLayout('Change a figure', (layout) => ({ ...layout, ...fields }));
  const items = createMemo(() =>
    LISTS.flatMap((list) => {
      const all = props.layout[list].map((_, index): Item => ({ list, index }));
      const isListed = ({ index }: Item): boolean =>
        index >= all.length - MOST_LISTED_FEATURES || index === drawing.selected()?.index;
      return list === 'features' ? all.filter(isListed) : all;
    }),
  );
  const chosen = createMemo(() => {
    const item = drawing.selected();
    const marker = item && markerOf(props.layout, item);
    return marker && { item, marker, key: keyOf(item) };
  });
  const addItems = Object.entries(TEMPLATES).map(([kind, { label }]) => ({
    label,
    run: () => add(drawing, props.layout, kind as Kind, { x: props.layout.width / 2, z: props.layout.height / 2 }),
  }));
  const naming = {};
  return (
    <div class="map-editor-inspector stack">
      <TextField
        label="Name"
        value={props.layout.name}
        maxLength={LIMITS.nameLength}
        onInput={(name) => drawing.changeLayout('Rename', (layout) => ({ ...layout, name }), naming)}
      />
      <div class="columns">
        <NumberField
          label="Least wind"
          value={props.layout.wind.min}
          max={MOST_WIND}
          onChange={(min) => set({ wind: { min, max: Math.max(min, props.layout.wind.max) } })}
        />
        <NumberField
          label="Most wind"
          value={props.layout.wind.max}
          max={MOST_WIND}
          onChange={(max) => set({ wind: { min: Math.min(max, props.layout.wind.min), max } })}
        />
      </div>
      <div class="columns">
        <NumberField
          label="Tidal strength"
          value={props.layout.tidalUnknown ? undefined : props.layout.tidal}
          max={1000}
          onChange={(tidal) => set({ tidal, tidalUnknown: undefined })}
        />
        <NumberField
          label="Extractor radius"
          value={props.layout.extractorRadius}
          max={2000}
          onChange={(extractorRadius) => set({ extractorRadius })}
        />
      </div>
      <p class="muted">{totals(props.layout)}</p>
      <div class="map-editor-choice row">
        <Select
          class="grow"
          label="Selected"
          placeholder="Nothing"
          value={chosen()?.key}
          options={items().map((item) => ({ value: keyOf(item), label: labelOf(props.layout, item) }))}
          onChange={(key) => drawing.setSelected(items().find((item) => keyOf(item) === key))}
        />
        <Menu label="Add" icon={Plus} items={addItems} />
      </div>
      <Show when={chosen()} fallback={<p class="muted">Select something on the map or in this list to change it.</p>}>
        {(choice) => <MarkerFields layout={props.layout} item={choice().item} marker={choice().marker} />}
      </Show>
    </div>
  );
}
