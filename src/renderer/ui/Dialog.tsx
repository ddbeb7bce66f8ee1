import { Dialog as Base } from '@kobalte/core/dialog';
import X from 'lucide-solid/icons/x';
import { type JSX, onCleanup, Show } from 'solid-js';
import { IconButton } from './Button';
import { PanelBoundary } from './PanelBoundary';

type DialogProps = {
  open: boolean;
  onClose(): void;
  title: string;
  description?: string;
  size?: 'wide' | 'full';
  /** The footer's buttons. */
  actions?: JSX.Element;
  children: JSX.Element;
};

/** A focused control that is removed, such as a deleted row's, would leave the dialog deaf to keys. */
function keepFocusIn(dialog: HTMLElement): void {
  const observer = new MutationObserver(() => document.activeElement === document.body && dialog.focus());
  observer.observe(dialog, { childList: true, subtree: true });
  onCleanup(() => observer.disconnect());
}

/** A modal window. Its children exist only while it is open. */
export function Dialog(props: DialogProps): JSX.Element {
  // Dialogs open from state, without a Kobalte trigger for focus to go back to.
  let opener: Element | null = null;
  return (
    <Base open={props.open} onOpenChange={(open) => open || props.onClose()} preventScroll={false}>
      <Base.Portal>
        <Base.Overlay class="dialog-backdrop">
          <Base.Content
            ref={keepFocusIn}
            class="dialog"
            data-size={props.size}
            onOpenAutoFocus={() => {
              opener = document.activeElement;
            }}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <div class="dialog-head">
              <div class="grow">
                <Base.Title>{props.title}</Base.Title>
                <Show when={props.description}>
                  <Base.Description class="muted">{props.description}</Base.Description>
                </Show>
              </div>
              {/* Out of the tab order, so that the first field gets the focus; Escape closes. */}
              <IconButton icon={X} label="Close" shortcut="Esc" tabIndex={-1} onClick={() => props.onClose()} />
            </div>
            <div class="dialog-body">
              <PanelBoundary name={props.title}>{props.children}</PanelBoundary>
            </div>
            <Show when={'actions' in props}>
              <div class="dialog-actions">{props.actions}</div>
            </Show>
          </Base.Content>
        </Base.Overlay>
      </Base.Portal>
    </Base>
  );
}
