import { createSignal } from 'solid-js';
import { UserError } from '../../shared/errors';

type Toast = { message: string; tone?: 'error'; action?: { label: string; run(): unknown } };

const MOST_SHOWN = 3;
const [toasts, setToasts] = createSignal<Toast[]>([]);

export { toasts };

export function dismissToast(toast: Toast): void {
  setToasts((shown) => shown.filter((other) => other !== toast));
}

/** An error stays until it is dismissed; a toast with an action stays long enough to reach it. */
export function showToast(message: string, options: Omit<Toast, 'message'> = {}): void {
  const toast = { message, ...options };
  setToasts((shown) => [...shown.filter((other) => other.message !== message), toast].slice(-MOST_SHOWN));
  if (toast.tone !== 'error') setTimeout(() => dismissToast(toast), toast.action ? 12_000 : 5000);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function showError(error: unknown): void {
  if (!(error instanceof UserError)) console.error(error);
  showToast(messageOf(error), { tone: 'error' });
}

/** Runs something that the user asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showError(error);
  }
}

/** Says what has been deleted, with the way back. */
export function showUndo(message: string, undo: () => unknown): void {
  showToast(message, { action: { label: 'Undo', run: undo } });
}
