import { UserError } from '../../../shared/errors';
import type { Ability } from '../../../shared/sc2/log';
import { findNamed, nameKey, snakeName } from '../../../shared/sc2/names';
import type { ProductionState, Race, TechRow, TechTree } from '../../../shared/sc2/tech-tree';
import { ENERGY_UNIT, NEVER, PROGRESS_RATE, RESOURCE_UNIT, START_WORKERS, SUPPLY_UNIT } from './constants';

/** A row of the tech tree in the engine's whole units, linked to the rows it names. */
export type Kind = {
  index: number;
  id: string;
  snakeId: string;
  structure: boolean;
  /** Empty for what hatches from a larva. */
  producers: Kind[];
  fromLarva: boolean;
  production: ProductionState;
  dependencies: Kind[];
  minerals: number;
  vespene: number;
  work: number;
  supplyCost: number;
  supplyProvided: number;
  unitsProduced: number;
  slots: number;
  startEnergy: number;
  maxEnergy: number;
  /** The starting base, or something that it turns into. */
  isBase: boolean;
};

/** One race's share of a tech tree. */
export type Rules = {
  race: Race;
  tree: TechTree;
  kinds: Kind[];
  byName: Map<string, Kind>;
  worker: Kind;
  base: Kind;
  gas: Kind;
  /** Undefined in a tech tree without the race's caster. */
  caster: Kind | undefined;
  ability: Ability;
  hasLarvae: boolean;
  /** What stands at time 0, in the order of the IDs. */
  starting: Kind[];
  supplyCap: number;
};

/** The table has no column for these roles, so they go by name. */
const ROLES = {
  terran: { worker: 'SCV', base: 'CommandCenter', gas: 'Refinery', caster: 'OrbitalCommand', ability: 'mule' },
  protoss: { worker: 'Probe', base: 'Nexus', gas: 'Assimilator', caster: 'Nexus', ability: 'chronoboost' },
  zerg: { worker: 'Drone', base: 'Hatchery', gas: 'Extractor', caster: 'Queen', ability: 'injectlarvae' },
} as const;

export function isLarva(name: string): boolean {
  return nameKey(name) === 'larva';
}

export function rulesFor(tree: TechTree, race: Race, supplyCap?: number): Rules {
  const rows = tree.filter((row) => row.race === race && !isLarva(row.id));
  const kinds = rows.map(unlinkedKind);
  const byName = new Map(kinds.map((kind) => [nameKey(kind.id), kind]));
  const required = (name: string): Kind => {
    const kind = findNamed(byName, name);
    if (!kind) throw new UserError('invalid-tech-tree', `The tech tree has no ${race} row named ${name}.`);
    return kind;
  };
  for (const kind of kinds) {
    kind.producers = kind.fromLarva ? [] : rows[kind.index].producers.map(required);
    kind.dependencies = rows[kind.index].dependencies.map(required);
  }
  const roles = ROLES[race];
  const [worker, base, gas] = [roles.worker, roles.base, roles.gas].map(required);
  markBases(base, kinds);
  return {
    race,
    tree,
    kinds,
    byName,
    worker,
    base,
    gas,
    caster: findNamed(byName, roles.caster),
    ability: roles.ability,
    hasLarvae: race === 'zerg',
    starting: [...Array<Kind>(START_WORKERS).fill(worker), base, ...(race === 'zerg' ? [required('Overlord')] : [])],
    supplyCap: supplyCap === undefined ? NEVER : supplyCap * SUPPLY_UNIT,
  };
}

function unlinkedKind(row: TechRow, index: number): Kind {
  return {
    index,
    id: row.id,
    snakeId: snakeName(row.id),
    structure: row.structure,
    producers: [],
    fromLarva: row.producers.some(isLarva),
    production: row.production,
    dependencies: [],
    minerals: Math.round(row.minerals * RESOURCE_UNIT),
    vespene: Math.round(row.vespene * RESOURCE_UNIT),
    work: row.buildTime * PROGRESS_RATE,
    supplyCost: row.supplyCost * SUPPLY_UNIT,
    supplyProvided: row.supplyProvided * SUPPLY_UNIT,
    unitsProduced: row.unitsProduced,
    slots: row.slots,
    startEnergy: row.startEnergy * ENERGY_UNIT,
    maxEnergy: row.maxEnergy * ENERGY_UNIT,
    isBase: false,
  };
}

function markBases(base: Kind, kinds: Kind[]): void {
  base.isBase = true;
  for (const kind of kinds) {
    if (!kind.isBase && kind.production === 'consumed_at_end' && kind.producers.includes(base)) markBases(kind, kinds);
  }
}

/** Whether building this uses up a unit or building. A larva is neither. */
export function isMorph({ production, fromLarva }: Kind): boolean {
  return !fromLarva && (production === 'consumed_at_start' || production === 'consumed_at_end');
}

/** The supply charged at the start of a build: for a morph, the difference. */
export function supplyAdded(kind: Kind, producer: Kind): number {
  return kind.supplyCost * kind.unitsProduced - (isMorph(kind) ? producer.supplyCost : 0);
}

/** The supply provided at the end of a build. What a morphing producer provides counts until then. */
export function supplyGained(kind: Kind, producer: Kind): number {
  return kind.supplyProvided * kind.unitsProduced - (isMorph(kind) ? producer.supplyProvided : 0);
}

/** The row of any race that `name` means. */
export function rowNamed(tree: TechTree, name: string): TechRow | undefined {
  const buildable = tree.filter((row) => !isLarva(row.id));
  return findNamed(new Map(buildable.map((row) => [nameKey(row.id), row])), name);
}
