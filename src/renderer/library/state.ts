import { createSignal } from 'solid-js';
import type { Filter } from '../../shared/library';

/** Kept here so that they outlast a visit to another tab. */
export const [filter, setFilter] = createSignal<Filter>({});
export const [selectedId, selectEntry] = createSignal<string>();

export function narrow(change: Filter): void {
  setFilter((before) => ({ ...before, limit: undefined, ...change }));
}
