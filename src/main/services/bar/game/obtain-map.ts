import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ImportedMap, Reading } from '../../../../shared/bar/game';
import type { GameMap } from '../../../../shared/bar/map';
import { mapNamed, mapsContaining, mapTyped } from '../../../../shared/bar/map-names';
import type { DownloadPolicy } from '../../../../shared/bar/map-pool';
import { UserError } from '../../../../shared/errors';
import { BUNDLED_LAYOUTS } from '../../../engine/bar/maps/bundled-maps';
import { MAP_POOL } from '../../../engine/bar/maps/pool';
import { makeScratch } from '../../../scratch';
import { listMapRows } from '../../../store/bar/maps';
import { getPreference, setPreference } from '../../../store/preferences';
import type { Context } from '../../core/context';
import { naming } from '../../core/files';
import type { Job } from '../../core/handlers';
import { findMap } from '../maps/catalogue';
import { mapRefOf, resolveMap, unknownMap } from '../maps/maps';
import { describeLayout, importMap, installedMapFile, keepMap } from './map-import';
import { downloadMap, serviceAddress } from './map-service';

const POLICY = 'maps.downloads';
/** Of the progress shown; reading the archive is the rest. */
const DOWNLOAD_SHARE = 0.9;

export function downloadPolicy(context: Context): DownloadPolicy {
  if (!serviceAddress()) return 'off';
  const chosen = getPreference(context.db, POLICY);
  return chosen === 'allowed' || chosen === 'declined' ? chosen : 'unasked';
}

export function allowDownloads(context: Context, allowed: boolean): void {
  setPreference(context.db, POLICY, allowed ? 'allowed' : 'declined');
  context.emit('changed', 'maps');
}

/** The lobby name of a map as typed. One that states a version is taken as it is: the service keeps old ones too. */
export function lobbyNameOf(typed: string): string {
  const real = [...MAP_POOL, ...BUNDLED_LAYOUTS.filter(({ springName }) => springName)];
  const exact = mapNamed(real, typed);
  if (!exact && /[\s_]v?\d[\d.]*[a-z]?$/i.test(typed.trim())) return typed.trim();
  const found = exact ?? mapTyped(MAP_POOL, typed) ?? mapTyped(real, typed);
  if (found?.springName) return found.springName;
  const [own] = mapsContaining(
    BUNDLED_LAYOUTS.filter(({ springName }) => !springName),
    typed,
  );
  if (own) throw new UserError('unknown-map', `${own.name} comes with Nanoframe, terrain and all.`);
  throw unknownMap(MAP_POOL, typed);
}

async function downloadFolder(context: Context): Promise<string> {
  const parent = join(context.home, 'downloads');
  await mkdir(parent, { recursive: true });
  return makeScratch(parent);
}

async function download(context: Context, service: URL, springName: string, job: Job<Reading>): Promise<ImportedMap> {
  const folder = await naming(context.home, () => downloadFolder(context));
  let shown = -1;
  const report = (fraction: number): void => {
    if (Math.floor(100 * fraction) > shown) job.onProgress({ fraction });
    shown = Math.floor(100 * fraction);
  };
  try {
    report(0);
    const watch = { signal: job.signal, onProgress: (fraction: number) => report(DOWNLOAD_SHARE * fraction) };
    const path = await downloadMap(service, springName, folder, watch);
    const onProgress = ({ fraction }: Reading): void => report(DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * fraction);
    const reading = await context.jobs.run('game', 'mapArchive', path, { ...job, onProgress });
    return keepMap(context, { ...reading, layout: { ...reading.layout, springName } });
  } catch (error) {
    if (!(error instanceof UserError) || error.code === 'cancelled') throw error;
    throw new UserError(error.code, `${springName} could not be downloaded. ${error.message}`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function obtain(
  context: Context,
  springName: string,
  mayDownload: boolean,
  job: Job<Reading>,
): Promise<ImportedMap | undefined> {
  const imported = listMapRows(context.db).filter(({ origin }) => origin === 'imported');
  const row = mapNamed(
    imported.map((it) => ({ name: it.springName ?? it.name, hash: it.hash })),
    springName,
  );
  if (row) {
    const map = resolveMap(context, row);
    return { ref: mapRefOf(map), summary: describeLayout(map.layout), warnings: [] };
  }
  const service = mayDownload ? serviceAddress() : undefined;
  const file = await installedMapFile(context, springName);
  try {
    if (file) return await importMap(context, file, job);
  } catch (error) {
    // The install's copy may be damaged, and the service's sound.
    if (!service || !(error instanceof UserError) || error.code === 'cancelled') throw error;
  }
  return service && download(context, service, springName, job);
}

const underWay = new Map<string, Promise<unknown>>();
/** Downloads that failed or were cancelled. A replay that needs the same map a moment later goes on without it. */
const givenUp = new Set<string>();

const keyOf = (context: Context, springName: string): string => `${context.home} ${springName}`;

/**
 * The map of this very lobby name with its terrain: from the library, else the install, else the game's map service.
 * Undefined if it would have to be downloaded and may not be. `isAskedFor` is for a user who has asked for this download.
 */
export async function obtainMap(
  context: Context,
  springName: string,
  job: Job<Reading>,
  isAskedFor = false,
): Promise<ImportedMap | undefined> {
  const key = keyOf(context, springName);
  // A second request waits for the first, and then finds the map in the library.
  while (underWay.has(key)) {
    await Promise.race([underWay.get(key), new Promise((done) => job.signal.addEventListener('abort', done))]);
    if (job.signal.aborted) throw new UserError('cancelled', 'The download was cancelled.');
  }
  const mayDownload = isAskedFor || (downloadPolicy(context) === 'allowed' && !givenUp.has(key));
  const result = obtain(context, springName, mayDownload, job);
  underWay.set(
    key,
    result.catch(() => givenUp.add(key)).finally(() => underWay.delete(key)),
  );
  return result;
}

/** As `obtainMap`, even if an earlier try was given up. */
export function obtainMapAfresh(
  context: Context,
  springName: string,
  job: Job<Reading>,
): Promise<ImportedMap | undefined> {
  givenUp.delete(keyOf(context, springName));
  return obtainMap(context, springName, job);
}

const UNWATCHED: Job<Reading> = { signal: new AbortController().signal, onProgress() {} };

/** As `findMap`, but a map of the pool is taken from the install, or downloaded if the user has allowed that. */
export async function findOrObtainMap(context: Context, nameOrFile: string, job = UNWATCHED): Promise<GameMap> {
  let map: GameMap;
  try {
    map = await findMap(context, nameOrFile);
  } catch (error) {
    if (!(error instanceof UserError) || error.code !== 'not-at-hand') throw error;
    const obtained = await obtainMap(context, lobbyNameOf(nameOrFile), job);
    if (!obtained) throw error;
    return resolveMap(context, obtained.ref);
  }
  const { springName } = map.layout;
  if (map.terrain || !springName || mapRefOf(map).layout || downloadPolicy(context) !== 'allowed') return map;
  // Offline, the bundled layout still serves, and its times are marked as approximate.
  const obtained = await obtainMap(context, springName, job).catch((error) => {
    if (!(error instanceof UserError) || error.code === 'cancelled') throw error;
  });
  return obtained ? resolveMap(context, obtained.ref) : map;
}
