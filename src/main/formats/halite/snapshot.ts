import { UserError } from '../../../shared/errors';
import { MAP_TYPES } from '../../../shared/halite/constants';
import { type Cell, type HaliteMap, type Position, placeOf, type Start } from '../../../shared/halite/game';
import { ENGINE_VERSION } from './write-replay';

/** What the map was made from. It may be for more `players` than took part. */
export type Origin = { generator: string; players: number; seed: number };

/** A position on one line, as the official engine's `final_snapshot`. */
export function makeSnapshot({ width, height, halite, players }: Position, origin: Origin): string {
  const place = (cell: Cell): string => Object.values(placeOf(cell, width)).join('-');
  const list = (items: (string | number)[]): string => items.map((item) => `${item},`).join('');
  const fields = players.flatMap(({ id, bank, shipyard, dropoffs, ships }) => [
    id,
    bank,
    list([place(shipyard), ...dropoffs.map((dropoff) => `${dropoff.id}-${place(dropoff.cell)}`)]),
    list(ships.map((ship) => `${ship.id}-${place(ship.cell)}-${ship.cargo}`)),
  ]);
  const map = [origin.generator, width, height, origin.players, origin.seed].join();
  return `${[ENGINE_VERSION, map, list([...halite]), ...fields].join(';')};`;
}

export type Snapshot = { origin: Origin; map: HaliteMap; start: Start };

function expect(holds: boolean, part: string): void {
  if (!holds) throw new UserError('invalid', `The snapshot is cut short or damaged, at ${part}.`);
}

/** A list such as `3-12-7,4-13-7,`, whose entries each hold `length` numbers. */
function recordsOf(list: string, length: number, part: string): number[][] {
  const entries = list.split(',').filter(Boolean);
  const records = entries.map((entry) => entry.split('-'));
  expect(
    records.every((record) => record.length === length && record.every((text) => /^\d{1,10}$/.test(text))),
    part,
  );
  return records.map((record) => record.map(Number));
}

export function parseSnapshot(text: string): Snapshot {
  const [, header = '', cells = '', ...fields] = text.trim().split(';');
  const [width, height, players, seed] = recordsOf(header.replace(/^[^,]*/, ''), 1, 'its header').flat();
  const halite = Int32Array.from(recordsOf(cells, 1, 'its map').flat());
  expect(seed !== undefined && halite.length === width * height, 'its map');
  const seated = (fields.length - 1) / 4;
  expect(Number.isInteger(seated) && seated > 0 && seated <= players && fields.at(-1) === '', 'its players');
  const shipyards: Cell[] = [];
  const start: Start = [];
  for (let index = 0; index < seated; index++) {
    const [typedId, bank, bases, ships] = fields.slice(4 * index);
    const [id, part] = [Number(typedId), `player ${typedId}`];
    const cellAt = (x: number, y: number): Cell => {
      expect(x < width && y < height, part);
      return y * width + x;
    };
    expect(/^\d+$/.test(typedId) && id < seated && !start[id] && /^\d{1,9}$/.test(bank), part);
    // The shipyard comes first, and has no id.
    const [shipyard, ...dropoffs] = recordsOf(`0-${bases}`, 3, part).map(([, x, y]) => cellAt(x, y));
    const fleet = recordsOf(ships, 4, part).map(([, x, y, cargo]) => ({ cell: cellAt(x, y), cargo }));
    shipyards[id] = shipyard;
    halite[shipyard] = 0;
    start[id] = { bank: Number(bank), dropoffs, ships: fleet };
  }
  const generator = MAP_TYPES.find((type) => header.startsWith(`${type},`)) ?? 'fractal';
  return { origin: { generator, players, seed }, map: { width, height, halite, shipyards }, start };
}
