import { Tabs as Base } from '@kobalte/core/tabs';
import { type Component, For, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { PanelBoundary } from './PanelBoundary';

export type Tab = { id: string; label: string; view: Component; badge?: Component };

type TabsProps = { label: string; tabs: readonly Tab[]; value?: string; onChange?(id: string): void };

/** Fills a flex column. Only the chosen tab's view exists. */
export function Tabs(props: TabsProps): JSX.Element {
  return (
    <Base class="tabs" value={props.value} onChange={props.onChange}>
      <Base.List class="tab-list" aria-label={props.label}>
        <For each={props.tabs}>
          {(tab) => (
            <Base.Trigger class="tab" value={tab.id}>
              {tab.label}
              <Dynamic component={tab.badge} />
            </Base.Trigger>
          )}
        </For>
      </Base.List>
      <For each={props.tabs}>
        {(tab) => (
          <Base.Content class="tab-panel" value={tab.id}>
            <PanelBoundary name={tab.label}>
              <tab.view />
            </PanelBoundary>
          </Base.Content>
        )}
      </For>
    </Base>
  );
}
