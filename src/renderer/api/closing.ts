import { desktop } from './desktop';

export type Unsaved = { pending(): boolean; save(): Promise<unknown> };

const guards = new Set<Unsaved>();
const anyPending = (): boolean => [...guards].some((guard) => guard.pending());

async function saveAll(): Promise<boolean> {
  await Promise.allSettled([...guards].filter((guard) => guard.pending()).map((guard) => guard.save()));
  return !anyPending();
}

/** Keeps the last edit: `save` runs as the window closes, and the user is asked before anything `pending` is lost. */
export function saveBeforeClosing(guard: Unsaved): void {
  guards.add(guard);
  if (guards.size > 1) return;
  if (desktop) {
    desktop.onClosing(saveAll);
    return;
  }
  addEventListener('pagehide', saveAll);
  addEventListener('beforeunload', (event) => {
    if (!anyPending()) return;
    void saveAll();
    // A page cannot wait for the answer, but the browser's question gives it the time.
    event.preventDefault();
  });
}
