import { type Accessor, createSignal, onCleanup } from 'solid-js';

export type Size = { width: number; height: number };

/** An element's size, and the `ref` that measures it. A hidden element keeps the size that it last had. */
export function createSize(initial: Size = { width: 0, height: 0 }): [Accessor<Size>, (element: Element) => void] {
  const [size, setSize] = createSignal(initial, { equals: (a, b) => a.width === b.width && a.height === b.height });
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width > 0)
      setSize({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) });
  });
  onCleanup(() => observer.disconnect());
  return [size, (element) => observer.observe(element)];
}
