import fc from 'fast-check';
import { expect } from 'vitest';
import { UserError } from '../shared/errors';

/** Copies of a file, cut short or with a few bytes changed. Half of the changes fall within the first `head` bytes. */
function damagedCopies(original: Uint8Array, head: number) {
  const place = fc.oneof(fc.nat(original.length - 1), fc.nat(Math.min(head, original.length) - 1));
  const changed = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 6 }).map((changes) => {
    const copy = new Uint8Array(original);
    for (const [at, byte] of changes) copy[at] = byte;
    return copy;
  });
  return fc.oneof(
    place.map((length) => original.subarray(0, length)),
    changed,
  );
}

/** Each damaged copy is either read or refused with a message for the user, and some are refused. */
export async function expectSurvivesDamage(
  original: Uint8Array,
  read: (bytes: Uint8Array) => unknown,
  { runs = 100, head = 400 } = {},
) {
  let refused = 0;
  const survives = async (bytes: Uint8Array) => {
    try {
      await read(bytes);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refused++;
    }
  };
  await fc.assert(fc.asyncProperty(damagedCopies(original, head), survives), {
    seed: 7,
    numRuns: runs,
    endOnFailure: true,
  });
  expect(refused).toBeGreaterThan(0);
}
