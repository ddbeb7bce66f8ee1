// The lobby's options that change an opening. Start resources are kept with each player: see `withStartResources`.
import { z } from 'zod';
import { matchSchema } from './match';
import type { GameData, Unit } from './units';

/** As the game's `multiplier_...` options. `resourceIncome` multiplies the three after it. */
export const MULTIPLIERS = [
  'resourceIncome',
  'metalExtraction',
  'energyProduction',
  'energyConversion',
  'buildPower',
  'buildDistance',
  'maxVelocity',
  'turnRate',
] as const;
export type Multiplier = (typeof MULTIPLIERS)[number];

export const QUICK_START_BUDGETS = ['none', 'small', 'normal', 'large'] as const;

/** The rate that `easyTax` fixes. */
const EASY_TAX = 0.3;

export const lobbySchema = z.object({
  /** Absent: as is usual on the map. */
  match: matchSchema.optional(),
  /** One that is left out is 1. */
  multipliers: z.partialRecord(z.enum(MULTIPLIERS), z.number().min(0.01).max(1000)).default({}),
  /** The share of overflow and gifts that is lost on the way. */
  tax: z.number().min(0).max(0.99).default(0),
  /** Fixes the tax, and stuns builders and economy buildings that are given away. */
  easyTax: z.boolean().default(false),
  quickStart: z.enum(QUICK_START_BUDGETS).default('none'),
  /** Quick start's discount on each player's first factory, which can be had without a budget. */
  factoryDiscount: z.boolean().default(false),
});
export type Lobby = z.infer<typeof lobbySchema>;

export const DEFAULT_LOBBY: Lobby = lobbySchema.parse({});

export const taxOf = (lobby: Lobby): number => (lobby.easyTax ? EASY_TAX : lobby.tax);

/** The figures as the lobby changes them, but for turbines, whose output is the wind's. The same object if none is set. */
export function withMultipliers(data: GameData, multipliers: Lobby['multipliers']): GameData {
  if (Object.values(multipliers).every((factor) => factor === 1)) return data;
  const by = (name: Multiplier): number => multipliers[name] ?? 1;
  const metal = by('resourceIncome') * by('metalExtraction');
  const energy = by('resourceIncome') * by('energyProduction');
  const agility = 1 + (by('maxVelocity') - 1) / 2;
  const multiplied = (unit: Unit): Unit => {
    const makesEnergy = unit.energyMake + unit.windGenerator + unit.tidalGenerator > 0 || unit.energyUpkeep < 0;
    return {
      ...unit,
      extractsMetal: unit.extractsMetal * metal,
      metalStorage: unit.metalStorage * (unit.extractsMetal > 0 ? metal : 1),
      energyMake: unit.energyMake * energy,
      energyUpkeep: unit.energyUpkeep * (unit.energyUpkeep < 0 ? energy : 1),
      tidalGenerator: unit.tidalGenerator * energy,
      energyStorage: unit.energyStorage * (makesEnergy ? energy : 1),
      converterEfficiency: unit.converterEfficiency * by('resourceIncome') * by('energyConversion'),
      buildPower: unit.buildPower * by('buildPower'),
      reclaimPower: unit.reclaimPower * by('buildPower'),
      buildDistance: unit.buildDistance * by('buildDistance'),
      speed: unit.speed * by('maxVelocity'),
      acceleration: unit.acceleration * agility,
      braking: unit.braking * agility,
      turnRate: unit.turnRate * by('turnRate'),
    };
  };
  return { ...data, units: new Map([...data.units].map(([id, unit]) => [id, multiplied(unit)])) };
}
