// Holds the `game` rules against the finish times that real games recorded: each opening is played with its own sites.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_DATA } from '../../src/main/engine/bar/bundled-data';
import { simulate } from '../../src/main/engine/bar/sim';
import { snap } from '../../src/shared/bar/geometry';
import { flatMap, type Point } from '../../src/shared/bar/map';
import { COMMANDER, emptyPlan, type Facing } from '../../src/shared/bar/plan';
import { type Draft, withIds } from '../../src/shared/bar/plan-edit';
import type { BuildRecord } from '../../src/shared/bar/result';
import { type Faction, isExtractor, type Unit } from '../../src/shared/bar/units';

/** Without a unit, a move. */
type Step = Point & { unit?: string; facing?: Facing; ordered?: number; finish?: number };
type Factory = { unit: string; firstUnit?: string; opensAfter?: number };
type Player = { faction: Faction; start: Point; opening?: Step[]; factories?: Factory[] };
type Game = { online: boolean; players?: Player[] };

/** Simulated less real, in seconds. */
type RealErrors = { finishes: number[]; gaps: number[]; openings: number[] };

const unitOf = (id: string): Unit => BUNDLED_DATA.units.get(id) as Unit;

/** On flat ground, in enough wind: the recorded openings end before energy could be short. */
function play({ online }: Game, { faction, start }: Player, drafts: Draft[]): BuildRecord[] {
  const extractors = drafts.flatMap((draft) =>
    draft.type === 'build' && isExtractor(unitOf(draft.unit)) ? [draft] : [],
  );
  const map = flatMap({
    name: 'Real game',
    width: 16_384,
    height: 16_384,
    wind: { min: 16, max: 16 },
    tidal: 0,
    extractorRadius: 90,
    metalSpots: extractors.map(({ x, z }) => ({ x, z, metal: 2 })),
    geoVents: [],
    features: [],
    startPositions: [],
  });
  const plan = emptyPlan(BUNDLED_DATA, { name: '', map: { name: '', hash: '' }, faction, start });
  const orders = withIds(plan, drafts);
  return simulate({ ...plan, orders, settings: { ...plan.settings, online } }, { map, data: BUNDLED_DATA }).builds;
}

function build(unit: string, at: Point, facing: Facing = 0): Draft {
  return { type: 'build', actor: COMMANDER, unit, ...snap(unitOf(unit), at, facing) };
}

/** Up to the first building in the water, which flat ground does not have. */
function finishErrors(game: Game, player: Player): number[] {
  const all = player.opening ?? [];
  const wet = all.findIndex(({ unit }) => unit && (unitOf(unit).minWaterDepth ?? 0) > 0);
  const steps = wet < 0 ? all : all.slice(0, wet);
  if (steps.length === 0) return [];
  const drafts = steps.flatMap(({ unit, x, z, facing, ordered = 0 }, index): Draft[] => {
    const step: Draft = unit ? build(unit, { x, z }, facing) : { type: 'move', actor: COMMANDER, x, z };
    const wasIdle = ordered > (steps.slice(0, index).findLast(({ finish }) => finish)?.finish ?? 3);
    return wasIdle ? [{ type: 'wait', actor: COMMANDER, until: { type: 'time', seconds: ordered } }, step] : [step];
  });
  const builds = play(game, player, drafts);
  return steps
    .filter(({ unit }) => unit)
    .flatMap(({ finish }, index) => (finish ? [builds[index].finish - finish] : []));
}

function openingError(game: Game, player: Player, { unit, firstUnit, opensAfter }: Factory): number[] {
  if (opensAfter === undefined) return [];
  const start = { x: 1000, z: 1000 };
  const first: Draft = {
    type: 'produce',
    actor: { order: 'o1', index: 0 },
    unit: firstUnit ?? unitOf(unit).buildOptions[0],
    count: 1,
  };
  const [factory, product] = play(game, { ...player, start }, [build(unit, { x: 1000, z: 1120 }), first]);
  return [product.start - factory.finish - opensAfter];
}

export function realErrors(folder: string): RealErrors {
  const errors: RealErrors = { finishes: [], gaps: [], openings: [] };
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const game: Game = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    for (const player of game.players ?? []) {
      const finishes = finishErrors(game, player);
      errors.finishes.push(...finishes);
      errors.gaps.push(...finishes.slice(1).map((error, index) => error - finishes[index]));
      errors.openings.push(...(player.factories ?? []).flatMap((factory) => openingError(game, player, factory)));
    }
  }
  return errors;
}
