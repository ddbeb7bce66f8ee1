import type { Component } from 'solid-js';
import type { MenuItem } from '../ui/Menu';
import type { Tab } from '../ui/Tabs';
import type { Workspace } from './navigation';

/** Lower comes first. */
type Ranked = { rank: number };

export type SlotName =
  /** The left column, the centre and the bottom of the Plan tab. Each is a positioned flex column. */
  | 'buildMenu'
  | 'map'
  | 'timeline'
  /** In the top bar: the open plan's name and setting, then tools at the far right. */
  | 'planBar'
  | 'toolbar'
  /** Buttons in the map picker's footer. */
  | 'mapActions'
  /** Always mounted, for dialogs and start-up work. */
  | 'host';

export type DropHandler = Ranked & {
  /** The first handler that accepts a file gets it. */
  accepts(file: File): boolean | Promise<boolean>;
  open(file: File): unknown;
};

/** What a feature puts in the window: the export `feature` of its `feature.tsx`. */
export type Feature = Partial<Record<SlotName, Component>> & {
  /** A view exists only while its tab is shown, so state that must last lives outside it. */
  workspaces?: Partial<Record<Exclude<Workspace, 'plan'>, Component>>;
  sidePanels?: (Tab & Ranked)[];
  /** Tabs of the plan's settings dialog. */
  settingsTabs?: (Tab & Ranked)[];
  importItems?: (MenuItem & Ranked)[];
  exportItems?: (MenuItem & Ranked)[];
  /** The menu at the far right of the top bar. */
  appItems?: (MenuItem & Ranked)[];
  drops?: DropHandler[];
};

type ListName = 'sidePanels' | 'settingsTabs' | 'importItems' | 'exportItems' | 'appItems' | 'drops';

const features: Feature[] = [];

/** Features import this module, so the shell hands them over instead of this module importing them. */
export function mountFeatures(found: Feature[]): void {
  features.push(...found);
}

export function mounted<Name extends ListName>(name: Name): NonNullable<Feature[Name]> {
  const items = features.flatMap((feature): Ranked[] => feature[name] ?? []);
  return items.sort((a, b) => a.rank - b.rank) as NonNullable<Feature[Name]>;
}

export function slotViews(name: SlotName): Component[] {
  return features.flatMap((feature) => feature[name] ?? []);
}

export function workspaceView(id: Exclude<Workspace, 'plan'>): Component | undefined {
  return features.find((feature) => feature.workspaces?.[id])?.workspaces?.[id];
}
