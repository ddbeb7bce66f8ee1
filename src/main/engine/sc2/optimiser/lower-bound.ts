import { BOOSTED_RATE, MINERAL_RATE, NEVER, PROGRESS_RATE, START_MINERALS, START_WORKERS } from '../constants';
import type { Kind, Rules } from '../rules';

/**
 * A second before which no list can finish one more `target`: its chain of prerequisites built back to back, with only
 * the first purchase waiting for minerals. NEVER if it cannot be built at all.
 */
export function earliestFinish(rules: Rules, target: Kind, abilities: boolean): number {
  const built = rules.kinds.map(() => NEVER);
  const boosts = abilities && rules.ability === 'chronoboost';
  const standsFrom = (kinds: Kind[]): number =>
    Math.min(...kinds.map((kind) => (rules.starting.includes(kind) ? 0 : built[kind.index])));

  // Each round can only lower the figures, so this ends.
  for (let changed = true; changed; ) {
    changed = false;
    const firstMule = abilities && rules.ability === 'mule' && rules.caster ? standsFrom([rules.caster]) : NEVER;
    const incomeRises = Math.min(built[rules.worker.index], firstMule) + 1;
    for (const kind of rules.kinds) {
      const producerFrom = kind.fromLarva ? 0 : standsFrom(kind.producers);
      const affordable = Math.ceil((kind.minerals - START_MINERALS) / (START_WORKERS * MINERAL_RATE));
      const dependencyFrom = kind.dependencies.length > 0 ? standsFrom(kind.dependencies) : 0;
      const start = Math.max(1, producerFrom, dependencyFrom, Math.min(affordable, incomeRises));
      let end = start + kind.work / PROGRESS_RATE;
      if (boosts && kind.producers.some(({ structure }) => structure)) {
        // The start and the cast cannot share the producer's first second, so one second runs unboosted.
        const fromNewProducer = Math.max(producerFrom, 1) + 1 + Math.ceil((kind.work - PROGRESS_RATE) / BOOSTED_RATE);
        end = Math.max(start + Math.ceil(kind.work / BOOSTED_RATE), fromNewProducer);
      }
      changed ||= end < built[kind.index];
      built[kind.index] = Math.min(built[kind.index], end);
    }
  }
  return built[target.index];
}
