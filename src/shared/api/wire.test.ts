import { expect, test } from 'vitest';
import { typedRun } from '../../testing/typed-plans';
import { WIRE } from './wire';

test('a run comes through whole, with the times that never come and words that look like JSON', () => {
  const { result } = typedRun('com: 2 mex, lab, guard lab\nlab: con, 3 pawn');
  expect(result.builds[0].removed).toBe(Infinity);
  const message = { value: [{ ...result, notes: ['"a":null </script>'] }], missing: null };
  expect(WIRE.deserialize(WIRE.serialize(message))).toEqual(message);
});
