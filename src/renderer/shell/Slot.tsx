import { ErrorBoundary, For, type JSX } from 'solid-js';
import { PanelBoundary } from '../ui/PanelBoundary';
import { showError } from '../ui/toast';
import { type SlotName, slotViews } from './mounts';

/** What features mount at `name`. Without a `panel` to show an error in, it becomes a toast. */
export function Slot(props: { name: SlotName; panel?: string }): JSX.Element {
  const report = (error: unknown): JSX.Element => {
    queueMicrotask(() => showError(error));
    return undefined;
  };
  return (
    <For each={slotViews(props.name)}>
      {(View) =>
        props.panel ? (
          <PanelBoundary name={props.panel}>
            <View />
          </PanelBoundary>
        ) : (
          <ErrorBoundary fallback={report}>
            <View />
          </ErrorBoundary>
        )
      }
    </For>
  );
}
