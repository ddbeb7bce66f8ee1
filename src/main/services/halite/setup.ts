import { randomInt } from 'node:crypto';
import { UserError } from '../../../shared/errors';
import { CONSTANTS, type Constants, constantsFor, MAX_SEED, type MapType } from '../../../shared/halite/constants';
import type { HaliteMap } from '../../../shared/halite/game';
import { generateMap, sideForSeed } from '../../engine/halite/map-generator';
import { readConstants } from '../../formats/halite/constants';
import { type Origin, parseSnapshot } from '../../formats/halite/snapshot';
import { parseBoundedJson } from '../../formats/json';
import { naming, readTextFile } from '../core/files';
import type { GameSetup } from './referee';

export type MapChoice = { seed?: number; width?: number; height?: number; players: number; mapType?: MapType };
export type GameChoice = MapChoice & { turnLimit?: number; strict?: boolean; fromSnapshot?: string; timeout: boolean };

export async function readConstantsFile(path: string | undefined): Promise<Constants> {
  if (path === undefined) return CONSTANTS;
  const text = await readTextFile(path);
  const constants = await naming(path, () => readConstants(parseBoundedJson(text, 'The file'), 'The file'));
  if (constants.CAPTURE_ENABLED)
    throw new UserError('invalid', `${path}: capturing ships was dropped before the contest, and is not played here.`);
  return constants;
}

/** What is left out is chosen as the official engine does. */
export function chooseMap(choice: MapChoice, constants = CONSTANTS): { seed: number; map: HaliteMap } {
  const { seed = randomInt(MAX_SEED), players, mapType: type } = choice;
  const { width = sideForSeed(seed), height = sideForSeed(seed) } = choice;
  return { seed, map: generateMap({ seed, width, height, players, type }, constants) };
}

export function setUpGame(bots: string[], choice: GameChoice, base = CONSTANTS): GameSetup & { origin: Origin } {
  const { turnLimit, strict, fromSnapshot, timeout } = choice;
  const most = Math.min(base.MAX_PLAYERS, CONSTANTS.MAX_PLAYERS);
  if (bots.length > most) throw new UserError('usage', `At most ${most} bots can play.`);
  const snapshot = fromSnapshot ? parseSnapshot(fromSnapshot) : undefined;
  const origin = snapshot?.origin ?? {
    generator: choice.mapType ?? 'fractal',
    players: Math.max(choice.players, bots.length),
    seed: choice.seed ?? randomInt(MAX_SEED),
  };
  const { seed, players } = origin;
  const { map } = snapshot ?? chooseMap({ ...choice, players, seed }, base);
  if (map.shipyards.length < bots.length)
    throw new UserError('usage', `The snapshot is of ${map.shipyards.length} players, not ${bots.length}.`);
  const limited = turnLimit === undefined ? base : { ...base, MIN_TURNS: turnLimit, MAX_TURNS: turnLimit };
  const constants = {
    ...constantsFor(map, limited),
    DEFAULT_MAP_WIDTH: sideForSeed(seed),
    DEFAULT_MAP_HEIGHT: sideForSeed(seed),
    STRICT_ERRORS: strict ?? base.STRICT_ERRORS,
  };
  const seated = { ...map, shipyards: map.shipyards.slice(0, bots.length) };
  return { bots, origin, seed, constants, map: seated, start: snapshot?.start.slice(0, bots.length), timed: timeout };
}
