import type { MapSize } from '../../../../shared/halite/constants';

/** A tuner keeps within `min` and `max`. Every parameter takes fractions. */
type Parameter = { value: number; min: number; max: number; about: string };

const range = (value: number, min: number, max: number, about: string): Parameter => ({ value, min, max, about });

export const PARAMETERS = {
  returnWeight: range(0.88, 0.3, 2.5, 'Weight of the way home in the score of a square'),
  travelRepeat: range(0.87, 0.2, 1, 'Share of a long trip to a square that is expected again before the next one'),
  stayBonus: range(1.22, 0.7, 1.9, 'Factor on the yield of the square that a ship is on'),
  burnWeight: range(0.86, 0, 1.6, 'Weight of halite burned on the way to a square and on leaving it'),
  nearbyHalite: range(0.43, 0, 2, 'Bonus for a square among rich ones'),
  frontier: range(-0.051, -0.5, 0.7, 'Bonus for a square that the enemy controls'),
  rivalDiscount: range(0.96, 0.75, 1, "Share of a square's halite left for each turn that an enemy is ahead"),
  inspirationFade: range(0.7, 0.4, 1, "Share of today's inspiration that lasts another turn"),
  inspirationLater: range(0.85, 0.1, 1.3, 'Weight of the inspiration expected after a long trip'),
  giftAhead: range(0.51, 0, 1.5, 'Weight of inspiring enemies, in choosing a square'),
  giftNow: range(0.57, 0, 1.5, 'Weight of inspiring enemies, in choosing a move'),
  longerAxis: range(0.15, 0, 0.6, 'Turns charged for moving along the shorter axis'),

  returnCargo: range(990, 800, 1000, 'Cargo at which a ship always turns for home'),
  returnRate: range(1, 0.2, 2, "Share of a turn's worth below which a nearly full ship stops mining"),
  unloadCargo: range(483, 200, 1000, 'Cargo that a ship unloads when it passes a base'),
  unloadPerStep: range(70, 20, 250, 'Further cargo needed for each step to the base'),
  stopToMine: range(1.2, 0.5, 2.5, "Turns' worth that a returning ship wants for a stop"),
  impatience: range(0.4, 0, 3, "Turns' worth that a returning ship adds to its stakes for each turn held up"),
  richBase: range(0.27, 0, 0.7, 'Weight of the mining around a base, in choosing where to unload'),
  cashHaste: range(0.18, 0, 0.8, 'How much sooner ships turn for home while the bank holds back spawning'),
  cashInterest: range(
    0.3,
    0,
    1.5,
    'Weight of what a cargo would earn as part of a ship, while the bank holds back spawning',
  ),
  finalMargin: range(1.5, 0, 6, 'Spare turns on the final return'),
  finalCrowd: range(0.11, 0, 0.3, 'Further spare turns for each ship that shares the base'),

  controlDecay: range(0.69, 0.35, 0.85, "Share of a ship's control that reaches one square further"),
  controlFull: range(0.2, 0, 0.8, 'Control of a full ship, where an empty one has 1'),
  controlDoubt: range(0.25, 0.02, 0.6, 'Control that both sides have everywhere'),
  wreckWorth: range(1.6, 0.6, 3, 'Worth of spilled halite where its finder is inspired'),
  shipLoss: range(0.038, -0.6, 1, "Share of a ship's worth charged for any collision, beyond the even trade"),
  fleetTrade: range(0.7, 0, 2, 'Weight of an even trade of ships, which helps the larger fleet'),
  aggression: range(0.64, 0, 1.5, 'Weight of a collision that we would gain by'),
  caution: range(0.087, 0, 0.3, 'Least chance granted to an enemy move that would hurt us'),
  riskAhead: range(0.13, 0, 0.4, 'Chance of a collision beside an enemy, in planning to mine'),
  riskHomeward: range(0.15, 0, 0.4, 'Chance of a collision beside an enemy, in planning the way home'),
  longestDetour: range(30, 0, 30, 'Most turns that a returning ship gives to keep off a square beside an enemy'),
  unsafeLoss: range(189, 20, 400, 'Expected loss at which paths go round a square'),
  huntTurns: range(34, 0, 70, 'Last turns in which light ships hunt and guard from afar'),
  catchChance: range(0.13, 0, 0.6, 'Share of chases that end in a collision'),
  huntRadius: range(4, 1, 12, 'Steps from which a ship gives chase, before those last turns'),
  hunterCargo: range(200, 0, 900, 'Most cargo of a ship that hunts'),
  shipFloor: range(
    0.37,
    0,
    1.2,
    "Least worth of a ship in a collision, as a share of today's income for the turns left",
  ),

  poolWorth: range(1.8, 1, 3.2, 'Halite brought home for each unit taken from the map'),
  poolFloor: range(0.091, 0, 0.35, "Share of the map's halite that nobody will mine"),
  spawnCost: range(909, 600, 1800, 'Worth at which a ship is spawned'),
  spawnMatch: range(0.75, 0.3, 1, 'Share of that worth at which we match a larger fleet, in two-player games'),
  spawnLead: range(5, 1, 20, 'Largest lead in ships, in two-player games'),

  dropoffEffort: range(8.8, 4, 14, 'Turns to mine a unit of halite, times the halite on its square'),
  dropoffHorizon: range(120, 50, 180, 'Turns over which the savings of a dropoff are counted'),
  dropoffGrowth: range(0.6, 0, 1.2, 'Growth of the fleet expected over that time, while we spawn'),
  dropoffTravel: range(1.5, 0, 3, 'Turns lost for each step that ships migrate to the site'),
  dropoffLead: range(1.6, 0, 6, 'Turns of savings lost for each step that the nearest ships are from the site'),
  dropoffControl: range(0.5, 0, 1.5, 'Weight of our control of the site'),
  dropoffInspiration: range(0.1, 0, 0.6, 'Weight of inspiration around the site'),
  dropoffLoyalty: range(0.5, 0, 0.9, 'Share of its cost that the planned site is let off'),
  dropoffSwitch: range(0.5, 0, 2, 'Share by which another site must beat the planned one'),
  dropoffPatience: range(3, 0, 10, 'Turns that a builder may wait at the site for the price to be banked'),
  dropoffSaving: range(23, 5, 45, 'Turns before a laden ship reaches the site at which we start to save up'),
  dropoffHaste: range(11, 0, 25, 'A builder is sent ahead once the fleet earns the price in this many turns'),
  dropoffPayback: range(1, 0.3, 2.5, 'Weight of the price of a dropoff'),
  dropoffOverShips: range(0.75, 0.2, 2, 'Weight of the ships that its price would buy, while we spawn'),
  dropoffWait: range(3.3, 0, 8, 'Weight of the turns spent saving up, while we spawn'),
};

export type ParameterName = keyof typeof PARAMETERS;
export type Parameters = Record<ParameterName, number>;

/** Departures from the values above. Later rows win. */
const BY_GAME: { players: 2 | 4; sizes?: MapSize[]; values: Partial<Parameters> }[] = [
  {
    players: 4,
    values: {
      stayBonus: 1,
      travelRepeat: 0.79,
      burnWeight: 0.8,
      nearbyHalite: 0.57,
      frontier: 0.12,
      inspirationLater: 0.8,
      giftAhead: 0.28,
      giftNow: 0.25,
      returnRate: 1.18,
      unloadPerStep: 60,
      stopToMine: 1.35,
      impatience: 0.7,
      cashHaste: 0.22,
      cashInterest: 0.15,
      controlDecay: 0.65,
      controlFull: 0.33,
      wreckWorth: 1.95,
      shipLoss: -0.15,
      aggression: 0.58,
      caution: 0.03,
      riskAhead: 0.115,
      riskHomeward: 0.09,
      longestDetour: 5,
      huntTurns: 39,
      huntRadius: 3.5,
      shipFloor: 0.54,
      poolWorth: 2.2,
      poolFloor: 0.03,
      spawnCost: 1050,
      dropoffHorizon: 112,
      dropoffLead: 1.5,
      dropoffInspiration: 0.14,
      dropoffWait: 3.8,
    },
  },
  { players: 4, sizes: [32, 40], values: { returnWeight: 0.72, longestDetour: 3, dropoffSwitch: 0.4 } },
  { players: 4, sizes: [56, 64], values: { longestDetour: 6.5, dropoffSwitch: 0.8 } },
];

export function parametersFor(players: number, side: number): Parameters {
  const size = (8 * Math.round(Math.min(64, Math.max(32, side)) / 8)) as MapSize;
  const rows = BY_GAME.filter((row) => row.players === (players > 2 ? 4 : 2) && (row.sizes?.includes(size) ?? true));
  const defaults = Object.fromEntries(Object.entries(PARAMETERS).map(([name, { value }]) => [name, value]));
  // A fresh copy, since an object built key by key is slow to read.
  return { ...Object.assign(defaults as Parameters, ...rows.map(({ values }) => values)) };
}
