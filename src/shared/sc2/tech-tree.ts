export const RACES = ['terran', 'protoss', 'zerg'] as const;
export type Race = (typeof RACES)[number];

/** How tech trees and logs spell each race. */
export const RACE_CODES = { terran: 'Terr', protoss: 'Prot', zerg: 'Zerg' } as const;

/** What a build does to its producer. */
export const PRODUCTION_STATES = ['occupied', 'not_occupied', 'consumed_at_start', 'consumed_at_end'] as const;
export type ProductionState = (typeof PRODUCTION_STATES)[number];

/** A row of the tech tree, in the table's own units. */
export type TechRow = {
  id: string;
  race: Race;
  structure: boolean;
  /** Any one of these builds it. */
  producers: string[];
  production: ProductionState;
  /** Any one of these must exist. */
  dependencies: string[];
  minerals: number;
  vespene: number;
  buildTime: number;
  supplyCost: number;
  supplyProvided: number;
  unitsProduced: number;
  /** Builds that it runs at once as a producer. */
  slots: number;
  startEnergy: number;
  maxEnergy: number;
};

export type TechTree = TechRow[];

/** `Terran`, `terran` and `Terr` all name the same race. */
export function raceNamed(name: string): Race | undefined {
  const typed = name.trim().toLowerCase();
  return RACES.find((race) => race === typed || RACE_CODES[race].toLowerCase() === typed);
}
