// How many orders a plan may take.
import type { Constraint } from '../objective/objective';

/** What the real players in the replays give: see docs/benchmarks.md. */
export const USUAL_ORDERS_A_MINUTE = 14;
/** A queue that is given before the game begins takes none of its time. */
const ORDERS_BEFOREHAND = 8;

const limit = (label: string, ordersBy: (time: number) => number): Constraint => ({
  label,
  ordersBy,
  excess: ({ orders, game }) => orders - ordersBy(game.time),
});

export const mostOrders = (count: number): Constraint => limit(`at most ${count} orders`, () => count);

/** `least` is what the user's own plan takes, which is never too many. */
export const usualPace = (least: number): Constraint => ({
  ...limit(`at most ${USUAL_ORDERS_A_MINUTE} orders a minute`, (time) =>
    Math.max(least, ORDERS_BEFOREHAND, Math.floor((USUAL_ORDERS_A_MINUTE * time) / 60)),
  ),
  isSoft: true,
});
