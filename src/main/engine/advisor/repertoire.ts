// Which of a builder's options is the right one of its kind on this map.
import { inMetal, paybackOf, type Yields, yieldsOf } from '../../../shared/payback';
import { isActor, isExtractor, isMobile, isTurret, type Unit } from '../../../shared/units';
import { least } from '../placement/walker';
import type { World } from '../sim/world';

export const FACTORY_KINDS = ['bot', 'tank', 'hover', 'air'] as const;
export type FactoryKind = (typeof FACTORY_KINDS)[number];

/** Wind counts for its mean less this share of the way down to its minimum, for the risk of a lull. */
const LULL_DISCOUNT = 0.2;
/** A solar collector can be built anywhere, even in a stall, so what is much dearer is never the answer. */
const DEAREST_OVER_SOLAR = 1.5;

export class Repertoire {
  /** What a turbine can be counted on for. */
  readonly safeWind: number;
  private readonly options = new Map<Unit, Unit[]>();
  private readonly rankedGenerators = new Map<Unit, Unit[]>();
  private readonly yields: Yields;

  constructor(private readonly world: World) {
    const { meanWind, wind, map } = world;
    const isSteady = wind.nextStep(0) === Infinity;
    this.safeWind = isSteady
      ? meanWind
      : meanWind - LULL_DISCOUNT * (meanWind - Math.min(meanWind, map.layout.wind.min));
    this.yields = yieldsOf(map.layout, this.safeWind);
  }

  /** Without terrain it is not known where the water is, so nothing is put on it unasked. */
  private optionsOf(builder: Unit): Unit[] {
    const { data, map } = this.world;
    const options =
      this.options.get(builder) ??
      builder.buildOptions
        .flatMap((id) => data.units.get(id) ?? [])
        .filter((unit) => map.terrain || !unit.minWaterDepth || isMobile(unit));
    this.options.set(builder, options);
    return options;
  }

  private cheapest(builder: Unit, test: (unit: Unit) => boolean): Unit | undefined {
    return least(
      this.optionsOf(builder).filter(test),
      (unit) => inMetal(unit.metalCost, unit.energyCost) + (unit.minWaterDepth ? 1e6 : 0),
    );
  }

  energyOf(unit: Unit): number {
    return paybackOf(unit, this.yields)?.energy ?? 0;
  }

  /** Best first: energy for the metal and the building time that it takes. */
  generators(builder: Unit): Unit[] {
    const ranked = this.rankedGenerators.get(builder) ?? this.rankGenerators(builder);
    this.rankedGenerators.set(builder, ranked);
    return ranked;
  }

  private rankGenerators(builder: Unit): Unit[] {
    const price = (unit: Unit): number =>
      (inMetal(unit.metalCost, unit.energyCost) + unit.buildTime / 100) / this.energyOf(unit);
    const ranked = this.optionsOf(builder)
      .filter(
        (unit) => !isMobile(unit) && !unit.needsGeo && !isExtractor(unit) && !unit.armed && this.energyOf(unit) > 0,
      )
      .sort((a, b) => price(a) - price(b));
    const solar = ranked.find((unit) => unit.energyCost === 0);
    return ranked.filter((unit) => !solar || price(unit) < price(solar) * DEAREST_OVER_SOLAR);
  }

  converter(builder: Unit): Unit | undefined {
    return this.cheapest(builder, (unit) => unit.converterCapacity > 0);
  }

  extractor(builder: Unit): Unit | undefined {
    return this.cheapest(builder, isExtractor);
  }

  turret(builder: Unit): Unit | undefined {
    return this.cheapest(builder, isTurret);
  }

  storage(builder: Unit, kind: 'metalStorage' | 'energyStorage'): Unit | undefined {
    return this.cheapest(builder, (unit) => unit[kind] >= 3000 && this.energyOf(unit) === 0 && !isActor(unit));
  }

  /** What the factory makes that can build an extractor of the factory's own tech level. */
  constructorOf(factory: Unit): Unit | undefined {
    return this.cheapest(
      factory,
      (unit) =>
        isMobile(unit) &&
        !unit.armed &&
        this.optionsOf(unit).some((option) => isExtractor(option) && option.techLevel === factory.techLevel),
    );
  }

  /** A factory of this tech level, whose constructors are of this kind if one is asked for. */
  factory(builder: Unit, techLevel: number, kind?: FactoryKind): Unit | undefined {
    return this.cheapest(builder, (unit) => {
      const made = unit.isFactory && unit.techLevel === techLevel ? this.constructorOf(unit) : undefined;
      const moves = made?.canFly ? 'air' : this.world.data.movementClasses[made?.movementClass ?? '']?.kind;
      return made !== undefined && (kind === undefined || moves === kind);
    });
  }
}
