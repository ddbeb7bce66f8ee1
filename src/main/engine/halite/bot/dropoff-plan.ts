import { CONSTANTS } from '../../../../shared/halite/constants';
import type { Cell, Ship } from '../../../../shared/halite/game';
import type { DropoffModel } from './dropoff-model';
import { HOLD, NOBODY, type Survey } from './survey';

const REVIEW_EVERY = 6;
/** Nearer to a base than this, no site pays. */
const LEAST_SPACING = 6;
/** A builder brings its cargo home as it goes, so this much of it makes up for a step. */
const CARGO_PER_STEP = 150;
/** The share of a cargo that is left after the way to a base. */
const KEPT = 0.9;
/** A spill this large is banked at once by building on it, unless we control its square. */
const EXCEPTIONAL = 3000;

/** The next dropoff: where it goes, and when there is halite for it. */
export class DropoffPlan {
  planned: { cell: Cell; turnsSaved: number } | undefined;
  /** The ship sent to build it. A small fleet sends none, and builds when a laden ship gets there anyway. */
  envoy: Ship | undefined;
  /** The part of the bank that spawning must leave. */
  reserve = 0;
  private funded = false;
  /** The returning ships whose cargo pays for it. */
  private readonly payers = new Set<Ship>();
  private readonly survey: Survey;
  private readonly model: DropoffModel;

  constructor(survey: Survey, model: DropoffModel) {
    this.survey = survey;
    this.model = model;
  }

  update(incomePerTurn: number, isReturning: (ship: Ship) => boolean): void {
    const { survey } = this;
    const before = this.planned?.cell;
    if (this.planned && survey.baseOwner[this.planned.cell] !== NOBODY) this.planned = undefined;
    if (survey.ships.length < 2) this.planned = undefined;
    else if (survey.position.turn % REVIEW_EVERY === 0) this.review(incomePerTurn);
    const wasFunded = this.funded && this.planned?.cell === before;
    this.funded = false;
    this.payers.clear();
    this.envoy = undefined;
    this.reserve = 0;
    if (this.planned) this.budget(this.planned.cell, wasFunded, isReturning);
  }

  /** Whether a returning ship may count on the planned site. */
  isOpenTo(ship: Ship): boolean {
    return this.funded && !this.payers.has(ship);
  }

  /** The ship that builds this turn, if any. */
  builder(): Ship | undefined {
    const { survey } = this;
    const { bank } = survey.position.players[survey.me];
    if (survey.ships.length < 2) return undefined;
    return survey.ships.find((ship) => {
      const { cell } = ship;
      const exceptional = survey.halite[cell] >= EXCEPTIONAL && survey.ownership(cell) < 0.55;
      return (exceptional || cell === this.planned?.cell) && this.priceFor(ship) <= bank;
    });
  }

  priceFor({ cell, cargo }: Ship): number {
    return Math.max(0, CONSTANTS.DROPOFF_COST - cargo - this.survey.halite[cell]);
  }

  private review(incomePerTurn: number): void {
    const { survey } = this;
    const { torus, halite } = survey;
    const gainAt = this.model(survey, incomePerTurn);
    const kept = this.planned && { cell: this.planned.cell, turnsSaved: gainAt(this.planned.cell, true) };
    let toBeat = (1 + survey.parameters.dropoffSwitch) * Math.max(0, kept?.turnsSaved ?? 0);
    this.planned = toBeat > 0 ? kept : undefined;
    // Neighbours differ mainly in the halite that they put towards the price, so one of each four is tried.
    for (let y = 0; y < torus.height; y += 2)
      for (let x = 0; x < torus.width; x += 2) {
        let cell = y * torus.width + x;
        for (const other of [torus.shift(cell, 1, 0), torus.shift(cell, 0, 1), torus.shift(cell, 1, 1)])
          if (halite[other] > halite[cell]) cell = other;
        if (survey.baseDistance[survey.me][cell] < LEAST_SPACING || survey.baseOwner[cell] !== NOBODY) continue;
        const turnsSaved = gainAt(cell, false);
        if (turnsSaved <= toBeat) continue;
        toBeat = turnsSaved;
        this.planned = { cell, turnsSaved };
      }
  }

  /** Compares the price with the bank as it will be when the builder gets there. */
  private budget(site: Cell, wasFunded: boolean, isReturning: (ship: Ship) => boolean): void {
    const { survey } = this;
    const { ships, turnValue, parameters } = survey;
    const home = ({ cell }: Ship): number => survey.baseDistance[survey.me][cell];
    const steps = ({ cell }: Ship): number => survey.torus.distance(cell, site);
    const filling = (ship: Ship): number => (isReturning(ship) ? 0 : (HOLD - ship.cargo) / (2.5 * turnValue));
    const hasty = ships.length * turnValue * parameters.dropoffHaste >= CONSTANTS.DROPOFF_COST;
    const due = (ship: Ship): number => steps(ship) + (hasty ? -ship.cargo / CARGO_PER_STEP : filling(ship));
    const [first] = ships.filter((ship) => hasty || steps(ship) <= home(ship)).sort((a, b) => due(a) - due(b));
    if (!first) return;
    const arrival = hasty ? steps(first) : due(first);
    const cargo = (first.cell === site ? 1 : KEPT) * (hasty || isReturning(first) ? first.cargo : KEPT * HOLD);
    const price = CONSTANTS.DROPOFF_COST - survey.halite[site] - cargo;

    // Those bound for a base anyway pay first, then those that lose least by going there.
    const isBound = (ship: Ship): boolean => home(ship) < Math.min(steps(ship), arrival + parameters.dropoffPatience);
    const regret = (ship: Ship): number => 2 * home(ship) - steps(ship) - (isBound(ship) ? survey.torus.size : 0);
    const laden = ships.filter((ship) => ship !== first && isReturning(ship)).sort((a, b) => regret(a) - regret(b));
    let shortfall = price - survey.position.players[survey.me].bank;
    let coming = 0;
    let paidAt = 0;
    for (const ship of laden) {
      if (isBound(ship)) coming += KEPT * ship.cargo;
      else if (shortfall <= 0) break;
      if (shortfall > 0) paidAt = Math.max(paidAt, home(ship));
      shortfall -= KEPT * ship.cargo;
      this.payers.add(ship);
    }
    // A funded site gets more time, or laden ships would turn to and fro.
    this.funded = shortfall <= 0 && paidAt <= arrival + (wasFunded ? 2 : 1) * parameters.dropoffPatience;
    if (this.funded && hasty) this.envoy = first;
    if (this.funded || arrival <= parameters.dropoffSaving) this.reserve = Math.max(0, price - coming);
  }
}
