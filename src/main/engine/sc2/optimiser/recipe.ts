import { isMorph, type Kind, type Rules } from '../rules';
import { usableSlots } from './idle-producers';

/** What a kind is built from when a list has none of its alternatives. */
type Source = { producer: Kind | undefined; dependency: Kind | undefined };

/** The part of a tech tree that matters to one target. */
export type Recipe = {
  target: Kind;
  /** By kind index; undefined for what can never be built. */
  sources: (Source | undefined)[];
  /** The quickest source of supply that uses up no unit. */
  supplier: Kind | undefined;
  /** What a search may add to a list. */
  useful: Kind[];
};

export function recipeFor(rules: Rules, target: Kind, abilities: boolean): Recipe {
  const sources = findSources(rules);
  const buildable = rules.kinds.filter((kind) => sources[kind.index]);
  const [supplier] = buildable
    .filter(
      (kind) =>
        kind.supplyProvided > kind.supplyCost &&
        !kind.producers.some((from) => isMorph(kind) && from.supplyProvided > 0),
    )
    .sort((a, b) => a.work - b.work);

  const useful = new Set([target, rules.worker, rules.base, supplier ?? rules.base]);
  if (abilities && rules.caster) useful.add(rules.caster);
  for (const kind of useful) {
    const { producer, dependency } = sources[kind.index] ?? {};
    if (producer) useful.add(producer);
    if (dependency) useful.add(dependency);
    // A gas building also frees a Drone's supply.
    if (kind.vespene > 0 || rules.hasLarvae) useful.add(rules.gas);
    for (const other of kind.producers) if (usableSlots(rules, other) > 1) useful.add(other);
  }
  return { target, sources, supplier, useful: buildable.filter((kind) => useful.has(kind)) };
}

/** Widens what is within reach one step at a time, so that each kind's source is its shallowest alternative. */
function findSources(rules: Rules): (Source | undefined)[] {
  const sources: (Source | undefined)[] = rules.kinds.map(() => undefined);
  let reached = new Set(rules.starting);
  for (let grew = true; grew; ) {
    const before = reached;
    reached = new Set(before);
    for (const kind of rules.kinds) {
      const producer = kind.producers.find((other) => before.has(other));
      const dependency = kind.dependencies.find((other) => before.has(other));
      const possible =
        (producer || (kind.fromLarva && rules.hasLarvae)) && (dependency || kind.dependencies.length === 0);
      if (sources[kind.index] || !possible) continue;
      sources[kind.index] = { producer, dependency };
      reached.add(kind);
    }
    grew = reached.size > before.size;
  }
  return sources;
}
