import { Popover as Base } from '@kobalte/core/popover';
import type { JSX } from 'solid-js';

/** A button showing `trigger` that opens a few controls. `label` names both. */
export function Popover(props: { label: string; trigger: JSX.Element; children: JSX.Element }): JSX.Element {
  return (
    <Base gutter={4} placement="bottom-start">
      <Base.Trigger class="button ghost" aria-label={props.label} title={props.label}>
        {props.trigger}
      </Base.Trigger>
      <Base.Portal>
        <Base.Content class="popover" aria-label={props.label}>
          {props.children}
        </Base.Content>
      </Base.Portal>
    </Base>
  );
}
