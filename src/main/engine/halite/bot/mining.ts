import type { Cell, Ship } from '../../../../shared/halite/game';
import { worstLoss } from './collisions';
import type { Gifts } from './gifts';
import { HOLD, type Survey } from './survey';

export type MiningPlan = {
  target: Cell;
  /** Turns to fill up and get home. */
  score: number;
  travel: number;
  turnsMining: number;
  /** Net halite a turn, over the travel and the mining. */
  rate: number;
  /** The first move of the cheapest of the shortest safe paths. */
  firstStep: number;
};

const LONGEST_STAY = 9;
/** The share of a square's halite that is left after so many turns of mining. */
const LEFT = Float64Array.from({ length: LONGEST_STAY + 1 }, (_, turns) => 0.75 ** turns);
/** A trip of up to this many steps is the usual hop between squares. */
const HOP = 2;
/** Enemies will have moved by the time that a ship is further away than this. */
const RISK_HORIZON = 4;
const UNCLAIMED = 0xffff;
/** The share of a square's halite that an enemy on it leaves. */
const OCCUPIED = 0.65;
const GRADE = 8;
const GRADES = 512;
/** The search goes this many steps at most before it asks again whether any square further out could win. */
const STRIDE = 3;

/**
 * Scores squares for a ship by the turns that it takes to fill up and get home, if it travels there, mines for the
 * best number of turns, and goes on at that rate. Every step costs one turn, so Dijkstra's queue is a plain one.
 */
export class Mining {
  /** By square, the turns charged for getting home from it. The bot fills this in. */
  readonly homeTurns: Float32Array;
  private readonly survey: Survey;
  private readonly gifts: Gifts;
  private readonly daring: number[];
  /** A factor below 1 on the turns to fill up marks a good neighbourhood. */
  private readonly setting: Float32Array;
  private readonly later: Float32Array;
  /** The arrival of the nearest ship that claims a square, when the claimants are done, and what they leave. */
  private readonly claimedAt: Uint16Array;
  private readonly freeAt: Uint16Array;
  private readonly leftOver: Float32Array;
  /** By turns of travel: the part that recurs, the least turns per share of a square mined, and inspiration kept. */
  private readonly recurring: Float64Array;
  private readonly pace: Float64Array;
  private readonly lasting: Float64Array;
  private readonly rivalLeaves: Float64Array;
  private readonly queue: Uint16Array;
  private readonly seen: Int32Array;
  private readonly spent: Float32Array;
  private readonly firstSteps: Uint8Array;
  private stamp = 0;
  /** The most that each square can yield, over its setting and in grades, and the squares in falling order of that. */
  private readonly most: Uint16Array;
  private readonly ranked: Uint16Array;

  constructor(survey: Survey, gifts: Gifts, daring: number[]) {
    this.survey = survey;
    this.gifts = gifts;
    this.daring = daring;
    const { size } = survey.torus;
    const { travelRepeat, inspirationFade, rivalDiscount } = survey.parameters;
    this.homeTurns = new Float32Array(size);
    this.setting = new Float32Array(size);
    this.later = new Float32Array(size);
    this.claimedAt = new Uint16Array(size);
    this.freeAt = new Uint16Array(size);
    this.leftOver = new Float32Array(size);
    this.most = new Uint16Array(size);
    this.ranked = new Uint16Array(size);
    this.queue = new Uint16Array(size);
    this.seen = new Int32Array(size);
    this.spent = new Float32Array(size);
    this.firstSteps = new Uint8Array(size);
    const byTravel = (value: (turns: number) => number): Float64Array =>
      Float64Array.from({ length: size }, (_, turns) => value(turns));
    this.recurring = byTravel((turns) => Math.min(turns, HOP + (turns - HOP) * travelRepeat));
    this.pace = this.recurring.map((turns) => Math.min(...LEFT.map((left, stay) => (turns + stay || 1) / (1 - left))));
    this.lasting = byTravel((turns) => inspirationFade ** Math.max(0, turns - 1));
    this.rivalLeaves = byTravel((lead) => rivalDiscount ** Math.min(lead, 5));
  }

  /** Starts a turn, with no square claimed. */
  update(): void {
    const { survey, setting, later } = this;
    const { halite, richness, inspiredSoon, inspiredLater } = survey;
    const { nearbyHalite, frontier, inspirationLater } = survey.parameters;
    const mean = 1 + survey.haliteLeft / halite.length;
    const starts = new Uint16Array(GRADES + 1);
    for (let cell = 0; cell < halite.length; cell++) {
      const nearby = richness[cell] / (richness[cell] + mean) - 0.5;
      setting[cell] =
        1 / ((1 + (nearbyHalite * nearby) / (1 + nearbyHalite / 2)) * (1 + frontier * (0.5 - survey.ownership(cell))));
      later[cell] = Math.min(1, inspirationLater * inspiredLater[cell]);
      const most = (halite[cell] * (1 + 2 * Math.max(inspiredSoon[cell], later[cell]))) / setting[cell];
      this.most[cell] = Math.min(GRADES - 1, most / GRADE);
      starts[GRADES - this.most[cell]]++;
    }
    for (let grade = 1; grade < GRADES; grade++) starts[grade] += starts[grade - 1];
    for (let cell = 0; cell < halite.length; cell++) this.ranked[starts[GRADES - 1 - this.most[cell]]++] = cell;
    this.claimedAt.fill(UNCLAIMED);
  }

  /** Whether a ship with this plan arrives before all who have claimed its square, and so takes it from them. */
  comesFirst({ target, travel }: MiningPlan): boolean {
    return travel < this.claimedAt[target];
  }

  isClaimed(cell: Cell): boolean {
    return this.claimedAt[cell] !== UNCLAIMED;
  }

  /** Ships that arrive later score only what this one leaves, so a large spill draws several. */
  claim(ship: Ship, plan: MiningPlan): void {
    const { target, travel } = plan;
    if (this.comesFirst(plan)) {
      this.claimedAt[target] = travel;
      this.freeAt[target] = 0;
      this.leftOver[target] = this.survey.halite[target];
    }
    const halite = this.leftOver[target];
    const fits = (HOLD - ship.cargo) / this.survey.multiplier(ship.owner, target);
    const turns = Math.max(4, plan.turnsMining);
    const taken = Math.min(halite * (1 - LEFT[turns]), Math.max(fits, halite / 4));
    this.leftOver[target] = halite - taken;
    this.freeAt[target] = Math.max(travel, this.freeAt[target]) + Math.ceil((turns * taken) / (halite + 1));
  }

  /** Whether a ship's paths go round a square, for the loss that it expects there. */
  isUnsafe(ship: Ship, cell: Cell): boolean {
    const { torus, parameters } = this.survey;
    return torus.distance(ship.cell, cell) <= RISK_HORIZON && this.risk(ship, cell, ship.cargo) > parameters.unsafeLoss;
  }

  /** The best plan, with an infinite score if there is none. With `scores`, every square's is written there. */
  plan(ship: Ship, scores?: Float32Array): MiningPlan {
    const { survey, queue, seen, spent, firstSteps } = this;
    const { halite, enemyDistance } = survey;
    const { steps } = survey.torus;
    const { burnWeight, unsafeLoss } = survey.parameters;
    const best = this.planToStay(ship);
    if (scores) scores[ship.cell] = best.score;
    if (!scores && !survey.canMove(ship)) return best;

    const room = HOLD - ship.cargo + survey.moveCost(ship.cell);
    const start = this.stamp + 1;
    seen[ship.cell] = start;
    spent[ship.cell] = 0;
    queue[0] = ship.cell;
    let head = 0;
    let tail = 1;
    let travel = 1;
    let reach = HOP;
    for (; head < tail && travel < survey.turnsLeft; travel++) {
      if (!scores && travel > reach) reach = this.reachNeeded(ship, best, travel, start, head, tail);
      if (!scores && travel > reach) break;
      const mark = start + travel;
      const layer = tail;
      for (; head < layer; head++) {
        const from = queue[head];
        const cost = spent[from];
        if (cost < 0) continue;
        for (let step = 1; step < 5; step++) {
          const cell = steps[5 * from + step];
          if (seen[cell] < start) {
            seen[cell] = mark;
            queue[tail++] = cell;
          } else if (seen[cell] !== mark || spent[cell] <= cost) continue;
          spent[cell] = cost;
          firstSteps[cell] = travel === 1 ? step : firstSteps[from];
        }
      }
      const lasting = this.lasting[travel];
      for (let i = layer; i < tail; i++) {
        const cell = queue[i];
        const risk = travel <= RISK_HORIZON && enemyDistance[cell] <= 1 ? this.risk(ship, cell, ship.cargo) : 0;
        if (scores) scores[cell] = this.consider(best, ship, cell, travel);
        else if (this.mayBeat(best, room, cell, travel, spent[cell])) this.consider(best, ship, cell, travel);
        spent[cell] = risk > unsafeLoss ? -1 : spent[cell] + 0.1 * burnWeight * halite[cell] + risk * lasting;
      }
    }
    this.stamp = start + travel;
    return best;
  }

  /** How far the search must go to meet the squares that could still win. `queue` holds its frontier. */
  private reachNeeded(ship: Ship, best: MiningPlan, travel: number, start: number, head: number, tail: number): number {
    const { survey, ranked, most, seen, spent, queue } = this;
    const room = HOLD - ship.cargo + survey.moveCost(ship.cell);
    let burned = Number.POSITIVE_INFINITY;
    for (let i = head; i < tail; i++) if (spent[queue[i]] >= 0) burned = Math.min(burned, spent[queue[i]]);
    const leastGrade = Math.min(GRADES - 1, (room * this.pace[travel]) / best.score / GRADE - 1);
    let reach = 0;
    for (let i = 0; i < ranked.length && most[ranked[i]] >= leastGrade && reach < travel + STRIDE; i++) {
      const cell = ranked[i];
      if (seen[cell] >= start) continue;
      const steps = Math.max(travel, survey.torus.distance(ship.cell, cell));
      if (steps > reach && this.mayBeat(best, room, cell, steps, burned)) reach = steps;
    }
    return Math.min(reach, travel + STRIDE);
  }

  /** A quick bound on a square's score. */
  private mayBeat(best: MiningPlan, room: number, cell: Cell, travel: number, burned: number): boolean {
    const turns = best.score - this.homeTurns[cell] - travel + this.recurring[travel];
    const most = this.haliteOnArrival(cell, travel) * this.multiplierOnArrival(cell, travel) - burned;
    const least = this.setting[cell] * Math.max(room * this.pace[travel], (this.recurring[travel] + 1) * most);
    return most > 0 && least < turns * most;
  }

  private haliteOnArrival(cell: Cell, travel: number): number {
    const rival = this.survey.enemyDistance[cell];
    const halite = travel < this.claimedAt[cell] ? this.survey.halite[cell] : this.leftOver[cell];
    return travel <= rival ? halite : halite * this.rivalLeaves[travel - rival] * (rival === 0 ? OCCUPIED : 1);
  }

  private multiplierOnArrival(cell: Cell, travel: number): number {
    const later = this.later[cell];
    return 1 + 2 * (later + this.lasting[travel] * (this.survey.inspiredSoon[cell] - later));
  }

  private risk(ship: Ship, cell: Cell, cargo: number): number {
    return this.survey.parameters.riskAhead * worstLoss(this.survey, this.daring, ship, cell, cargo);
  }

  private planToStay(ship: Ship): MiningPlan {
    const { survey } = this;
    const { cell } = ship;
    const { stayBonus, burnWeight, giftAhead } = survey.parameters;
    const mined = survey.yieldOf(ship);
    const risk = survey.enemyDistance[cell] <= 1 ? this.risk(ship, cell, ship.cargo) : 0;
    // Mining also makes it cheaper to leave.
    const saved = (burnWeight * survey.halite[cell]) / 40;
    const rate = stayBonus * mined + saved - risk - giftAhead * this.gifts.at[cell];
    const fill = Math.max(1, (HOLD - ship.cargo) / rate) * this.setting[cell];
    const score = rate > 0 ? this.withWayHome(fill, cell, 1) : Number.POSITIVE_INFINITY;
    return { target: cell, score, travel: 0, turnsMining: 1, rate: Math.max(0, rate), firstStep: 0 };
  }

  /** Scores a square, and makes it the best plan if it is better. */
  private consider(best: MiningPlan, ship: Ship, cell: Cell, travel: number): number {
    const { survey } = this;
    const { burnWeight, giftAhead } = survey.parameters;
    const room = HOLD - ship.cargo + survey.moveCost(ship.cell);
    const halite = this.haliteOnArrival(cell, travel);
    const multiplier = this.multiplierOnArrival(cell, travel);
    const wait = travel < this.claimedAt[cell] ? 0 : Math.max(0, this.freeAt[cell] - travel);
    const gift = giftAhead * this.gifts.at[cell] * (0.5 + 0.5 * this.lasting[travel]);
    const exposed = travel <= RISK_HORIZON && survey.enemyDistance[cell] <= 1;
    const risk = exposed ? this.risk(ship, cell, ship.cargo + 0.25 * halite * multiplier) * this.lasting[travel] : 0;
    const repeated = this.recurring[travel] + wait;
    const costs = this.spent[cell] + risk + gift;

    let fill = Number.POSITIVE_INFINITY;
    let stay = 0;
    let gain = 0;
    for (let turns = 1; turns <= LONGEST_STAY; turns++) {
      const mined = Math.min(room, halite * (1 - LEFT[turns]) * multiplier);
      const net = mined - costs - gift * turns - 0.1 * burnWeight * Math.min(halite * LEFT[turns], mined);
      if (net <= 0) continue;
      const filling = ((repeated + turns) * room) / net;
      if (filling >= fill) break;
      fill = filling;
      stay = turns;
      gain = net;
    }
    if (stay === 0) return fill;
    const score = this.withWayHome(fill * this.setting[cell] + travel - this.recurring[travel], cell, travel + 1);
    if (score < best.score) {
      best.target = cell;
      best.score = score;
      best.travel = travel;
      best.turnsMining = stay;
      best.rate = gain / (travel + wait + stay);
      best.firstStep = this.firstSteps[cell];
    }
    return score;
  }

  /** A ship that has no time to fill up is scored by the share of a load that it still gets. */
  private withWayHome(fill: number, cell: Cell, firstMined: number): number {
    const { turnsLeft, baseDistance, me } = this.survey;
    const available = turnsLeft - baseDistance[me][cell];
    if (available < firstMined) return Number.POSITIVE_INFINITY;
    return fill + this.homeTurns[cell] * Math.max(1, fill / available);
  }
}
