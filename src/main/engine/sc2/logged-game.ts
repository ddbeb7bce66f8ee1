import type { LogEvent, ValidLog } from '../../../shared/sc2/log';
import { RACE_CODES } from '../../../shared/sc2/tech-tree';
import { type Build, type Finished, Game, type Instance } from './game';
import type { Kind, Rules } from './rules';

/** Which of a kind's names a log prints. */
export type Spelling = 'id' | 'snakeId';

/** A game that writes its log. Each second played is `advanceTo`, at most one `start` or `cast`, then `assignWorkers`. */
export class LoggedGame extends Game {
  readonly log: ValidLog;
  private readonly spelling: Spelling;
  private events: LogEvent[] = [];

  constructor(rules: Rules, spelling: Spelling) {
    super(rules);
    this.spelling = spelling;
    const initialUnits: Record<string, string[]> = {};
    for (const { kind, id } of this.instances) {
      initialUnits[kind[spelling]] ??= [];
      initialUnits[kind[spelling]].push(String(id));
    }
    this.log = { game: RACE_CODES[rules.race], buildlistValid: '1', initialUnits, messages: [] };
  }

  override advanceTo(time: number): Finished[] {
    const finished = super.advanceTo(time);
    for (const { build, products } of finished) {
      this.events.push({
        type: 'build-end',
        name: build.kind[this.spelling],
        producerID: String(build.producer.id),
        producedIDs: products.map((product) => String(product.id)),
      });
    }
    return finished;
  }

  override start(kind: Kind, producer: Instance): Build {
    this.events.push({ type: 'build-start', name: kind[this.spelling], producerID: String(producer.id) });
    return super.start(kind, producer);
  }

  override cast(caster: Instance, target: Instance): void {
    const name = this.rules.ability;
    const event: LogEvent = { type: 'special', name, triggeredBy: String(caster.id) };
    this.events.push(name === 'mule' ? event : { ...event, targetBuilding: String(target.id) });
    super.cast(caster, target);
  }

  /** Ends the second with these workers on vespene and all other free ones on minerals. */
  assignWorkers(onVespene: number): void {
    const onMinerals = this.freeWorkers - onVespene;
    if (this.events.length === 0 && onMinerals === this.onMinerals && onVespene === this.onVespene) return;
    this.onMinerals = onMinerals;
    this.onVespene = onVespene;
    this.log.messages.push({ time: this.time, status: this.status, events: this.events });
    this.events = [];
  }
}
