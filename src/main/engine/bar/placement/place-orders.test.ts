import { describe, expect, test } from 'vitest';
import { distance, footprint, overlaps, reach } from '../../../../shared/bar/geometry';
import { flatMap } from '../../../../shared/bar/map';
import { ALL_SPOTS } from '../../../../shared/bar/match';
import type { Plan } from '../../../../shared/bar/plan';
import { type Placed, siteProblem, sitesConflict, spotOf } from '../../../../shared/bar/site';
import { FACTIONS, type Unit } from '../../../../shared/bar/units';
import { plainLayout, shapedMap } from '../../../../testing/ground';
import { typedRun } from '../../../../testing/typed-plans';
import { BUNDLED_DATA as data } from '../bundled-data';
import { BUNDLED_LAYOUTS, bundledMap } from '../maps/bundled-maps';
import { grown } from '../paths/buildings';

const unitOf = (id: string) => data.units.get(id) as Unit;
const buildings = (plan: Plan, id?: string): Placed[] =>
  plan.orders.flatMap((order) =>
    order.type === 'build' && (id ?? order.unit) === order.unit ? [{ ...order, unit: unitOf(order.unit) }] : [],
  );

const metalSpots = [
  { x: 1600, z: 1000, metal: 2 },
  { x: 1104, z: 1008, metal: 2 },
  { x: 1600, z: 1600, metal: 2 },
];
const startPositions = [{ x: 1000, z: 1000 }];
const small = flatMap(plainLayout({ name: 'Three spots', metalSpots, geoVents: [{ x: 800, z: 800 }], startPositions }));

const BUSY = `com: 3 mex, 4 solar, bot lab, 12 wind, estor, vehicle plant, 6 converter, radar, 3 llt
bot lab: 2 con, 3 rez
vehicle plant: con
con 1: 2 mex, 2 nano, 8 wind
con 2: 3 solar, t2 bot lab
con 3: mex, 6 wind, air plant
t2 bot lab: t2 con
t2 con: 2 moho`;

describe.each(BUNDLED_LAYOUTS.map(({ name }) => name))('on %s', (name) => {
  test('a busy base gets built without a problem', () => {
    const map = bundledMap(name);
    const starts = map.layout.startPositions.filter(({ role }) => role !== 'sea').slice(0, 3);
    for (const [index, start] of starts.entries()) {
      const { result, problems } = typedRun(BUSY, map, { start, faction: FACTIONS[index], spots: ALL_SPOTS });
      expect([...problems, ...result.problems]).toEqual([]);
      expect(result.builds.every(({ finish }) => Number.isFinite(finish))).toBe(true);
    }
  });
});

test('takes the nearest spots first, off centre only where that saves a walk', () => {
  const [near, far] = buildings(typedRun('2 mex', small).plan);
  expect(near).toMatchObject({ x: 1104, z: 1008 });
  expect(spotOf(small, far)).toBe(0);
  expect(far.x).toBeLessThan(1540);
});

test('builds a small base without a step', () => {
  const { result } = typedRun('mex, 4 wind, solar, lab', small);
  expect(result.actors[0].breakdown.walk).toBe(0);
});

test('sets turbines wall to wall', () => {
  const winds = buildings(typedRun('4 wind', small).plan).map((placed) => footprint(placed.unit, placed));
  for (const wind of winds) expect(winds.filter((other) => overlaps(grown(wind, 1), other)).length).toBeGreaterThan(1);
});

test('leaves spots and vents free', () => {
  const { result, plan } = typedRun('40 wind, lab, con, 3 mex, geo', small);
  expect(result.problems).toEqual([]);
  expect(buildings(plan, 'armgeo')).toHaveLength(1);
});

test('puts a turret in reach of the factory, even when its builder has walked away', () => {
  const { plan } = typedRun('com: mex, 3 solar, lab\nlab: con\ncon: 2 mex, 3 nano', small);
  const [lab] = buildings(plan, 'armlab');
  for (const turret of buildings(plan, 'armnanotc')) {
    expect(distance(turret, lab)).toBeLessThan(reach(turret.unit, unitOf('armpw')));
  }
});

test('upgrades its own extractors before taking a free spot', () => {
  const { plan } = typedRun('2 mex, lab, con, t2 lab, t2 con, 3 moho', small);
  const spots = buildings(plan, 'armmoho').map((site) => spotOf(small, site));
  expect(spots.slice(0, 2).sort()).toEqual([0, 1]);
  expect(spots[2]).toBe(2);
});

test('says when the map has too few spots or vents', () => {
  const { problems, result } = typedRun('4 mex, lab, con, 2 geo', small);
  expect(problems.map(({ message }) => message)).toEqual([
    'No metal spot is left for this Metal Extractor: Three spots has only 3.',
    'No geothermal vent is left for this Geothermal Powerplant: Three spots has only 1.',
  ]);
  expect(result.problems.map(({ order }) => order).sort()).toEqual(problems.map(({ order }) => order).sort());
});

test('keeps a typed site and builds around it', () => {
  const [first] = buildings(typedRun('solar', small).plan);
  const [other, typed] = buildings(typedRun(`solar, lab at ${first.x},${first.z} facing west`, small).plan);
  expect(typed.facing).toBe(3);
  expect(distance(typed, first)).toBeLessThan(16);
  expect(sitesConflict(other, typed)).toBe(false);
});

test('finds water for a shipyard and tidal generators', () => {
  const map = bundledMap('Broken Sound');
  const start = map.layout.startPositions.find(({ role }) => role === 'sea');
  expect(typedRun('2 mex, 3 tidal, shipyard, con', map, { start }).result.problems).toEqual([]);
});

test('places 3,000 buildings legally', () => {
  const map = bundledMap('Comet Catcher Remake');
  const { plan, problems } = typedRun('wind x7, 2 solar, converter\n'.repeat(300), map, { settings: { until: 1 } });
  const placed = buildings(plan);
  expect(problems).toEqual([]);
  expect(placed.filter((site) => siteProblem(map, site))).toEqual([]);
  const areas = placed.map((site) => footprint(site.unit, site));
  expect(areas.filter((area, i) => areas.some((other, j) => i < j && overlaps(area, other)))).toEqual([]);
});

test('takes a spot that the commander stands on', () => {
  const map = flatMap({ ...small.layout, extractorRadius: 10 });
  const { plan, result } = typedRun('mex', map, { start: { x: 1104, z: 1008 } });
  expect(plan.orders).toMatchObject([{ x: 1104, z: 1008 }]);
  expect(result.problems).toEqual([]);
});

test('keeps an extractor out of the radius of the next spot', () => {
  const pair = [1400, 1540].map((x) => ({ x, z: 1000, metal: 2 }));
  const [first, second] = buildings(typedRun('2 mex', flatMap({ ...small.layout, metalSpots: pair })).plan);
  expect(distance(first, pair[1])).toBeGreaterThan(90);
  expect(distance(second, pair[0])).toBeGreaterThan(90);
});

test('does not close a pass between cliffs', () => {
  const gorge = shapedMap((x, z) => (x < 1300 && Math.abs(z - 1000) > 40 ? 300 : 20), { metalSpots, startPositions });
  expect(typedRun('2 solar, 4 wind, move to 200,1000', gorge).result.problems).toEqual([]);
});

test('buildings after a turret stay in its reach, where they would otherwise drift out of it', () => {
  const farthest = (turret: string) => {
    const { plan } = typedRun(`com: bot lab\nbot lab: con\ncon: ${turret}, 60 wind`, small);
    const [first, ...turbines] = buildings(plan).slice(1);
    return Math.max(...turbines.map((turbine) => distance(turbine, first)));
  };
  expect(farthest('nano')).toBeLessThanOrEqual(unitOf('armnanotc').buildDistance);
  expect(farthest('radar')).toBeGreaterThan(unitOf('armnanotc').buildDistance);
});
