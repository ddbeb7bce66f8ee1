import type { Component, JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';

/** `hint` says what to do next; the children are the buttons that do it. */
export function EmptyState(props: {
  icon?: Component;
  title: string;
  hint: string;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <div class="empty-state">
      <Dynamic component={props.icon} />
      <strong>{props.title}</strong>
      <p>{props.hint}</p>
      <div class="row">{props.children}</div>
    </div>
  );
}
