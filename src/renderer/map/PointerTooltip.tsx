import type { JSX } from 'solid-js';
import type { Size } from '../ui/size';
import type { Pixel } from './camera';

const GAP = 28;
/** The most room that a tooltip takes; nearer than this to an edge, it moves to the pointer's other side. */
const ROOM = { width: 300, height: 190 };

export function PointerTooltip(props: { pixel: Pixel; within: Size; children: JSX.Element }): JSX.Element {
  const shift = (at: number, limit: number, room: number): string =>
    at > limit - room && at > limit / 2 ? `calc(${Math.round(at) - GAP}px - 100%)` : `${Math.round(at) + GAP}px`;
  const translate = (): string =>
    `${shift(props.pixel.x, props.within.width, ROOM.width)} ${shift(props.pixel.y, props.within.height, ROOM.height)}`;
  return (
    <div class="map-tooltip" style={{ translate: translate() }}>
      {props.children}
    </div>
  );
}
