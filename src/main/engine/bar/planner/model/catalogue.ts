// Which units a plan may build, which of those are worth trying, and the ways up the tech tree.
import type { Army } from '../../../../../shared/bar/goal';
import { needsWater, unitKind } from '../../../../../shared/bar/unit-kind';
import type { UnitType, World } from '../../sim';

/** What one kind of builder is offered. */
export type Offer = {
  /** Everything below, with factories, stores and what the goal needs. */
  all: UnitType[];
  extractors: UnitType[];
  plants: UnitType[];
  converter: UnitType | undefined;
  turret: UnitType | undefined;
  energyStore: UnitType | undefined;
  metalStore: UnitType | undefined;
  builder: UnitType | undefined;
  /** For each army that the goal asks for, those that turn metal into its value most easily, the best first. */
  soldiers: UnitType[];
};

export type TechPath = {
  /** The first factory's constructor, and the advanced one if the path goes that far. */
  builder: UnitType | undefined;
  advancedBuilder: UnitType | undefined;
  /** What to make for army value, in order of preference. */
  soldiers: UnitType[];
  /** By type, the builder to get it from. */
  via: (UnitType | undefined)[];
};

export type Choice = {
  /** The types that the plan has before anything is added, those that the goal names, and the armies that it counts. */
  given: UnitType[];
  wanted: UnitType[];
  armies: Army[];
  isIn(army: Army, type: UnitType): boolean;
  isAllowed(type: UnitType): boolean;
  /** Whether part of a soldier's price is for something other than fighting. It is offered only for want of others. */
  isSpecialist?(type: UnitType): boolean;
  /** Whether the map has a site for a building that the goal does not name. */
  hasRoom(type: UnitType): boolean;
};

const SOLDIERS_OFFERED = 3;
/** No plant is tried that gives less than this share of a solar collector's energy for its price. */
const POOR_PLANT = 0.6;
/** Of the first factories, only this many of the cheapest are tried unasked. */
const FACTORIES_TRIED = 3;

/** One figure for all that a unit costs, in metal. */
export const priceOf = (type: UnitType): number => type.metal + type.energy / 60 + type.work / 100;

/** Energy a second, less upkeep. */
export function outputOf(type: UnitType, world: World): number {
  return type.energyMake + type.turbines * world.meanWind + type.tidal * world.map.layout.tidal - type.upkeep;
}

const byPrice = (a: UnitType, b: UnitType): number => priceOf(a) - priceOf(b);
const cheapest = (types: UnitType[]): UnitType | undefined => types.toSorted(byPrice)[0];

export class Catalogue {
  /** All that is allowed and that some chain of builders leads to. */
  readonly buildable: UnitType[];
  /** By type: what it may build, what may build it, what it is offered, and its energy a second. */
  readonly options: UnitType[][];
  readonly makers: UnitType[][];
  readonly offers: Offer[];
  readonly output: number[];
  readonly given: UnitType[];
  /** The plainest first. */
  readonly paths: TechPath[];
  private readonly world: World;
  private readonly choice: Choice;

  constructor(world: World, choice: Choice) {
    this.world = world;
    this.choice = choice;
    this.given = choice.given;
    this.options = world.types.map(() => []);
    this.makers = world.types.map(() => []);
    this.output = world.types.map((type) => outputOf(type, world));
    const reached = new Set(choice.given);
    for (const maker of reached) {
      if (maker.power === 0) continue;
      const options = maker.unit.buildOptions.flatMap((id) => world.typeOf(id) ?? []);
      this.options[maker.index] = options.filter((type) => choice.isAllowed(type) && type.mobile !== maker.mobile);
      for (const type of this.options[maker.index]) {
        this.makers[type.index].push(maker);
        reached.add(type);
      }
    }
    this.buildable = [...reached].filter(({ index }) => this.makers[index].length > 0);
    const needed = new Set<UnitType>();
    const via = this.cheapestChains();
    const anySoldiers = choice.armies.flatMap(
      (army) => cheapest(this.buildable.filter((type) => choice.isIn(army, type))) ?? [],
    );
    for (const unit of [...choice.wanted, ...anySoldiers]) {
      for (let type: UnitType | undefined = unit; type; type = via[type.index]) needed.add(type);
    }
    const fits = new Set(this.buildable.filter((type) => type.mobile || needed.has(type) || choice.hasRoom(type)));
    this.offers = this.options.map((options) =>
      this.offerOf(
        options.filter((type) => fits.has(type)),
        needed,
      ),
    );
    this.paths = [
      { builder: undefined, advancedBuilder: undefined, soldiers: anySoldiers, via },
      ...this.pathsFrom(needed, anySoldiers),
    ];
  }

  private offerOf(options: UnitType[], needed: Set<UnitType>): Offer {
    const { world, output, choice } = this;
    const ofKind = (...kinds: string[]): UnitType[] =>
      options.filter((type) => kinds.includes(unitKind(type.unit, world.data)));
    const mines = ofKind('extractor');
    const extractors = mines.filter((type) => {
      const alike = mines.filter(
        (other) => other.extraction === type.extraction && needsWater(other.unit) === needsWater(type.unit),
      );
      return type === cheapest(alike);
    });
    const sources = ofKind('solar', 'wind', 'tidal', 'geothermal', 'fusion').filter(({ index }) => output[index] > 0);
    const worthOf = (type: UnitType): number => output[type.index] / priceOf(type);
    const solar = Math.max(0, ...sources.filter(({ energy }) => energy === 0).map(worthOf));
    const isCheapest = (type: UnitType): boolean =>
      type === cheapest(sources.filter(({ index }) => output[index] === output[type.index]));
    const plants = sources.filter((type) => !type.energy || (isCheapest(type) && worthOf(type) >= POOR_PLANT * solar));
    const helpers = ofKind('constructor').filter(({ unit }) => unit.canAssist);
    const bestMine = (type: UnitType): number => Math.max(0, ...this.options[type.index].map((it) => it.extraction));
    const builder = cheapest(helpers.filter((type) => helpers.every((other) => bestMine(other) <= bestMine(type))));
    const { isSpecialist = (): boolean => false } = choice;
    const soldiers = choice.armies.flatMap((army) =>
      options
        .filter((type) => choice.isIn(army, type))
        .sort(
          (a, b) => Number(isSpecialist(a)) - Number(isSpecialist(b)) || priceOf(a) / a.metal - priceOf(b) / b.metal,
        )
        .slice(0, SOLDIERS_OFFERED),
    );
    const [converter, turret, energyStore, metalStore] = ['converter', 'turret', 'energyStorage', 'metalStorage'].map(
      (kind) => cheapest(ofKind(kind)),
    );
    const rest = options.filter((type) => type.isFactory || needed.has(type));
    const all = [...extractors, ...plants, converter, turret, builder, ...soldiers, energyStore, metalStore, ...rest];
    const offered = [...new Set(all.flatMap((type) => type ?? []))];
    return { all: offered, extractors, plants, converter, turret, energyStore, metalStore, builder, soldiers };
  }

  /** By type, the builder to get it from: the cheapest chain, on land if there is one, with `favourite` for free. */
  private cheapestChains(favourite?: UnitType): (UnitType | undefined)[] {
    const price = this.world.types.map((type) => (this.given.includes(type) ? 0 : Infinity));
    const via: (UnitType | undefined)[] = this.world.types.map(() => undefined);
    const queue = [...this.given];
    for (const maker of queue) {
      for (const type of this.options[maker.index]) {
        const own = type === favourite ? 0 : priceOf(type) * (needsWater(type.unit) ? 10 : 1);
        if (price[maker.index] + own >= price[type.index]) continue;
        price[type.index] = price[maker.index] + own;
        via[type.index] = maker;
        queue.push(type);
      }
    }
    return via;
  }

  /** One for each first factory, with and without its advanced factory. */
  private pathsFrom(needed: Set<UnitType>, anySoldiers: UnitType[]): TechPath[] {
    const factoriesOf = (type: UnitType): UnitType[] =>
      this.offers[type.index].all.filter(({ isFactory }) => isFactory);
    const had = this.given.filter(({ isFactory }) => isFactory);
    const firsts = [...new Set(this.given.flatMap(factoriesOf))].filter(({ isAdvanced }) => !isAdvanced).sort(byPrice);
    const onLand = firsts.filter(({ unit }) => !needsWater(unit)).slice(0, FACTORIES_TRIED);
    const factories = new Set([
      ...had,
      ...firsts.filter((type) => needed.has(type)),
      ...(had.length > 0 ? [] : onLand),
    ]);
    return [...factories].flatMap((factory) => {
      const { builder, soldiers } = this.offers[factory.index];
      const via = this.cheapestChains(factory);
      const basic = { builder, advancedBuilder: undefined, soldiers: [...soldiers, ...anySoldiers], via };
      const advanced =
        builder && factoriesOf(builder).find((type) => type.isAdvanced && this.offers[type.index].builder);
      if (!advanced) return basic;
      const { builder: advancedBuilder, soldiers: heavies } = this.offers[advanced.index];
      const armed = heavies.length > 0 ? [{ ...basic, soldiers: [...heavies, ...basic.soldiers] }] : [];
      return [basic, { ...basic, advancedBuilder }, ...armed];
    });
  }
}
