import { isMorph, type Kind, type Rules } from '../rules';

/**
 * The builds that the optimiser gives one instance of a kind at once; 0 if nothing holds it as a producer. One that can
 * morph or be boosted counts as having a single slot, so that a free slot always means an idle producer.
 */
export function usableSlots(rules: Rules, producer: Kind): number {
  const products = rules.kinds.filter(
    (kind) => kind.production !== 'not_occupied' && kind.producers.includes(producer),
  );
  if (products.length === 0) return 0;
  return rules.ability === 'chronoboost' || producer === rules.worker || products.some(isMorph) ? 1 : producer.slots;
}

/** The free slots of producers by kind. The one freed last is taken first, since a boost may still be running on it. */
export class IdleProducers {
  private readonly slots: number[];
  private readonly handles: number[][];
  private readonly sizes: Int32Array;
  /** Per kind, its producers with those that could still be upgraded last. */
  private readonly preferred: Kind[][];

  constructor(rules: Rules) {
    const { kinds } = rules;
    const upgrades = (producer: Kind): number =>
      kinds.filter((kind) => isMorph(kind) && kind.producers.includes(producer)).length;
    this.slots = kinds.map((kind) => usableSlots(rules, kind));
    this.handles = kinds.map(() => []);
    this.sizes = new Int32Array(kinds.length);
    this.preferred = kinds.map(({ producers }) => producers.toSorted((a, b) => upgrades(a) - upgrades(b)));
  }

  clear(): void {
    this.sizes.fill(0);
  }

  add(kind: Kind, handle: number, instances: number): void {
    for (let slot = instances * this.slots[kind.index]; slot > 0; slot--) this.put(kind, handle);
  }

  put({ index }: Kind, handle: number): void {
    this.handles[index][this.sizes[index]++] = handle;
  }

  take({ index }: Kind): number {
    return this.handles[index][--this.sizes[index]];
  }

  /** The kind of producer that should build `product` now, if one is free. */
  kindFor(product: Kind): Kind | undefined {
    for (const producer of this.preferred[product.index]) if (this.sizes[producer.index] > 0) return producer;
    return undefined;
  }
}
