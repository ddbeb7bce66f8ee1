import { Popover as Base } from '@kobalte/core/popover';
import type { JSX } from 'solid-js';

type PopoverProps = { label: string; trigger: JSX.Element; class?: string; children: JSX.Element };

/** A button showing `trigger` that opens a few controls. `label` names both. */
export function Popover(props: PopoverProps): JSX.Element {
  return (
    <Base gutter={4} placement="bottom-start">
      <Base.Trigger class="button ghost" aria-label={props.label} title={props.label}>
        {props.trigger}
      </Base.Trigger>
      <Base.Portal>
        <Base.Content class={`popover ${props.class ?? ''}`} aria-label={props.label}>
          {props.children}
        </Base.Content>
      </Base.Portal>
    </Base>
  );
}
