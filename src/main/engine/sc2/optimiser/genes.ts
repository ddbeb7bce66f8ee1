import type { Boosts } from '../../../../shared/sc2/goal';
import type { Kind, Rules } from '../rules';

/** A list item as one number: its kind's index, and how many chrono boosts its build may have. */
export type Gene = number;

const KIND_BITS = 10;

export function geneOf(kind: Kind, boosts = 0): Gene {
  return kind.index | (boosts << KIND_BITS);
}

export function kindIndexOf(gene: Gene): number {
  return gene & ((1 << KIND_BITS) - 1);
}

export function boostsOf(gene: Gene): number {
  return gene >> KIND_BITS;
}

export function boostsByUnit(rules: Rules, genes: Gene[]): Boosts {
  const perKind = rules.kinds.map(
    ({ id, index }) => [id, genes.filter((gene) => kindIndexOf(gene) === index).map(boostsOf)] as const,
  );
  return Object.fromEntries(perKind.filter(([, boosts]) => boosts.some((count) => count > 0)));
}

export function genesOf(list: Kind[], boosts: Boosts): Gene[] {
  const left = new Map(Object.entries(boosts).map(([id, counts]) => [id, [...counts]]));
  return list.map((kind) => geneOf(kind, left.get(kind.id)?.shift()));
}
