import { CELL } from '../../../../../shared/bar/geometry';
import {
  BASIC_EXTRACTION,
  type GameData,
  isArmy,
  isMobile,
  isTurret,
  type Unit,
} from '../../../../../shared/bar/units';
import { FRAME } from './rules';

const RADIANS_PER_TURN_UNIT = (2 * Math.PI) / 65536;

/** An index into a world's `types`. */
export type TypeId = number & { readonly isType: true };

/** A unit's figures as the simulator uses them: one shape for all, in seconds, elmos and radians. */
export class UnitType {
  readonly index: TypeId;
  readonly unit: Unit;
  readonly metal: number;
  readonly energy: number;
  readonly work: number;
  readonly power: number;
  readonly reclaimPower: number;
  readonly range: number;
  readonly radius: number;
  /** Half the footprint, when facing south. */
  readonly halfX: number;
  readonly halfZ: number;
  readonly metalMake: number;
  readonly energyMake: number;
  readonly upkeep: number;
  /** As a multiple of a basic extractor. */
  readonly extraction: number;
  readonly turbines: number;
  readonly tidal: number;
  readonly converterCapacity: number;
  readonly converterMetal: number;
  readonly metalStorage: number;
  readonly energyStorage: number;
  readonly armyValue: number;
  readonly speed: number;
  readonly acceleration: number;
  readonly braking: number;
  readonly turnRate: number;
  /** It stands still to turn while further off course than this. */
  readonly turnInPlaceAngle: number;
  readonly mobile: boolean;
  readonly flies: boolean;
  readonly isBot: boolean;
  readonly isFactory: boolean;
  readonly isTurret: boolean;
  readonly isCommander: boolean;
  readonly isAdvanced: boolean;

  constructor(index: TypeId, unit: Unit, data: GameData) {
    this.index = index;
    this.unit = unit;
    this.metal = Math.max(0, unit.metalCost);
    this.energy = Math.max(0, unit.energyCost);
    this.work = Math.max(1, unit.buildTime);
    this.power = Math.max(0, unit.buildPower);
    this.reclaimPower = Math.max(0, unit.reclaimPower);
    this.range = Math.max(0, unit.buildDistance);
    this.radius = Math.max(0, unit.radius);
    this.halfX = (unit.footprintX * CELL) / 2;
    this.halfZ = (unit.footprintZ * CELL) / 2;
    this.metalMake = Math.max(0, unit.metalMake);
    this.energyMake = Math.max(0, unit.energyMake) + Math.max(0, -unit.energyUpkeep);
    this.upkeep = Math.max(0, unit.energyUpkeep);
    this.extraction = Math.max(0, unit.extractsMetal) / BASIC_EXTRACTION;
    this.turbines = unit.windGenerator > 0 ? 1 : 0;
    this.tidal = Math.max(0, unit.tidalGenerator);
    this.converterCapacity = Math.max(0, unit.converterCapacity);
    this.converterMetal = this.converterCapacity * Math.max(0, unit.converterEfficiency);
    this.metalStorage = Math.max(0, unit.metalStorage);
    this.energyStorage = Math.max(0, unit.energyStorage);
    this.armyValue = isArmy(unit) ? this.metal : 0;
    this.speed = unit.speed;
    this.acceleration = unit.acceleration > 0 ? unit.acceleration / FRAME ** 2 : Infinity;
    this.braking = unit.braking > 0 ? unit.braking / FRAME ** 2 : Infinity;
    this.turnRate = unit.turnRate > 0 && !unit.canFly ? (unit.turnRate * RADIANS_PER_TURN_UNIT) / FRAME : Infinity;
    this.turnInPlaceAngle = ((unit.turnInPlaceAngle ?? (unit.isCommander ? 140 : 90)) * Math.PI) / 180;
    this.mobile = isMobile(unit);
    this.flies = unit.canFly;
    this.isBot = data.movementClasses[unit.movementClass ?? '']?.kind === 'bot';
    this.isFactory = unit.isFactory;
    this.isTurret = isTurret(unit);
    this.isCommander = unit.isCommander;
    this.isAdvanced = unit.techLevel > 1;
  }
}

type UnitTypes = { list: UnitType[]; byId: Map<string, UnitType> };

const typesByData = new WeakMap<GameData, UnitTypes>();

export function unitTypesOf(data: GameData): UnitTypes {
  let types = typesByData.get(data);
  if (!types) {
    const list = [...data.units.values()].map((unit, index) => new UnitType(index as TypeId, unit, data));
    types = { list, byId: new Map(list.map((type) => [type.unit.id, type])) };
    typesByData.set(data, types);
  }
  return types;
}
