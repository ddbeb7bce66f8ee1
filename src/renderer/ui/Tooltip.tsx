import { Tooltip as Base } from '@kobalte/core/tooltip';
import type { JSX } from 'solid-js';

/** For rich content in a few places; plain words and the rows of a long list use `title`. */
export function Tooltip(props: { text: JSX.Element; children: JSX.Element }): JSX.Element {
  return (
    <Base openDelay={400} closeDelay={0} gutter={6}>
      <Base.Trigger as="span">{props.children}</Base.Trigger>
      <Base.Portal>
        <Base.Content class="tooltip">{props.text}</Base.Content>
      </Base.Portal>
    </Base>
  );
}
