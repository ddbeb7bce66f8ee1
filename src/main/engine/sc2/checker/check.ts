import { parseWith, UserError } from '../../../../shared/errors';
import type { ListItem } from '../../../../shared/sc2/build-list';
import { TIME_LIMIT } from '../../../../shared/sc2/goal';
import { raceNamed, type TechTree } from '../../../../shared/sc2/tech-tree';
import { NEVER } from '../constants';
import { Game } from '../game';
import { isLarva, type Rules, rulesFor } from '../rules';
import { simulate } from '../simulate';
import { type ForeignMessage, foreignLogSchema, foreignMessageSchema } from './foreign-log';
import { Replay, Violation } from './replay';

/** `time` is the second of the first fault, where it has one. */
export type Verdict = { ok: boolean; message: string; time?: number };
type CheckOptions = { list?: ListItem[]; supplyCap?: number };

/** Readings kept at once of a log that does not name its producers. */
const MAX_READINGS = 300;

/** Replays a log's own choices under the rules, and names the first thing that is wrong. */
export function checkLog(tree: TechTree, document: unknown, { list, supplyCap }: CheckOptions = {}): Verdict {
  let check: LogCheck | undefined;
  try {
    const log = wellFormed(() => parseWith(foreignLogSchema, document, 'The log'));
    const race = raceNamed(log.game);
    if (!race) throw new Violation(`"game" must be Terr, Prot or Zerg, not ${JSON.stringify(log.game)}.`);
    const rules = rulesFor(tree, race, supplyCap);
    if (!log.buildlistValid) return checkRejection(rules, list);
    if (!log.messages) throw new Violation('The log calls its list valid, but has no messages.');
    check = new LogCheck(rules, list);
    return check.run(log.initialUnits ?? {}, log.messages);
  } catch (error) {
    if (!(error instanceof Violation)) throw error;
    if (check?.droppedReadings) {
      throw new UserError('ambiguous-log', 'The log leaves too many producers open to be checked. Add producerID.');
    }
    return { ok: false, message: error.message, time: check?.time };
  }
}

function wellFormed<Parsed>(parse: () => Parsed): Parsed {
  try {
    return parse();
  } catch (error) {
    throw error instanceof UserError ? new Violation(error.message) : error;
  }
}

/** Abilities are optional, so a rejection is wrong only if the list can be completed without them. */
function checkRejection(rules: Rules, list: ListItem[] | undefined): Verdict {
  if (!list) return { ok: true, message: 'The log calls its list invalid, so there is nothing to replay.' };
  const { fault } = simulate(rules, list, false);
  if (!fault) throw new Violation('The log calls the list invalid, but it can be completed.');
  return { ok: true, message: `The list is indeed invalid at line ${fault.line}: ${fault.message}` };
}

class LogCheck {
  time: number | undefined;
  droppedReadings = false;
  private readonly list: ListItem[] | undefined;
  private replays: Replay[];
  private starts = 0;

  constructor(rules: Rules, list: ListItem[] | undefined) {
    this.list = list;
    this.replays = [new Replay(new Game(rules))];
  }

  run(initialUnits: Record<string, string[]>, messages: unknown[]): Verdict {
    const [first] = this.replays;
    for (const [name, ids] of Object.entries(initialUnits)) {
      if (isLarva(name) && first.game.rules.hasLarvae) continue;
      const kind = first.kindNamed(name);
      const instances = first.game.instances.filter((one) => one.kind === kind);
      first.introduce(instances, ids, `initialUnits.${name}`);
    }

    const events = messages
      .slice(0, TIME_LIMIT)
      .flatMap((raw) => foreignMessageSchema.safeParse(raw).data?.events ?? []);
    const usedIds = new Set(
      events.flatMap((event) => (event.type === 'special' ? event.targetBuilding : event.producerID) ?? []),
    );
    const boosts = first.game.rules.ability === 'chronoboost' && events.some(({ type }) => type === 'special');
    for (const [index, raw] of messages.entries()) {
      const previous = this.time ?? 0;
      this.time = undefined;
      const message = wellFormed(() => parseWith(foreignMessageSchema, raw, `Message ${index + 1}`));
      this.time = message.time;
      if (message.time < 1 || message.time > TIME_LIMIT) throw new Violation(`Times must lie in 1 to ${TIME_LIMIT}.`);
      if (message.time <= previous) throw new Violation(`Times must rise, but this one follows second ${previous}.`);
      if (boosts) this.requireBuildingIds(message);
      this.replayMessage(message, usedIds);
    }

    this.replays[0].requireNoEndBefore(NEVER);
    const unstarted = this.list?.[this.starts];
    if (unstarted) throw new Violation(`The log ends before ${unstarted.name}, line ${unstarted.line} of the list.`);
    const builds = `${this.starts} ${this.starts === 1 ? 'build' : 'builds'}`;
    return { ok: true, message: `The log follows the rules: ${builds} in ${this.time ?? 0} s.` };
  }

  private replayMessage(message: ForeignMessage, usedIds: Set<string>): void {
    const [action, second] = message.events.filter((event) => event.type !== 'build-end');
    if (second) throw new Violation('A second may have one start or ability at most.');
    if (action?.type === 'build-start') this.requireNextInList(action.name);

    this.inEveryReading((replay) => replay.endBuilds(message));
    if (action?.type === 'build-start') this.inEveryReading((replay) => replay.start(action, usedIds));
    if (action?.type === 'special') this.inEveryReading((replay) => replay.cast(action));
    this.inEveryReading((replay) => replay.settle(message.status));

    if (this.replays.length === 1) return;
    const distinct = [...new Map(this.replays.map((replay) => [replay.fingerprint(usedIds), replay])).values()];
    this.droppedReadings ||= distinct.length > MAX_READINGS;
    this.replays = distinct.slice(0, MAX_READINGS);
  }

  /** Keeps the readings that survive a step, or those that it returns in their place. The log is wrong if none does. */
  private inEveryReading(step: (replay: Replay) => unknown): void {
    let violation: unknown;
    const survivors = this.replays.flatMap((replay) => {
      try {
        const forks = step(replay);
        return Array.isArray(forks) ? forks : [replay];
      } catch (error) {
        if (!(error instanceof Violation)) throw error;
        violation ??= error;
        return [];
      }
    });
    if (survivors.length === 0) throw violation;
    this.replays = survivors;
  }

  private requireBuildingIds({ events }: ForeignMessage): void {
    for (const event of events) {
      if (event.type === 'build-end' && !event.producedIDs && this.replays[0].kindNamed(event.name).structure) {
        throw new Violation(`Chrono boost needs the IDs of all buildings, but ${event.name} has no producedIDs.`);
      }
    }
  }

  private requireNextInList(name: string): void {
    const item = this.list?.[this.starts];
    this.starts++;
    if (!this.list) return;
    if (!item) throw new Violation(`${name} starts after the end of the list.`);
    if (this.replays[0].kindNamed(name) !== this.replays[0].kindNamed(item.name)) {
      throw new Violation(`${name} starts, but line ${item.line} of the list is ${item.name}.`);
    }
  }
}
