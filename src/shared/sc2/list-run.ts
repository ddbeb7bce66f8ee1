import { z } from 'zod';
import { LIMITS } from '../limits';
import type { ListFault } from './build-list';
import type { Ability, Log } from './log';
import { RACES } from './tech-tree';

export const MAX_LIST_CHARACTERS = 100_000;
export const MAX_BOOSTS = 7;

/** A build list as the app keeps it in the library. */
export const buildListSchema = z.object({
  name: z.string().max(LIMITS.nameLength),
  race: z.enum(RACES),
  text: z.string().max(MAX_LIST_CHARACTERS).default(''),
  abilities: z.boolean().default(true),
  /** Who chooses producers, the worker split and casts. */
  policy: z.enum(['reference', 'optimizer']).default('reference'),
  /** Read only by the optimiser's policy. */
  boosts: z.record(z.string(), z.array(z.int().min(0).max(MAX_BOOSTS))).default({}),
  supplyCap: z.int().min(1).optional(),
});
export type BuildList = z.infer<typeof buildListSchema>;

export type Obstacle = 'dependency' | 'producer' | 'geyser-limit' | 'supply' | 'vespene' | 'minerals';

export type TimedBuild = {
  line: number;
  unit: string;
  role: 'worker' | 'structure' | 'unit';
  /** Such as "Barracks 2". A building keeps its name through morphs and add-ons; units go by their kind. */
  producer: string;
  start: number;
  end: number;
  /** What held it back last, if it could not start at once. */
  waitedFor?: Obstacle;
};

export type TimedCast = { ability: Ability; start: number; end: number; target: string };

/** One value for each second from 0. */
export type Samples = Record<'minerals' | 'vespene' | 'supply' | 'supplyUsed' | 'onMinerals' | 'onVespene', number[]>;

/** A list as played. With a fault, the rest describes the items before it, and the log says "invalid". */
export type ListRun = {
  fault?: ListFault;
  log: Log;
  finish: number;
  builds: TimedBuild[];
  casts: TimedCast[];
  samples: Samples;
  /** By unit, why it could not be appended to the valid items. */
  unavailable: Record<string, string>;
};
