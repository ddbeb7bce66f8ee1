// Runs an economy by rules of thumb: expansion, energy, converters, storage and build power, kept in balance.
import { distance } from '../../../shared/geometry';
import { isMobile, type Unit } from '../../../shared/units';
import { NONE } from '../sim/tables';
import type { UnitType } from '../sim/unit-type';
import type { Dispatcher } from './dispatcher';
import type { Drafting } from './drafting';
import { constructorPays, type Outlook, outlookOf } from './outlook';
import type { FactoryKind, Repertoire } from './repertoire';
import type { Offer, Scorer, Trip } from './scorer';

/** What the rules leave open. "Continue my plan" plays several and keeps the best. */
export type Style = {
  factory: FactoryKind;
  /** When the first factory is started, at the earliest. */
  factoryAt: number;
  mostConstructors: number;
  /** Every so-manieth constructor stays at home. */
  homeEvery: number;
  /** Seconds that the commander walks for a spot. */
  commanderRoams: number;
  /** The energy bank should last this long at full demand. */
  energySeconds: number;
  /** Whether builders at home speed up the factory's constructors. */
  helpsFactory: boolean;
  /** Banked metal above which a turret is built. */
  turretAt: number;
  /** Banked metal above which a second factory is built, for more constructors. */
  secondFactoryAt: number;
  /** The metal income at which the advanced factory is started. */
  advanceAt: number;
};

const RECHECK_SECONDS = 5;
const HOME_RADIUS = 900;
/** On less metal a second than this, the commander goes further for a spot. */
const LEAN_INCOME = 7;
/** With less metal in the bank, nothing is built that would take it from the factory and the extractors. */
const SPARE_METAL = 60;
/** A job that would take a builder longer than this alone is shared, and not started beside another such. */
const BIG_JOB_SECONDS = 60;

export class Steward {
  private readonly noSite = new Set<Unit>();

  constructor(
    private readonly drafting: Drafting,
    private readonly scorer: Scorer,
    private readonly dispatcher: Dispatcher,
    private readonly repertoire: Repertoire,
    private readonly style: Style,
    private readonly until: number,
  ) {}

  private get constructors(): number[] {
    return this.drafting.living.filter((actor) => {
      const unit = this.drafting.unitOf(actor);
      return isMobile(unit) && !unit.isCommander;
    });
  }

  private has(outlook: Outlook, test: (type: UnitType) => boolean): boolean {
    const { state, world } = this.drafting;
    const isPlanned = (row: number): boolean =>
      state.orders.type[row] !== NONE && state.orders.removed[row] === 0 && test(world.types[state.orders.type[row]]);
    for (let row = 0; row < state.orders.count; row++) if (isPlanned(row)) return true;
    return outlook.coming.some(({ type }) => test(type));
  }

  private build(actor: number, unit: Unit | undefined): boolean {
    if (!unit || this.noSite.has(unit)) return false;
    const seconds = Math.min(BIG_JOB_SECONDS, unit.buildTime / this.drafting.unitOf(actor).buildPower);
    if (this.drafting.state.time + seconds > this.until) return false;
    if (this.drafting.build(actor, unit)) return true;
    this.noSite.add(unit);
    return false;
  }

  private pause(actor: number, guarding: number = NONE): void {
    const { drafting } = this;
    const until = { type: 'time', seconds: Math.ceil(drafting.state.time) + RECHECK_SECONDS } as const;
    const ref = drafting.refOf(actor);
    drafting.give(
      guarding === NONE
        ? { type: 'wait', actor: ref, until }
        : { type: 'guard', actor: ref, target: drafting.refOf(guarding), until },
    );
  }

  /** Energy a second that is missing if the builder took this on as well. */
  private energyGap(outlook: Outlook, builder: Unit, next: Unit | undefined): number {
    const { economy } = this.drafting.state;
    const own = next ? (next.energyCost * builder.buildPower) / next.buildTime : 0;
    const metalPace = Math.min(1, (outlook.metalIncome + economy.metal / 20) / Math.max(1, outlook.metalDemand));
    return (outlook.energyDemand + own) * metalPace - outlook.energyIncome - economy.energy / this.style.energySeconds;
  }

  private buildEnergy(actor: number, outlook: Outlook): boolean {
    const { economy, time } = this.drafting.state;
    const builder = this.drafting.unitOf(actor);
    const affordable = (unit: Unit): boolean =>
      unit.metalCost < economy.metal + 20 * outlook.metalIncome + 100 &&
      unit.energyCost < 15 * outlook.energyIncome &&
      unit.buildTime / builder.buildPower < Math.max(35, Math.min(2 * BIG_JOB_SECONDS, this.until - time));
    const generators = this.repertoire.generators(builder).filter(affordable);
    return generators.some((unit) => this.build(actor, unit));
  }

  private runFactory(actor: number, outlook: Outlook): void {
    const { drafting, style, scorer } = this;
    const { time, economy, world } = drafting.state;
    const factory = drafting.unitOf(actor);
    const unit = this.repertoire.constructorOf(factory);
    const type = unit && world.typeOf(unit.id);
    const peers = this.constructors.filter((other) => drafting.unitOf(other).techLevel === unit?.techLevel);
    const seconds = this.until - time - (unit?.buildTime ?? 0) / factory.buildPower;
    if (unit && type && peers.length < style.mostConstructors && seconds > 30) {
      const trips = peers.length > 0 ? this.dispatcher.worthwhile(peers[peers.length - 1]) : [];
      const unclaimed = trips.reduce((sum, trip) => sum + Math.max(0, scorer.worth(trip, seconds)), 0);
      const unspent = outlook.metalIncome - outlook.metalDemand + economy.metal / seconds;
      if (peers.length === 0 || constructorPays(type, peers.length, unclaimed, unspent, seconds)) {
        drafting.give({ type: 'produce', actor: drafting.refOf(actor), unit: unit.id, count: 1 });
        return;
      }
    }
    this.pause(actor);
  }

  private tripFor(actor: number, outlook: Outlook): Trip | undefined {
    const { drafting, style } = this;
    const { time } = drafting.state;
    const builder = drafting.unitOf(actor);
    const staysHome = builder.techLevel === 1 && (this.constructors.indexOf(actor) + 1) % style.homeEvery === 0;
    const roams = builder.isCommander
      ? Math.max(style.commanderRoams, outlook.metalIncome < LEAN_INCOME ? 30 : 0)
      : staysHome
        ? 10
        : Infinity;
    const isAffordable = ({ building }: Offer): boolean => (building?.energyCost ?? 0) < 50 * outlook.energyIncome;
    const trips = this.dispatcher.worthwhile(actor, roams, isAffordable);
    const inTime = trips.filter(({ walk, offer }) => time + walk + offer.parts.work / builder.techLevel < this.until);
    return this.dispatcher.claim(actor, inTime);
  }

  private helpBigJob(actor: number, outlook: Outlook): boolean {
    const { drafting } = this;
    const { orders } = drafting.state;
    const { unit, at } = drafting.walker(actor);
    const job = outlook.coming.find(({ order, type }) => {
      const isNear = distance(at, { x: orders.x[order], z: orders.z[order] }) < unit.buildDistance + 12 * unit.speed;
      const ownerPower = drafting.unitOf(orders.actor[order]).buildPower;
      return (
        orders.job[order] !== NONE &&
        isNear &&
        type.work / ownerPower > BIG_JOB_SECONDS / (type.mobile && type.isAdvanced ? 3 : 1)
      );
    });
    if (job && unit.canAssist) this.pause(actor, orders.actor[job.order]);
    return job !== undefined && unit.canAssist;
  }

  private buildAtHome(actor: number, outlook: Outlook): boolean {
    const { drafting, repertoire, style } = this;
    const { economy, time, world } = drafting.state;
    const { unit: builder, at } = drafting.walker(actor);
    const isHome = distance(at, this.scorer.home) < HOME_RADIUS;
    const hasTime = this.until - time > 90;
    const isComing = (test: (type: UnitType) => boolean): boolean => outlook.coming.some(({ type }) => test(type));
    if (
      isHome &&
      outlook.metalIncome >= style.advanceAt &&
      !this.has(outlook, (type) => type.isFactory && type.isAdvanced)
    ) {
      if (this.build(actor, repertoire.factory(builder, 2))) return true;
    }
    const factories = drafting.living.filter((other) => drafting.unitOf(other).isFactory).length;
    if (
      isHome &&
      this.until - time > 150 &&
      economy.metal > style.secondFactoryAt &&
      factories === 1 &&
      !isComing((type) => type.isFactory)
    ) {
      if (this.build(actor, repertoire.factory(builder, 1, style.factory))) return true;
    }
    if (isHome && hasTime && economy.metal > style.turretAt && !isComing((type) => type.isTurret)) {
      if (this.build(actor, repertoire.turret(builder))) return true;
    }
    const hasStore = (kind: 'metalStorage' | 'energyStorage'): boolean =>
      this.has(outlook, (type) => type[kind] >= 3000);
    const fearsLull =
      repertoire.safeWind < world.meanWind && economy.turbines * world.meanWind * 3 > economy.energyStorage;
    if (isHome && hasTime && fearsLull && !hasStore('energyStorage')) {
      if (this.build(actor, repertoire.storage(builder, 'energyStorage'))) return true;
    }
    const savesUp = style.advanceAt < Infinity && economy.metal > 0.95 * economy.metalStorage;
    return (
      isHome &&
      hasTime &&
      savesUp &&
      !hasStore('metalStorage') &&
      this.build(actor, repertoire.storage(builder, 'metalStorage'))
    );
  }

  /** Converters for the energy that building leaves over, and generators for the converters. */
  private growInPlace(actor: number, outlook: Outlook): boolean {
    const builder = this.drafting.unitOf(actor);
    const converter = this.repertoire.converter(builder);
    // Near the end, building stops and all energy is there to convert.
    const building = outlook.energyDemand * Math.min(1, (this.until - this.drafting.state.time - 30) / 120);
    const spare = outlook.energyIncome - outlook.converterCapacity - Math.max(0, building);
    const hasFactory = this.has(outlook, (type) => type.isFactory) || this.until - this.drafting.state.time <= 120;
    if (converter && hasFactory && spare > converter.converterCapacity * 0.6 && this.build(actor, converter))
      return true;
    return this.buildEnergy(actor, outlook);
  }

  private runBuilder(actor: number, outlook: Outlook): boolean {
    const { drafting, repertoire, style, dispatcher } = this;
    const { time, economy, world } = drafting.state;
    const { unit: builder, at } = drafting.walker(actor);
    const trip = this.tripFor(actor, outlook);
    const wantsFactory =
      (time >= style.factoryAt || !trip) && this.until - time > 120 && !this.has(outlook, (type) => type.isFactory);
    const factory = wantsFactory
      ? (repertoire.factory(builder, 1, style.factory) ?? repertoire.factory(builder, 1))
      : undefined;
    const onField = world.map.layout.metalField ? repertoire.extractor(builder) : undefined;
    const gap = this.energyGap(outlook, builder, factory ?? trip?.offer.building ?? onField);
    // A builder in the field goes on expanding unless the stall is already there.
    const isNeeded = !trip || distance(at, this.scorer.home) < HOME_RADIUS / 2 || economy.energy < 50;
    if (gap > 0 && isNeeded && this.buildEnergy(actor, outlook)) return true;
    if (this.build(actor, factory)) return true;
    if (builder.techLevel === 1 && outlook.metalIncome >= style.advanceAt && this.buildAtHome(actor, outlook))
      return true;
    if (trip && dispatcher.send(actor, trip)) return true;
    if (this.buildAtHome(actor, outlook) || this.helpBigJob(actor, outlook)) return true;
    const yard = dispatcher.factoryFor(actor);
    if (
      style.helpsFactory &&
      builder.canAssist &&
      yard !== NONE &&
      !drafting.isFree(yard) &&
      drafting.state.actors.job[yard] !== NONE
    ) {
      if (distance(at, drafting.walker(yard).at) < HOME_RADIUS / 3) {
        this.pause(actor, yard);
        return true;
      }
    }
    return (
      (economy.metal < economy.metalStorage / 2 && this.build(actor, onField)) ||
      (economy.metal > SPARE_METAL && this.growInPlace(actor, outlook))
    );
  }

  /** Gives a free actor its next order, if only to look again in a few seconds. */
  decide(actor: number): void {
    const outlook = outlookOf(this.drafting.state, this.repertoire.safeWind);
    if (this.drafting.unitOf(actor).isFactory) this.runFactory(actor, outlook);
    else if (!this.runBuilder(actor, outlook)) this.pause(actor);
  }
}
