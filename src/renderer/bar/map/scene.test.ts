import { expect, test } from 'vitest';
import { BUNDLED_DATA } from '../../../main/engine/bar/bundled-data';
import { simulate } from '../../../main/engine/bar/sim';
import { COMMANDER } from '../../../shared/bar/plan';
import { build, FIELD_MAP, fieldPlan } from '../../../testing/plan-sketch';
import { typedRun } from '../../../testing/typed-plans';
import { drawActors, drawBuildings } from './draw-plan';
import { positionAt, progressAt, sceneOf, spanAt, whereIs } from './scene';

const plan = fieldPlan([build('near', 'armwin', 1096, 1016), build('far', 'armwin', 1608, 1016)]);
const result = simulate(plan, { map: FIELD_MAP, data: BUNDLED_DATA });
const scene = sceneOf(plan, BUNDLED_DATA, result);
const [near, far] = result.builds;

test('a frame fills between its start and its finish', () => {
  const times = [0, (far.start + far.finish) / 2, far.finish];
  expect(times.map((time) => progressAt(far, time))).toEqual([0, expect.closeTo(0.5, 1), 1]);
});

test('a builder walks between two jobs, and stays where it ends', () => {
  const [{ track }] = scene.walkers;
  const midway = (near.finish + far.start) / 2;
  expect(spanAt(track, midway)?.activity).toBe('walk');
  expect(positionAt(track, 0)).toEqual({ x: 1024, z: 1024 });
  expect(positionAt(track, midway).x).toBeGreaterThan(1100);
  expect(positionAt(track, midway).x).toBeLessThan(positionAt(track, far.start).x - 100);
  expect(whereIs(scene, COMMANDER, Infinity)).toEqual(positionAt(track, far.finish));
});

test('an edit shows at its new site before its run is back', () => {
  const edited = fieldPlan([build('new', 'armsolar', 904, 1016), build('far', 'armwin', 1208, 1016)]);
  const { pieces, numbers } = sceneOf(edited, BUNDLED_DATA, result);
  expect(pieces.slice(1)).toMatchObject([
    { id: 'new', record: undefined },
    { id: 'far', x: 1208, record: far },
  ]);
  expect(numbers.get('far')).toBe(2);
});

test('a turret that is flown stands at one site at a time', () => {
  const text = 'com: 3 mex, 4 solar, air lab\nair lab: con, transport\ncon: nano\nnano: fly to 1200,2400';
  const run = typedRun(text);
  const flown = sceneOf(run.plan, BUNDLED_DATA, run.result);
  const standingAt = (time) => {
    const sites = [];
    const unit = ({ id }, { x, z }, { alpha = 1 } = {}) => id === 'armnanotc' && alpha === 1 && sites.push([x, z]);
    const paint = { scale: 1, sees: () => true, dot() {}, line() {}, box() {}, unit };
    for (const draw of [drawBuildings, drawActors]) draw(paint, flown, time);
    return sites;
  };
  const { x, z, finish } = run.result.builds.find(({ unit }) => unit === 'armnanotc');
  expect(standingAt(finish)).toEqual([[x, z]]);
  expect(standingAt(run.result.end)).toEqual([[expect.closeTo(1200, -2), expect.closeTo(2400, -2)]]);
});
