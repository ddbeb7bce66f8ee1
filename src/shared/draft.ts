import type { Point } from './map';
import type { Facing, Order, OrderOf } from './plan';

/** An order as typed: a building or a reclaim area may still lack its place. */
export type DraftOrder =
  | Exclude<Order, { type: 'build' | 'reclaimArea' }>
  | (Omit<OrderOf<'build'>, 'x' | 'z' | 'facing'> & { at?: Point; facing?: Facing })
  | (Omit<OrderOf<'reclaimArea'>, 'x' | 'z'> & { at?: Point });

/** Something to say about a line of typed text, counted from 1. */
export type LineMessage = { line: number; message: string };
