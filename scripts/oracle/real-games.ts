// Holds the `game` rules against replays: metal used while a commander still works through its pre-game queue.
import { BUNDLED_DATA } from '../../src/main/engine/bar/bundled-data';
import { RULES, simulate } from '../../src/main/engine/bar/sim';
import { flatMap, type Point } from '../../src/shared/bar/map';
import { COMMANDER, emptyPlan, type Facing, type Order } from '../../src/shared/bar/plan';
import type { Faction } from '../../src/shared/bar/units';

type Player = {
  team: number;
  faction: string;
  start: Point;
  buildCommands: (Point & { unit: string; facing: Facing; pregame?: boolean })[];
  stats: { frame: number; metalUsed: number }[];
};
export type Openings = { replays: { file: string; players: Player[] }[] };
type RealPoint = { file: string; team: number; second: number; real: number; simulated: number };

const GAMES = ['isidis-crack-1v1-2025.sdfz', 'pinewood-derby-2v2ai.sdfz'];
const SECONDS_BY_TEAM = [[15, 30, 45], [15]];
const PRICES_THEN = { corlab: { metalCost: 620, energyCost: 1300, buildTime: 6500 }, corwin: { metalCost: 45 } };

/** These games are older than the widget that removes finished buildings from a queue. */
const RULES_THEN = { ...RULES.game, online: { ...RULES.game.online, roundTrip: 0 } };

function metalUsed(player: Player): Float64Array {
  const queue = player.buildCommands.filter(({ pregame }) => pregame);
  const map = flatMap({
    name: 'Replay',
    width: 8192,
    height: 8192,
    wind: { min: 2, max: 20 },
    tidal: 0,
    extractorRadius: 75,
    metalSpots: queue.filter(({ unit }) => unit.endsWith('mex')).map(({ x, z }) => ({ x, z, metal: 1.836 })),
    geoVents: [],
    features: [],
    startPositions: [],
  });
  const faction = player.faction.toLowerCase() as Faction;
  const plan = emptyPlan(BUNDLED_DATA, { name: '', map: { name: '', hash: '' }, faction, start: player.start });
  const orders = queue.map(
    ({ unit, x, z, facing }, index): Order => ({
      type: 'build',
      id: `o${index}`,
      actor: COMMANDER,
      unit,
      x,
      z,
      facing,
    }),
  );
  const data = { ...plan.data, overrides: PRICES_THEN };
  return simulate(
    { ...plan, data, orders, settings: { ...plan.settings, until: 45 } },
    { map, data: BUNDLED_DATA },
    { rules: RULES_THEN },
  ).samples.metalUsed;
}

export function realPoints({ replays }: Openings): RealPoint[] {
  return replays
    .filter(({ file }) => GAMES.includes(file))
    .flatMap(({ file, players }) =>
      players.flatMap((player) =>
        (SECONDS_BY_TEAM[player.team] ?? []).map((second) => ({
          file,
          team: player.team,
          second,
          real: player.stats.find(({ frame }) => frame === second * 30)?.metalUsed ?? Number.NaN,
          simulated: metalUsed(player)[second],
        })),
      ),
    );
}
