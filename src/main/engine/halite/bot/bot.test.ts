import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { constantsFor } from '../../../../shared/halite/constants';
import { Game } from '../game';
import { generateMap } from '../map-generator';
import { Bot } from './bot';
import { collisionValue } from './collisions';
import { shipTurnsSaved } from './dropoff-model';
import { DropoffPlan } from './dropoff-plan';
import { Gifts } from './gifts';
import { Matching } from './matching';
import { Mining } from './mining';
import { Opponents } from './opponents';
import { PARAMETERS, parametersFor } from './parameters';
import { shipValueOf, wantsShip } from './spawning';
import { Survey } from './survey';

const SIDE = 32;
const at = (x, y) => y * SIDE + x;

/** Ships are `[owner, x, y, cargo]`. Every square holds `halite(x, y)`. */
function sketch(ships, halite = (_x, _y) => 40, turn = 100, players = 2) {
  const yards = [at(2, 2), at(2, 18), at(30, 2), at(30, 18)];
  const all = ships.map(([owner, x, y, cargo], id) => ({ id, owner, cell: at(x, y), cargo }));
  return {
    constants: constantsFor({ width: SIDE, height: SIDE }),
    width: SIDE,
    height: SIDE,
    turn,
    halite: Int32Array.from({ length: SIDE * SIDE }, (_, cell) => halite(cell % SIDE, Math.floor(cell / SIDE))),
    players: yards
      .slice(0, players)
      .map((shipyard, id) => ({ id, bank: 0, shipyard, dropoffs: [], ships: all.filter(({ owner }) => owner === id) })),
  };
}

function surveyOf(position) {
  const survey = new Survey(position, 0, parametersFor(position.players.length, SIDE));
  survey.update(position);
  return survey;
}

function played(position) {
  const bot = new Bot(position, 0);
  const commands = bot.play(position);
  return { bot, commands, ships: bot.explainTurn().ships };
}

function playGame(request, turns, outOfTime) {
  const map = generateMap(request);
  const game = new Game(map, request.seed, { ...constantsFor(map), MAX_TURNS: turns });
  const bots = game.players.map(({ id }) => new Bot(game, id));
  const faults = [];
  while (!game.over) {
    const owners = new Map(game.players.flatMap(({ ships }) => ships.map(({ id, owner }) => [id, owner])));
    const { offences, unpaid, events } = game.play(bots.map((bot) => bot.play(game, outOfTime)));
    const amongOwn = events.filter(
      ({ type, ships }) => type === 'shipwreck' && new Set(ships.map((id) => owners.get(id))).size < ships.length,
    );
    const isBase = (cell) => game.players.some((p) => p.shipyard === cell || p.dropoffs.some((d) => d.cell === cell));
    faults.push(...offences, ...unpaid, ...amongOwn.filter(({ cell }) => game.turn < turns - 25 || !isBase(cell)));
  }
  return { game, faults };
}

describe('a whole game', () => {
  it.each([
    { seed: 5, width: 32, height: 32, players: 2 },
    { seed: 6, width: 24, height: 24, players: 4 },
    { seed: 7, width: 9, height: 15, players: 1 },
  ])('breaks no rule, keeps its own ships apart and brings its cargo home: %j', (request) => {
    const { game, faults } = playGame(request, 160);
    expect(faults).toEqual([]);
    for (const { bank, ships } of game.players) {
      expect(bank).toBeGreaterThan(7000);
      expect(ships.reduce((sum, { cargo }) => sum + cargo, 0)).toBeLessThan(0.05 * bank);
    }
  });

  it('still mines, and stays legal, when most turns are cut short', () => {
    let asked = 0;
    const { game, faults } = playGame({ seed: 5, width: 24, height: 24, players: 2 }, 120, () => asked++ % 5 > 1);
    expect(faults).toEqual([]);
    expect(game.players[0].statistics.deposited).toBeGreaterThan(3000);
  });
});

describe('mining', () => {
  const richSpot = (x, y) => (x === 10 && y === 4 ? 900 : 8);

  it('gives a square to the nearer ship, which takes the longer axis', () => {
    const { ships, commands } = played(
      sketch(
        [
          [0, 2, 4, 50],
          [0, 7, 3, 50],
        ],
        richSpot,
      ),
    );
    expect(ships.find(({ id }) => id === 1).target).toBe(at(10, 4));
    expect(commands).toContainEqual({ type: 'm', id: 1, direction: 'e' });
  });

  it('prefers an inspired square to its twin', () => {
    const twins = (x, y) => (y === 8 && (x === 10 || x === 16) ? 300 : 0);
    const { ships } = played(
      sketch(
        [
          [0, 13, 8, 0],
          [1, 19, 8, 990],
          [1, 18, 9, 990],
        ],
        twins,
      ),
    );
    expect(ships[0].target).toBe(at(16, 8));
  });

  it('counts the cost of inspiring an enemy, but not of one that is inspired anyway', () => {
    const giftBeside = (inspirers) => {
      const own = Array.from({ length: inspirers }, (_, i) => [0, 13, 8 + (i % 2), 0]);
      const gifts = new Gifts(surveyOf(sketch([[1, 16, 8, 0], ...own], () => 400)));
      gifts.update();
      expect(gifts.at[at(24, 8)]).toBe(0);
      return gifts.at[at(18, 8)];
    };
    expect(giftBeside(1)).toBeGreaterThan(2 * giftBeside(0));
    expect(giftBeside(1)).toBeGreaterThan(2 * giftBeside(3));
  });

  it('goes round the squares where a laden ship would be sunk, and marks only those near it', () => {
    const route = (cargo) => {
      const enemies = [
        [1, 10, 7, 0],
        [1, 11, 6, 0],
        [1, 24, 24, 0],
      ];
      const survey = surveyOf(sketch([[0, 8, 8, cargo], ...enemies], (x, y) => (x === 13 && y === 8 ? 1000 : 0)));
      const mining = new Mining(survey, new Gifts(survey), [1, 1]);
      mining.update();
      const [ship] = survey.ships;
      return {
        steps: mining.plan(ship).travel,
        unsafe: [at(10, 8), at(24, 24)].filter((cell) => mining.isUnsafe(ship, cell)),
      };
    };
    expect(route(0)).toEqual({ steps: 5, unsafe: [] });
    expect(route(850)).toEqual({ steps: 7, unsafe: [at(10, 8)] });
  });

  it('ends its search early only where scoring every square would pick the same', () => {
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const { halite } = generateMap({ seed, width: SIDE, height: SIDE, players: 2 });
      const { bot, ships } = played(sketch([[0, 5 * seed, 9, 110]], (x, y) => halite[at(x, y)]));
      const { scores } = bot.explainShip(0);
      expect(scores[ships[0].target]).toBe(Math.min(...scores));
    }
  });
});

describe('collisions', () => {
  const pair = (own, other) => [
    [0, 16, 10, own],
    [1, 17, 10, other],
  ];
  const escort = (owner) => [
    [owner, 17, 9, 0],
    [owner, 17, 11, 0],
    [owner, 18, 10, 0],
  ];
  const valueIn = (position) => {
    const survey = surveyOf(position);
    survey.shipValue = 1500;
    return collisionValue(survey, survey.ships[0], survey.enemies[0], at(17, 10));
  };

  it('are worth more with less cargo, with control, and against a single opponent', () => {
    expect(valueIn(sketch(pair(0, 900)))).toBeGreaterThan(0);
    expect(valueIn(sketch(pair(900, 0)))).toBeLessThan(0);
    expect(valueIn(sketch([...pair(500, 500), ...escort(0)]))).toBeGreaterThan(0);
    expect(valueIn(sketch([...pair(500, 500), ...escort(1)]))).toBeLessThan(0);
    expect(valueIn(sketch(pair(0, 900), undefined, 100, 4))).toBeLessThan(0);
  });

  it('are worth more to the larger fleet', () => {
    const far = (owner) => [0, 1, 2].map((i) => [owner, i, 26, 0]);
    expect(valueIn(sketch([...pair(0, 0), ...far(0)]))).toBeGreaterThan(valueIn(sketch([...pair(0, 0), ...far(1)])));
  });

  it('draw the nearest light ship after a laden enemy at the end', () => {
    const ships = [
      [0, 6, 18, 0],
      [0, 6, 24, 0],
      [1, 10, 18, 950],
    ];
    expect(played(sketch(ships, () => 0, 385)).ships.map(({ task }) => task)).toEqual(['hunt', 'mine']);
  });

  it('make a laden ship keep away from an empty enemy', () => {
    const { commands, bot } = played(
      sketch([
        [0, 8, 2, 1000],
        [1, 6, 2, 10],
        [1, 6, 3, 10],
      ]),
    );
    expect(commands).not.toContainEqual({ type: 'm', id: 0, direction: 'w' });
    expect(bot.explainShip(0).unsafe).toContain(at(6, 2));
  });

  it('teach us which opponent rams', () => {
    const standoff = (x) =>
      sketch(
        [
          [0, 16, 10, 500],
          [1, x, 10, 100],
          [0, 16, 25, 500],
          [2, 17, 25, 100],
        ],
        undefined,
        100,
        4,
      );
    const survey = surveyOf(standoff(17));
    const opponents = new Opponents(survey);
    for (let turn = 0; turn < 40; turn++) {
      const position = standoff(turn % 2 === 0 ? 17 : 16);
      if (turn % 2 === 1) position.players[0].ships[0].cell = at(15, 10);
      survey.update(position);
      opponents.update();
    }
    expect(opponents.daring[1]).toBeGreaterThan(2 * opponents.daring[2]);
  });
});

describe('returning', () => {
  it('takes the way that burns least', () => {
    const wayWith = (costly) => played(sketch([[0, 4, 4, 1000]], (x, y) => (at(x, y) === costly ? 900 : 0))).commands;
    expect(wayWith(at(3, 4))).toEqual([{ type: 'm', id: 0, direction: 'n' }]);
    expect(wayWith(at(4, 3))).toEqual([{ type: 'm', id: 0, direction: 'w' }]);
  });

  it('goes on once begun, but stops to mine a square that beats a turn at the base', () => {
    const nextTurn = (halite) => {
      const { bot } = played(sketch([[0, 12, 2, 1000]]));
      const commands = bot.play(sketch([[0, 11, 2, 900]], (x, y) => (x === 11 && y === 2 ? halite : 40), 101));
      expect(bot.explainTurn().ships[0].task).toBe('return');
      return commands;
    };
    expect(nextTurn(40)).toEqual([{ type: 'm', id: 0, direction: 'w' }]);
    expect(nextTurn(400)).toEqual([]);
  });
});

describe('the end', () => {
  it('calls a ship home once it has no turns to spare', () => {
    const taskOn = (turn) => played(sketch([[0, 12, 2, 200]], undefined, turn)).ships[0].task;
    expect([taskOn(380), taskOn(390)]).toEqual(['mine', 'final-return']);
  });

  it('piles ships onto their base on the last turn', () => {
    const { commands } = played(
      sketch(
        [
          [0, 3, 2, 500],
          [0, 1, 2, 500],
          [0, 2, 3, 500],
        ],
        undefined,
        400,
      ),
    );
    expect(commands.map(({ direction }) => direction)).toEqual(['w', 'e', 'n']);
  });

  it('sends an empty ship against an intruder at our base, once it has no time to mine', () => {
    const taskOn = (turn) =>
      played(
        sketch(
          [
            [0, 2, 2, 0],
            [1, 4, 2, 0],
          ],
          () => 0,
          turn,
        ),
      ).ships[0].task;
    expect([taskOn(300), taskOn(398)]).toEqual(['mine', 'guard']);
  });
});

describe('spawning', () => {
  const fleets = (own, other) => [
    ...Array.from({ length: own }, (_, i) => [0, i, 8, 0]),
    ...Array.from({ length: other }, (_, i) => [1, i, 24, 0]),
  ];

  it('values a ship by the halite left, the ships that share it and the turns left', () => {
    const worth = (halite, ships, turn) =>
      shipValueOf(surveyOf(sketch(fleets(ships, ships), () => halite, turn)), 200 * SIDE * SIDE, 25);
    for (const less of [worth(50, 10, 100), worth(100, 30, 100), worth(100, 10, 300)])
      expect(less).toBeLessThan(0.7 * worth(100, 10, 100));
    expect(worth(100, 10, 390)).toBe(0);
  });

  it("keeps near a single opponent's fleet, and goes by a ship's worth alone among four", () => {
    const spawns = (players, own, share) => {
      const survey = surveyOf(sketch(fleets(own, 10), undefined, 100, players));
      survey.shipValue = share * survey.parameters.spawnCost;
      return wantsShip(survey);
    };
    expect([spawns(2, 9, 0.9), spawns(2, 10, 0.9), spawns(2, 10, 1.1), spawns(2, 20, 1.1)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect([spawns(4, 9, 0.9), spawns(4, 20, 1.1)]).toEqual([false, true]);
  });
});

describe('the dropoff model', () => {
  const field = (x, y) => (Math.abs(x - 17) + Math.abs(y - 4) < 7 ? 600 : 30);
  const fleet = (count) => Array.from({ length: count }, (_, i) => [0, 8 + (i % 6), 2 + Math.floor(i / 6), 0]);
  const saved = (ships, turn, site) => {
    const survey = surveyOf(sketch(fleet(ships), field, turn));
    survey.shipValue = shipValueOf(survey, survey.haliteLeft, 25);
    return shipTurnsSaved(survey, 25)(site);
  };

  it('pays in a far, rich field, but not for a small fleet, at the end, or on poor ground', () => {
    expect(saved(24, 150, at(17, 4))).toBeGreaterThan(0);
    expect(saved(2, 150, at(17, 4))).toBeLessThanOrEqual(0);
    expect(saved(24, 375, at(17, 4))).toBeLessThanOrEqual(0);
    expect(saved(24, 150, at(17, 20))).toBeLessThanOrEqual(0);
  });
});

describe('a planned dropoff', () => {
  const site = at(14, 2);
  const oneSite = () => (cell) => (cell === site ? 100 : 0);
  const beside = [
    [0, 13, 2, 1000],
    [0, 12, 4, 1000],
    [0, 9, 2, 1000],
    [0, 14, 6, 1000],
  ];
  const openTo = (bank, ships) => {
    const position = sketch(ships, undefined, 96);
    position.players[0].bank = bank;
    const survey = surveyOf(position);
    const plan = new DropoffPlan(survey, oneSite);
    plan.update(20, () => true);
    expect(plan.planned.cell).toBe(site);
    return survey.ships.map((ship) => plan.isOpenTo(ship));
  };

  it('is open to laden ships once it can be paid for, but not to those whose cargo pays', () => {
    expect(openTo(3500, beside)).toEqual([true, true, true, true]);
    expect(openTo(2500, [...beside, [0, 4, 2, 1000]])).toEqual([true, true, true, true, false]);
    expect(openTo(0, beside)).toEqual([false, false, false, false]);
  });

  it('is built even if the whole fleet is beside it with the bank short', () => {
    const { halite, players, constants } = sketch([], () => 0);
    const map = { width: SIDE, height: SIDE, halite: halite.fill(5), shipyards: [players[0].shipyard] };
    const ships = beside.map(([, x, y, cargo]) => ({ cell: at(x, y), cargo }));
    const game = new Game(map, 1, constants, [{ bank: 2500, dropoffs: [], ships }]);
    game.turn = 96;
    const bot = new Bot(game, 0, {}, oneSite);
    while (game.turn < 160) game.play([bot.play(game)]);
    expect(game.players[0].dropoffs.map(({ cell }) => cell)).toEqual([site]);
  });
});

it('matches ships to places at the least cost', () => {
  const choice = fc.record({ place: fc.nat(5), cost: fc.integer({ min: -50, max: 50 }) });
  const cheapest = ([own, ...rest], taken) =>
    own
      ? Math.min(
          ...own
            .filter(({ place }) => !taken.includes(place))
            .map(({ place, cost }) => cost + cheapest(rest, [...taken, place])),
        )
      : 0;
  const matching = new Matching(6);
  fc.assert(
    fc.property(fc.array(fc.array(choice, { maxLength: 4 }), { maxLength: 6 }), (lists) => {
      const choices = lists.map((own, ship) => [{ place: ship, cost: 30 }, ...own]);
      const chosen = matching.solve(choices).map((index, ship) => choices[ship][index]);
      expect(new Set(chosen.map(({ place }) => place)).size).toBe(choices.length);
      expect(chosen.reduce((sum, { cost }) => sum + cost, 0)).toBe(cheapest(choices, []));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('keeps every parameter within its range', () => {
  for (const players of [2, 4])
    for (const side of [32, 40, 48, 56, 64])
      for (const [name, value] of Object.entries(parametersFor(players, side)))
        expect(value >= PARAMETERS[name].min && value <= PARAMETERS[name].max, name).toBe(true);
});
