// The few numbers that steer a builder who has no step to follow. Tuning them is a coarse search of its own.
import type { Random } from '../anytime/random';
import type { UnitType } from '../sim/unit-type';
import { priceOf } from './menu';
import type { Space } from './space';

/** The range of each habit. Times are shares of the plan's length. */
const RANGES = {
  /** When to start the first factory, the advanced one, and what the goal itself asks for. */
  factoryAt: [0, 0.25],
  techAt: [0.15, 0.85],
  goalAt: [0, 0.9],
  /** When to stop adding to the economy, and to stop making constructors. */
  growUntil: [0.1, 1],
  buildersUntil: [0.2, 1.1],
  /** The square roots of the number of constructors of each level. */
  builders: [1, 7],
  advancedBuilders: [1, 2.5],
  /** The share of the energy bank below which a factory makes no constructor. */
  builderBank: [-0.4, 0.4],
  /** The energy income to keep: so much in any case, and so much for each of metal income, early and late. */
  baseEnergy: [-60, 200],
  earlyEnergy: [0, 20],
  lateEnergy: [0, 18],
  /** The share of that at which a constructor, not only the commander, stops to build energy. */
  fieldEnergy: [0.3, 1.1],
  /** Seconds of spending for which the energy bank counts as income. */
  bankSeconds: [8, 120],
  /** The longest walks to a spot, in seconds, and how much to prefer spots farther out. */
  commanderWalk: [2, 50],
  builderWalk: [10, 90],
  outward: [-0.2, 0.9],
  /** The share of the metal bank above which build power is added, up to this much for each of metal income. */
  richAt: [-0.4, 0.9],
  powerPerMetal: [0, 70],
  factories: [0.4, 2.6],
  /** What energy and build time cost, in metal, when choosing a power plant. */
  energyPrice: [0, 0.15],
  workPrice: [0, 0.1],
  /** From when all spare energy is converted, and how many seconds before a `most` goal's time building stops. */
  convertAt: [0.6, 1.05],
  stopEarly: [-2, 10],
  /** Above a half, a builder with nothing better to do builds energy and converters; below, it helps. */
  tinkering: [0, 1.2],
  /** When an idle factory is reclaimed. */
  salvageAt: [0.2, 1.3],
} as const;

type Knob = keyof typeof RANGES;
const KNOBS = Object.keys(RANGES) as Knob[];

/** The way up the tech tree. */
export type Route = {
  /** The first factory's constructor, and the advanced one if the route goes that far. */
  builder: UnitType | undefined;
  advancedBuilder: UnitType | undefined;
  /** What to make for army value. */
  soldier: UnitType | undefined;
  /** By type, the builder to get it from. */
  via: (UnitType | undefined)[];
};

export type Habits = Record<Knob, number> & { route: Route };

/** One route for each first factory, with and without its advanced factory; and one with no more than the goal needs. */
export function routesOf({ menu, aim }: Space): Route[] {
  const factoriesOf = (type: UnitType): UnitType[] => menu.offers[type.index].all.filter(({ isFactory }) => isFactory);
  const soldierOf = (type: UnitType): UnitType | undefined => menu.offers[type.index].soldiers[0];
  const firsts = new Set(menu.given.flatMap((type) => (type.isFactory ? type : factoriesOf(type))));
  const anySoldier = menu.buildable.filter(({ armyValue }) => armyValue > 0).sort((a, b) => priceOf(a) - priceOf(b))[0];
  const routes: Route[] = [{ builder: undefined, advancedBuilder: undefined, soldier: anySoldier, via: menu.routes() }];
  for (const factory of firsts) {
    const { builder } = menu.offers[factory.index];
    const basic = {
      builder,
      advancedBuilder: undefined,
      soldier: soldierOf(factory) ?? anySoldier,
      via: menu.routes(factory),
    };
    routes.push(basic);
    const advanced = builder && factoriesOf(builder).find((type) => type.isAdvanced && menu.offers[type.index].builder);
    if (!advanced) continue;
    routes.push({ ...basic, advancedBuilder: menu.offers[advanced.index].builder });
    if (aim.asksFor('armyValue') && soldierOf(advanced)) routes.push({ ...basic, soldier: soldierOf(advanced) });
  }
  return routes;
}

function habitsWith(route: Route, settingOf: (knob: Knob) => number): Habits {
  return { route, ...(Object.fromEntries(KNOBS.map((knob) => [knob, settingOf(knob)])) as Record<Knob, number>) };
}

const within = (knob: Knob, share: number): number => RANGES[knob][0] + (RANGES[knob][1] - RANGES[knob][0]) * share;

export const middlingHabits = (route: Route): Habits => habitsWith(route, (knob) => within(knob, 0.4));

export const randomHabits = (route: Route, random: Random): Habits =>
  habitsWith(route, (knob) => within(knob, (random.fraction() + random.fraction()) / 2));

const clamped = (knob: Knob, value: number): number => Math.max(RANGES[knob][0], Math.min(RANGES[knob][1], value));

/** With mean 0 and variance 1. */
const noise = (random: Random): number => 2 * (random.fraction() + random.fraction() + random.fraction()) - 3;

/** Changes a few of them. */
export function nudged(habits: Habits, random: Random): Habits {
  const changed = { ...habits };
  const size = random.chance(0.5) ? 0.3 : 0.1;
  for (let count = 1 + random.below(5); count > 0; count--) {
    const knob = random.pick(KNOBS);
    changed[knob] = clamped(knob, changed[knob] + (RANGES[knob][1] - RANGES[knob][0]) * size * noise(random));
  }
  return changed;
}

/** Drawn around the mean of some good habits, and about as widely as those lie. The mean averages out their luck. */
export function habitsLike(models: Habits[], route: Route, random: Random): Habits {
  return habitsWith(route, (knob) => {
    const mean = models.reduce((sum, model) => sum + model[knob], 0) / models.length;
    const variance = models.reduce((sum, model) => sum + (model[knob] - mean) ** 2, 0) / models.length;
    const spread = 1.1 * Math.sqrt(variance) + 0.03 * (RANGES[knob][1] - RANGES[knob][0]);
    return clamped(knob, mean + spread * noise(random));
  });
}
