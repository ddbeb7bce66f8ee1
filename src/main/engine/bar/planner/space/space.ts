// Everything about one search that stays the same from one candidate to the next.

import { isInArmy } from '../../../../../shared/bar/army';
import { distance, footprint, overlaps, snap } from '../../../../../shared/bar/geometry';
import { ARMIES, type Army, describeGift, describeRepeat, type Gift } from '../../../../../shared/bar/goal';
import type { Point } from '../../../../../shared/bar/map';
import { ordersOf, ownerOf } from '../../../../../shared/bar/owners';
import { homeOf } from '../../../../../shared/bar/ownership';
import { inMetal } from '../../../../../shared/bar/payback';
import type { Facing, Plan, Site } from '../../../../../shared/bar/plan';
import { insertOrders, sitedItems, withIds } from '../../../../../shared/bar/plan-edit';
import type { SimResult } from '../../../../../shared/bar/result';
import type { SearchProblem } from '../../../../../shared/bar/search';
import { knowsGround } from '../../../../../shared/bar/terrain';
import { isAmphibious, needsWater, unitKind } from '../../../../../shared/bar/unit-kind';
import type { Unit } from '../../../../../shared/bar/units';
import { UserError } from '../../../../../shared/errors';
import type { TravelField } from '../../paths/navigator';
import { depositAreas, facingsTowards, Lattice } from '../../placement/lattice';
import { ownershipOf } from '../../placement/ownership';
import { type Assets, simulate, type UnitType, World } from '../../sim';
import { Catalogue } from '../model/catalogue';
import { type Kept, keptOf } from '../model/kept';
import { MAKE, NONE, REPEAT } from '../model/runs';
import { fieldsOf, Targets } from '../model/targets';
import type { Constraint, Objective } from '../objective/objective';
import { Demands } from './demands';
import { checkKept, keptPlan, type Promises, promisesOf, withoutEnd } from './own-plan';
import { inPoorWind } from './poor-wind';
import { madeIn } from './sooner';

/** A site is on the other side of a cliff if the way there is longer than the straight line by this factor and this many elmos. */
const ROUNDABOUT = { factor: 1.6, elmos: 160 };
/** A spot this many elmos from the start is taken in the opening. */
const START_SPOTS = 420;
/** Only this many fields of rocks and trees are considered, the most worth their walk. */
const FIELDS_TRIED = 8;

export type SpaceOptions = {
  /** In place of what the constraints say to keep. */
  kept?: Plan;
  /** Guards against what the goal does not see, and eats nothing: for a plan that is to be played on from. */
  isCareful?: boolean;
  mostFields?: number;
};

export class SearchSpace {
  readonly problem: SearchProblem;
  readonly assets: Assets;
  readonly player: number;
  readonly isPlayable: boolean;
  readonly isCareful: boolean;
  readonly keepUntil: number;
  /** The full simulation of the user's plan, and what that plan promises. */
  readonly ownResult: SimResult;
  readonly promises: Promises;
  /** Those that are typed and those that are promised, and the names that any gift of a unit goes to. */
  readonly gifts: Gift[];
  readonly allies: string[];
  /** The plan that every candidate adds to. */
  readonly keptPlan: Plan;
  readonly kept: Kept;
  /** Where candidates are ranked; and the same in the plan's own wind, where that has poor wind. */
  readonly world: World;
  readonly ownWorld: World;
  readonly start: Point;
  /** The nearest enemy's start, or the middle of the map; the facing towards it; and the builder that starts. */
  readonly enemy: Point;
  readonly facing: Facing;
  readonly scout: UnitType | undefined;
  readonly targets: Targets;
  readonly fields: number[];
  /** How many extractors a plan should begin before its first factory. */
  readonly openingExtractors: number;
  readonly lattice: Lattice;
  /** The lattice's changes for what is kept and pinned. */
  readonly keptChanges: number;
  readonly objective: Objective;
  readonly wantsEnergy: boolean;
  /** The constraints that impose steps, and those that rule some out. */
  readonly duties: Constraint[];
  readonly limits: Constraint[];
  readonly catalogue: Catalogue;
  /** By type: the most that any need asks for, and beyond how many it is of no use. */
  readonly wanted: number[];
  readonly mostUseful: number[];
  /** By type: whether it counts towards a need, and whether it is an extractor, power plant or converter. */
  readonly isWanted: boolean[];
  readonly isEconomy: boolean[];
  /** The builders that the goal cannot do without, and the buildings that may be reclaimed. */
  readonly essentials: UnitType[];
  readonly edible: UnitType[];
  private readonly members = new Map<Army, UnitType[]>();
  private readonly nearestSites = new Map<UnitType, Site | undefined>();
  private readonly walks: TravelField | undefined;

  constructor(problem: SearchProblem, assets: Assets, options: SpaceOptions = {}) {
    const { plan, goal, constraints } = problem;
    const { player = 0, anyPlan, keepUntil = 0 } = constraints;
    if (player >= plan.players.length) throw new UserError('invalid', `The plan has no player ${player + 1}.`);
    this.problem = problem;
    this.assets = assets;
    this.player = player;
    this.isPlayable = !anyPlan;
    this.isCareful = options.isCareful ?? false;
    this.keepUntil = keepUntil;
    this.ownResult = simulate(goal.type === 'sooner' ? plan : withoutEnd(plan), assets);
    const cut = options.kept ?? keptPlan(plan, this.ownResult, assets, constraints);
    this.promises = anyPlan ? { gifts: [], repeats: [], locked: [] } : promisesOf(plan, this.ownResult, cut, player);
    this.gifts = [...(constraints.gifts ?? []), ...this.promises.gifts];
    const names = [...this.gifts, ...plan.orders.filter((order) => order.type === 'giveUnit')].map(({ to }) => to);
    this.allies = names.filter(
      (name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index,
    );
    this.keptPlan = this.withResourceGifts(cut);
    const keptResult = simulate(this.keptPlan, assets);
    checkKept(this.keptPlan, keptResult, constraints);
    this.ownWorld = new World(this.keptPlan, assets);
    this.world = constraints.poorWind ? new World(inPoorWind(this.keptPlan, this.ownWorld), assets) : this.ownWorld;
    const { map, types, navigator, travel } = this.world;

    this.start = homeOf(plan, map.layout, player);
    this.scout = plan.players[player].start.units
      .map(({ unit }) => this.world.typeOf(unit))
      .find((type) => type?.mobile && type.power > 0);
    this.walks = this.scout && travel && map.terrain ? navigator.travelTimes(this.scout.unit, this.start) : undefined;
    const { enemies } = ownershipOf(plan, map, assets.data);
    const middle = { x: map.layout.width / 2, z: map.layout.height / 2 };
    this.enemy = enemies.toSorted((a, b) => distance(a, this.start) - distance(b, this.start))[0] ?? middle;
    [this.facing] = facingsTowards(this.start, this.enemy);
    this.targets = new Targets(this.world, this.start);
    this.addDeposits();
    this.openingExtractors = this.isPlayable && travel && ordersOf(cut, player).length === 0 ? this.spotsAtStart() : 0;
    this.fields = constraints.reclaim ? this.addFields(options.mostFields ?? FIELDS_TRIED) : [];
    this.lattice = new Lattice(this.world, this.start, this.isPlayable && travel, (unit, site) =>
      this.allows(unit, site),
    );
    for (const { unit: id, x, z, facing } of sitedItems(this.keptPlan)) {
      const type = this.world.typeOf(id);
      if (type && !type.mobile) this.lattice.take({ unit: type.unit, x, z, facing });
    }
    this.objective = new Demands(this).objective();
    this.wantsEnergy = this.objective.asksFor('energyIncome');
    this.reserveBlasts();
    this.keptChanges = this.lattice.changes;
    this.kept = keptOf(this.keptPlan, player, this.world, this.targets, this.allies, keptResult);
    this.duties = this.objective.constraints.filter(({ duty }) => duty);
    this.limits = this.objective.constraints.filter(({ allows }) => allows);

    const { needs } = this.objective;
    const armies = ARMIES.filter((army) => this.objective.asksFor(army));
    const needsOf = (type: UnitType): typeof needs => needs.filter(({ unit }) => unit === type);
    this.wanted = types.map((type) => Math.max(0, ...needsOf(type).map(({ amount }) => amount)));
    this.isWanted = types.map((type) => this.wanted[type.index] > 0 || armies.some((army) => this.isIn(army, type)));
    this.isEconomy = types.map(
      (type) =>
        !type.mobile &&
        (type.extraction > 0 || type.converterCapacity + type.turbines + type.tidal + type.energyMake > 0),
    );
    this.mostUseful = types.map((type) => {
      const isCounted = type.mobile && type.power === 0 && !armies.some((army) => this.isIn(army, type));
      const own = needsOf(type);
      if (!isCounted || own.length === 0 || own.some(({ kind }) => kind === REPEAT)) return Infinity;
      return this.gifts.length > 0 ? own.reduce((sum, { amount }) => sum + amount, 0) : this.wanted[type.index];
    });
    const mine = [
      ...this.kept.tasks.filter(({ isForeign }) => !isForeign),
      ...this.kept.arrivals.flatMap(({ thing }) => thing?.task ?? []),
    ];
    const { only, without } = constraints;
    this.catalogue = new Catalogue(this.world, {
      given: [...new Set(mine.flatMap(({ type, kind }) => (type && (kind === MAKE || kind === REPEAT) ? type : [])))],
      wanted: types.filter(({ index }) => this.wanted[index] > 0),
      armies,
      isIn: (army, type) => this.isIn(army, type),
      isAllowed: ({ unit, index }) =>
        !without?.includes(unit.id) &&
        !constraints.atMost?.some(({ units, count }) => count === 0 && units.includes(unit.id)) &&
        (this.wanted[index] > 0 || (only?.includes(unit.id) ?? true)),
      isSpecialist: ({ unit }) => this.isPlayable && isAmphibious(unit, this.world.data),
      hasRoom: (type) => this.isWorthTrying(type),
    });
    const { via } = this.catalogue.paths[0];
    const chainTo = (type: UnitType | undefined): UnitType[] => (type ? [type, ...chainTo(via[type.index])] : []);
    this.essentials = [...new Set(needs.flatMap(({ unit }) => chainTo(unit)))].filter(({ power }) => power > 0);
    this.edible =
      constraints.reclaim && !this.isCareful
        ? [...new Set([...this.offered(), ...this.catalogue.given])].filter((type) => this.isEdible(type))
        : [];
  }

  /** A gift of resources is an order with a time, so it needs no place in any queue. */
  private withResourceGifts(plan: Plan): Plan {
    const giver = plan.players[this.player].start.units.at(0);
    const drafts = this.gifts.flatMap((gift) => {
      if ('unit' in gift || !giver) return [];
      const { to, by, metal, energy } = gift;
      return {
        type: 'give',
        actor: { order: giver.id, index: 0 },
        to,
        metal,
        energy,
        when: { type: 'time', seconds: by },
      } as const;
    });
    return insertOrders(plan, withIds({ ...plan, orders: [...plan.orders, ...this.problem.plan.orders] }, drafts));
  }

  /** The player's spots and vents, with those that its plan is on. What anything else stands on is left out. */
  private addDeposits(): void {
    const { plan, goal, constraints } = this.problem;
    const { map } = this.world;
    const holding = ownershipOf(plan, map, this.assets.data).players[this.player];
    const typed = <Item extends { unit: string }>(items: Item[]): (Item & { type: UnitType })[] =>
      items.flatMap((item) =>
        this.world.typeOf(item.unit) ? { ...item, type: this.world.typeOf(item.unit) as UnitType } : [],
      );
    const standing = typed(sitedItems(this.keptPlan)).filter(({ type }) => !type.mobile);
    const own = standing.filter(({ id }) => ownerOf(this.keptPlan, id) === this.player);
    const used = [...own, ...typed(goal.type === 'sooner' ? madeIn(this.ownResult, this.player) : [])];
    const areas = depositAreas(map);
    const spots = map.layout.metalField ? [] : map.layout.metalSpots;
    for (const [kind, points, mine, first] of [
      ['spot', spots, constraints.spots ?? holding.spots, 0],
      ['vent', map.layout.geoVents, holding.vents, spots.length],
    ] as const) {
      points.forEach((point, index) => {
        const isOn = (item: Site & { type: UnitType }): boolean =>
          this.targets.kindFor(item.type) === kind && this.targets.depositUnder(item.type, item) === index;
        const isTaken = standing.some((item) =>
          isOn(item) ? !own.includes(item) : overlaps(footprint(item.type.unit, item), areas[first + index]),
        );
        if (used.some(isOn) || (mine.includes(index) && !isTaken && !this.isInDanger(point)))
          this.targets.add(kind, point, index);
      });
    }
  }

  /** A building that the goal needs on a spot or vent cannot move away from the base, so the base keeps away from it. */
  private reserveBlasts(): void {
    const { lattice, targets } = this;
    for (const { unit: type, target } of this.objective.needs) {
      if (!type || target !== NONE) continue;
      for (const { kind, x, z } of targets.list) {
        if (kind !== targets.kindFor(type)) continue;
        const site = snap(type.unit, { x, z }, 0);
        lattice.reserveBlast(lattice.shapeOf(type.unit, 0), site.x, site.z);
      }
    }
  }

  /** Up to two; and for a plan that is to come sooner, no more than its own opening takes. */
  private spotsAtStart(): number {
    const near = this.targets.list.filter(
      (target) => target.kind === 'spot' && distance(target, this.start) <= START_SPOTS,
    ).length;
    const own = madeIn(this.ownResult, this.player).map(({ unit }) => this.world.typeOf(unit));
    const before = own
      .slice(
        0,
        own.findIndex((type) => type?.isFactory),
      )
      .filter((type) => type?.extraction).length;
    return Math.min(2, near, this.problem.goal.type === 'sooner' ? before : 2);
  }

  private addFields(most: number): number[] {
    const { plan } = this.problem;
    const { map } = this.world;
    const { allies, enemies } = ownershipOf(plan, map, this.assets.data);
    const rivals = [...allies, ...enemies, ...plan.players.map((_, player) => homeOf(plan, map.layout, player))];
    const cleared = this.keptPlan.orders.filter((order) => order.type === 'reclaimArea');
    const worth = ({
      metal,
      energy,
      reclaimTime,
      ...at
    }: { metal: number; energy: number; reclaimTime: number } & Point): number =>
      inMetal(metal, energy) / (distance(at, this.start) + reclaimTime / 3 + 200);
    return fieldsOf(map.layout)
      .filter(
        (field) =>
          rivals.every((rival) => distance(rival, field) >= distance(this.start, field)) && !this.isInDanger(field),
      )
      .filter((field) => cleared.every((area) => distance(area, field) > area.radius))
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, most)
      .map((field) => this.targets.add('field', field, undefined, field));
  }

  private offered(): UnitType[] {
    return [...new Set(this.catalogue.offers.flatMap(({ all }) => all))];
  }

  /** Players eat solars and their first lab. A plan that is to come sooner eats only what it ate. */
  private isEdible(type: UnitType): boolean {
    const { plan, goal } = this.problem;
    if (goal.type === 'sooner') {
      const eaten = ordersOf(plan, this.player).flatMap((order) =>
        order.type === 'reclaim' ? order.target.order : [],
      );
      return !type.mobile && sitedItems(plan).some(({ id, unit }) => unit === type.unit.id && eaten.includes(id));
    }
    const kind = unitKind(type.unit, this.world.data);
    if (type.isFactory) return !type.isAdvanced || !this.isPlayable || goal.type === 'earliest';
    return kind === 'solar'
      ? type.energy === 0 || !this.isPlayable
      : !this.isPlayable && (kind === 'wind' || kind === 'turret');
  }

  /** The promises of the user's plan, in words. */
  promised(): string[] {
    const { gifts, repeats, locked } = this.promises;
    const { data } = this.world;
    const sites = locked.map(({ unit, x, z }) => `${data.units.get(unit)?.name} at ${x},${z}`);
    return [
      ...gifts.map((gift) => describeGift(gift, data)),
      ...repeats.map((repeat) => describeRepeat(repeat, data)),
      ...sites,
    ];
  }

  allyNumber(name: string): number {
    return this.allies.findIndex((ally) => ally.toLowerCase() === name.toLowerCase());
  }

  /** In any plan, all that is armed is army. */
  isIn(army: Army, type: UnitType): boolean {
    return (
      type.armyValue > 0 && ((army === 'armyValue' && !this.isPlayable) || isInArmy(army, type.unit, this.world.data))
    );
  }

  /** Those of the army that a candidate, or the user's plan, can have. */
  membersOf(army: Army): UnitType[] {
    let members = this.members.get(army);
    if (!members) {
      const own = this.ownResult.builds.flatMap(({ unit }) => this.world.typeOf(unit) ?? []);
      members = [...new Set([...this.offered(), ...this.catalogue.given, ...own])].filter((type) =>
        this.isIn(army, type),
      );
      this.members.set(army, members);
    }
    return members;
  }

  /** Of what needs water, only tidal generators and extractors are built unasked. */
  private isWorthTrying(type: UnitType): boolean {
    if (!needsWater(type.unit)) return !this.targets.kindFor(type) || this.roomFor(type) > 0;
    return (type.tidal > 0 || type.extraction > 0) && this.roomFor(type) > 0;
  }

  /** How many of it an empty map has sites for: Infinity for one that goes on open ground. */
  roomFor(type: UnitType): number {
    const own = this.targets.kindFor(type);
    if (needsWater(type.unit) && !knowsGround(this.world.map)) return 0;
    if (own) return this.targets.list.filter(({ kind }, at) => kind === own && this.targets.takes(type, at)).length;
    return this.nearestSite(type) ? Infinity : 0;
  }

  /** The site on open ground that is nearest to the start. First asked before any candidate is played. */
  nearestSite(type: UnitType): Site | undefined {
    if (this.nearestSites.has(type)) return this.nearestSites.get(type);
    let site: Site | undefined;
    for (const facing of (type.isFactory ? [0, 1, 2, 3] : [0]) as Facing[]) {
      site ??= this.lattice.nearest(this.lattice.shapeOf(type.unit, facing), this.start, this.start);
    }
    this.nearestSites.set(type, site);
    return site;
  }

  /** The elmos that terrain adds to the way from the start. */
  detourTo(site: Point): number {
    const { walks, scout } = this;
    return walks && scout
      ? Math.max(0, walks.secondsTo(site, scout.range) * scout.speed + scout.range - distance(site, this.start))
      : 0;
  }

  private isInDanger(point: Point): boolean {
    return this.problem.plan.dangerZones.some((zone) => distance(zone, point) <= zone.radius);
  }

  private allows(unit: Unit, site: Site): boolean {
    if (this.isInDanger(site)) return false;
    if (!this.walks || !this.scout) return true;
    const way = this.walks.secondsTo(site, needsWater(unit) ? this.scout.range : unit.radius) * this.scout.speed;
    const straight = distance(site, this.start);
    return (
      way < Infinity &&
      (way <= ROUNDABOUT.factor * straight + ROUNDABOUT.elmos || straight > 4 * ROUNDABOUT.elmos || needsWater(unit))
    );
  }
}
