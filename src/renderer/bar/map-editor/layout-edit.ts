import { distance } from '../../../shared/bar/geometry';
import type { Feature, MapLayout, Point } from '../../../shared/bar/map';

export const LISTS = ['metalSpots', 'geoVents', 'startPositions', 'features'] as const;
export type List = (typeof LISTS)[number];
export type Item = { list: List; index: number };
/** The fields of all four kinds of marker. */
export type Marker = Point & Partial<Feature & { role: string; estimated: boolean }>;

export const TEMPLATES = {
  spot: { list: 'metalSpots', label: 'Metal spot', fields: { metal: 2 } },
  vent: { list: 'geoVents', label: 'Vent', fields: {} },
  start: { list: 'startPositions', label: 'Start', fields: {} },
  tree: { list: 'features', label: 'Tree', fields: { name: 'Tree', metal: 0, energy: 250, reclaimTime: 1500 } },
  rock: { list: 'features', label: 'Rock', fields: { name: 'Rock', metal: 50, energy: 0, reclaimTime: 300 } },
} as const satisfies Record<string, { list: List; label: string; fields: Partial<Marker> }>;
export type Kind = keyof typeof TEMPLATES;

export type Symmetry = 'none' | 'turn' | 'east-west' | 'north-south';

/** Two markers of a kind closer than this are taken to be in the same place. */
const SAME_PLACE = 24;

export const markerOf = (layout: MapLayout, { list, index }: Item): Marker | undefined => layout[list][index];

export function labelOf(layout: MapLayout, item: Item): string {
  const kind = Object.values(TEMPLATES).find(({ list }) => list === item.list)?.label;
  return `${markerOf(layout, item)?.name ?? kind} ${item.index + 1}`;
}

export function imageOf({ width, height }: MapLayout, { x, z }: Point, symmetry: Symmetry): Point | undefined {
  if (symmetry === 'none') return undefined;
  const image = { x: symmetry === 'north-south' ? x : width - x, z: symmetry === 'east-west' ? z : height - z };
  return distance(image, { x, z }) < SAME_PLACE ? undefined : image;
}

/** The nearest marker within `range`; reclaim only where nothing else is. */
export function itemNear(
  layout: MapLayout,
  point: Point,
  range: number,
  lists: readonly List[] = LISTS,
): Item | undefined {
  let nearest: Item | undefined;
  let least = range;
  for (const list of lists) {
    if (nearest && list === 'features') break;
    for (const [index, marker] of layout[list].entries()) {
      if (distance(marker, point) > least) continue;
      nearest = { list, index };
      least = distance(marker, point);
    }
  }
  return nearest;
}

/** The marker of the same kind at this one's image, which is changed along with it. */
export function twinOf(layout: MapLayout, item: Item, symmetry: Symmetry): Item | undefined {
  const marker = markerOf(layout, item);
  const image = marker && imageOf(layout, marker, symmetry);
  return image && itemNear(layout, image, SAME_PLACE, [item.list]);
}

/** The new marker comes first among those added, at the old end of its list. */
export function addMarker(layout: MapLayout, kind: Kind, point: Point, symmetry: Symmetry): MapLayout {
  const { list, fields } = TEMPLATES[kind];
  const image = imageOf(layout, point, symmetry);
  const points = image && !itemNear(layout, image, SAME_PLACE, [list]) ? [point, image] : [point];
  return { ...layout, [list]: [...layout[list], ...points.map((place) => ({ ...place, ...fields }))] };
}

export function changeMarker(layout: MapLayout, item: Item, change: Partial<Marker>, symmetry: Symmetry): MapLayout {
  const markers: Marker[] = [...layout[item.list]];
  const twin = twinOf(layout, item, symmetry);
  // What the user has set is no longer our estimate.
  const known = 'metal' in change || item.list === 'startPositions' ? { estimated: undefined } : {};
  markers[item.index] = { ...markers[item.index], ...change, ...known };
  if (twin) {
    const { x, z } = imageOf(layout, markers[item.index], symmetry) ?? markers[twin.index];
    markers[twin.index] = { ...markers[twin.index], ...change, ...known, x, z };
  }
  return { ...layout, [item.list]: markers };
}

export function removeMarker(layout: MapLayout, item: Item, symmetry: Symmetry): MapLayout {
  const gone = [item.index, twinOf(layout, item, symmetry)?.index];
  return { ...layout, [item.list]: layout[item.list].filter((_, index) => !gone.includes(index)) };
}

export function blankLayout(name: string, width: number, height: number): MapLayout {
  const lists = { metalSpots: [], geoVents: [], features: [], startPositions: [] };
  return { name, width, height, wind: { min: 5, max: 20 }, tidal: 15, extractorRadius: 90, ...lists };
}

/** A copy stands on the terrain of its original, including one that is imported later. */
export function copyOf(layout: MapLayout, name: string): MapLayout {
  const source = `Edited from ${layout.name}. ${layout.source ?? ''}`.trim().slice(0, 2000);
  return { ...layout, name, springName: undefined, source, ground: layout.ground ?? layout.springName ?? layout.name };
}

/** The name itself, or with the first number that makes it new. */
export function freeName(wanted: string, taken: string[]): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let name = wanted;
  for (let number = 2; used.has(name.toLowerCase()); number++) name = `${wanted} ${number}`;
  return name;
}
