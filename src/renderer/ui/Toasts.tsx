import CircleAlert from 'lucide-solid/icons/circle-exclamation-point';
import X from 'lucide-solid/icons/x';
import { For, type JSX, Show } from 'solid-js';
import { Button, IconButton } from './Button';
import { attempt, dismissToast, toasts } from './toast';

export function Toasts(): JSX.Element {
  return (
    // Kobalte leaves its "top layer" usable and audible while a modal dialog is open.
    <section class="toasts" aria-label="Notifications" aria-live="polite" data-kb-top-layer>
      <For each={toasts()}>
        {(toast) => (
          <div class="toast" role={toast.tone === 'error' ? 'alert' : 'status'}>
            <Show when={toast.tone === 'error'}>
              <CircleAlert class="danger" />
            </Show>
            <span class="grow">{toast.message}</span>
            <Show when={toast.action}>
              {(action) => (
                <Button
                  onClick={() => {
                    attempt(action().run);
                    dismissToast(toast);
                  }}
                >
                  {action().label}
                </Button>
              )}
            </Show>
            <IconButton icon={X} label="Dismiss" onClick={() => dismissToast(toast)} />
          </div>
        )}
      </For>
    </section>
  );
}
