import { createSignal } from 'solid-js';

export const [view, showView] = createSignal('timeline');
export const [editsText, setEditsText] = createSignal(false);
/** Undefined stands for the end. */
export const [cursor, setCursor] = createSignal<number>();
export const [selectedLine, selectLine] = createSignal<number>();
/** Library rows shown beside the open list. */
export const [comparedIds, setComparedIds] = createSignal<string[]>([]);
