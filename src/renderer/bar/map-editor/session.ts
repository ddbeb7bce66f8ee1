import { batch, createContext, createEffect, createResource, createSignal, on, useContext } from 'solid-js';
import type { Drawing } from '../../../shared/bar/drawing';
import type { GameMap, MapLayout } from '../../../shared/bar/map';
import type { MapRef } from '../../../shared/bar/plan';
import { UserError } from '../../../shared/errors';
import { copyName } from '../../../shared/library';
import { api } from '../../api';
import { checkRevision, linkToLibrary } from '../../documents/library-link';
import { mergeJson } from '../../documents/merge';
import { createSession, type Opening, type Session, type Store } from '../../documents/session';
import { blankLayout, type Item, type Kind, type Symmetry } from './layout-edit';

const LAST_OPEN = 'map.drawing';

const DRAWING_STORE: Store<Drawing> = {
  noun: 'drawing',
  merge: mergeJson,
  check: checkRevision((id) => api.library.getDrawing(id)),
  save: ({ id, revision }, drawing) => api.library.saveDrawing(id, revision, drawing),
  create: (drawing) => api.library.createDrawing(drawing),
  asCopy: (drawing) => ({ ...drawing, name: copyName(drawing.name), savedAs: undefined }),
};

export type Brush = 'cliff' | 'water' | 'unpaint';
export type Mode = Kind | Brush | 'select' | 'erase';

/** The map being drawn. It outlives the editor's dialog. */
export type DrawingEditor = {
  session: Session<Drawing>;
  /** Undefined while the user chooses what to draw. */
  layout(): MapLayout | undefined;
  /** Lends its terrain, without any paint, to the drawing. */
  ground(): GameMap | undefined;
  begin(opening: Opening<Drawing>): Promise<void>;
  /** Goes back to the drawing that was open when the app was last used, if any. */
  resume(): Promise<void>;
  leave(): Promise<void>;
  /** One undo step; successive changes with the same `gesture` share one. */
  changeLayout(label: string, change: (layout: MapLayout) => MapLayout, gesture?: unknown): void;
  /** Makes it a map that plans can use, in place of the one that it was last saved as. */
  saveAsMap(): Promise<MapRef>;
  selected(): Item | undefined;
  setSelected(item?: Item): Item | undefined;
  mode(): Mode;
  setMode(mode: Mode): void;
  symmetry(): Symmetry;
  setSymmetry(symmetry: Symmetry): void;
};

export const layoutOf = ({ terrainOf: _ground, savedAs: _saved, ...layout }: Drawing): MapLayout => layout;

export function createDrawingEditor(): DrawingEditor {
  const nothing = { document: blankLayout('', 0, 0) };
  const session = createSession<Drawing>(DRAWING_STORE, nothing);
  const [selected, setSelected] = createSignal<Item>();
  const [mode, setMode] = createSignal<Mode>('select');
  const [symmetry, setSymmetry] = createSignal<Symmetry>('none');
  const isDrawing = (): boolean => session.document() !== nothing.document;
  // A drawing whose ground has been deleted is shown flat.
  const [ground] = createResource(session.openings, async () => {
    const { terrainOf } = session.document();
    const layout = terrainOf?.layout && { ...terrainOf.layout, paint: undefined };
    return terrainOf && api.maps.get({ ...terrainOf, layout }).catch(() => undefined);
  });
  linkToLibrary(session);
  // A library that cannot be written to says so when the drawing is saved.
  createEffect(on(session.id, (id) => api.app.setPreference(LAST_OPEN, id ?? '').catch(() => {}), { defer: true }));

  // Markers are selected by their place in a list, which an undo or another window's edit may shift.
  let own: Drawing | undefined;
  createEffect(on(session.document, (now) => now !== own && setSelected()));

  const begin = (opening: Opening<Drawing>): Promise<void> =>
    session.open(opening, () => {
      setMode(opening.document.metalSpots.length === 0 ? 'spot' : 'select');
      setSymmetry('none');
    });

  return {
    session,
    layout: () => (isDrawing() ? session.document() : undefined),
    ground: () => (ground.loading ? undefined : ground()),
    begin,
    async resume() {
      const id = isDrawing() ? undefined : await api.app.preference(LAST_OPEN);
      const entry = id ? await api.library.entry(id).catch(() => undefined) : undefined;
      if (entry?.deleted === null) await begin(await api.library.getDrawing(entry.id));
    },
    leave: () => session.open(nothing),
    changeLayout: (label, change, gesture) =>
      batch(() => {
        session.edit(label, change, gesture);
        own = session.document();
      }),
    async saveAsMap() {
      const drawing = session.document();
      if (drawing.name.trim() === '') throw new UserError('invalid', 'The map needs a name.');
      const ref = await api.maps.save(layoutOf(drawing), drawing.savedAs, drawing.terrainOf?.terrain);
      session.amend((each) => ({ ...each, savedAs: ref.hash }));
      return ref;
    },
    selected,
    setSelected: (item) => setSelected(item),
    mode,
    setMode,
    symmetry,
    setSymmetry,
  };
}

export const DrawingContext = createContext<DrawingEditor>();

export function useDrawingEditor(): DrawingEditor {
  const drawing = useContext(DrawingContext);
  if (!drawing) throw new Error('This view belongs inside a DrawingContext');
  return drawing;
}
