import { ENERGY_COST, ENERGY_RATE, MINERAL_RATE, MULE_RATE, NEVER, secondsToGain, VESPENE_RATE } from './constants';
import type { Game, Instance } from './game';
import { nextLarvaAt } from './larvae';
import type { LoggedGame } from './logged-game';
import type { Kind } from './rules';

/**
 * Plays a list up to second `until`: each item as early as possible at the producer with the lowest ID, full gas
 * buildings, and abilities in seconds without a start. It jumps over seconds in which nothing can happen.
 * Returns the number of items started.
 */
export function playList(game: LoggedGame, list: Kind[], abilities: boolean, until: number): number {
  const casts = abilities && game.rules.caster !== undefined;
  let started = 0;
  let time = 1;
  while (time <= until && (started < list.length || game.builds.length > 0)) {
    game.advanceTo(time);
    let wake = NEVER;
    if (started < list.length) {
      wake = tryToStart(game, list[started]);
      if (wake === time) started++;
    }
    const lastSecond = started === list.length && game.builds.length === 0;
    if (casts && wake > time && !lastSecond) wake = Math.min(wake, tryToCast(game));
    game.assignWorkers(gasWorkers(game));
    time = Math.min(Math.max(wake, time + 1), game.nextEnd);
  }
  return started;
}

function gasWorkers(game: Game): number {
  return Math.min(game.gasRoom, game.freeWorkers);
}

/** Returns the present second if the item started, else the earliest in which it might unless a build ends first. */
function tryToStart(game: Game, kind: Kind): number {
  const producer = game.firstProducer(kind);
  const obstacle = game.obstacle(kind, producer);
  if (producer && !obstacle) {
    game.start(kind, producer);
    return game.time;
  }
  if (obstacle === 'minerals' || obstacle === 'vespene') return whenAffordable(game, kind);
  let wake = NEVER;
  if (obstacle === 'producer' && kind.fromLarva) {
    for (const { larvae } of game.instances) if (larvae) wake = Math.min(wake, nextLarvaAt(larvae));
  }
  return wake;
}

/** Too early if a MULE expires on the way, which only costs another look. */
function whenAffordable(game: Game, kind: Kind): number {
  const onVespene = gasWorkers(game);
  const mineralRate = (game.freeWorkers - onVespene) * MINERAL_RATE + game.muleEnds.length * MULE_RATE;
  const forMinerals = secondsToGain(kind.minerals - game.minerals, mineralRate);
  return game.time + Math.max(forMinerals, secondsToGain(kind.vespene - game.vespene, onVespene * VESPENE_RATE));
}

/** Returns the present second if an ability was cast, else the earliest in which one might be. */
function tryToCast(game: Game): number {
  const { caster: casterKind, ability } = game.rules;
  if (!casterKind || game.count(casterKind) === 0) return NEVER;
  let wake = NEVER;
  for (const caster of game.instances) {
    if (caster.kind !== casterKind) continue;
    const wait = secondsToGain(ENERGY_COST[ability] - game.energyOf(caster), ENERGY_RATE);
    if (wait === 0) return castAtFirstTarget(game, caster);
    wake = Math.min(wake, game.time + wait);
  }
  return wake;
}

function castAtFirstTarget(game: Game, caster: Instance): number {
  let wake = NEVER;
  for (const target of game.instances) {
    const ready = whenTargetable(game, caster, target);
    if (ready <= game.time) {
      game.cast(caster, target);
      return game.time;
    }
    wake = Math.min(wake, ready);
  }
  return wake;
}

function whenTargetable(game: Game, caster: Instance, target: Instance): number {
  switch (game.rules.ability) {
    case 'mule':
      return target === caster ? 0 : NEVER;
    case 'chronoboost':
      return target.kind.structure && target.busy > 0 ? target.boostedUntil : NEVER;
    case 'injectlarvae':
      if (!target.larvae) return NEVER;
      return target.larvae.injectAt === NEVER ? 0 : target.larvae.injectAt;
  }
}
