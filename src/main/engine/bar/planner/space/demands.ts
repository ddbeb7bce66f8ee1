// Turns a goal, its constraints and the promises of the user's plan into an objective.

import { distance } from '../../../../../shared/bar/geometry';
import {
  describeDeadline,
  describeGift,
  describeRepeat,
  INCOMES,
  type Measure,
  USUAL_REPEAT_FROM,
  type Want,
} from '../../../../../shared/bar/goal';
import { ordersOf } from '../../../../../shared/bar/owners';
import type { OrderOf } from '../../../../../shared/bar/plan';
import { sitedItems } from '../../../../../shared/bar/plan-edit';
import { unitKind } from '../../../../../shared/bar/unit-kind';
import { UserError } from '../../../../../shared/errors';
import { formatTime } from '../../../../../shared/time';
import type { UnitType } from '../../sim';
import { atMost } from '../constraints/at-most';
import { banked, noEnergyStall, noMetalOverflow, noReclaimAt, storeAgainstLull } from '../constraints/economy';
import { unitGift } from '../constraints/gift';
import { noSpareFactory, usualOpening } from '../constraints/opening';
import { mostOrders, usualPace } from '../constraints/orders';
import { repeat } from '../constraints/repeat';
import type { Constraint } from '../objective/objective';
import { army, type GoalNeeds, income, isArmyTotal, type Need, Objective, owned, sited } from '../objective/objective';
import { pin, siteAsked, siteAtFront } from './pins';
import { soonerDemands } from './sooner';
import type { SearchSpace } from './space';

/** No more towers than this are given places at the front; a kept building this near an asked place stands there. */
const [MOST_TOWERS, SAME_PLACE] = [28, 100];

export class Demands {
  private readonly towers = new Map<UnitType, number[]>();
  private readonly asked = new Map<string, number>();

  constructor(private readonly space: SearchSpace) {}

  private typeOf(id: string): UnitType {
    const type = this.space.world.typeOf(id);
    if (!type) throw new UserError('invalid-goal', `There is no unit "${id}" in this version of the game.`);
    return type;
  }

  private needOf(measure: Measure, amount: number): Need {
    if (measure.type === 'unit') return owned(this.typeOf(measure.unit), amount);
    const total = measure.type;
    return isArmyTotal(total) ? army(total, amount, () => this.space.membersOf(total)) : income(total, amount);
  }

  /** The first `count` of a tower's places at the front, less those that the kept plan has of it anywhere. */
  private atFront(type: UnitType, count: number): Need[] {
    const { space } = this;
    const known = this.towers.get(type) ?? [];
    const had = sitedItems(space.keptPlan).filter(({ unit }) => unit === type.unit.id).length;
    const others = [...space.targets.list].filter((target) => target.pin?.type === type).length - known.length;
    this.towers.set(type, known);
    while (known.length < Math.min(MOST_TOWERS, count - had - others)) {
      const site = siteAtFront(space, type, [...this.towers.values()].flat().length);
      if (!site) break;
      known.push(pin(space, type, site));
    }
    return known.slice(0, Math.max(0, count - had - others)).map((target) => sited(type, target));
  }

  private atPlace(type: UnitType, { at, amount }: Want): Need[] {
    return Array.from({ length: at ? Math.min(amount, MOST_TOWERS) : 0 }, (_, nth) => {
      const point = at ?? this.space.start;
      const key = `${type.index} ${point.x} ${point.z} ${nth}`;
      const there = sitedItems(this.space.keptPlan).filter(
        (item) => item.unit === type.unit.id && distance(item, point) <= SAME_PLACE,
      );
      const target = this.asked.get(key) ?? pin(this.space, type, there[nth] ?? siteAsked(this.space, type, point));
      this.asked.set(key, target);
      return sited(type, target);
    });
  }

  /** "mex, wind, 2 mex" asks for three extractors. */
  private needsOf(wants: Want[]): Need[] {
    const needs: Need[] = [];
    for (const { measure, amount } of wants) {
      const need = this.needOf(measure, amount);
      const same = needs.find(({ unit, total }) => unit === need.unit && total === need.total);
      if (same) same.amount = need.unit ? same.amount + amount : Math.max(same.amount, amount);
      else needs.push(need);
    }
    const placed = wants.flatMap((want) =>
      want.measure.type === 'unit' ? this.atPlace(this.typeOf(want.measure.unit), want) : [],
    );
    const isTower = ({ unit }: UnitType): boolean =>
      this.space.isPlayable && unitKind(unit, this.space.world.data) === 'defence';
    const towers = needs.flatMap(({ unit, amount }) =>
      unit && isTower(unit) && this.space.world.travel ? this.atFront(unit, amount) : [],
    );
    return [...placed, ...towers, ...needs];
  }

  private locked(order: OrderOf<'build'>, by: number): Constraint {
    const type = this.typeOf(order.unit);
    const label = `the locked ${type.unit.name} at ${order.x},${order.z}`;
    const needs = [sited(type, pin(this.space, type, order, { locked: true, note: order.note }))];
    return { label, milestone: { label, needs, by } };
  }

  private gifts(): Constraint[] {
    const { space } = this;
    const { plan } = space.problem;
    const sorted = space.gifts.flatMap((gift) => ('unit' in gift ? gift : [])).sort((a, b) => a.by - b.by);
    const keptGifts = ordersOf(space.keptPlan, space.player).flatMap((order) => {
      const source = order.type === 'giveUnit' && plan.orders.find(({ id }) => id === order.target.order);
      return source && 'unit' in source ? { unit: source.unit, to: order.to, count: 1 } : [];
    });
    const units = sorted.map((gift, index) => {
      const earlier = [...keptGifts, ...sorted.slice(0, index)].filter(({ unit }) => unit === gift.unit);
      const sum = (gifts: { count: number }[]): number => gifts.reduce((all, { count }) => all + count, 0);
      const ally = space.allyNumber(gift.to);
      const theirs = sum(earlier.filter(({ to }) => space.allyNumber(to) === ally));
      return unitGift(describeGift(gift, space.world.data), this.typeOf(gift.unit), {
        ...gift,
        ally,
        before: sum(earlier),
        theirs,
      });
    });
    const timed = [
      ...ordersOf(space.keptPlan, space.player),
      ...(space.isPlayable ? space.keptPlan.players[space.player].transfers : []),
    ];
    const resources = timed.flatMap((item) => {
      const time =
        item.type !== 'give' ? 0 : 'time' in item ? item.time : item.when?.type === 'time' ? item.when.seconds : 0;
      if (item.type !== 'give' || time <= space.keepUntil) return [];
      const to = 'to' in item ? item.to : (item.ally ?? 'ally');
      return banked(describeGift({ ...item, to, by: time }, space.world.data), time, item.metal, item.energy);
    });
    return [...units, ...resources];
  }

  objective(): Objective {
    const { space } = this;
    const { goal, constraints: asked, plan } = space.problem;
    const { data } = space.world;
    const lockedBy = (order: OrderOf<'build'>): number =>
      goal.type === 'most'
        ? Math.max(goal.by, Math.ceil(space.ownResult.builds.find(({ ref }) => ref.order === order.id)?.finish ?? 0))
        : Infinity;
    const locked = space.promises.locked.map((order) => this.locked(order, lockedBy(order)));
    const sooner = goal.type === 'sooner' ? soonerDemands(space) : undefined;
    const deadlines = goal.deadlines.map((deadline): Constraint => {
      const label = describeDeadline(deadline, data);
      return { label, milestone: { label, needs: this.needsOf([deadline]), by: deadline.by } };
    });
    const typed = asked.repeats ?? [];
    const repeats = [
      ...typed,
      ...space.promises.repeats.filter(({ unit }) => !typed.some((other) => other.unit === unit)),
    ];
    const keptRepeats = ordersOf(space.keptPlan, space.player).filter(
      (order) => order.type === 'produce' && order.count === 'repeat' && !order.until,
    );
    const constraints: Constraint[] = [
      ...deadlines,
      ...(sooner?.constraints ?? []),
      ...(asked.atMost ?? []).map(({ name, units, count }) =>
        atMost(
          `at most ${count} ${name}`,
          units.flatMap((id) => space.world.typeOf(id) ?? []),
          count,
          () => space.essentials,
        ),
      ),
      ...repeats.map(({ unit, from = USUAL_REPEAT_FROM }, index) => {
        const before = [...(index < typed.length ? [] : keptRepeats), ...repeats.slice(0, index)].filter(
          (other) => 'unit' in other && other.unit === unit,
        );
        return repeat(describeRepeat({ unit, from }, data), this.typeOf(unit), from, before.length + 1);
      }),
      ...this.gifts(),
      ...locked,
      ...(asked.noEnergyStall ? [noEnergyStall()] : []),
      ...(asked.noMetalOverflow ? [noMetalOverflow()] : []),
      ...(goal.type === 'most' && INCOMES.some((income) => income === goal.measure.type) ? noReclaimAt(goal.by) : []),
      ...(space.isCareful ? [storeAgainstLull(space.world)] : []),
      ...(asked.mostOrders ? [mostOrders(asked.mostOrders)] : []),
    ];
    const isPlayed = space.isPlayable && space.world.travel;
    if (isPlayed && !asked.mostOrders)
      constraints.push(usualPace(ordersOf(sooner ? plan : space.keptPlan, space.player).length));
    if (isPlayed) {
      const repeating = ({ unit }: UnitType): number =>
        repeats.filter((other) => unit.buildOptions.includes(other.unit)).length + keptRepeats.length;
      constraints.push(noSpareFactory((type) => Math.max(space.wanted[type.index], repeating(type))));
    }
    if (space.openingExtractors > 0) constraints.push(usualOpening(space.openingExtractors));
    if (goal.type === 'most' && goal.by <= space.keepUntil) {
      throw new UserError(
        'invalid-goal',
        `The plan is kept until ${formatTime(space.keepUntil)}, which leaves nothing to search before ${formatTime(goal.by)}.`,
      );
    }
    const needs: GoalNeeds =
      goal.type === 'most'
        ? { most: this.needOf(goal.measure, Infinity), at: goal.by }
        : { earliest: goal.type === 'earliest' ? this.needsOf(goal.wants) : (sooner?.needs ?? []) };
    return new Objective(needs, constraints, isPlayed);
  }
}
