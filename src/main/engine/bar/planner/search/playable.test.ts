import { describe, expect, test } from 'vitest';
import { chainReactions } from '../../../../../shared/bar/chain-explosion';
import { distance } from '../../../../../shared/bar/geometry';
import { ordersOf } from '../../../../../shared/bar/owners';
import { type Plan, planSchema, sameRef } from '../../../../../shared/bar/plan';
import type { SimResult } from '../../../../../shared/bar/result';
import { isExtractor } from '../../../../../shared/bar/units';
import { unit } from '../../../../../testing/ground';
import { SMALL_MAP, searched } from '../../../../../testing/search';
import { typedRun } from '../../../../../testing/typed-plans';
import { bundledMap } from '../../maps/bundled-maps';
import { simulate } from '../../sim';

const finishes = ({ builds }: SimResult, id: string) =>
  builds.flatMap((build) => (build.unit === id ? build.finish : [])).sort((a, b) => a - b);
const buildings = ({ orders }: Plan) =>
  orders.flatMap((order) => (order.type === 'build' ? { ...order, unit: unit(order.unit) } : []));

function played(goal: string, evaluations: number, scenario = {}) {
  const outcome = searched(goal, evaluations, scenario);
  const result = simulate(planSchema.parse(outcome.best.plan), outcome.assets);
  expect([result.problems, outcome.best.broken, outcome.best.reached]).toEqual([[], [], true]);
  return { ...outcome, result, plan: outcome.best.plan };
}

describe('by default', () => {
  test('converters stand apart, a tower stands at the front, and the orders are few', () => {
    const { plan, best } = played('most metal income at 5:00, llt by 3:00', 1500);
    const all = buildings(plan);
    const [tower] = all.filter((building) => building.unit.armed);
    const converters = all.flatMap((building, index) => (building.unit.id === 'armmakr' ? index : []));
    expect(converters.length).toBeGreaterThan(2);
    expect(converters.map((index) => chainReactions(all)[index].length)).toEqual(converters.map(() => 1));
    expect(distance(tower, { x: 1024, z: 1024 })).toBeLessThan(
      distance({ x: 600, z: 560 }, { x: 1024, z: 1024 }) - 200,
    );
    expect(
      Math.min(...all.filter(({ unit }) => unit.id === 'armwin').map((wind) => distance(wind, tower))),
    ).toBeGreaterThan(90);
    expect(best.ordersAMinute).toBe(plan.orders.length / 5);
    expect(best.ordersAMinute).toBeLessThanOrEqual(14);
  });

  test.each([
    ['most metal income at 8:00', 'armmoho'],
    ['3 moho', 'armmoho'],
    ['fusion', 'armfus'],
    ['afus', 'armafus'],
    ['geo, 300 energy income', 'armgeo'],
  ])('no death starts a chain explosion: %s', (goal, explosive) => {
    const all = buildings(played(goal, 300).plan);
    expect(all.map(({ unit }) => unit.id)).toContain(explosive);
    const victims = chainReactions(all).flatMap((lost, first) =>
      lost.filter((index) => distance(all[index], all[first]) > 0),
    );
    // An advanced fusion reaches a spot almost wherever it stands.
    const others = victims.map((index) => all[index].unit).filter((it) => goal !== 'afus' || !isExtractor(it));
    expect(others.map(({ id }) => id)).toEqual([]);
  });

  test('an army fights on the ground, unless another kind is named', () => {
    const made = (goal: string, scenario = {}) => played(goal, 500, scenario).result.builds.map((build) => build.unit);
    const only = ['armmex', 'armsolar', 'armlab', 'armjeth', 'armpw'];
    expect(made('most army at 3:00', { only })).not.toContain('armjeth');
    expect(made('most army at 3:00', { only, anyPlan: true })).toContain('armjeth');
    expect(made('most anti-air at 3:00', { only })).toContain('armjeth');
    expect(made('most air army at 3:00')).toContain('armap');
  });

  test('constructors are no crowd, and each gets an order', () => {
    const { plan, result } = played('most metal income at 6:00', 1000);
    const constructors = result.actors.filter((actor) => unit(actor.unit).speed > 0).slice(1);
    expect(constructors.length).toBeLessThanOrEqual(9);
    expect(constructors.filter(({ ref }) => !plan.orders.some(({ actor }) => sameRef(actor, ref)))).toEqual([]);
  });

  test('no plan that is as good has fewer orders', () => {
    const { plans, best } = searched('t2 lab', 1500);
    for (const { score, orders } of plans)
      expect(orders >= best.orders || score + 1 > 1.01 * (Math.min(...plans.map((it) => it.score)) + 1)).toBe(true);
  });
});

describe('a constraint is kept', () => {
  test('at most so many constructors and orders', () => {
    const { result, plan } = played('most metal income at 5:00 with at most 1 con and at most 20 orders', 1500);
    expect(result.actors.filter((actor) => unit(actor.unit).speed > 0).length).toBeLessThanOrEqual(2);
    expect(plan.orders.length).toBeLessThanOrEqual(20);
  });

  test('a unit on repeat', () => {
    const { result, plan } = played('most metal income at 4:00, pawn on repeat from 2:00', 800);
    const repeat = plan.orders.findIndex(({ count }) => count === 'repeat');
    expect(plan.orders[repeat].unit).toBe('armpw');
    expect(result.orders[repeat].begin).toBeLessThanOrEqual(121);
    expect(finishes(result, 'armpw').length).toBeGreaterThan(3);
  });

  test('no energy stall and no metal overflow', () => {
    const { result, best } = played('12 pawn, no energy stall, no metal overflow', 2500);
    const stalls = result.actors
      .flatMap(({ spans }) => spans)
      .filter(({ activity, from }) => activity === 'energyStall' && from < best.score);
    expect(stalls.reduce((sum, { from, to }) => sum + to - from, 0)).toBeLessThan(0.1);
    expect(result.samples.metalWasted.at(-1)).toBeLessThanOrEqual(10);
  });

  test('a building at a place, by a time', () => {
    const { result } = played('5 pawn, llt at 1008,400 by 1:30', 600);
    expect(result.builds.filter((build) => build.unit === 'armllt')).toMatchObject([{ x: 1008, z: 400 }]);
    expect(finishes(result, 'armllt')[0]).toBeLessThanOrEqual(90);
  });

  test('gifts of a unit and of metal', () => {
    const { result } = played(
      'most metal income at 4:00, give con to air by 2:30, give 200 metal to tech by 1:00',
      1500,
    );
    expect(result.gifts).toMatchObject([{ to: 'tech', time: 60, metal: 200 }, { to: 'air' }]);
    expect(result.gifts[1].time).toBeLessThanOrEqual(150);
  });

  test('or refused, where it rules the goal out', () => {
    expect(() => searched('fusion, at most 1 con', 10)).toThrow(/takes 2 con, and at most 1/);
    expect(() => searched('llt at 9000,9000', 10)).toThrow(/cannot stand at 9000,9000/);
  });
});

describe("what the user's plan promises", () => {
  const text = `com: 3 mex, 3 solar, lab, llt, wait until 2:30, give 100 metal to air
    lab: 2 con, repeat pawn
    con 2: give to tech`;
  const { plan } = typedRun(text, SMALL_MAP);
  const tower = plan.orders.find((order) => order.unit === 'armllt');
  tower.locked = true;

  test.each([undefined, 100])('stays, kept until %s', (keepUntil) => {
    const { result, plan: found, promises } = played('most metal income at 5:00', 1500, { plan, keepUntil });
    expect(result.gifts.map(({ to }) => to).sort()).toEqual(['air', 'tech']);
    expect(found.orders).toContainEqual(
      expect.objectContaining({ unit: 'armllt', x: tower.x, z: tower.z, locked: true }),
    );
    expect(found.orders).toContainEqual(expect.objectContaining({ unit: 'armpw', count: 'repeat' }));
    expect(promises).toContain('give 100 metal to air by 2:30');
  });

  test('goes, in any plan', () => {
    const { result, promises } = played('most metal income at 5:00', 300, { plan, anyPlan: true });
    expect([result.gifts, promises]).toEqual([[], []]);
  });
});

describe('sooner', () => {
  const {
    plan,
    assets,
    result: before,
  } = typedRun('com: solar, lab, 3 mex, llt, 4 wind\nlab: 2 pawn, con, 6 pawn\ncon: 2 mex, radar', SMALL_MAP);

  test('makes everything earlier, the first fighter no later, and towers where they stood', () => {
    const { result, best, own } = played('sooner', 1500, { plan });
    expect(own.score).toBe(simulate(plan, assets).end);
    expect(best.score).toBeLessThan(0.88 * own.score);
    for (const id of new Set(before.builds.map((build) => build.unit))) {
      expect(finishes(result, id)[finishes(before, id).length - 1]).toBeLessThanOrEqual(best.score);
    }
    expect(finishes(result, 'armpw')[0]).toBeLessThanOrEqual(finishes(before, 'armpw')[0]);
    const { x, z } = before.builds.find((build) => build.unit === 'armllt');
    expect(result.builds).toContainEqual(expect.objectContaining({ unit: 'armllt', x, z }));
    expect(best.changes[0]).toMatch(/^Everything is done at \d:\d\d, not \d:\d\d: \d+ s sooner\.$/);
  });

  test('cures a plan that its own repeat starves of energy', () => {
    const text = 'com: 2 mex, 3 wind, lab, assist lab\nlab: con, repeat pawn\ncon: 3 mex, 4 wind';
    const { best, own } = played('sooner', 800, { plan: typedRun(text, SMALL_MAP).plan });
    expect(best.score).toBeLessThan(0.4 * own.score);
  });

  test('never loses, and refuses an empty plan', () => {
    const good = searched('sooner', 1500, { plan }).best;
    const { best, own } = searched('sooner', 1, { plan: good.plan });
    expect(best.score).toBeLessThanOrEqual(own.score);
    expect(() => searched('sooner', 10)).toThrow(/needs a plan that makes something/);
  });
});

test('in a team, one player is searched while the other plays as written, also with a unit that it is given', () => {
  const text = `Player: tech\nStart: 3\ncom: 3 mex, 2 solar, bot lab, 6 wind\nbot lab: 2 con\ncon 2: give to air
    Player: air\nStart: 2\ncom: 3 mex, 4 wind\ncon: 2 solar`;
  const map = bundledMap('All That Glitters');
  const { plan } = typedRun(text, map);
  const plain = (each: Plan, player: number) =>
    ordersOf(each, player)
      .map(({ id, unit, x, z }) => [id, unit, x, z])
      .sort();
  for (const player of [0, 1]) {
    const { plan: found, result } = played('most metal income at 4:00', 500, { plan, map, player });
    expect(plain(found, 1 - player)).toEqual(plain(plan, 1 - player));
    expect(result.gifts).toMatchObject([{ from: 'tech', to: 'air' }]);
    expect(result.players[player].samples.metalIncome[240]).toBeGreaterThan(10);
  }
});
