import type { ValidLog } from '../../../../shared/sc2/log';
import type { Build, Instance } from '../game';
import { LoggedGame } from '../logged-game';
import type { Rules } from '../rules';
import { MAX_ITEMS, NONE } from './builds';
import { type Gene, kindIndexOf } from './genes';
import type { Scheduler, Trace } from './scheduler';

/** Plays the scheduler's choices for a list that it can complete through the full rules, which write the log. */
export function logOfSchedule(rules: Rules, scheduler: Scheduler, genes: Gene[]): ValidLog {
  const trace: Trace = { seconds: [], casts: [] };
  const finish = scheduler.run(genes, Number.POSITIVE_INFINITY, trace);
  const onVespene = vespeneWorkers(trace);
  const casts = new Map(trace.casts.map((cast) => [cast.time, cast]));

  const game = new LoggedGame(rules, 'id');
  const byHandle = new Map(game.instances.map((instance, index) => [MAX_ITEMS + index, [instance]]));
  const casters = game.instances.filter(({ kind }) => kind === rules.caster);
  const bases = game.instances.flatMap(({ larvae }) => larvae ?? []);
  const baseNumbered = (base: number): Instance[] => game.instances.filter(({ larvae }) => larvae === bases[base]);
  const itemOf = new Map<Build, number>();

  for (let time = 1; time <= finish; time++) {
    for (const { build, products } of game.advanceTo(time)) {
      const [first] = products;
      byHandle.set(itemOf.get(build) ?? NONE, products);
      if (first.kind === rules.caster) casters.push(first);
      if (first.larvae && !bases.includes(first.larvae)) bases.push(first.larvae);
    }
    const item = itemOf.size;
    const cast = casts.get(time);
    if (item < genes.length && scheduler.builds.starts[item] === time) {
      const kind = rules.kinds[kindIndexOf(genes[item])];
      const handle = scheduler.builds.producers[item];
      const meant = kind.fromLarva ? baseNumbered(handle) : (byHandle.get(handle) ?? game.instances);
      const producer = meant.find((one) => game.instances.includes(one) && game.canProduce(one, kind));
      if (!producer || game.obstacle(kind, producer)) throw new Error(`${kind.id} was scheduled too early, at ${time}`);
      itemOf.set(game.start(kind, producer), item);
    } else if (cast && time < finish) {
      const caster = casters[cast.caster];
      const targets = rules.ability === 'injectlarvae' ? baseNumbered(cast.target) : byHandle.get(cast.target);
      game.cast(caster, targets?.[0] ?? caster);
    }
    game.assignWorkers(onVespene[time] ?? 0);
  }
  return game.log;
}

/**
 * The workers on vespene after each second. Going back from the end, it mines just the vespene that is spent, and keeps
 * to the later second's number for as long as that stays within the trace's bounds.
 */
function vespeneWorkers({ seconds }: Trace): number[] {
  const workers = new Array<number>(seconds.length).fill(0);
  let labour = seconds.at(-1)?.minGasLabour ?? 0;
  let wanted = 0;
  for (let second = seconds.length - 1; second > 0; second--) {
    const { minGasLabour, maxGasLabour } = seconds[second - 1];
    const fewest = Math.max(labour - maxGasLabour, 0);
    const most = Math.min(labour - minGasLabour, seconds[second].gasRoom);
    workers[second] = Math.min(Math.max(wanted, fewest), most);
    labour -= workers[second];
    wanted = workers[second];
  }
  return workers;
}
