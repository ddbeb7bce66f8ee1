import { createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import type { GameMap, MapLayout } from '../../../shared/bar/map';
import { painted } from '../../../shared/bar/paint';
import { HistoryButtons, runUndoKey } from '../../documents/controls';
import { keyName } from '../../shell/keyboard';
import { onMap } from '../../ui/canvas/camera';
import { type Option, Segmented, Select } from '../../ui/fields';
import { MapView } from '../map/MapView';
import { Inspector } from './Inspector';
import { changeMarker, type Kind, markerOf, type Symmetry, TEMPLATES } from './layout-edit';
import { layoutTool, remove } from './layout-tool';
import { BRUSH_SIZES, BRUSHES, isBrush, paintTool } from './paint-tool';
import { type Brush, type DrawingEditor, type Mode, useDrawingEditor } from './session';

const MODES: Option<Mode>[] = [
  { value: 'select', label: 'Select' },
  ...Object.entries(TEMPLATES).map(([kind, { label }]) => ({ value: kind as Kind, label })),
  { value: 'erase', label: 'Erase' },
  ...Object.entries(BRUSHES).map(([brush, { label }]) => ({ value: brush as Brush, label })),
];
const SYMMETRIES: Option<Symmetry>[] = [
  { value: 'none', label: 'No symmetry' },
  { value: 'turn', label: 'Half-turn symmetry' },
  { value: 'east-west', label: 'Mirror east and west' },
  { value: 'north-south', label: 'Mirror north and south' },
];
const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-16, 0],
  ArrowRight: [16, 0],
  ArrowUp: [0, -16],
  ArrowDown: [0, 16],
};

function actionFor(drawing: DrawingEditor, key: string, layout: MapLayout): (() => void) | undefined {
  const item = drawing.selected();
  const marker = item && markerOf(layout, item);
  if (!marker) return undefined;
  if (key === 'Delete' || key === 'Backspace') return () => remove(drawing, item);
  if (!NUDGES[key]) return undefined;
  const place = onMap({ x: marker.x + NUDGES[key][0], z: marker.z + NUDGES[key][1] }, layout);
  return () => drawing.changeLayout('Move', (before) => changeMarker(before, item, place, drawing.symmetry()), item);
}

export function Workbench(props: { layout: MapLayout }): JSX.Element {
  const drawing = useDrawingEditor();
  const layout = (): MapLayout => props.layout;
  const [radius, setRadius] = createSignal(BRUSH_SIZES[1].value);
  const tool = createMemo(() => {
    const mode = drawing.mode();
    return isBrush(mode) ? paintTool(drawing, layout, mode, radius) : layoutTool(drawing, layout, mode);
  });
  const paint = createMemo(() => props.layout.paint);
  const terrain = createMemo(on([paint, drawing.ground], ([, ground]) => painted(props.layout, ground?.terrain)));
  // The view frames each newly named map afresh, which it must not do while the name is being typed.
  const map = createMemo(
    (): GameMap => ({
      hash: '',
      layout: { ...props.layout, name: '' },
      terrain: terrain(),
      texture: paint()?.length ? undefined : drawing.ground()?.texture,
    }),
  );
  const onKey = (event: KeyboardEvent): void => {
    const isTyping =
      event.target instanceof Element && event.target.closest('input, select, [role=menu], [aria-haspopup]');
    if (!isTyping) runUndoKey(drawing.session, event);
    const action = isTyping ? undefined : actionFor(drawing, keyName(event), props.layout);
    if (!action) return;
    event.preventDefault();
    action();
  };
  return (
    <section class="map-editor" aria-label="Map being edited" onKeyDown={onKey}>
      <div class="map-editor-tools row">
        <Segmented label="Tool" value={drawing.mode()} options={MODES} onChange={drawing.setMode} />
        <Select
          label="Symmetry"
          hideLabel
          value={drawing.symmetry()}
          options={SYMMETRIES}
          onChange={drawing.setSymmetry}
        />
        <Show when={isBrush(drawing.mode())}>
          <Select label="Brush" hideLabel value={radius()} options={BRUSH_SIZES} onChange={setRadius} />
        </Show>
        <span class="grow" />
        <HistoryButtons session={drawing.session} />
      </div>
      <div class="map-editor-view">
        <MapView label="Edited map" map={map()} tool={tool()} />
      </div>
      <p class="map-editor-hint muted">{tool().hint()}</p>
      <Inspector layout={props.layout} />
    </section>
  );
}
