import { stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { MapSummary } from '../../../../shared/api/bar/maps';
import { MAP_ARCHIVE } from '../../../../shared/bar/game';
import { flatMap, type GameMap, layoutSchema, type MapLayout } from '../../../../shared/bar/map';
import { mapNamed, mapOfAnyVersion, mapsContaining, mapTyped } from '../../../../shared/bar/map-names';
import type { PoolMap } from '../../../../shared/bar/map-pool';
import { type MapRef, NO_TERRAIN } from '../../../../shared/bar/plan';
import { parseWith, UserError } from '../../../../shared/errors';
import { BUNDLED_LAYOUTS, bundledHash, isGenerated } from '../../../engine/bar/maps/bundled-maps';
import { MAP_POOL, withPoolStarts } from '../../../engine/bar/maps/pool';
import { checkLayout, parseLayoutJson } from '../../../formats/bar/layout-json';
import { getLayout, listMapRows, type MapRow, putMap, setMapDeleted } from '../../../store/bar/maps';
import type { Context } from '../../core/context';
import { readTextFile } from '../../core/files';
import { groundOf, keepGround } from './grounds';
import { importOf, listedRef, mapRefOf, openedMap, resolveMap, terrainNamedBy, unknownMap } from './maps';
import { pinTerrains } from './pin';

/** `hash` and `name` together make a reference that `resolveMap` takes. */
type KnownMap = { name: string; springName?: string; hash: string };

/** The user's maps, newest first, then the bundled ones; one whose very version is imported stands for the import. */
export function knownMaps(context: Context): KnownMap[] {
  const rows = listMapRows(context.db);
  const bundled = BUNDLED_LAYOUTS.map((layout) => {
    const imported = isGenerated(layout) ? undefined : importOf(rows, layout);
    const hash =
      imported && mapNamed([imported], layout.springName ?? layout.name) ? imported.hash : bundledHash(layout);
    return { name: layout.name, springName: layout.springName, hash };
  });
  return [...rows, ...bundled];
}

export function mapSummaries(context: Context): MapSummary[] {
  const rows = listMapRows(context.db);
  const stored = rows.flatMap(({ hash, origin, terrain }): MapSummary[] => {
    const layout = getLayout(context.db, hash);
    if (!layout) return [];
    const ref = listedRef(hash, layout, terrain ?? terrainNamedBy(rows, layout));
    return [{ ref, layout, origin, hasTerrain: ref.terrain !== NO_TERRAIN || Boolean(layout.paint?.length) }];
  });
  const bundled = BUNDLED_LAYOUTS.filter((layout) => isGenerated(layout) || !importOf(rows, layout)).map(
    (layout): MapSummary => ({
      ref: listedRef(bundledHash(layout), layout, undefined),
      layout,
      origin: isGenerated(layout) ? 'generated' : 'bundled',
      hasTerrain: isGenerated(layout),
    }),
  );
  return [...stored, ...bundled].map((summary) => ({ ...summary, layout: { ...summary.layout, features: [] } }));
}

/** The maps of the game's pool that are neither bundled nor imported in their present version. */
export function mapsToGet(context: Context): PoolMap[] {
  const atHand = knownMaps(context).map(({ name, springName = name }) => ({ name: springName }));
  return MAP_POOL.filter(({ springName }) => !mapNamed(atHand, springName));
}

async function readLayoutFile(path: string): Promise<MapLayout> {
  return parseLayoutJson(await readTextFile(path), basename(path, extname(path)));
}

/** Map files hold no boxes or roles, and their fixed starts are seldom the ones that players use. */
export function withKnownStarts(layout: MapLayout): MapLayout {
  const { name, springName, width, height, startPositions } = layout;
  const alike = BUNDLED_LAYOUTS.filter((other) => other.width === width && other.height === height);
  const bundled = mapOfAnyVersion(alike, springName ?? name) ?? mapOfAnyVersion(alike, name);
  const hasBetterStarts = startPositions.length === 0 || bundled?.startPositions.some(({ role }) => role);
  const pooled = withPoolStarts(layout);
  return bundled && hasBetterStarts ? { ...pooled, startPositions: bundled.startPositions } : pooled;
}

/** A map by its name as typed, or from a file. */
export async function findMap(context: Context, nameOrFile: string): Promise<GameMap> {
  const file = await stat(nameOrFile).catch(() => undefined);
  if (file && MAP_ARCHIVE.test(nameOrFile)) {
    const { layout, terrain, texture } = await context.jobs.run('game', 'mapArchive', nameOrFile);
    return openedMap(context, { layout: withKnownStarts(layout), terrain, texture });
  }
  if (file?.isFile()) return openedMap(context, { layout: await readLayoutFile(nameOrFile) });
  const maps = knownMaps(context);
  const isPath = /[\\/]|\.(json|sd7|sdz)$/i.test(nameOrFile);
  const pooled = mapNamed(MAP_POOL, nameOrFile);
  // The whole name of a map of the pool is not taken for a part of another's.
  const typed = pooled ? mapOfAnyVersion(maps, pooled.springName) : mapTyped(maps, nameOrFile);
  const found = isPath ? mapNamed(maps, nameOrFile) : (mapOfAnyVersion(maps, nameOrFile) ?? typed);
  if (found) return resolveMap(context, { name: found.name, hash: found.hash });
  const wanted =
    isPath || (!pooled && mapsContaining(maps, nameOrFile).length > 0) ? undefined : mapTyped(MAP_POOL, nameOrFile);
  if (wanted) {
    throw new UserError(
      'not-at-hand',
      `${wanted.springName} is not at hand. Get it with: nanoframe map get "${wanted.name}"`,
    );
  }
  throw isPath ? new UserError('not-found', `There is no map file ${nameOrFile}.`) : unknownMap(maps, nameOrFile);
}

/** Plans keep the terrain that they stand on, whatever `change` does to the maps. */
function changeMaps(context: Context, change: () => void): void {
  context.db
    .transaction(() => {
      pinTerrains(context);
      change();
      pinTerrains(context);
    })
    .immediate();
  context.emit('changed', 'maps');
}

/** Under a numbered name, where another map has its own. */
function beside(rows: MapRow[], map: GameMap): GameMap {
  for (let copy = 1; ; copy++) {
    const numbered = { ...map.layout, name: `${map.layout.name.slice(0, 180)} (${copy})`, springName: undefined };
    const named = copy === 1 ? map : { ...map, ...flatMap(numbered) };
    const holder = rows.find(({ name }) => name === named.layout.name);
    if (!holder || (holder.hash === named.hash && holder.terrain === named.terrainHash)) return named;
  }
}

/**
 * Stores a map read from the game's files, in place of an earlier import of the same version. Images state no version,
 * so a map made from them replaces none.
 */
export function saveImportedMap(context: Context, read: Omit<GameMap, 'hash'>, isFromImages = false): GameMap {
  const { name, springName } = read.layout;
  const layout = parseWith(layoutSchema, withKnownStarts(read.layout), `The map "${name}"`);
  const { terrain, texture } = read;
  const terrainHash = terrain && keepGround(context, { terrain, texture, features: layout.features });
  const rows = listMapRows(context.db);
  const map = beside(isFromImages ? rows : [], { ...flatMap(layout), terrainHash });
  const earlier = rows
    .filter((row) => !isFromImages && row.origin === 'imported' && row.name === name && row.springName === springName)
    .map((row) => row.hash);
  changeMaps(context, () => putMap(context.db, map, 'imported', earlier));
  return resolveMap(context, { name: map.layout.name, hash: map.hash });
}

/** It stands on the terrain with the hash `terrain`, or else on that of the map that it names as its ground. */
export function saveEditedMap(context: Context, edited: MapLayout, replaces?: string, terrain?: string): MapRef {
  const layout = checkLayout({ ...edited, name: edited.name.trim() });
  if (layout.name === '') throw new UserError('invalid', 'The map needs a name.');
  const rows = listMapRows(context.db);
  const replaced = rows.find(({ hash, origin }) => hash === replaces && origin === 'edited');
  const taken = mapNamed([...rows.filter((row) => row !== replaced), ...BUNDLED_LAYOUTS], layout.name);
  if (taken) throw new UserError('name-taken', `There already is a map called "${taken.name}". Choose another name.`);
  const isAtHand = terrain !== undefined && groundOf(context, terrain) !== undefined;
  const map = { ...flatMap(layout), terrainHash: isAtHand ? terrain : terrainNamedBy(rows, layout) };
  changeMaps(context, () => putMap(context.db, map, 'edited', replaced ? [replaced.hash] : []));
  return mapRefOf(resolveMap(context, { name: layout.name, hash: map.hash }));
}

/** Under a name of its own, where that in the file is taken; it then stands on the terrain of the map of that name. */
export async function importLayout(context: Context, path: string): Promise<MapRef> {
  const layout = await readLayoutFile(path);
  const maps = knownMaps(context);
  if (!mapNamed(maps, layout.name)) return saveEditedMap(context, layout);
  let copy = 1;
  const copyName = (): string => `${layout.name.slice(0, 180)} copy${copy > 1 ? ` ${copy}` : ''}`;
  while (mapNamed(maps, copyName())) copy++;
  const ground = layout.ground ?? layout.name;
  return saveEditedMap(context, { ...layout, name: copyName(), springName: undefined, ground });
}

export function removeMap(context: Context, hash: string): void {
  changeMaps(context, () => setMapDeleted(context.db, hash, true));
}

export function restoreMap(context: Context, hash: string): void {
  changeMaps(context, () => setMapDeleted(context.db, hash, false));
}
