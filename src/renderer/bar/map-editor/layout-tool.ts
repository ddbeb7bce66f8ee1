import { batch, createSignal } from 'solid-js';
import { distance } from '../../../shared/bar/geometry';
import type { MapLayout, Point } from '../../../shared/bar/map';
import { contains, onMap, wholeMap } from '../../ui/canvas/camera';
import { PALETTE } from '../map/palette';
import type { MapPointer, MapTool } from '../map/tool';
import {
  addMarker,
  changeMarker,
  type Item,
  imageOf,
  itemNear,
  type Kind,
  markerOf,
  removeMarker,
  TEMPLATES,
  twinOf,
} from './layout-edit';
import type { Brush, DrawingEditor, Mode } from './session';

const PICK_PIXELS = 12;
const SMALLEST_PICK = 30;
/** Elmos between the trees or rocks that a drag scatters. */
const SCATTER = 56;
const PANNING = 'Drag with the right button to pan.';

export function add(drawing: DrawingEditor, layout: MapLayout, kind: Kind, point: Point, gesture?: unknown): void {
  const { list } = TEMPLATES[kind];
  batch(() => {
    drawing.changeLayout(
      `Add ${TEMPLATES[kind].label.toLowerCase()}`,
      (before) => addMarker(before, kind, onMap(point, layout), drawing.symmetry()),
      gesture,
    );
    drawing.setSelected({ list, index: layout[list].length });
  });
}

export function remove(drawing: DrawingEditor, item: Item, gesture?: unknown): void {
  batch(() => {
    drawing.setSelected();
    drawing.changeLayout('Remove', (before) => removeMarker(before, item, drawing.symmetry()), gesture);
  });
}

type MarkerMode = Exclude<Mode, Brush>;

function hint(kind: MarkerMode): string {
  if (kind === 'select') return `Click something to change it, or drag it to another place. ${PANNING}`;
  if (kind === 'erase') return `Click or drag over what should go. ${PANNING}`;
  const scatters = TEMPLATES[kind].list === 'features' ? ', or drag to scatter many' : '';
  return `Click to add a ${TEMPLATES[kind].label.toLowerCase()}${scatters}. ${PANNING}`;
}

/** Adds, moves or erases, as `kind` says. Each press of the button is one undo step. */
export function layoutTool(drawing: DrawingEditor, layout: () => MapLayout, kind: MarkerMode): MapTool {
  const [hovered, setHovered] = createSignal<Point>();
  /** `last` is where something was last added, or where the held marker lies from the pointer. */
  let press: { last: Point } | undefined;
  const under = ({ point, scale }: MapPointer): Item | undefined =>
    itemNear(layout(), point, Math.max(SMALLEST_PICK, PICK_PIXELS / scale));
  const erase = (pointer: MapPointer): void => {
    const item = under(pointer);
    if (item) remove(drawing, item, press);
  };
  const isOnMap = (point: Point): boolean => contains(wholeMap(layout()), point);
  return {
    hint: () => hint(kind),
    cursor: () => (kind === 'select' ? 'default' : 'crosshair'),
    down(pointer) {
      const { point } = pointer;
      press = { last: point };
      if (kind === 'erase') erase(pointer);
      else if (kind === 'select') {
        const item = drawing.setSelected(under(pointer));
        const marker = (item && markerOf(layout(), item)) ?? point;
        press.last = { x: marker.x - point.x, z: marker.z - point.z };
      } else if (isOnMap(point)) add(drawing, layout(), kind, point, press);
    },
    move(pointer) {
      const [item, { point }] = [drawing.selected(), pointer];
      setHovered(point);
      if (!press || !pointer.dragFrom) return;
      if (kind === 'erase') erase(pointer);
      else if (kind === 'select') {
        const place = onMap({ x: point.x + press.last.x, z: point.z + press.last.z }, layout());
        if (item)
          drawing.changeLayout('Move', (before) => changeMarker(before, item, place, drawing.symmetry()), press);
      } else if (TEMPLATES[kind].list === 'features' && isOnMap(point) && distance(point, press.last) >= SCATTER) {
        press.last = point;
        add(drawing, layout(), kind, point, press);
      }
    },
    up() {
      press = undefined;
    },
    leave: () => void setHovered(),
    draw(paint) {
      const [item, point] = [drawing.selected(), hovered()];
      const ring = (place: Point | undefined, alpha: number): void => {
        if (place) paint.dot(place, Math.max(12, 40 * paint.scale), { stroke: PALETTE.selection, width: 1.5, alpha });
      };
      const twin = item && twinOf(layout(), item, drawing.symmetry());
      ring(item && markerOf(layout(), item), 1);
      ring(twin && markerOf(layout(), twin), 0.5);
      if (point && kind !== 'select') ring(imageOf(layout(), point, drawing.symmetry()), 0.3);
    },
  };
}
