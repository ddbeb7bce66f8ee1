import type { Component, ParentComponent } from 'solid-js';
import type { Kind, LibraryEntry } from '../../shared/library';
import type { MenuItem } from '../ui/Menu';

/** Lower comes first. */
type Ranked = { rank: number };

/** What the top bar's switch lists. `short` is on the switch itself. */
export type Game = { name: string; short: string };

/** A tab of the top bar. Unless it stays mounted its view exists only while shown, so lasting state lives outside it. */
export type Workspace = Ranked & {
  id: string;
  label: string;
  /** Without one, its tab is there in every game. */
  game?: Game;
  view: Component;
  /** Fills the middle of the top bar. */
  bar?: Component;
  staysMounted?: boolean;
  /** It opens and saves files itself, so the Import and Export menus and pasting a plan are off. */
  hasOwnFiles?: boolean;
};

/** What the Library needs to list and open one kind of document. */
export type DocumentKind = Ranked & {
  kind: Kind;
  label: string;
  /** Of the document of this kind that is open in this window. */
  session: { id(): string | undefined; flush(): Promise<void> };
  Thumbnail: Component<{ id: string; revision: number }>;
  describe(entry: LibraryEntry): string;
  size?(orders: number): string;
  make(): unknown;
  open(id: string): Promise<void>;
  /** Turns away from the open document, which has been deleted. */
  close(): Promise<void>;
  compare?(open: string, other: string): void;
};

type DropHandler = Ranked & {
  /** The first handler that accepts a file gets it. */
  accepts(file: File): boolean | Promise<boolean>;
  open(file: File): unknown;
};

type Lists = {
  workspaces: Workspace[];
  documentKinds: DocumentKind[];
  importItems: (MenuItem & Ranked)[];
  exportItems: (MenuItem & Ranked)[];
  /** The menu at the far right of the top bar. */
  appItems: (MenuItem & Ranked)[];
  drops: DropHandler[];
};

export type Views = {
  /** Wraps the whole window, to pass a context down. */
  provider: ParentComponent;
  /** Tools at the right of the top bar. */
  toolbar: Component;
  /** Always mounted, for dialogs and start-up work. */
  host: Component;
};

/** What a feature puts in the window. */
export type Feature = Partial<Lists & Views>;

const features: Feature[] = [];

export function ofGame(game: Game, feature: Feature): Feature {
  return { ...feature, workspaces: feature.workspaces?.map((workspace) => ({ ...workspace, game })) };
}

/** Features import this module, so they are handed over instead of this module importing them. */
export function mountFeatures(found: Feature[]): void {
  features.push(...found);
}

export function mounted<Name extends keyof Lists>(name: Name): Lists[Name] {
  const items = features.flatMap((feature): Ranked[] => feature[name] ?? []);
  return items.sort((a, b) => a.rank - b.rank) as Lists[Name];
}

export function mountedViews(name: keyof Views): ParentComponent[] {
  return features.flatMap((feature) => feature[name] ?? []);
}
