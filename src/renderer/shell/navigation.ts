import { createSignal } from 'solid-js';

export const WORKSPACES = [
  { id: 'plan', label: 'Plan' },
  { id: 'compare', label: 'Compare' },
  { id: 'optimize', label: 'Optimize' },
  { id: 'library', label: 'Library' },
  { id: 'sc2', label: 'StarCraft II' },
] as const;
export type Workspace = (typeof WORKSPACES)[number]['id'];

export const [workspace, showWorkspace] = createSignal<Workspace>('plan');
/** The id of the tab shown to the right of the map. */
export const [sidePanel, showSidePanel] = createSignal('orders');
