import { z } from 'zod';
import { type GameMap, layoutSchema, type MapLayout } from '../../bar/map';
import type { PoolMap } from '../../bar/map-pool';
import { type MapRef, mapRefSchema } from '../../bar/plan';
import { call } from '../call';

/** `bundled` is a real map's layout without its terrain; `generated` is one of our own. */
type MapOrigin = 'generated' | 'bundled' | 'imported' | 'edited';

/** `ref` is what a plan on this map holds. `layout` comes without its features. */
export type MapSummary = { ref: MapRef; layout: MapLayout; origin: MapOrigin; hasTerrain: boolean };

const hash = z.string().max(64);

export const mapsApi = {
  /** The user's maps, newest first, then the bundled ones. */
  list: call().returns<MapSummary[]>(),
  /** The maps of the game's pool that are not in `list`; see `game.obtainMap`. */
  pool: call().returns<PoolMap[]>(),
  get: call(mapRefSchema).returns<GameMap>(),
  /** For a plan without terrain: its map on the terrain that is now at hand, if any is. */
  withTerrain: call(mapRefSchema).returns<MapRef | undefined>(),
  /** Stores an edited layout, in place of the edited map with the first hash, on the terrain with the second. */
  save: call(layoutSchema, hash.optional(), hash.optional()).returns<MapRef>(),
  /** Reads a JSON layout from a file and stores it as an edited map. */
  importLayout: call(z.string().max(4096)).returns<MapRef>(),
  /** Of an imported or edited map. */
  remove: call(hash).returns(),
  restore: call(hash).returns(),
};
