// Who else is in the game, and which spots a player has chosen.
import { z } from 'zod';
import { distance } from './geometry';
import { type MapLayout, type Point, pointSchema } from './map';

const MATCH_KINDS = ['duel', 'teams'] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

const starts = z.array(pointSchema).max(256);

export const matchSchema = z.object({
  /** In a duel each player of the plan faces one enemy. With teams, every start of the map is taken. */
  kind: z.enum(MATCH_KINDS),
  /** Set by hand: where those start who are not in the plan. */
  others: z.object({ allies: starts, enemies: starts }).optional(),
});
export type Match = z.infer<typeof matchSchema>;
export type Others = NonNullable<Match['others']>;

const deposits = z.array(pointSchema).max(6000);

/** Spots and vents are named by position, so a choice outlasts edits to the map. */
export const spotChoiceSchema = z.object({
  /** `nearest`: those that the player reaches first. `listed`: no spots but those in `add`, and the nearest vents. */
  base: z.enum(['nearest', 'listed', 'all']),
  add: deposits,
  drop: deposits,
});
export type SpotChoice = z.infer<typeof spotChoiceSchema>;

export const NEAREST_SPOTS: SpotChoice = { base: 'nearest', add: [], drop: [] };
export const ALL_SPOTS: SpotChoice = { base: 'all', add: [], drop: [] };

/** A chosen position names the spot or vent within this distance. */
export const SAME_DEPOSIT = 16;
/** Someone who starts this near to a start has taken it. */
export const SAME_START = 256;
/** Duel maps name up to ten starts; maps of 16 by 16 and more are played in teams. */
const TEAM_STARTS = 12;
const LARGE_MAP = { starts: 8, area: 8192 ** 2 };

/** Teams where the map names roles, or has the starts and the room for them. Undefined if it has no second start. */
export function usualKind({ startPositions, width, height }: MapLayout): MatchKind | undefined {
  if (startPositions.length < 2) return undefined;
  const needed = width * height >= LARGE_MAP.area ? LARGE_MAP.starts : TEAM_STARTS;
  return startPositions.length >= needed || startPositions.some(({ role }) => role) ? 'teams' : 'duel';
}

const pointOf = ({ x, z }: Point): Point => ({ x, z });

export function nearestTo<Place extends Point>(point: Point, places: readonly Place[]): Place | undefined {
  return places.toSorted((a, b) => distance(a, point) - distance(b, point))[0];
}

/** The starts on home's side, and the rest. Where the map names no sides, they are halved along their longest span. */
export function sidesOf({ startPositions: all }: MapLayout, home: Point): Others {
  const own = nearestTo(home, all);
  if (!own) return { allies: [], enemies: [] };
  let allies = all.filter(({ side }) => side === own.side);
  if (allies.length === all.length && all.length > 1) {
    const spans = all.flatMap((a) => all.map((b) => ({ a, b, length: distance(a, b) })));
    const { a, b } = spans.reduce((longest, span) => (span.length > longest.length ? span : longest));
    const along = (point: Point): number => distance(point, a) - distance(point, b);
    const sorted = all.toSorted((first, second) => along(first) - along(second));
    const half = sorted.length >> 1;
    allies = sorted.indexOf(own) < half ? sorted.slice(0, half) : sorted.slice(half);
  }
  return {
    allies: all.filter((start) => allies.includes(start)).map(pointOf),
    enemies: all.filter((start) => !allies.includes(start)).map(pointOf),
  };
}

/** Where everyone starts who is not in the plan, given the starts of those who are. */
export function othersOf(layout: MapLayout, match: Match | undefined, homes: readonly Point[]): Others {
  const isFree = (start: Point): boolean => homes.every((home) => distance(home, start) > SAME_START);
  if (match?.others)
    return { allies: match.others.allies.filter(isFree), enemies: match.others.enemies.filter(isFree) };
  const kind = match?.kind ?? usualKind(layout);
  if (!kind) return { allies: [], enemies: [] };
  const opposite = ({ x, z }: Point): Point => ({ x: layout.width - x, z: layout.height - z });
  const sides = sidesOf(layout, homes[0]);
  const theirs = sides.enemies.length > 0 ? sides.enemies : homes.map(opposite);
  const enemies = theirs.filter(isFree);
  if (kind === 'duel') {
    const facing: Point[] = [];
    for (const home of homes) {
      const free = enemies.filter((start) => !facing.includes(start));
      const start = nearestTo(opposite(home), free);
      if (start) facing.push(start);
    }
    return { allies: [], enemies: facing };
  }
  // A player who starts between the map's starts stands in for the nearest.
  const taken = homes.map((home) => nearestTo(home, [...sides.allies, ...theirs]));
  const isLeft = (start: Point): boolean => !taken.includes(start) && isFree(start);
  return { allies: sides.allies.filter(isLeft), enemies: enemies.filter(isLeft) };
}
