import { type Cell, type Command, DIRECTIONS } from '../../../../shared/halite/game';
import type { Gifts } from './gifts';
import { type Choice, Matching } from './matching';
import type { Mining } from './mining';
import { type Assignment, moveCosts } from './moves';
import type { Opponents } from './opponents';
import type { Survey } from './survey';

/** Turns the ships' tasks into commands. */
export class Helm {
  private readonly survey: Survey;
  private readonly gifts: Gifts;
  private readonly opponents: Opponents;
  private readonly mining: Mining;
  private readonly matching: Matching;

  constructor(survey: Survey, gifts: Gifts, opponents: Opponents, mining: Mining) {
    this.survey = survey;
    this.gifts = gifts;
    this.opponents = opponents;
    this.mining = mining;
    // A second place for each square stands for its ship piling onto a base.
    this.matching = new Matching(2 * survey.torus.size);
  }

  /** Chooses all moves together, so that no two ships share a square, and spawns if the shipyard is left free. */
  steer(movers: Assignment[], spawning: boolean): Command[] {
    const { survey } = this;
    const { shipyard } = survey.position.players[survey.me];
    const choices = movers.map((assignment) => this.choicesFor(assignment, spawning ? shipyard : undefined));
    const commands: Command[] = [];
    let yardFree = true;
    for (const [index, chosen] of this.matching.solve(choices).entries()) {
      const assignment = movers[index];
      const { id, cell } = assignment.ship;
      const { step } = choices[index][chosen];
      const to = survey.torus.steps[5 * cell + step];
      if (to === shipyard) yardFree = false;
      if (step !== 0) commands.push({ type: 'm', id, direction: DIRECTIONS[step] });
      const cost = assignment.homeward?.cost;
      const held = cost && cost[to] >= cost[cell] && survey.enemyDistance[cell] <= 2;
      assignment.waited = cost ? Math.max(0, assignment.waited + (held ? 1 : -0.5)) : 0;
    }
    return spawning && yardFree ? [...commands, { type: 'g' }] : commands;
  }

  private choicesFor(assignment: Assignment, neededYard: Cell | undefined): (Choice & { step: number })[] {
    const { survey, gifts } = this;
    const { ship, task } = assignment;
    const { torus, turnValue, parameters } = survey;
    if (!survey.canMove(ship)) return [{ place: ship.cell, cost: 0, step: 0 }];
    const costs = moveCosts(survey, this.mining, assignment);
    const choices: (Choice & { step: number })[] = [];
    gifts.adjustFor(ship, 1);
    for (let step = 0; step < 5; step++) {
      const place = torus.steps[5 * ship.cell + step];
      const delay = place === neededYard ? 1.5 * turnValue : 0;
      const cost = costs[step] + delay + parameters.giftNow * gifts.at[place] - this.opponents.outlook(ship, place);
      choices.push({ place, cost, step });
      // At the very end ships may pile onto a base, whose owner gets their cargo.
      if (task === 'final-return' && survey.baseOwner[place] === survey.me)
        choices.push({
          place: torus.size + ship.cell,
          cost: cost + 1 + 0.5 * turnValue * Math.max(0, survey.turnsLeft - 4),
          step,
        });
    }
    gifts.adjustFor(ship, -1);
    return choices;
  }
}
