// Gives one player's commands to the ledger, in order.
import { distance, snap } from '../../../../shared/bar/geometry';
import type { Ref } from '../../../../shared/bar/plan';
import type { Action, Command } from '../../../../shared/bar/replay';
import { isMobile } from '../../../../shared/bar/units';
import { UserError } from '../../../../shared/errors';
import { LIMITS } from '../../../../shared/limits';
import { finishedTag } from './evidence';
import { reportFinish } from './finishes';
import type { Instruction, Ledger, Worker } from './ledger';
import {
  catchUpRepeats,
  clearQueue,
  orderBuilder,
  orderFactory,
  positionOf,
  setRepeat,
  togglePause,
  withdraw,
} from './queue-edits';
import type { Roster } from './roster';

/** A player's part of the import. `unknownUnits` and `unknownTargets` could not be carried into the plan. */
export type Playing = {
  ledger: Ledger;
  roster: Roster;
  until: number;
  unknownUnits: Set<string>;
  unknownTargets: number;
};

const UNSEEN: Instruction = { type: 'unseen' };
/** A frame that is helped without being named lies within this many elmos of the helper. */
const NEARBY = 500;

/** The replay does not name plain buildings, so a repair is taken to be of the nearest frame that stands. */
function nearestFrame(ledger: Ledger, worker: Worker, t: number): Ref | undefined {
  const here = positionOf(ledger, worker.ref, t);
  const frames = ledger.forecast(t).result.builds.filter(({ start, finish, removed, unit }) => {
    const isBuilding = ledger.assets.data.units.get(unit)?.speed === 0;
    return isBuilding && start <= t + 1 && Math.min(finish, removed) > t;
  });
  if (!here) return undefined;
  const [nearest] = frames.sort((a, b) => distance(a, here) - distance(b, here));
  return nearest && distance(nearest, here) < NEARBY ? nearest.ref : undefined;
}

function instructionOf(playing: Playing, worker: Worker, { action, t }: Command): Instruction {
  const { ledger, roster } = playing;
  const { data, map } = ledger.assets;
  switch (action.type) {
    case 'build': {
      const unit = data.units.get(action.unit);
      return unit ? { ...action, ...snap(unit, action, action.facing) } : UNSEEN;
    }
    case 'move':
      return action;
    case 'reclaimArea':
      return map.layout.features.length > 0 ? action : UNSEEN;
    case 'guard':
    case 'repair':
    case 'reclaim': {
      const known = action.type === 'reclaim' ? roster.known(action.target) : roster.workerOf(action.target, t);
      const target =
        known?.ref ?? (action.type === 'repair' && t <= playing.until ? nearestFrame(ledger, worker, t) : undefined);
      if (target && known !== worker) return { type: action.type === 'repair' ? 'assist' : action.type, target };
      if (t <= playing.until) playing.unknownTargets++;
      return UNSEEN;
    }
    default:
      return UNSEEN;
  }
}

function remove(ledger: Ledger, worker: Worker, { tags, units }: Extract<Action, { type: 'remove' }>, t: number): void {
  const named = ledger
    .pending(worker, t)
    .filter(
      ({ tag, instruction }) => tags.includes(tag) || ('unit' in instruction && units.includes(instruction.unit)),
    );
  withdraw(ledger, worker, named, t);
}

/** The plan has no instant orders, so the change follows the instruction in hand. */
function setPriority(ledger: Ledger, worker: Worker, level: 'high' | 'low', t: number): void {
  if (level === worker.priority) return;
  worker.priority = level;
  ledger.add(worker, { type: 'priority', level }, t, ledger.pending(worker, t)[1]).waits = false;
}

function tellFactory(ledger: Ledger, factory: Worker, command: Command): void {
  const { action, t } = command;
  if (action.type === 'move') factory.rally = { x: action.x, z: action.z };
  if (action.type === 'stop') factory.rally = undefined;
  if (action.type === 'factoryGuard') factory.keepsHelpers = action.on;
  if (action.type === 'repeat' || action.type === 'stopProduction') catchUpRepeats(ledger, factory, t);
  if (action.type === 'repeat') setRepeat(ledger, factory, action.on, t);
  if (action.type === 'stopProduction') clearQueue(ledger, factory, t);
  if (action.type === 'produce' && factory.unit.buildOptions.includes(action.unit)) {
    catchUpRepeats(ledger, factory, t);
    orderFactory(ledger, factory, action.unit, action.count, command);
  }
}

function tellBuilder(playing: Playing, worker: Worker, command: Command): void {
  const { action, t, units } = command;
  if (action.type === 'repeat') worker.isRepeating = action.on;
  if (['produce', 'repeat', 'stopProduction', 'factoryGuard'].includes(action.type)) return;
  if (action.type === 'build' && !worker.unit.buildOptions.includes(action.unit) && units.length > 1) return;
  if (action.type === 'stop') clearQueue(playing.ledger, worker, t);
  else orderBuilder(playing.ledger, worker, instructionOf(playing, worker, command), command);
}

/** A new constructor without orders goes to its factory's rally point, or else stays to help. */
function leaveFactories({ ledger, roster }: Playing, now: number): void {
  for (const birth of roster.births.filter(({ t }) => t <= now)) {
    const { worker, factory, t } = birth;
    roster.births.splice(roster.births.indexOf(birth), 1);
    if (worker.queue.some(({ instruction }) => instruction.type !== 'priority')) continue;
    if (factory.rally) ledger.add(worker, { type: 'move', ...factory.rally }, t).waits = false;
    else if (factory.keepsHelpers) ledger.add(worker, { type: 'guard', target: factory.ref }, t).waits = false;
  }
}

export function play(playing: Playing, command: Command): void {
  const { ledger, roster, until } = playing;
  const { action, t } = command;
  if (ledger.entryCount > LIMITS.orders / 4) {
    throw new UserError('too-large', `The opening holds over ${LIMITS.orders / 4} orders. Take a shorter part of it.`);
  }
  if (t <= until && 'unit' in action && !ledger.assets.data.units.has(action.unit))
    playing.unknownUnits.add(action.unit);
  leaveFactories(playing, t);
  if (t <= until && command.units.some((number) => roster.isNew(number, t))) {
    for (const factory of ledger.workers) catchUpRepeats(ledger, factory, t);
  }
  const tag = ledger.reports.finishes ? finishedTag(command) : undefined;
  const hasEarlyOrders = ({ queue, calledOff }: Worker): boolean =>
    queue.some(
      ({ state, given, instruction }) => state === 'open' && given <= until && instruction.type !== 'priority',
    ) || (calledOff?.t ?? 0) > t - 1;
  for (const number of command.units) {
    const worker = t <= until || action.type === 'priority' ? roster.workerOf(number, t) : roster.known(number);
    // After the cut-off, a command matters only for what it does to the orders given before.
    if (!worker || (t > until && (ledger.isRough || !hasEarlyOrders(worker)))) continue;
    if (action.type === 'priority') setPriority(ledger, worker, action.level, t);
    // A turret helps whatever is in reach, whatever it is told.
    else if (!worker.unit.isFactory && !isMobile(worker.unit)) continue;
    else if (tag !== undefined && !worker.unit.isFactory) reportFinish(ledger, worker, tag, t);
    else if (action.type === 'remove') remove(ledger, worker, action, t);
    else if (action.type === 'pause') togglePause(ledger, worker, t);
    else if (worker.unit.isFactory) tellFactory(ledger, worker, command);
    else tellBuilder(playing, worker, command);
  }
}

/** Takes out what was ordered after the cut-off, which was played only to learn what became of earlier orders. */
export function finishPlaying({ ledger, until }: Playing): void {
  for (const factory of ledger.workers) catchUpRepeats(ledger, factory, until);
  for (const entry of ledger.workers.flatMap(({ queue }) => queue)) if (entry.given > until) entry.state = 'dropped';
  ledger.close();
}
