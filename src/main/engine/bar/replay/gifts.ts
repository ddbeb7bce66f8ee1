// What allies give each other. Each ledger stays a plan for one: the giver has an order, and the receiver a transfer.
import type { Ref } from '../../../../shared/bar/plan';
import type { Command } from '../../../../shared/bar/replay';
import { isActor, type Unit } from '../../../../shared/bar/units';
import { type Entry, isLive, type Ledger, siteKey, tenths } from './ledger';
import type { Playing } from './play-back';
import { clearQueue, positionOf } from './queue-edits';

/** For each transfer, by id, the giver's order that it stands for. */
export type Links = Map<string, string>;

const UNNAMED = 'The replay does not say which building was given; this is the latest that was finished.';

/** The plain buildings that stand and have not been given away, the latest first. */
function latestBuildings(ledger: Ledger, t: number): { entry: Entry; unit: Unit }[] {
  const given = new Set(ledger.gifts.flatMap((gift) => (gift.type === 'giveUnit' ? gift.target.order : [])));
  const builds = ledger.reports.finishes ? undefined : ledger.forecast(t, true).builds;
  return ledger.workers
    .flatMap(({ queue }) => queue.filter(isLive))
    .flatMap((entry) => {
      const unit = ledger.unitOf(entry);
      if (
        entry.instruction.type !== 'build' ||
        !unit ||
        entry.workedFor !== undefined ||
        isActor(unit) ||
        given.has(entry.id)
      )
        return [];
      const finish = builds ? builds.get(entry.id)?.finish : ledger.finishedSites.get(siteKey(entry.instruction));
      return finish !== undefined && finish <= t ? [{ entry, unit, finish }] : [];
    })
    .sort((a, b) => b.finish - a.finish);
}

/**
 * Plays a gift to the ally called `to`, who is `receiver` unless a computer. `isMobile` knows the numbers that were
 * ever told to move: of those only builders matter to an opening.
 */
export function give(
  giver: Playing,
  receiver: Playing | undefined,
  to: string,
  { action, units, t }: Command,
  isMobile: (number: number) => boolean,
  links: Links,
): void {
  const { ledger, roster } = giver;
  const time = tenths(t);
  const timed = { actor: ledger.workers[0].ref, to, when: { type: 'time' as const, seconds: time } };
  const arrival = (gift: string): { id: string; time: number; ally: string } => {
    const id = `${gift} received`;
    links.set(id, gift);
    return { id, time, ally: ledger.name };
  };
  if (action.type === 'give') {
    const [id, { metal, energy }] = [ledger.nextId(), action];
    ledger.gifts.push({ type: 'give', id, ...timed, metal, energy });
    const kept = 1 - ledger.tax;
    receiver?.ledger.received.push({ type: 'receive', ...arrival(id), metal: metal * kept, energy: energy * kept });
    return;
  }
  let kind: Unit | undefined;
  for (const number of units) {
    const worker = roster.workerOf(number, t);
    if (worker) {
      const place = positionOf(ledger, worker.ref, t, true) ?? ledger.placeOf(worker.maker ?? worker.ref);
      clearQueue(ledger, worker, t);
      const { id } = ledger.add(worker, { type: 'giveUnit', to, target: worker.ref }, t);
      roster.lose(number);
      if (!receiver) continue;
      const transfer = arrival(id);
      const facing = ledger.placeOf(worker.ref).facing;
      receiver.ledger.received.push({ type: 'receiveUnit', ...transfer, unit: worker.unit.id, ...place, facing });
      const ref: Ref = { order: transfer.id, index: 0 };
      receiver.roster.receive(number, ref, worker);
    } else if (!isMobile(number)) {
      const [building] = latestBuildings(ledger, t);
      // Buildings that are given together are of one kind.
      kind ??= building?.unit;
      if (building?.entry.instruction.type !== 'build' || building.unit !== kind) continue;
      const [id, { unit, x, z, facing }] = [ledger.nextId(), building.entry.instruction];
      ledger.gifts.push({
        type: 'giveUnit',
        id,
        ...timed,
        target: { order: building.entry.id, index: 0 },
        guess: UNNAMED,
      });
      receiver?.ledger.received.push({ type: 'receiveUnit', ...arrival(id), unit, x, z, facing });
    }
  }
}
