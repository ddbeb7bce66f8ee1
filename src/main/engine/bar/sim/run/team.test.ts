import { describe, expect, it } from 'vitest';
import { ownerOf } from '../../../../../shared/bar/owners';
import { ally, build, order, play, produce, RICH, ref, scene, site } from '../../../../../testing/sim-plans';

const lab = site('lab', 'armlab', 1152, 992);
const KEEPS_ALL = { metal: 1, energy: 1 };
const HALF = { metal: 5e4, energy: 5e5, metalStorage: 1e5, energyStorage: 1e6 };
const give = (id, actor, to, more) => order(id, actor, { type: 'give', to, metal: 0, energy: 0, ...more });
const giveUnit = (id, actor, target, to, when?) =>
  order(id, actor, { type: 'giveUnit', target: ref(target), to, when });
const at = (seconds) => ({ type: 'time', seconds });

describe('overflow', () => {
  const needy = (name, energy) => ally(name, 3000, 3000, { start: { energy, metal: 1000, units: [] } });

  it('is cut to the share level, and split by room', () => {
    const { players } = play([], { allies: [needy('a', 690), needy('b', 390)], until: 2 });
    // 50 above the level, and 30 that did not fit; the rooms are 300 and 600.
    expect(players.map(({ samples }) => samples.energy[1])).toEqual([
      950,
      expect.closeTo(690 + 80 / 3),
      expect.closeTo(390 + 160 / 3),
    ]);
    expect(players[0].samples.energyWasted[2]).toBeCloseTo(0);
    expect(players[0].overflows.map(({ resource }) => resource)).toEqual(['metal']);
  });

  it('stays with the sender where there is no room, and only the rest is lost', () => {
    const [{ samples }] = play([], {
      allies: [ally('a', 0, 0, { start: { energy: 980, units: [] }, shareLevel: KEEPS_ALL })],
      until: 1,
    }).players;
    expect([samples.energy[1], samples.energySent[1], samples.energyWasted[1]]).toEqual([1000, 10, 20]);
  });

  it('is taxed', () => {
    const { players } = play([], { allies: [needy('a', 0)], lobby: { tax: 0.25 }, until: 1 });
    expect([players[0].samples.energySent[1], players[1].samples.energy[1]]).toEqual([80, 60]);
  });

  it("feeds an ally's stall at a steady pace", () => {
    const poor = ally('a', 2000, 2000, { start: { energy: 0, units: [site('con', 'armck', 2000, 2000)] } });
    const { actors } = play([build('t', 'con', 'armnanotc', 2100, 2000)], { allies: [poor], until: 40 });
    const last = actors.find(({ ref }) => ref.order === 'con').spans.at(-1);
    expect(last).toMatchObject({ activity: 'energyStall', to: 40 });
    expect(last.from).toBeLessThan(10);
  });
});

describe('gifts', () => {
  const air = (more = {}) => ally('air', 2000, 1000, { start: HALF, ...more });

  it('trades a constructor for metal as it is finished, and the receiver gives it orders', () => {
    const orders = [
      produce('con', 'lab', 'armck'),
      giveUnit('hand', 'con', 'con', 'Air'),
      build('solar', 'con', 'armsolar', 1160, 1240),
      build('busy', 'air', 'armlab', 2112, 1008),
      give('pay', 'air', 'me', { metal: 470, when: { type: 'finished', target: ref('con') } }),
    ];
    const options = { units: [lab], start: HALF, allies: [air()], rules: 'game' } as const;
    const { gifts, finish, thing, players, codes, actors } = play(orders, options);
    expect(codes).toEqual([]);
    expect(gifts).toMatchObject([
      { time: finish('con'), from: 'me', to: 'air', unit: ref('con') },
      { time: finish('con'), from: 'air', to: 'me', metal: 470 },
    ]);
    expect([thing('con').player, thing('solar').player, ownerOf(scene(orders, options).plan, 'solar')]).toEqual([
      0, 1, 1,
    ]);
    expect(players.map(({ samples }) => Math.round(samples.metalUsed.at(-1)))).toEqual([110, 500 + 155]);
    expect(players.map(({ samples }) => samples.buildPower.at(-1))).toEqual([450, 530]);
    expect(actors.find(({ ref }) => ref.order === 'con').spans.at(-1).player).toBe(1);
  });

  it("is cut to the giver's bank and the receiver's share level, with a note, and taxed", () => {
    const sent = (metal, theirs) =>
      play([give('g', 'com', 'air', { metal: 600 })], {
        start: { metal },
        allies: [air({ start: { metal: theirs } })],
        lobby: { tax: 0.5 },
      });
    expect(sent(900, 0).gifts[0].metal).toBe(300);
    expect(sent(100, 0).gifts[0].metal).toBe(50);
    expect(sent(900, 900).gifts[0].metal).toBe(90);
    expect(sent(900, 900).notes.at(-1)).toContain('only 180 of 600 metal');
  });

  it('does not hold up the queue, and names the ally whose gift ended a stall', () => {
    const orders = [
      give('g', 'air', 'me', { metal: 500, when: at(20) }),
      build('own', 'air', 'armsolar', 2100, 1000),
      build('s', 'com', 'armsolar', 1100, 1000),
    ];
    const { thing, actors } = play(orders, { start: { metal: 0 }, allies: [air()] });
    expect(thing('own').start).toBe(0);
    expect(actors[0].spans).toMatchObject([{ activity: 'metalStall', to: 20, ally: 'air' }, { activity: 'work' }]);
  });

  it("ends what the unit did for the giver, and holds the receiver's orders until then", () => {
    const units = [lab, site('con', 'armck', 1100, 1100)];
    const first = (action) =>
      play(
        [
          order('old', 'con', action),
          giveUnit('g', 'com', 'con', 'air', at(10)),
          build('new', 'con', 'armwin', 1100, 1200),
        ],
        { units, start: HALF, allies: [air()] },
      );
    const guarding = first({ type: 'guard', target: ref('lab') });
    expect([guarding.codes, guarding.thing('new').start]).toEqual([[], 10]);
    expect(first({ type: 'priority', level: 'low' }).thing('new').start).toBe(10);
    expect(first({ type: 'move', x: 4000, z: 4000 }).codes).toEqual(['old never-starts']);
  });

  it('moves a building with its output, after a stun under the easy tax', () => {
    const income = (lobby) =>
      play([giveUnit('g', 'com', 's', 'air', at(5))], {
        units: [site('s', 'armsolar', 800, 800)],
        allies: [air()],
        lobby,
        until: 40,
      }).players.map(({ samples }) => [4, 6, 36].map((t) => samples.energyIncome[t]));
    expect(income({})).toEqual([
      [50, 30, 30],
      [30, 50, 50],
    ]);
    expect(income({ easyTax: true })[1]).toEqual([30, 30, 50]);
  });

  it('goes out of the plan to a mere name, who may pay when a thing is finished', () => {
    const transfers = [
      { type: 'receive', id: 'pay', time: 2, after: ref('con'), ally: 'front', metal: 100, energy: 0 } as const,
    ];
    const { gifts, finish, thing } = play([produce('con', 'lab', 'armck'), giveUnit('g', 'con', 'con', 'front')], {
      units: [lab],
      transfers,
    });
    expect(thing('con').removed).toBe(finish('con'));
    expect(gifts).toMatchObject([{ to: 'front' }, { from: 'front', to: 'me', time: finish('con') + 2 }]);
  });

  it('is a problem if it is to oneself, or its moment never comes', () => {
    const never = { type: 'atLeast', resource: 'metal', amount: 5000 };
    expect(
      play([give('a', 'com', 'me', {}), give('b', 'com', 'air', { when: never })], { allies: [air()] }).codes,
    ).toEqual(['a cannot-do', 'b never-starts']);
  });
});

describe('working for an ally', () => {
  const near = (more = {}) => ally('air', 1100, 1100, { start: HALF, ...more });

  it('pays its own share of a frame, with tax, and names whom it waited for', () => {
    const orders = [
      order('w', 'air', { type: 'wait', until: at(3) }),
      build('s', 'air', 'armsolar', 1100, 1000),
      order('h', 'com', { type: 'assist', target: ref('s') }),
    ];
    const { finish, players, actors } = play(orders, { start: HALF, allies: [near()], lobby: { tax: 0.2 } });
    expect(finish('s')).toBeCloseTo(3 + 2600 / 600);
    expect(players.map(({ samples }) => samples.metalUsed.at(-1))).toEqual([
      expect.closeTo(77.5 * 1.2),
      expect.closeTo(77.5),
    ]);
    expect(actors[0].spans[0]).toMatchObject({ activity: 'wait', to: 3, ally: 'air' });
  });

  it("gives an upgraded extractor, its income and the old one's metal to the ally", () => {
    const { thing, players, codes } = play([build('moho', 't2', 'armmoho', 896, 896)], {
      units: [site('t2', 'armack', 900, 1000)],
      start: HALF,
      allies: [near({ units: [site('mex', 'armmex', 896, 896)] })],
    });
    expect([codes, thing('moho').player, thing('mex').removed]).toEqual([[], 1, thing('moho').finish]);
    expect(players[1].samples.metalIncome.at(-1)).toBe(2 + 8);
    expect(players.map(({ samples }) => Math.round(samples.metalUsed.at(-1)))).toEqual([620, 0]);
  });
});

describe('an air transport', () => {
  const fly = (id, actor, x, z) => order(id, actor, { type: 'transport', target: ref('stork'), x, z });
  const units = [
    site('stork', 'armatlas', 1000, 1000),
    site('con', 'armck', 1414, 1000),
    site('nano', 'armnanotc', 1416, 1416),
  ];

  it('fetches its passengers in turn, and they go on from where they land', () => {
    const orders = [
      fly('a', 'con', 1414, 3070),
      build('s', 'con', 'armsolar', 1500, 3070),
      fly('b', 'nano', 1608, 3064),
    ];
    const { order, finish, codes } = play(orders, { units, start: RICH });
    expect([codes, order('a').end]).toEqual([[], expect.closeTo(2 + 10, 0)]);
    expect(order('b').end).toBeCloseTo(12 + 8 + 8, 0);
    expect(finish('s')).toBeLessThan(order('a').end + 2600 / 80 - 5);
  });

  it('does not lift a commander if it is a light one', () => {
    expect(play([fly('a', 'com', 2000, 2000)], { units }).problems[0].message).toContain('too heavy');
  });
});

describe('the lobby', () => {
  it('multiplies incomes and build power', () => {
    const units = [site('m', 'armmex', 896, 896), site('w', 'armwin', 800, 1200)];
    const { samples, finish } = play([build('s', 'com', 'armsolar', 1100, 1000)], {
      units,
      lobby: { multipliers: { resourceIncome: 2, metalExtraction: 1.5, buildPower: 2 } },
    });
    expect([samples.metalIncome[1], samples.energyIncome[1], finish('s')]).toEqual([
      2 + 6,
      2 * (30 + 10),
      expect.closeTo(2600 / 600),
    ]);
  });

  const opening = [
    build('m', 'com', 'armmex', 896, 896),
    build('far', 'com', 'armmex', 1920, 896),
    build('lab', 'com', 'armlab', 1152, 1104),
  ];

  it('has quick start buy what is near, and refund the rest', () => {
    const { finish, samples } = play(opening, { lobby: { quickStart: 'normal' } });
    expect([finish('m'), finish('lab')]).toEqual([expect.closeTo(4.33), expect.closeTo(4.33)]);
    expect(finish('far')).toBeGreaterThan(20);
    expect([samples.metal[0], samples.energy[0]]).toEqual([200 + 1200 - 65 - 530, 600]);
  });

  it("has quick start spend more than 800 left-over points on the game's own list", () => {
    const roomy = { lobby: { quickStart: 'large' as const }, start: { metalStorage: 5000 }, until: 10 };
    const { samples, notes, problems, builds } = play([opening[0], opening[2]], roomy);
    // 1,805 points are left. Two free spots are in range, and the list goes on until 800 are left at most.
    const bought = '2 Metal Extractor, 10 Wind Turbine, 1 Energy Converter, 1 Solar Collector, 1 Energy Storage';
    expect(notes).toContainEqual(expect.stringContaining(bought));
    expect([problems, builds.length]).toEqual([[], 2]);
    expect(samples.energyIncome[6] - samples.energyIncome[3]).toBeCloseTo(10 * 10 + 20);
    expect(samples.energyStorage[6]).toBeGreaterThan(7000);
    expect(samples.metal[0] - 200).toBeGreaterThan(750);
    expect(samples.metal[0] - 200).toBeLessThanOrEqual(800);
    const calm = play([opening[1]], { ...roomy, layout: { wind: { min: 2, max: 6 } } });
    expect(calm.notes).toContainEqual(
      expect.stringMatching(/adds \d+ Solar Collector, 3 Metal Extractor, \d Energy Conv/),
    );
    expect(calm.samples.metal[0] - 200).toBeLessThan(160);
  });

  it('leaves the building that exhausts the budget to be finished, and discounts the first factory', () => {
    const solars = [0, 1].map((n) => build(`s${n}`, 'com', 'armsolar', 840, 1080 + 80 * n));
    const { thing } = play([...solars, ...opening], { lobby: { quickStart: 'small' } });
    expect(thing('lab').progress[1]).toBeCloseTo((800 - 320 - 65) / 530);
    expect(play(opening, { lobby: { factoryDiscount: true } }).thing('lab').progress[1]).toBeGreaterThan(0.7);
  });
});
