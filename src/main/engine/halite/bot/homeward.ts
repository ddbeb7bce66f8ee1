import type { Cell, Ship } from '../../../../shared/halite/game';
import { worstLoss } from './collisions';
import type { Gifts } from './gifts';
import type { Survey } from './survey';

/** `handicap` is in turns: how much worse the mining is around this base than around the best one. */
export type Destination = { cell: Cell; handicap: number };

const USUAL_LOAD = 900;

/**
 * The cheapest way home from every square, in halite: turns, burn, inspiration given, and the risk of passing enemies.
 * So a ship takes the short way past an enemy only when the safe way costs more than the risk. All ships share it.
 */
export class Homeward {
  readonly cost: Float32Array;
  readonly base: Uint16Array;
  private readonly survey: Survey;
  private readonly toll: Float32Array;
  private readonly queue: Uint16Array;
  private readonly queued: Uint8Array;

  constructor(survey: Survey) {
    this.survey = survey;
    const { size } = survey.torus;
    this.cost = new Float32Array(size);
    this.base = new Uint16Array(size);
    this.toll = new Float32Array(size);
    this.queue = new Uint16Array(size);
    this.queued = new Uint8Array(size);
  }

  update(destinations: Destination[], gifts: Gifts, daring: number[]): void {
    const { survey, cost, base, toll, queue, queued } = this;
    const { halite, turnValue, enemyDistance } = survey;
    const { steps, size } = survey.torus;
    const { riskHomeward, longestDetour, giftNow } = survey.parameters;
    // It comes from far enough away to have no part in the control of a square.
    const laden: Ship = { id: -1, owner: survey.me, cell: 0, cargo: USUAL_LOAD };
    for (let cell = 0; cell < size; cell++) {
      toll[cell] = Math.max(0, 0.5 * giftNow * gifts.at[cell]);
      if (enemyDistance[cell] > 1) continue;
      laden.cell = survey.torus.shift(cell, survey.torus.width >> 1, 0);
      const risk = riskHomeward * worstLoss(survey, daring, laden, cell, USUAL_LOAD);
      toll[cell] += Math.min(risk, longestDetour * turnValue);
    }

    cost.fill(Number.POSITIVE_INFINITY);
    let head = 0;
    let waiting = 0;
    for (const { cell, handicap } of destinations) {
      cost[cell] = handicap * turnValue;
      base[cell] = cell;
      queued[cell] = 1;
      queue[waiting++] = cell;
    }
    // Steps cost much the same, so a plain queue that revisits squares beats a heap.
    for (; waiting > 0; waiting--, head = head + 1 === size ? 0 : head + 1) {
      const to = queue[head];
      queued[to] = 0;
      const onward = cost[to] + toll[to] + turnValue;
      for (let step = 1; step < 5; step++) {
        const from = steps[5 * to + step];
        const total = onward + 0.1 * halite[from];
        if (total >= cost[from] - 0.5 || (base[from] === from && survey.baseOwner[from] === survey.me)) continue;
        cost[from] = total;
        base[from] = base[to];
        if (queued[from] === 1) continue;
        queued[from] = 1;
        queue[(head + waiting++) % size] = from;
      }
    }
  }
}
