import { CONSTANTS } from '../../../../shared/halite/constants';
import type { ShipExplanation, TurnExplanation } from '../../../../shared/halite/explanation';
import type { Cell, Command, Position, Ship } from '../../../../shared/halite/game';
import { type DropoffModel, shipTurnsSaved } from './dropoff-model';
import { DropoffPlan } from './dropoff-plan';
import { dueHome, nearestOf } from './endgame';
import { Gifts } from './gifts';
import { Helm } from './helm';
import { type Destination, Homeward } from './homeward';
import { chasesOf } from './hunting';
import { Mining, type MiningPlan } from './mining';
import type { Assignment } from './moves';
import { Opponents } from './opponents';
import { type Parameters, parametersFor } from './parameters';
import { shipValueOf, wantsShip } from './spawning';
import { HOLD, Survey } from './survey';

/** Turns between fresh estimates of the mining around each base. */
const APPRAISE_EVERY = 3;

/** Our player. Show it every turn of one game, in order; without a deadline, the same positions give the same moves. */
export class Bot {
  private readonly survey: Survey;
  private readonly gifts: Gifts;
  private readonly opponents: Opponents;
  private readonly mining: Mining;
  /** The ways to our bases, and to those and the planned one. */
  private readonly toBuilt: Homeward;
  private readonly toPlanned: Homeward;
  private readonly dropoffs: DropoffPlan;
  private readonly helm: Helm;
  private readonly startingHalite: number;
  /** By base, the turns that an empty ship there needs for a load. */
  private readonly tripTurns = new Map<Cell, number>();
  private assignments = new Map<number, Assignment>();
  private lastCargo = new Map<number, number>();
  /** What a ship of ours has lately gathered a turn. */
  private income = 20;

  constructor(
    start: Position,
    me: number,
    overrides: Partial<Parameters> = {},
    dropoffModel: DropoffModel = shipTurnsSaved,
  ) {
    this.survey = new Survey(start, me, { ...parametersFor(start.players.length, start.width), ...overrides });
    this.gifts = new Gifts(this.survey);
    this.opponents = new Opponents(this.survey);
    this.mining = new Mining(this.survey, this.gifts, this.opponents.daring);
    this.toBuilt = new Homeward(this.survey);
    this.toPlanned = new Homeward(this.survey);
    this.dropoffs = new DropoffPlan(this.survey, dropoffModel);
    this.helm = new Helm(this.survey, this.gifts, this.opponents, this.mining);
    this.startingHalite = start.halite.reduce((sum, halite) => sum + halite, 0);
  }

  /** Once `outOfTime` says so, the remaining ships keep their last targets, and still keep apart. */
  play(position: Position, outOfTime: () => boolean = () => false): Command[] {
    const { survey, dropoffs } = this;
    survey.update(position);
    this.measureIncome();
    survey.shipValue = shipValueOf(survey, this.startingHalite, this.income);
    this.gifts.update();
    this.opponents.update();
    dropoffs.update(this.income, (ship) => this.isReturning(ship));
    this.mining.update();

    const builder = dropoffs.builder();
    const destinations = this.destinations();
    this.assign(builder, outOfTime);
    if (position.turn % APPRAISE_EVERY === 1 && !outOfTime()) this.appraiseBases(destinations);
    const isOpenTo = (ship: Ship): boolean => dropoffs.isOpenTo(ship) || builder?.cell === dropoffs.planned?.cell;
    const returning = [...this.assignments.values()].filter(({ task }) => task === 'return');
    const built = destinations.slice(0, survey.bases.length);
    this.route(
      returning.filter(({ ship }) => !isOpenTo(ship)),
      this.toBuilt,
      built,
    );
    this.route(
      returning.filter(({ ship }) => isOpenTo(ship)),
      this.toPlanned,
      destinations,
    );

    const committed = builder ? dropoffs.priceFor(builder) : dropoffs.reserve;
    const spare = position.players[survey.me].bank - committed;
    const movers = [...this.assignments.values()].filter(({ ship }) => ship !== builder);
    const commands = this.helm.steer(movers, spare >= CONSTANTS.NEW_ENTITY_ENERGY_COST && wantsShip(survey));
    return builder ? [...commands, { type: 'c', id: builder.id }] : commands;
  }

  /** Call after `play`, before the position changes. */
  explainTurn(): TurnExplanation {
    const { planned } = this.dropoffs;
    return {
      ships: [...this.assignments].map(([id, { task, target }]) => ({ id, task, target })),
      plannedDropoffs: planned ? [planned] : [],
      shipValue: this.survey.shipValue,
    };
  }

  /** Call after `play`, before the position changes. Undefined for a ship that is not ours. */
  explainShip(id: number): ShipExplanation | undefined {
    const { mining, survey } = this;
    const ship = this.assignments.get(id)?.ship;
    if (!ship) return undefined;
    mining.update();
    for (const { ship: other, plan } of this.assignments.values())
      if (plan && other !== ship) mining.claim(other, plan);
    const scores = new Float32Array(survey.torus.size).fill(Number.POSITIVE_INFINITY);
    this.gifts.adjustFor(ship, 1);
    mining.plan(ship, scores);
    this.gifts.adjustFor(ship, -1);
    return { scores, unsafe: [...scores.keys()].filter((cell) => mining.isUnsafe(ship, cell)) };
  }

  private isReturning({ id, cargo }: Ship): boolean {
    const task = this.assignments.get(id)?.task;
    return cargo > 0 && (task === 'return' || task === 'final-return');
  }

  private measureIncome(): void {
    const { ships, baseOwner, me } = this.survey;
    let gathered = 0;
    for (const { id, cell, cargo } of ships)
      if (baseOwner[cell] !== me) gathered += cargo - (this.lastCargo.get(id) ?? 0);
    if (ships.length > 0) this.income = Math.max(1, this.income + 0.04 * (gathered / ships.length - this.income));
    this.lastCargo = new Map(ships.map(({ id, cargo }) => [id, cargo]));
    this.survey.turnValue = Math.max(2, this.income);
  }

  /** Our bases and the planned one, which miners treat as real. */
  private destinations(): Destination[] {
    const { survey, tripTurns } = this;
    const { planned } = this.dropoffs;
    const { richBase, returnWeight } = survey.parameters;
    const cells = planned ? [...survey.bases, planned.cell] : survey.bases;
    const shortest = Math.min(...cells.map((cell) => tripTurns.get(cell) ?? Number.POSITIVE_INFINITY));
    const destinations = cells.map((cell) => {
      const trip = tripTurns.get(cell);
      const handicap = trip === undefined || survey.turnsLeft < 60 ? 0 : Math.min(8, richBase * (trip - shortest));
      return { cell, handicap };
    });
    const { homeTurns } = this.mining;
    const { torus } = survey;
    homeTurns.fill(Number.POSITIVE_INFINITY);
    for (const { cell: base, handicap } of destinations) {
      const across = Int32Array.from({ length: torus.width }, (_, x) => torus.across(x, base));
      for (let row = 0; row < torus.size; row += torus.width) {
        const rest = torus.down(row, base) + handicap;
        for (let x = 0; x < across.length; x++) {
          const turns = returnWeight * (across[x] + rest);
          if (turns < homeTurns[row + x]) homeTurns[row + x] = turns;
        }
      }
    }
    return destinations;
  }

  /** An imaginary ship at each base plans among the squares that real ones have left unclaimed. */
  private appraiseBases(destinations: Destination[]): void {
    const { mining, tripTurns } = this;
    for (const { cell } of destinations) {
      const { score } = mining.plan({ id: -1, owner: this.survey.me, cell, cargo: 0 });
      const turns = Math.min(300, score);
      tripTurns.set(cell, 0.7 * (tripTurns.get(cell) ?? turns) + 0.3 * turns);
    }
  }

  private assign(builder: Ship | undefined, outOfTime: () => boolean): void {
    const { survey, mining } = this;
    const before = this.assignments;
    const due = dueHome(survey);
    const chases = outOfTime() ? undefined : chasesOf(survey);
    const assignments = new Map<number, Assignment>();
    const give = (ship: Ship, task: Assignment['task'], target = ship.cell, plan?: MiningPlan): void => {
      assignments.set(ship.id, {
        ship,
        task,
        target,
        plan,
        waited: before.get(ship.id)?.waited ?? 0,
        turnValue: survey.turnValue,
      });
    };
    const waiting: Ship[] = [];
    for (const ship of survey.ships) {
      const leaving = ship.cargo > 0 && (due.has(ship) || before.get(ship.id)?.task === 'final-return');
      const chase = chases?.get(ship);
      if (ship === builder) give(ship, 'build');
      else if (ship === this.dropoffs.envoy && !builder) give(ship, 'build', this.dropoffs.planned?.cell);
      else if (chase) give(ship, chase.task, chase.target);
      else if (leaving) give(ship, 'final-return', nearestOf(survey, survey.bases, ship.cell));
      else if (this.isReturning(ship) || ship.cargo >= survey.parameters.returnCargo) give(ship, 'return');
      else waiting.push(ship);
    }

    // Those who were nearest to their targets go first, so that few claims are overturned.
    const lastTravel = ({ id }: Ship): number => before.get(id)?.plan?.travel ?? survey.torus.width;
    waiting.sort((a, b) => lastTravel(a) - lastTravel(b));
    const claimants = new Map<Cell, Ship[]>();
    for (const ship of waiting) {
      if (outOfTime()) {
        give(ship, 'mine', before.get(ship.id)?.target);
        continue;
      }
      this.gifts.adjustFor(ship, 1);
      const plan = mining.plan(ship);
      this.gifts.adjustFor(ship, -1);
      if (this.shouldUnload(ship, plan)) {
        give(ship, 'return');
        continue;
      }
      const earlier = claimants.get(plan.target) ?? [];
      const first = mining.comesFirst(plan);
      if (first) waiting.push(...earlier);
      claimants.set(plan.target, first ? [ship] : [...earlier, ship]);
      mining.claim(ship, plan);
      give(ship, 'mine', plan.target, plan);
    }
    this.assignments = assignments;
  }

  private shouldUnload(ship: Ship, plan: MiningPlan): boolean {
    const { parameters, turnValue, baseDistance, me, turnsLeft } = this.survey;
    const steps = baseDistance[me][ship.cell];
    if (ship.cargo < HOLD / 4 || !this.survey.canMove(ship)) return false;
    if (plan.travel > 0 && ship.cargo > parameters.unloadCargo + parameters.unloadPerStep * steps) return true;
    // With no time for another trip, any mining is better than none.
    if (turnsLeft < 2 * steps + 15) return false;
    const haste = this.survey.shipValue > 2 * parameters.spawnCost ? 1 + parameters.cashHaste : 1;
    const load = ship.cargo / HOLD;
    return plan.rate < (haste * parameters.returnRate * turnValue + this.interest() * HOLD) * load ** 2;
  }

  /** What a unit of halite earns a turn once it is banked. */
  private interest(): number {
    const { parameters, shipValue, turnValue, position, me } = this.survey;
    if (position.players[me].bank > 2 * HOLD) return 0;
    return (parameters.cashInterest * Math.max(0, 1 - parameters.spawnCost / shipValue) * turnValue) / HOLD;
  }

  private route(returning: Assignment[], homeward: Homeward, destinations: Destination[]): void {
    if (returning.length > 0) homeward.update(destinations, this.gifts, this.opponents.daring);
    for (const assignment of returning) {
      assignment.homeward = homeward;
      assignment.target = homeward.base[assignment.ship.cell];
      const trip = this.tripTurns.get(assignment.target);
      if (trip) assignment.turnValue = (assignment.turnValue + HOLD / trip) / 2;
      assignment.turnValue += this.interest() * assignment.ship.cargo;
    }
  }
}
