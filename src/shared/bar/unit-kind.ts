import { type GameData, isExtractor, isMobile, isTurret, type Unit } from './units';

type Chassis = 'bot' | 'vehicle' | 'aircraft' | 'ship' | 'hover';

/** What a unit is for, as a player would say. It is read from the figures, so it holds for any data version. */
export type UnitKind =
  | 'extractor'
  | 'solar'
  | 'wind'
  | 'tidal'
  | 'geothermal'
  | 'fusion'
  | 'converter'
  | 'metalStorage'
  | 'energyStorage'
  | `${Chassis}Factory`
  | 'turret'
  | 'defence'
  | 'utility'
  | 'wall'
  | 'commander'
  | 'constructor'
  | Chassis;

/** Below these, what a building makes or stores is a side effect. */
const LEAST_PLANT_OUTPUT = 20;
const LEAST_STORAGE = 2000;

/** Elmos of water that nothing fords. */
const SEA_FLOOR = 100;

const CHASSIS_OF_CLASS = { bot: 'bot', tank: 'vehicle', hover: 'hover', ship: 'ship' } as const;

function chassisOf(unit: Unit, data: GameData): Chassis {
  if (unit.canFly) return 'aircraft';
  return CHASSIS_OF_CLASS[data.movementClasses[unit.movementClass ?? '']?.kind ?? 'bot'];
}

function economyKind(unit: Unit): UnitKind | undefined {
  if (isExtractor(unit)) return 'extractor';
  if (unit.needsGeo) return 'geothermal';
  if (unit.windGenerator > 0) return 'wind';
  if (unit.tidalGenerator > 0) return 'tidal';
  if (unit.converterCapacity > 0) return 'converter';
  if (unit.armed) return undefined;
  if (unit.energyMake - unit.energyUpkeep >= LEAST_PLANT_OUTPUT) return unit.techLevel > 1 ? 'fusion' : 'solar';
  if (unit.metalStorage >= LEAST_STORAGE) return 'metalStorage';
  return unit.energyStorage >= LEAST_STORAGE ? 'energyStorage' : undefined;
}

export function unitKind(unit: Unit, data: GameData): UnitKind {
  if (unit.isCommander) return 'commander';
  if (isMobile(unit)) return unit.buildOptions.length > 0 ? 'constructor' : chassisOf(unit, data);
  if (unit.isFactory) {
    const product = data.units.get(unit.buildOptions[0]);
    return `${product ? chassisOf(product, data) : 'bot'}Factory`;
  }
  const economy = economyKind(unit);
  if (economy) return economy;
  if (isTurret(unit)) return 'turret';
  if (unit.armed) return 'defence';
  return /teeth|wall/i.test(unit.name) ? 'wall' : 'utility';
}

export const needsWater = (unit: Unit): boolean => (unit.minWaterDepth ?? 0) > 0;

/** Drives or walks on the sea floor. */
export function isAmphibious({ movementClass = '' }: Unit, data: GameData): boolean {
  const { kind, maxWaterDepth = 0 } = data.movementClasses[movementClass] ?? {};
  return (kind === 'bot' || kind === 'tank') && maxWaterDepth >= SEA_FLOOR;
}
