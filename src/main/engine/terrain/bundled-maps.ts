import layouts from '../../../../resources/maps/layouts.json';
import { flatMap, type GameMap, type MapLayout } from '../../../shared/map';
import { mapNamed } from '../../../shared/map-names';

export const BUNDLED_LAYOUTS: MapLayout[] = layouts;

const made = new Map<MapLayout, GameMap>();

/** The same object on every call. Throws for a name that is not in `BUNDLED_LAYOUTS`. */
export function bundledMap(name: string): GameMap {
  const layout = mapNamed(BUNDLED_LAYOUTS, name);
  if (!layout) throw new Error(`No bundled map is called "${name}"`);
  const map = made.get(layout) ?? flatMap(layout);
  made.set(layout, map);
  return map;
}
