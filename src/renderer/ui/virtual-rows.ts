import { type Accessor, createMemo, createSignal, onCleanup } from 'solid-js';
import { createSize } from './size';

const SPARE_ROWS = 4;

type VirtualRows = {
  /** For the scrolling element, whose content is as high as all rows together. */
  ref(element: HTMLElement): void;
  /** The indexes of the rows in or near view. */
  shown: Accessor<number[]>;
  reveal(index: number): void;
};

/** Lets a list of equally high rows render only those in view. */
export function createVirtualRows(count: Accessor<number>, rowHeight: number): VirtualRows {
  const [size, measure] = createSize();
  const [top, setTop] = createSignal(0);
  let scroller: HTMLElement | undefined;
  const onScroll = (): void => void setTop(scroller?.scrollTop ?? 0);
  onCleanup(() => scroller?.removeEventListener('scroll', onScroll));
  const length = createMemo(() => Math.min(count(), Math.ceil(size().height / rowHeight) + 2 * SPARE_ROWS));
  const first = createMemo(() => Math.max(0, Math.min(Math.floor(top() / rowHeight) - SPARE_ROWS, count() - length())));
  return {
    ref(element) {
      scroller = element;
      measure(element);
      element.addEventListener('scroll', onScroll, { passive: true });
    },
    shown: createMemo(() => Array.from({ length: length() }, (_, offset) => first() + offset)),
    reveal(index) {
      if (!scroller) return;
      const lowest = (index + 1) * rowHeight - scroller.clientHeight;
      scroller.scrollTop = Math.min(index * rowHeight, Math.max(scroller.scrollTop, lowest));
      onScroll();
    },
  };
}
