import { z } from 'zod';
import { parseWith, UserError } from '../../../shared/errors';
import { CONSTANTS, MOST_TURNS } from '../../../shared/halite/constants';
import {
  type Cell,
  DIRECTIONS,
  type Frame,
  type GameEvent,
  type Replay,
  type Start,
} from '../../../shared/halite/game';
import { MAX_REPLAY_BYTES } from '../../../shared/halite/limits';
import { parseBoundedJson } from '../json';
import { decodeText } from '../text';
import { readConstants } from './constants';
import { isZstd, unpack } from './zstd';

const LIMITS = { bytes: MAX_REPLAY_BYTES, values: 8_000_000, records: 2_000_000, list: 100_000 };
const MOST_SQUARES = 256;
const WHAT = 'The replay';

const whole = z.int32().min(0);
const side = whole.min(1).max(MOST_SQUARES);
const place = z.object({ x: whole, y: whole });

// Long lists are checked an entry at a time, so that the first flaw ends the work.
const outline = z.object({
  REPLAY_FILE_VERSION: z.literal(3, 'Only version 3 is read; beta replays follow other rules'),
  GAME_CONSTANTS: z.unknown(),
  map_generator_seed: z.uint32(),
  players: z
    .array(z.object({ player_id: whole, name: z.string().max(1000), factory_location: place }))
    .min(1)
    .max(CONSTANTS.MAX_PLAYERS),
  production_map: z.object({ width: side, height: side, grid: z.array(z.unknown()) }),
  full_frames: z
    .array(z.unknown())
    .min(2)
    .max(MOST_TURNS + 2, `The limit is ${MOST_TURNS} turns`),
  game_statistics: z.object({
    player_statistics: z.array(
      z.object({
        player_id: whole,
        rank: whole,
        final_production: whole,
        last_turn_alive: whole.default(0),
        random_id: z.uint32().default(0),
      }),
    ),
  }),
});

const byId = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(z.string().regex(/^\d{1,9}$/), value);

const frameSchema = z.object({
  entities: byId(byId(place.extend({ energy: whole, is_inspired: z.boolean() }))),
  moves: byId(
    z.array(
      z.discriminatedUnion('type', [
        z.object({ type: z.literal('m'), id: whole, direction: z.enum(DIRECTIONS) }),
        z.object({ type: z.literal('c'), id: whole }),
        z.object({ type: z.literal('g') }),
      ]),
    ),
  ),
  events: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.enum(['spawn', 'construct']), location: place, id: whole, owner_id: whole }),
      z.object({ type: z.literal('shipwreck'), location: place, ships: z.array(whole) }),
    ]),
  ),
  cells: z.array(place.extend({ production: whole })),
  energy: byId(z.int32()),
  deposited: byId(whole),
});

type Bounds = { width: number; height: number; players: number[] };

function flaw(what: string, cause: string): never {
  throw new UserError('invalid', `${what} is not valid: ${cause}.`);
}

function cellAt({ x, y }: { x: number; y: number }, { width, height }: Bounds, what: string): Cell {
  return x < width && y < height ? y * width + x : flaw(what, `the square ${x}, ${y} is off the map`);
}

function readFrame(json: unknown, index: number, bounds: Bounds): Frame {
  const what = `Frame ${index} of the replay`;
  const { entities, moves, events, cells, energy, deposited } = parseWith(frameSchema, json, what);
  const { players } = bounds;
  const player = (id: number): number => players[id] ?? flaw(what, `there is no player ${id}`);
  return {
    ships: Object.entries(entities).flatMap(([owner, ships]) =>
      Object.entries(ships).map(([id, ship]) => ({
        id: Number(id),
        owner: player(Number(owner)),
        cell: cellAt(ship, bounds, what),
        cargo: ship.energy,
        inspired: ship.is_inspired,
      })),
    ),
    commands: players.map((id) => moves[id] ?? null),
    events: events.map((event): GameEvent => {
      const cell = cellAt(event.location, bounds, what);
      if (event.type === 'shipwreck') return { type: event.type, cell, ships: event.ships };
      return { type: event.type, cell, id: event.id, owner: player(event.owner_id) };
    }),
    cells: cells.map((changed) => ({ cell: cellAt(changed, bounds, what), halite: changed.production })),
    banks: players.map((id) => energy[id] ?? flaw(what, `player ${id} has no bank`)),
    deposited: players.map((id) => deposited[id] ?? 0),
  };
}

function readHalite(grid: unknown[], { width, height }: Bounds): Int32Array {
  if (grid.length !== height) flaw(WHAT, `its map has ${grid.length} rows, not ${height}`);
  const row = z.array(z.object({ energy: whole })).length(width);
  const cells = grid.flatMap((json, y) => parseWith(row, json, `Row ${y} of the replay's map`));
  return Int32Array.from(cells, ({ energy }) => energy);
}

/** A game resumed from a snapshot lists its map and bases in frame 0. */
function startOf({ banks, events }: Frame, first: Frame): Start {
  return banks.map((bank, id) => ({
    bank,
    dropoffs: events.flatMap((event) => (event.type === 'construct' && event.owner === id ? [event.cell] : [])),
    ships: first.ships.filter(({ owner }) => owner === id),
  }));
}

/** An `.hlt` file, packed with zstd or plain. */
export async function parseReplay(bytes: Uint8Array): Promise<Replay> {
  const text = decodeText(isZstd(bytes) ? await unpack(bytes, WHAT, MAX_REPLAY_BYTES) : bytes);
  if (!/^\s*\{/.test(text) || !text.includes('"GAME_CONSTANTS"'))
    throw new UserError('foreign', 'This is not a Halite III replay.');
  const file = parseWith(outline, parseBoundedJson(text, WHAT, undefined, LIMITS), WHAT);
  const { width, height, grid } = file.production_map;
  const bounds = { width, height, players: [...file.players.keys()] };
  const inOrder = <Entry extends { player_id: number }>(list: Entry[]): Entry[] =>
    bounds.players.map((id) => list.find((entry) => entry.player_id === id) ?? flaw(WHAT, `player ${id} is missing`));
  const players = inOrder(file.players);
  const shipyards = players.map(({ factory_location }) => cellAt(factory_location, bounds, WHAT));
  const map = { width, height, halite: readHalite(grid, bounds), shipyards };
  const frames = file.full_frames.map((json, index) => readFrame(json, index, bounds));
  const [opening, first] = frames;
  for (const { cell, halite } of opening.cells) map.halite[cell] = halite;
  return {
    seed: file.map_generator_seed,
    constants: readConstants(file.GAME_CONSTANTS, "The replay's GAME_CONSTANTS"),
    map,
    start: opening.cells.length > 0 ? startOf(opening, first) : undefined,
    names: players.map(({ name }) => name),
    frames: frames.slice(1, -1),
    finalShips: frames[frames.length - 1].ships,
    standings: inOrder(file.game_statistics.player_statistics).map((player) => ({
      rank: player.rank,
      score: player.final_production,
      lastTurnAlive: player.last_turn_alive,
      randomId: player.random_id,
    })),
  };
}
