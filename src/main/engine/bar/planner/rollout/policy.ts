// What a builder does when its queue is empty. This completes any list of runs to a plan that reaches the goal.
// Each thing that the builder could do gets a score, a weighted sum of how the game stands, and the highest is done.
import { inMetal } from '../../../../../shared/bar/payback';
import type { UnitType } from '../../sim';
import { fearsLull } from '../constraints/economy';
import type { Builder } from '../games/game';
import { priceOf } from '../model/catalogue';
import { CLEAR, EAT, HELP, LARGE, leanFor, MAKE, NONE, REPEAT, RETIRE, type Run, run, WAIT } from '../model/runs';
import type { Need } from '../objective/objective';
import type { SearchSpace } from '../space/space';
import { has, Outlook, SIGNS, unitFor } from './outlook';
import { type PolicyParameters, ROWS } from './policy-parameters';
import { isMaking, type Policy, type Rollout } from './rollout';
import { bestTarget } from './siting';

/** A factory with nothing to make now looks again after this long; and so long before a repeat is due, it waits for that. */
const [PAUSE, REPEAT_LEAD] = [10, 20];
/** Seconds before a `most` goal's time after which a new guard is not worth its order. */
const LAST_GUARD = 12;
/** The commander walks this long for an extractor of its opening, whatever its score. */
const OPENING_WALK = 16;
/** Build time from which a building is likely to get help. */
const HELPED = 5000;
/** Seconds of work from which a job is as much worth helping as any; and what doing nothing scores below such help. */
const [LONG_JOB, IDLENESS] = [40, 2.5];
/** What scores nothing for its worth: a plant's energy for each of its price, a spot's metal, a field's metal a second. */
const PAR = { plant: 0.16, spot: 2, field: 5 };

export class ScoringPolicy implements Policy {
  parameters: PolicyParameters;
  /** False heads straight for the goal, and adds to the economy only if that is the goal. */
  grows = false;
  private readonly space: SearchSpace;
  private readonly outlook: Outlook;
  private readonly wantsIncome: boolean;
  private readonly wantedUpgrade: UnitType | undefined;
  private readonly plantWorth: number[];
  /** The choice in hand: who chooses, what leads so far, and its score. */
  private rollout!: Rollout;
  private builder!: Builder;
  private isGrowing = false;
  private best: Run | undefined;
  private most = 0;

  constructor(space: SearchSpace, parameters: PolicyParameters) {
    const { objective, catalogue, world } = space;
    this.space = space;
    this.parameters = parameters;
    this.outlook = new Outlook(space);
    this.wantedUpgrade = objective.needs.find(({ unit }) => unit?.isAdvanced && unit.extraction > 0)?.unit;
    this.wantsIncome = space.wantsEnergy || objective.asksFor('metalIncome');
    this.plantWorth = world.types.map((type) => Math.log(catalogue.output[type.index] / priceOf(type) / PAR.plant));
  }

  get upgrade(): UnitType | undefined {
    const { advancedBuilder } = this.parameters.path;
    return this.wantedUpgrade ?? (advancedBuilder && this.space.catalogue.offers[advancedBuilder.index].extractors[0]);
  }

  choose(rollout: Rollout, builder: Builder): Run {
    const { path } = this.parameters;
    this.rollout = rollout;
    this.builder = builder;
    this.isGrowing = this.grows || this.needsIncome();
    this.best = undefined;
    this.most = -Infinity;
    if (this.isGrowing) {
      this.outlook.update(rollout, builder, path);
      if (builder.type.isCommander && rollout.plannedExtractors < this.space.openingExtractors) this.open();
    }
    const isNeededLater = this.offerGoal();
    if (this.isGrowing && this.most < Infinity) {
      this.offerBuilder(path.builder);
      this.offerBuilder(path.advancedBuilder);
    }
    if (this.most < Infinity && builder.type.mobile) this.offerAll();
    else if (this.most < Infinity) this.offerToFactory(isNeededLater);
    return this.best ?? run(builder.label, RETIRE);
  }

  private scoreOf(row: number): number {
    const { weights } = this.parameters;
    const { signs } = this.outlook;
    let score = 0;
    for (let at = 0; at < SIGNS; at++) score += weights[row + at] * signs[at];
    return score;
  }

  private offer(score: number, kind: number, type = NONE, count = 1, target = NONE, lean = 0): void {
    if (score <= this.most) return;
    this.best = run(this.builder.label, kind, type, count, target, lean);
    this.most = score;
  }

  private offerMaking(score: number, type: UnitType, target = NONE): void {
    if (score > this.most && this.rollout.mayMake(type))
      this.offer(score, MAKE, type.index, 1, target, type.mobile || target !== NONE ? 0 : leanFor(type));
  }

  private needsIncome(): boolean {
    if (!this.wantsIncome) return false;
    const { most, milestones } = this.space.objective;
    const isIncome = ({ total }: Need): boolean => total === 'metalIncome' || total === 'energyIncome';
    return (
      (most !== undefined && isIncome(most)) ||
      milestones.some(({ needs }, at) => this.rollout.card.metAt[at] === Infinity && needs.some(isIncome))
    );
  }

  private open(): void {
    const { rollout, builder, space } = this;
    for (const type of space.catalogue.offers[builder.type.index].extractors) {
      const spot = bestTarget(rollout, builder, type, rollout.isSpokenFor, 0, OPENING_WALK);
      if (spot !== NONE) this.offerMaking(Infinity, type, spot);
    }
  }

  /** The first thing missing on the way to this type, itself or a builder that leads to it, if this builder can make it. */
  private linkTo(wanted: UnitType): UnitType | undefined {
    const { makers } = this.space.catalogue;
    for (let link: UnitType | undefined = wanted; link; link = this.parameters.path.via[link.index]) {
      for (const maker of makers[link.index]) {
        if (has(this.rollout, maker) === 0) continue;
        return makers[link.index].includes(this.builder.type) && this.rollout.mayMake(link) ? link : undefined;
      }
    }
    return undefined;
  }

  private linkScore(link: UnitType): number {
    if (!this.isGrowing || (link.mobile && link.power > 0)) return Infinity;
    return this.scoreOf(link.isFactory ? (link.isAdvanced ? ROWS.tech : ROWS.factory) : ROWS.goal);
  }

  /** Tells whether the builder has something to make for the need, now or later. */
  private offerNeed(need: Need, by: number): boolean {
    const { rollout, space, isGrowing } = this;
    const { unit, target, amount, kind } = need;
    const { time } = rollout.game;
    const type = unitFor(space, need, this.parameters.path);
    // Any factory may take over units that another was to make.
    const queued =
      target !== NONE ? rollout.isSpokenFor[target] : unit && !unit.mobile ? rollout.coming[unit.index] : 0;
    const link = type && (amount === Infinity || need.willHave(rollout) + queued < amount) && this.linkTo(type);
    if (!link) return false;
    if (link === type && kind === REPEAT) {
      if (time >= by - 2) this.offer(Infinity, REPEAT, link.index);
      else if (time >= by - REPEAT_LEAD || !isGrowing) this.offer(Infinity, WAIT, NONE, by - 1);
      return true;
    }
    const isUrgent = time >= Math.min(0.9, this.parameters.knobs.deadlineAt) * by * (link === type ? 1 : 0.5);
    const isEarly = isGrowing && by < Infinity && link === type && link.power === 0;
    if (isUrgent || !isEarly)
      this.offerMaking(isUrgent ? Infinity : this.linkScore(link), link, link === type ? target : NONE);
    return true;
  }

  private offerGoal(): boolean {
    const { milestones, most, goal } = this.space.objective;
    const { metAt } = this.rollout.card;
    let isNeeded = false;
    for (let at = 0; at < milestones.length; at++) {
      const { needs, by } = milestones[at];
      // What has no time of its own waits for the goal.
      if (metAt[at] < Infinity || (goal !== NONE && at > goal && metAt[goal] === Infinity)) continue;
      for (const need of needs) if (this.most < Infinity && this.offerNeed(need, by)) isNeeded = true;
    }
    return (most !== undefined && this.offerNeed(most, Infinity)) || isNeeded;
  }

  private offerBuilder(wanted: UnitType | undefined): void {
    const link = wanted && has(this.rollout, wanted) === 0 ? this.linkTo(wanted) : undefined;
    if (link) this.offerMaking(this.linkScore(link), link);
  }

  private offerToFactory(isNeededLater: boolean): void {
    const { rollout, space, isGrowing } = this;
    const { isAdvanced, index } = this.builder.type;
    const { builder } = space.catalogue.offers[index];
    const mayGrow = isGrowing && builder !== undefined && rollout.mayMake(builder);
    if (mayGrow) this.offerGrowth(this.scoreOf(isAdvanced ? ROWS.advancedBuilder : ROWS.builder), builder, 0);
    const mustStay = isNeededLater || (space.duties.length > 0 && rollout.card.unmet > 0);
    if (mustStay || mayGrow) this.offer(0, WAIT, NONE, Math.floor(rollout.game.time) + PAUSE);
    if (!mustStay && mayGrow) this.offer(this.scoreOf(ROWS.retire), RETIRE);
  }

  private get walkCost(): number {
    const { walk, commanderWalk } = this.parameters.knobs;
    return this.builder.type.isCommander ? walk * commanderWalk : walk;
  }

  /** Takes the walk and the work off a score, and rules out what would not be finished in time. */
  private offerGrowth(score: number, type: UnitType, walk: number, target = NONE): void {
    const { rollout, builder, space } = this;
    const { haste, slowness, habit, owed } = this.parameters.knobs;
    const { timeLeft } = this.outlook;
    const seconds = walk + type.work / (builder.type.power * (type.work >= HELPED && !type.mobile ? haste : 1));
    if (space.objective.most && seconds >= timeLeft) return;
    const goesOn = builder.last?.kind === MAKE && builder.last.type === type;
    const isOwed = !space.objective.most && rollout.ordered[type.index] < space.wanted[type.index];
    const loss = walk * this.walkCost + (slowness * seconds) / (timeLeft + 10);
    this.offerMaking(score - loss + (goesOn ? habit : 0) + (isOwed ? owed : 0), type, target);
  }

  /** The ways to spots and vents take time to find, so only those are tried that could still win. */
  private offerOnTarget(score: number, type: UnitType): void {
    const { rollout, builder, space } = this;
    const { habit, owed, outward, spotWorth } = this.parameters.knobs;
    const longest = (score + habit + (space.isWanted[type.index] ? owed : 0) - this.most) / this.walkCost;
    if (longest < 0 || !rollout.mayMake(type)) return;
    const lean = builder.type.isCommander || type.isAdvanced ? 0 : Math.min(0.9, outward);
    const at = bestTarget(rollout, builder, type, rollout.isSpokenFor, lean, longest);
    if (at === NONE) return;
    const target = space.targets.list[at];
    const walk = rollout.walkSeconds(builder, target) + space.targets.detour(builder.type, builder.place, at);
    this.offerGrowth(score + (type.extraction && spotWorth * Math.log(target.worth / PAR.spot)), type, walk, at);
  }

  private offerPlants(plants: UnitType[]): void {
    const { rollout, builder, space } = this;
    const any = this.scoreOf(ROWS.plant);
    for (const plant of plants) {
      const { unit, work, energy, tidal, index } = plant;
      const row = unit.needsGeo ? ROWS.geothermal : work >= HELPED ? ROWS.largePlant : energy === 0 ? ROWS.solar : NONE;
      const score =
        any + (row === NONE ? 0 : this.scoreOf(row)) + this.parameters.knobs.plantWorth * this.plantWorth[index];
      const site = tidal > 0 ? space.nearestSite(plant) : work >= LARGE ? rollout.home : undefined;
      if (unit.needsGeo) this.offerOnTarget(score, plant);
      else this.offerGrowth(score, plant, site ? rollout.walkSeconds(builder, site) : 0);
    }
  }

  private offerFields(): void {
    const { rollout, builder, space } = this;
    const score = this.scoreOf(ROWS.clear);
    for (const at of space.fields) {
      const { field } = space.targets.list[at];
      if (!field || rollout.holders[at]) continue;
      const seconds = rollout.walkSeconds(builder, field) + field.reclaimTime / builder.type.reclaimPower + field.count;
      const worth =
        this.parameters.knobs.fieldWorth * Math.log(inMetal(field.metal, field.energy) / seconds / PAR.field);
      const isInTime = !space.objective.most || 1.5 * seconds < this.outlook.timeLeft;
      if (isInTime && score + worth > this.most && space.targets.detour(builder.type, 0, at) < Infinity)
        this.offer(score + worth, CLEAR, NONE, 1, at);
    }
  }

  private offerMeals(): void {
    const { rollout, builder, space } = this;
    for (const type of space.edible) {
      if (rollout.owned[type.index] === 0 || type.isTurret) continue;
      const score = this.scoreOf(type.isFactory ? ROWS.eatFactory : ROWS.eatPlant);
      const meal = score > this.most ? rollout.spare(builder, type, EAT) : undefined;
      if (meal) this.offer(score - 2 * this.walkCost * rollout.walkSeconds(builder, meal.task), EAT, type.index);
    }
  }

  private offerHelp(): void {
    const { rollout, builder, space } = this;
    const { habit, helpWorth } = this.parameters.knobs;
    const any = this.scoreOf(ROWS.help);
    const [atFactory, atGoal] = [this.scoreOf(ROWS.helpFactory), this.scoreOf(ROWS.helpGoal)];
    const helped = builder.last?.kind === HELP ? builder.last.target : NONE;
    // With nobody to help, that is a short wait.
    this.offer(any - IDLENESS, HELP);
    for (const other of rollout.builders) {
      const made = isMaking(other) ? other.task?.type : undefined;
      if (!made) continue;
      const walk = rollout.walkSeconds(builder, other);
      const seconds = (rollout.game.workLeft(other) * made.work) / other.type.power - walk;
      const isGoal = made.isFactory || (space.isWanted[made.index] && (made.mobile || made.work >= HELPED));
      const worth = helpWorth * (Math.min(1, seconds / LONG_JOB) - 1) + (other.label === helped ? habit : 0);
      const score = any + (other.type.isFactory ? atFactory : 0) + (isGoal ? atGoal : 0) + worth - walk * this.walkCost;
      this.offer(score, HELP, NONE, 1, other.label);
    }
  }

  private offerAll(): void {
    const { rollout, builder, space, isGrowing } = this;
    const { type, last } = builder;
    const { most, lastTime } = space.objective;
    const isEnding = most && rollout.game.time > lastTime - LAST_GUARD && (this.wantsIncome || last?.kind !== HELP);
    const helps = type.unit.canAssist && !isEnding;
    if (helps && isGrowing) this.offerHelp();
    else this.offer(-IDLENESS, helps ? HELP : RETIRE);
    if (!isGrowing) return;
    const { extractors, plants, converter, turret, energyStore } = space.catalogue.offers[type.index];
    this.offerPlants(plants);
    const unconverted = rollout.plannedEnergy - rollout.plannedConversion;
    if (converter && !space.wantsEnergy && unconverted > converter.converterCapacity / 3)
      this.offerGrowth(this.scoreOf(ROWS.converter), converter, 0);
    if (turret) this.offerGrowth(this.scoreOf(ROWS.turret), turret, rollout.walkSeconds(builder, rollout.home));
    if (energyStore && has(rollout, energyStore) === 0) {
      // A plan that is to be played on from gets its store before a lull would empty the bank.
      if (space.isCareful && fearsLull(rollout, space.world)) this.offerMaking(Infinity, energyStore);
      else this.offerGrowth(this.scoreOf(ROWS.store), energyStore, 0);
    }
    if (type.reclaimPower > 0) {
      this.offerFields();
      this.offerMeals();
    }
    for (const extractor of extractors) {
      const score = this.scoreOf(extractor.isAdvanced ? ROWS.upgrade : ROWS.extractor);
      if (space.targets.kindFor(extractor)) this.offerOnTarget(score, extractor);
      else this.offerGrowth(score, extractor, 0);
    }
  }
}
