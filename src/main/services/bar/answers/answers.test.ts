import { expect, test } from 'vitest';
import { parseGoal } from '../../../../shared/bar/goal-text';
import { quietJob, testContext } from '../../../../testing/context';
import { OPENING, typedRun } from '../../../../testing/typed-plans';
import { Budget } from '../../../engine/anytime/budget';
import { distinctOptions, windRecordOf } from '../../../engine/bar/answers/wind';
import { bundledMap } from '../../../engine/bar/maps/bundled-maps';
import { search } from '../../../engine/bar/planner/search/search';
import { simulate } from '../../../engine/bar/sim';
import { answersHandlers as api } from './handlers';
import { contender, drain, energyOption, energyVerdict, problems, trials } from './tasks';

const PAWNS = { factory: 'armlab', unit: 'armpw', time: 900 };
const drainFor = (text, question = PAWNS, player = 0) => {
  const { plan, assets } = typedRun(text);
  return drain({ plan, assets, key: 'glitters', player, question });
};
const unitsOf = ({ plan }) => plan.orders.map(({ unit }) => unit);

test("a factory's drain is what its plan spends, and less than the figures say, since it pauses", () => {
  const { rows } = drainFor(OPENING);
  const { assets } = typedRun(OPENING);
  const [pawn, lab] = ['armpw', 'armlab'].map((id) => assets.data.units.get(id));
  expect(rows[0].seconds - pawn.buildTime / lab.buildPower).toBeGreaterThan(0.2);
  for (const { plan, metal, turrets } of rows) {
    const { samples, builds, given } = simulate(plan, assets);
    const [from, to] = [builds[0], builds.at(-1)].map(({ finish }) => Math.ceil(finish));
    expect((samples.metalUsed[to] - samples.metalUsed[from]) / (to - from) / metal).toBeCloseTo(1, 1);
    expect(given).toHaveLength(2 + turrets);
  }
});

test('the turrets fed follow the scarcer income of the player asked about', () => {
  const rich = 'Spots: all\ncom: 2 mex, 2 solar, 8 mex, 14 solar';
  const fed = (answer) => answer.rows.findLast(({ isFed }) => isFed)?.turrets;
  expect(fed(drainFor(rich))).toBeGreaterThan(0);
  expect(drainFor(rich, { ...PAWNS, time: 5 }).headline).toMatch(/\d+% of this factory/);
  expect(drainFor('Spots: all\ncom: 8 mex').reasons[1]).toContain('short of energy');
  expect(drainFor('com: 7 solar').reasons[1]).toContain('short of metal');
  const team = 'Player: a\nStart: 1\ncom: solar\n\nPlayer: b\nStart: 2\ncom: 3 mex, 5 solar';
  expect([0, 1].map((player) => fed(drainFor(team, PAWNS, player)))).toEqual([undefined, 0]);
  expect(() => drainFor(OPENING, { ...PAWNS, unit: 'armflash' })).toThrow('does not make');
});

test('wind wins on a windy map and solar on a calm one, and only wind is a gamble', () => {
  const ask = (name) => {
    const input = { ...typedRun('com: mex', bundledMap(name)), key: name, player: 0 };
    const best = (problem) =>
      search(problem, input.assets, { budget: new Budget({ evaluations: 300 }), seed: 1 }).plans[0];
    const options = distinctOptions(
      trials(input)
        .slice(0, 2)
        .map((problem) => energyOption({ ...input, found: best(problem) })),
    );
    return { ...energyVerdict({ ...input, options }), options };
  };
  const [windy, calm] = [ask('Supreme Isthmus'), ask('Comet Catcher Remake')];
  expect([windy.headline, calm.headline]).toEqual(['Wind', 'Solar']);
  const [wind, solar] = ['Wind', 'Solar'].map((name) => windy.options.find(({ label }) => label === name));
  expect([unitsOf(wind).includes('armsolar'), unitsOf(solar).includes('armwin')]).toEqual([false, false]);
  expect([solar.stallChance, solar.finish.p90 - solar.finish.p10]).toEqual([0, 0]);
  expect(wind.stallChance).toBeGreaterThan(0);
}, 120_000);

test('an opening with just enough turbines stalls in some winds, and one with plenty in none', () => {
  const chanceWith = (turbines: number) => {
    const text = `com: 2 mex, ${turbines} wind, bot lab, assist lab\nlab: 6 pawn`;
    const { plan, assets, result } = typedRun(text, bundledMap('Altair Crossing'));
    return windRecordOf(plan, assets, 0, result.builds).stallChance;
  };
  expect(chanceWith(8)).toBeGreaterThan(0);
  expect(chanceWith(8)).toBeLessThan(1);
  expect(chanceWith(20)).toBe(0);
});

test.each([
  ['armada', 'vehicleFactory', ['armcv', 'armavp', 'armacv']],
  ['cortex', 'aircraftFactory', ['corca', 'coraap', 'coraca']],
  ['legion', 'vehicleFactory', ['legcv', 'legavp', 'legacv']],
])(
  "%s's %s gets a goal's constructors and factories in its own kind, at the start chosen",
  (faction, factory, units) => {
    const { plan, assets } = typedRun('com: mex', undefined, { faction });
    const { goal } = parseGoal('con, t2 lab, t2 con', assets.data, faction);
    const { x, z } = assets.map.layout.startPositions[4];
    const choices = [{ label: '', factory, start: { x, z } }];
    const [problem] = problems({
      plan,
      assets,
      key: 'glitters',
      player: 0,
      goal,
      constraints: { reclaim: true },
      choices,
    });
    expect(problem.goal.wants.map(({ measure }) => measure.unit)).toEqual(units);
    expect(problem.plan).toMatchObject({ orders: [], players: [{ start: { units: [{ x, z }] } }] });
  },
);

test("a choice that cannot reach the goal says why, and the other's time is that of its plan", async () => {
  const { plan, assets } = typedRun(OPENING);
  const choices = [
    { label: 'Vehicles', factory: 'vehicleFactory' },
    { label: 'Bots', factory: 'botFactory' },
  ];
  const { headline, contenders } = await api.choose(testContext(), plan, 0, 'pawn', choices, quietJob);
  expect([headline, contenders[1].why]).toEqual(['Bots', expect.stringContaining('Bot Lab')]);
  expect(contenders[0].score).toBeCloseTo(
    simulate(contenders[0].plan, assets).builds.find(({ unit }) => unit === 'armpw').finish,
  );
}, 120_000);

test('reclaim under way at the moment asked about is no income', () => {
  const map = bundledMap('Heron Ford');
  const rock = map.layout.features.find(({ metal }) => metal >= 50);
  const { plan, assets, result } = typedRun(`com: reclaim around ${rock.x},${rock.z} radius 50`, map);
  const by = result.samples.metalIncome.findIndex((income) => income > 5);
  const goal = { type: 'most', measure: { type: 'metalIncome' }, by, deadlines: [] };
  const found = { plan, reached: true, score: result.samples.metalIncome[by] };
  expect(by).toBeGreaterThan(0);
  expect(contender({ plan, assets, key: 'heron', label: 'Mine', found, goal }).score).toBe(2);
});
