// What a factory drains, and how many turrets an income feeds.

import type { DrainQuestion } from '../../../../shared/api/bar/answers';
import type { DrainAnswer, DrainRow } from '../../../../shared/bar/answers';
import { idSource, type Order, type Plan, type StartUnit, withPlayer } from '../../../../shared/bar/plan';
import { needsWater } from '../../../../shared/bar/unit-kind';
import { type GameData, isTurret, type Unit } from '../../../../shared/bar/units';
import { counted } from '../../../../shared/counted';
import { UserError } from '../../../../shared/errors';
import { LIMITS } from '../../../../shared/limits';
import { formatTime } from '../../../../shared/time';
import { Placer } from '../placement/placer';
import {
  type Assets,
  convertedMetal,
  economyOf,
  incomeFactorOf,
  loadPlan,
  type PlayerId,
  sim,
  simulate,
  World,
} from '../sim';

const MOST_TURRETS = 40;
/** The first unit also waits for the factory to open, so it is not timed. */
const UNITS_TIMED = 5;
const FULL_BANK = 1e7;
/** Beyond the first few, only the rows round the answer are given. */
const FIRST_ROWS = 2;

/** A second's, with turbines at their mean. Converters get only the energy that the factory leaves. */
type Income = { energy: number; metalBeside(energyDrain: number): number };

function incomeAt(plan: Plan, assets: Assets, player: PlayerId, time: number): Income {
  const world = new World(plan, assets);
  const state = sim(loadPlan(plan, world).state, time);
  const [economy, factor] = [economyOf(state, player), incomeFactorOf(state, player)];
  const energy = (economy.energyMake + economy.turbines * world.meanWind) * factor - economy.upkeep;
  return {
    energy,
    metalBeside: (drain) => (economy.metalMake + economy.extraction + convertedMetal(economy, energy - drain)) * factor,
  };
}

function turretFor(factory: Unit, data: GameData): Unit | undefined {
  const built = new Set([...data.units.values()].flatMap(({ buildOptions }) => buildOptions));
  return [...data.units.values()]
    .filter((unit) => isTurret(unit) && unit.faction === factory.faction && built.has(unit.id))
    .filter((unit) => needsWater(unit) === needsWater(factory))
    .sort((a, b) => a.metalCost - b.metalCost)[0];
}

/** The factory making the unit from full banks, with no turret, then one, and so on while there is room. */
function* benches(blank: Plan, { map, data }: Assets, factory: Unit, unit: Unit): Generator<Plan> {
  const { start } = blank.players[0];
  const [first] = start.units;
  const commander = data.units.get(first?.unit);
  if (!commander) throw new UserError('invalid', 'The plan starts without a commander.');
  const placer = new Placer(blank, { map, data });
  const nextId = idSource(blank);
  const units: StartUnit[] = [first];
  const orders: Order[] = [];
  const turret = turretFor(factory, data);
  for (let next: Unit | undefined = factory; next && orders.length <= MOST_TURRETS; next = turret) {
    const site = placer.find(next, { unit: commander, at: units[1] ?? first });
    if (!site) return;
    placer.add({ ...site, unit: next });
    const actor = { order: nextId(), index: 0 };
    units.push({ ...site, id: actor.order, unit: next.id });
    orders.push(
      next === factory
        ? { type: 'produce', id: nextId(), actor, unit: unit.id, count: UNITS_TIMED + 1 }
        : { type: 'guard', id: nextId(), actor, target: orders[0].actor },
    );
    const name = `${unit.name} with ${counted(orders.length - 1, 'turret')}`.slice(0, LIMITS.nameLength);
    const banks = { metal: FULL_BANK, energy: FULL_BANK, metalStorage: FULL_BANK, energyStorage: FULL_BANK };
    yield withPlayer({ ...blank, name, orders: [...orders] }, 0, () => ({ start: { ...banks, units: [...units] } }));
  }
}

const rates = (metal: number, energy: number): string => `${metal.toFixed(1)} metal and ${energy.toFixed(0)} energy`;

function verdictOf(rows: DrainRow[], income: Income, time: number): Pick<DrainAnswer, 'headline' | 'reasons'> {
  const [alone] = rows;
  const fed = rows.findLast(({ isFed }) => isFed);
  const next = rows.find(({ isFed }) => !isFed);
  const shares = next && { metal: income.metalBeside(next.energy) / next.metal, energy: income.energy / next.energy };
  const lacking = shares && (shares.metal < shares.energy ? 'metal' : 'energy');
  const share = shares && `${Math.floor(100 * Math.max(0, Math.min(shares.metal, shares.energy)))}%`;
  const feeds = !fed
    ? `${share} of this factory, and no turret`
    : fed.turrets === 0
      ? 'this factory, but no turret'
      : `this factory and ${next ? '' : 'at least '}${counted(fed.turrets, 'turret')}`;
  return {
    headline: `Your income at ${formatTime(time)} feeds ${feeds}`,
    reasons: [
      `Alone it drains ${rates(alone.metal, alone.energy)} a second. After upkeep you make ${rates(income.metalBeside(alone.energy), income.energy)}.`,
      !next
        ? ''
        : fed
          ? `With one more turret it would run at ${share}, short of ${lacking}.`
          : `It is short of ${lacking}.`,
      'That is with all of your income going to it. Builders that guard it count as turrets too.',
    ].filter(Boolean),
  };
}

/** `blank` is the player alone and without orders. */
export function drainOf(plan: Plan, blank: Plan, assets: Assets, player: number, question: DrainQuestion): DrainAnswer {
  const { data } = new World(blank, assets);
  const [factory, unit] = [data.units.get(question.factory), data.units.get(question.unit)];
  if (!factory?.isFactory || !unit || !factory.buildOptions.includes(unit.id)) {
    throw new UserError(
      'invalid',
      `${factory?.name ?? question.factory} does not make ${unit?.name ?? question.unit}.`,
    );
  }
  const income = incomeAt(plan, assets, player as PlayerId, question.time);
  const rows: DrainRow[] = [];
  for (const bench of benches(blank, { ...assets, data }, factory, unit)) {
    const { builds, problems } = simulate(bench, assets);
    if (problems.length > 0 && rows.length === 0) throw new UserError('invalid', problems[0].message);
    if (problems.length > 0) break;
    const seconds = (builds[UNITS_TIMED].finish - builds[0].finish) / UNITS_TIMED;
    const [metal, energy] = [unit.metalCost / seconds, unit.energyCost / seconds];
    const isFed = energy <= income.energy && metal <= income.metalBeside(energy);
    rows.push({ turrets: rows.length, seconds, metal, energy, isFed, plan: bench });
    if (!isFed && rows.length > FIRST_ROWS) break;
  }
  if (rows.length === 0)
    throw new UserError('invalid', `${assets.map.layout.name} has no site for ${factory.name} that is known.`);
  return {
    ...verdictOf(rows, income, question.time),
    rows: rows.filter((_, index) => index <= FIRST_ROWS || index >= rows.length - 2),
  };
}
