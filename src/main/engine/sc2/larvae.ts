import { INJECT_LARVAE, LARVA_SECONDS, MAX_LARVAE, NATURAL_LARVAE, NEVER } from './constants';

/** A base's larvae, with the seconds in which its next natural larva and its pending inject are due. */
export type Larvae = { stock: number; naturalAt: number; injectAt: number; grewAt: number };

export function newLarvae(stock: number, now: number): Larvae {
  return { stock, naturalAt: stock < NATURAL_LARVAE ? now + LARVA_SECONDS : NEVER, injectAt: NEVER, grewAt: now };
}

export function nextLarvaAt({ naturalAt, injectAt }: Larvae): number {
  return Math.min(naturalAt, injectAt);
}

/**
 * Adds all that is due up to `time`. The timer is dropped by a second that ends with a full stock, so it runs on if an
 * inject fills the stock and a larva is taken at once.
 */
export function growLarvae(larvae: Larvae, time: number): void {
  while (larvae.grewAt < time) {
    if (larvae.stock >= NATURAL_LARVAE) larvae.naturalAt = NEVER;
    const due = nextLarvaAt(larvae);
    if (due > time) return;
    larvae.grewAt = due;
    if (larvae.naturalAt === due) {
      larvae.stock++;
      larvae.naturalAt += LARVA_SECONDS;
    }
    if (larvae.injectAt === due) {
      larvae.stock = Math.min(larvae.stock + INJECT_LARVAE, MAX_LARVAE);
      larvae.injectAt = NEVER;
    }
  }
}

export function takeLarva(larvae: Larvae, now: number): void {
  larvae.stock--;
  if (larvae.stock < NATURAL_LARVAE && larvae.naturalAt === NEVER) larvae.naturalAt = now + LARVA_SECONDS;
}
