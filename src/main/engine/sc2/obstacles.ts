import type { Obstacle } from '../../../shared/sc2/list-run';
import { RESOURCE_UNIT, SUPPLY_UNIT } from './constants';
import type { Game } from './game';
import { type Kind, supplyAdded } from './rules';

function anyOf(kinds: Kind[]): string {
  return kinds.map((kind) => kind.id).join(' or ');
}

/** A sentence on what a `kind` lacks in the game as it stands. */
export function describeObstacle(game: Game, kind: Kind, obstacle: Obstacle): string {
  switch (obstacle) {
    case 'dependency':
      return `${kind.id} needs a finished ${anyOf(kind.dependencies)}.`;
    case 'producer':
      return `${kind.id} needs ${kind.fromLarva ? 'a larva' : `an available ${anyOf(kind.producers)}`}.`;
    case 'geyser-limit':
      return `${kind.id} needs a free geyser, and each finished base has two.`;
    case 'supply': {
      const needed = game.supplyUsed + supplyAdded(kind, kind.producers[0] ?? game.rules.base);
      return `${kind.id} would take supply to ${needed / SUPPLY_UNIT} of ${game.supply / SUPPLY_UNIT}.`;
    }
    default:
      return `${kind.id} costs ${kind[obstacle] / RESOURCE_UNIT} ${obstacle}, with ${game.status.resources[obstacle]} in the bank.`;
  }
}
