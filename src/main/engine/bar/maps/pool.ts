import pool from '../../../../../resources/maps/pool.json' with { type: 'json' };
import type { MapLayout, StartBox, StartPosition } from '../../../../shared/bar/map';
import { mapOfAnyVersion } from '../../../../shared/bar/map-names';
import { BOX_SCALE, type PoolMap } from '../../../../shared/bar/map-pool';
import { startsFromBoxes } from '../../../../shared/bar/map-starts';

/** By name, and the newest version of a map first. */
export const MAP_POOL: PoolMap[] = pool;

/** Lobby names alone tell maps apart: the pool's "Red Comet" is a remake of the map of that name. */
const BY_LOBBY_NAME = MAP_POOL.map((entry) => ({ name: entry.springName, entry }));

function poolMapOf({ name, springName }: Pick<MapLayout, 'name' | 'springName'>): PoolMap | undefined {
  return mapOfAnyVersion(BY_LOBBY_NAME, springName ?? name)?.entry;
}

export function startBoxesOf({ startBoxes }: PoolMap, { width, height }: MapLayout): StartBox[] {
  const scaled = (share: number, side: number): number => Math.round((share * side) / BOX_SCALE);
  return startBoxes.map(({ x1, z1, x2, z2 }) => ({
    x1: scaled(x1, width),
    z1: scaled(z1, height),
    x2: scaled(x2, width),
    z2: scaled(z2, height),
  }));
}

/** The file's starts that lie in a box, each with its side. A box that holds none gets starts of our choosing. */
function startsWithin(layout: MapLayout, boxes: StartBox[]): StartPosition[] {
  return boxes.flatMap((box, side) => {
    const inside = layout.startPositions.filter(({ x, z }) => x >= box.x1 && x <= box.x2 && z >= box.z1 && z <= box.z2);
    return (inside.length > 0 ? inside : startsFromBoxes(layout.metalSpots, [box])).map((start) => ({
      ...start,
      side,
    }));
  });
}

/** A map as read from its file, which holds no boxes or roles, with those that the lobby has for it. */
export function withPoolStarts(layout: MapLayout): MapLayout {
  const entry = poolMapOf(layout);
  if (!entry || entry.startBoxes.length === 0) return layout;
  const startBoxes = startBoxesOf(entry, layout);
  const fixed = entry.startPositions;
  // Another version of the map may be of another size.
  const fits = fixed.length > 0 && fixed.every(({ x, z }) => x <= layout.width && z <= layout.height);
  return { ...layout, startBoxes, startPositions: fits ? fixed : startsWithin(layout, startBoxes) };
}
