import { describe, expect, it } from 'vitest';
import { build, order, play, produce, RICH, ref, site } from '../../../../../testing/sim-plans';
import { Random } from '../../../anytime/random';
import { BUNDLED_DATA } from '../../bundled-data';
import { isBarred } from '../../paths/clearance';

const lab = site('lab', 'armlab', 1152, 992);
const turret = (x: number) => site('nano', 'armnanotc', x, 1208);
const row = [0, 1, 2].map((n) => build(`wind${n}`, 'com', 'armwin', 952 + 48 * n, 1100));

describe('walking', () => {
  it('goes only to the edge of range', () => {
    const { finish, order } = play([build('far', 'com', 'armwin', 1544, 1000)]);
    expect(order('far').breakdown.walk).toBeCloseTo((544 - 169) / 37.5);
    expect(finish('far')).toBeCloseTo(10 + 1600 / 300);
  });

  it('is left out without travel', () => {
    expect(play([build('far', 'com', 'armwin', 3000, 3000)], { travel: false }).finish('far')).toBeCloseTo(1600 / 300);
  });

  it('costs more in the game when the builder has to turn round', () => {
    const start = (z: number) => play([build('it', 'com', 'armwin', 1000, z)], { rules: 'game' }).thing('it').start;
    expect(start(1000 - 544)).toBeGreaterThan(start(1000 + 544));
  });

  it('never runs on into a building that stands where it stops', () => {
    const random = new Random(1);
    const near = (middle: number) => middle + 16 * (random.below(13) - 6);
    for (let round = 0; round < 200; round++) {
      const standing = [site('a', 'armmstor', near(1200), near(912)), site('b', 'armmstor', near(1200), near(1088))];
      const { actors } = play([build('it', 'com', 'armwin', near(1368), near(1000))], {
        rules: 'game',
        units: standing,
      });
      const [x, z] = actors[0].positions.slice(-2);
      const placed = standing.map((item) => ({ ...item, unit: BUNDLED_DATA.units.get(item.unit) }));
      expect(isBarred({ near: () => placed }, { x, z }, 16)).toBe(false);
    }
  });

  it('steps off a site before building on it', () => {
    const { order, actors } = play([build('it', 'com', 'armsolar', 1000, 1000)]);
    const [x, z] = actors[0].positions.slice(-2);
    expect(order('it').breakdown.walk).toBeGreaterThan(1);
    expect(Math.max(Math.abs(x - 1000), Math.abs(z - 1000))).toBeGreaterThan(60);
  });

  it('stops where it is when its order ends on the way', () => {
    const guard = order('g', 'com', { type: 'guard', target: ref('lab'), until: { type: 'time', seconds: 8 } });
    const { actors } = play([guard], { units: [site('lab', 'armlab', 3000, 992)] });
    expect(actors[0].positions.at(-2)).toBeCloseTo(1000 + 8 * 37.5, 0);
  });
});

describe("the game's delays", () => {
  it('places the first frame at 3.5 s, and finishes a turbine every 5.5 s offline and every 6.5 s online', () => {
    const { thing, samples } = play(row, { rules: 'game', online: false });
    expect(row.map(({ id }) => thing(id).start)).toEqual([3.5, 9, 14.5]);
    const online = play(row, { rules: 'game' });
    expect(row.map(({ id }) => online.thing(id).start.toFixed(2))).toEqual(['3.57', '10.07', '16.57']);
    expect([samples.energyIncome[2], samples.energyIncome[3]]).toEqual([0, 30]);
  });

  it('opens the yard once, and leaves a gap after each unit', () => {
    const { thing } = play([produce('pawns', 'lab', 'armpw', 3)], { rules: 'game', units: [lab], start: RICH });
    expect(thing('pawns').start).toBeCloseTo(0.33);
    for (const index of [1, 2]) {
      const gap = thing('pawns', index).start - thing('pawns', index - 1).finish;
      expect(gap).toBeGreaterThan(0.3);
      expect(gap).toBeLessThan(1.1);
    }
  });

  it('has a guard join each unit half a second to a second late', () => {
    const orders = [produce('pawns', 'lab', 'armpw', 3), order('g', 'com', { type: 'guard', target: ref('lab') })];
    const { thing } = play(orders, { rules: 'game', units: [lab], start: RICH });
    const { start, finish } = thing('pawns', 2);
    const late = ((finish - start) * 450 - 1650) / 300;
    expect(late).toBeGreaterThanOrEqual(0.5);
    expect(late).toBeLessThanOrEqual(1.04);
  });
});

describe('helping', () => {
  it('has a turret help what it reaches, and only that', () => {
    const finish = (x: number) => play([build('it', 'com', 'armwin', 1000, 1160)], { units: [turret(x)] }).finish('it');
    expect(finish(1416)).toBeCloseTo(1600 / 500);
    expect(finish(1432)).toBeCloseTo(1600 / 300);
  });

  it('has a turret prefer a building to a unit', () => {
    const orders = [produce('pawn', 'lab', 'armpw'), build('it', 'com', 'armwin', 904, 1000)];
    expect(play(orders, { units: [lab, turret(1160)], start: RICH }).finish('it')).toBeCloseTo(1600 / 500);
  });

  it('follows a guarded builder from job to job', () => {
    const orders = [...row, order('g', 'a', { type: 'guard', target: ref('com') })];
    expect(play(orders, { units: [site('a', 'armck', 1000, 1200)] }).finish('wind2')).toBeCloseTo(4800 / 380);
  });

  it('leaves a factory that has run out of orders, if more follow', () => {
    const orders = [
      produce('pawns', 'lab', 'armpw', 2),
      order('g', 'com', { type: 'guard', target: ref('lab') }),
      row[0],
    ];
    const { thing, codes } = play(orders, { units: [lab], start: RICH });
    expect(codes).toEqual([]);
    expect(thing('wind0').start).toBeCloseTo(3300 / 450);
  });

  it('joins a frame of the same building on the same site', () => {
    const orders = [row[0], { ...row[0], id: 'again', actor: ref('a') }];
    const { builds, codes } = play(orders, { units: [site('a', 'armck', 1000, 1200)] });
    expect(codes).toEqual([]);
    expect(builds.map(({ finish }) => finish)).toEqual([expect.closeTo(1600 / 380)]);
  });
});

describe('conditions', () => {
  it.each([
    [{ type: 'time', seconds: 12 }, 12],
    [{ type: 'after', seconds: 4 }, 4],
    [{ type: 'atLeast', resource: 'metal', amount: 130 }, 15],
    [{ type: 'finished', target: ref('pawn') }, 11],
  ])('waits for %o', (until, seconds) => {
    const orders = [produce('pawn', 'lab', 'armpw'), order('w', 'com', { type: 'wait', until }), row[0]];
    const overrides = { armpw: { metalCost: 0 } };
    expect(play(orders, { units: [lab], overrides, start: { metal: 100 } }).thing('wind0').start).toBeCloseTo(seconds);
  });

  it('repeats until its condition, finishing the unit on the pad', () => {
    const repeat = produce('pawns', 'lab', 'armpw', 'repeat', { until: { type: 'time', seconds: 30 } });
    const { builds, end } = play([repeat], { units: [lab], start: RICH });
    expect(builds).toHaveLength(3);
    expect(end).toBeCloseTo(33);
  });

  it('ends the run with the last finite order, however long a repeat goes on', () => {
    const { end, codes } = play([produce('pawns', 'lab', 'armpw', 'repeat'), ...row], { units: [lab], start: RICH });
    expect(codes).toEqual([]);
    expect(end).toBeCloseTo(16);
  });

  it('lets a frame that is left decay after 9 s, and refunds its metal', () => {
    const left = build('it', 'com', 'armsolar', 1100, 1000, { until: { type: 'after', seconds: 2 } });
    const { thing, codes, samples } = play([left], { start: { metal: 500 }, overrides: { armcom: { metalMake: 0 } } });
    expect(thing('it').removed).toBeCloseTo(2 + 9 + 600 / 66.7);
    expect(samples.metal.at(-1)).toBeCloseTo(500);
    expect(codes).toEqual(['it frame-lost']);
  });
});

describe('reclaim', () => {
  const empty = { start: { metal: 0, metalStorage: 5000 }, overrides: { armcom: { metalMake: 0 } } };
  const rock = (x: number, z: number) => ({ x, z, name: 'Rock', metal: 100, energy: 0, reclaimTime: 600 });

  it("returns a building's whole metal in one lump at the end", () => {
    const { samples, thing } = play([order('r', 'com', { type: 'reclaim', target: ref('lab') })], {
      ...empty,
      units: [lab],
    });
    expect(thing('lab').removed).toBeCloseTo(5000 / 300);
    expect([samples.metal[16], samples.metal[17], samples.metalStorage[17]]).toEqual([0, 500, 5000]);
  });

  it('frees the site', () => {
    const orders = [
      order('r', 'com', { type: 'reclaim', target: ref('lab') }),
      build('it', 'com', 'armwin', 1152, 992),
    ];
    expect(play(orders, { units: [lab] }).codes).toEqual([]);
  });

  it('streams in the features of an area, nearest first', () => {
    const layout = { features: [rock(1150, 1000), rock(1050, 1000), rock(2000, 2000)] };
    const area = order('r', 'com', { type: 'reclaimArea', x: 1100, z: 1000, radius: 200 });
    const { samples, reclaimed } = play([area], { ...empty, layout });
    expect(samples.metal[1]).toBeCloseTo(50);
    expect(reclaimed).toEqual([
      { feature: 1, time: 2 },
      { feature: 0, time: 4 },
    ]);
  });

  it('clears a feature off a site first', () => {
    expect(play([row[0]], { layout: { features: [rock(952, 1100)] } }).thing('wind0').start).toBeCloseTo(2);
  });

  it("takes 1250 metal from the commander's wreck", () => {
    const orders = [
      order('boom', 'com', { type: 'selfDestruct' }),
      order('r', 'a', { type: 'reclaim', target: ref('com') }),
    ];
    const { samples, end, codes } = play(orders, { ...empty, units: [site('a', 'armck', 1100, 1000)] });
    expect(codes).toEqual([]);
    expect(end).toBeCloseTo(5 + 7500 / 80);
    expect(samples.metal.at(-1)).toBeCloseTo(1250);
    expect(samples.energyIncome.at(-1)).toBe(7);
  });
});

describe('a flawed plan', () => {
  const wall = [-1, 0, 1].flatMap((across) =>
    [-1, 0, 1]
      .filter((down) => across || down)
      .map((down) => site(`w${across}${down}`, 'armwin', 1000 + 48 * across, 1000 + 48 * down)),
  );

  it.each([
    ['unknown-unit', [{ ...row[0], id: 'it', unit: 'armnothing' }], []],
    ['cannot-build', [build('it', 'com', 'armfus', 1200, 1200)], []],
    ['bad-site', [build('it', 'com', 'armmex', 1200, 1500)], []],
    ['bad-site', [{ ...row[0], id: 'it', x: 955 }], []],
    ['site-blocked', [build('it', 'com', 'armwin', 1152, 992)], [lab]],
    ['site-blocked', [build('it', 'com', 'armmex', 960, 896)], [site('mex', 'armmex', 896, 896)]],
    ['cannot-do', [order('it', 'lab', { type: 'move', x: 5, z: 5 })], [lab]],
    ['cannot-do', [order('it', 'nano', { type: 'reclaim', target: ref('com') })], [turret(2008)]],
    ['missing-target', [order('it', 'com', { type: 'assist', target: ref('nothing') })], []],
    ['never-starts', [build('it', 'nobody', 'armwin', 1500, 1500)], []],
    ['out-of-range', [order('it', 'nano', { type: 'assist', target: ref('wind1') })], [turret(2008)]],
    ['walled-in', [build('it', 'com', 'armwin', 2000, 2000)], wall],
  ])('names a problem of the kind %s, and runs the rest', (code, flawed, units) => {
    const rest = build('wind1', 'com', 'armwin', 1000, 1150);
    const { codes, finish } = play([...flawed, rest], { units });
    expect(codes).toEqual([`it ${code}`]);
    expect(finish('wind1')).toBeCloseTo(1600 / 300, 0);
  });

  it('names a blocked exit', () => {
    const units = [lab, ...[-2, -1, 0, 1, 2].map((n) => site(`w${n}`, 'armwin', 1160 + 48 * n, 1064))];
    const sides = [site('left', 'armwin', 1080, 1016), site('right', 'armwin', 1224, 1016)];
    expect(play([produce('it', 'lab', 'armpw')], { units: [...units, ...sides] }).codes).toEqual(['it exit-blocked']);
  });

  it('names what waits for ever, and ends where the rest did', () => {
    const wait = order('w', 'com', { type: 'wait', until: { type: 'atLeast', resource: 'metal', amount: 5000 } });
    const { problems, end } = play([produce('pawns', 'lab', 'armpw', 'repeat'), row[0], wait, row[1]], {
      units: [lab],
    });
    expect(problems.map(({ message }) => message)).toEqual([
      'This goes on until metal reaches 5000, which never happens.',
      'This never starts: "Wait until metal reaches 5000" before it never ends.',
    ]);
    expect(end).toBeCloseTo(1600 / 300);
  });

  it('stops waiting for a building that turns out to be blocked', () => {
    const orders = [build('it', 'com', 'armwin', 1152, 992), order('help', 'a', { type: 'assist', target: ref('it') })];
    const { codes } = play(orders, { units: [lab, site('a', 'armck', 1000, 1200)] });
    expect(codes).toEqual(['it site-blocked', 'help missing-target']);
  });

  it('does not count an order that is merely past the end of the run', () => {
    const { codes, finish, samples } = play(row, { until: 8 });
    expect(codes).toEqual([]);
    expect(finish('wind1')).toBe(Infinity);
    expect(samples.metal).toHaveLength(9);
  });

  it('keeps a crowded run to a bounded number of spans, and its totals exact', () => {
    const units = Array.from({ length: 400 }, (_, n) =>
      site(`n${n}`, 'armnanotc', 2008 + 48 * (n % 20), 2008 + 48 * Math.floor(n / 20)),
    );
    const pawns = produce('pawns', 'lab', 'armpw', 2000);
    const { actors, end } = play([pawns], {
      units: [lab, ...units],
      rules: 'game',
      travel: false,
      start: RICH,
      until: 400,
    });
    expect(actors.flatMap(({ spans }) => spans).length).toBeLessThan(60_000);
    for (const { spans, breakdown } of actors) {
      expect(spans.at(-1).to).toBe(end);
      expect(spans.reduce((sum, { from, to, pace }) => sum + (to - from) * pace, 0)).toBeCloseTo(breakdown.work, 3);
    }
  });

  it('is refused past the limits, or with an id used twice', () => {
    const many = [produce('a', 'lab', 'armpw', 15_000), produce('b', 'lab', 'armpw', 15_000)];
    expect(() => play(many, { units: [lab] })).toThrow('the limit is 20000');
    expect(() => play([row[0], row[0]])).toThrow('"wind0" twice');
  });
});

describe('the ground', () => {
  it("has the trees round a commander's start felled, but not its rocks", () => {
    const feature = (x, metal) => ({ x, z: 1000, name: 'Thing', metal, energy: 250, reclaimTime: 1500 });
    const layout = { features: [feature(1100, 0), feature(1140, 0), feature(1050, 20)] };
    expect(play([], { layout, rules: 'game', until: 5 }).reclaimed).toEqual([{ feature: 0, time: 3 }]);
  });

  it('must be known for water buildings and for reclaim', () => {
    const area = order('area', 'com', { type: 'reclaimArea', x: 1000, z: 1000, radius: 300 });
    const { problems } = play([build('yard', 'com', 'armsy', 1200, 1200), area]);
    expect(problems.map(({ message }) => message.includes('nanoframe map get "Field"'))).toEqual([true, true]);
  });
});
