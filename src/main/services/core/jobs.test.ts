import { expect, onTestFinished, test } from 'vitest';
import { UserError } from '../../../shared/errors';
import { Jobs } from './jobs';

function samplePool() {
  const jobs = new Jobs(new URL('../../../testing/sample-worker.js', import.meta.url).href);
  onTestFinished(() => jobs.close());
  const run = (name, input?, options?) => jobs.run('sim', name, input, options);
  async function spin(options = {}) {
    const stop = new AbortController();
    let result: Promise<unknown>;
    await new Promise((onProgress) => {
      result = run('spin', undefined, { stop: stop.signal, onProgress, ...options });
    });
    return { result, stop: () => stop.abort() };
  }
  return { run, spin };
}

test('all progress arrives, in order, before the result', async () => {
  const seen = [];
  const result = await samplePool().run('count', 500, { onProgress: (step) => seen.push(step) });
  expect(result).toEqual(Float64Array.of(500, Infinity));
  expect(seen).toEqual(Array.from({ length: 500 }, (_, index) => index + 1));
});

test('an error meant for the user keeps its class and code', async () => {
  const error = await samplePool()
    .run('refuse')
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error).toMatchObject({ code: 'bad-input', message: 'That will not do.' });
});

test('long tasks get a thread each, leave room for a short one, and keep their results when stopped', async () => {
  const { run, spin } = samplePool();
  const long = await Promise.all([spin(), spin(), spin()]);
  expect((await run('count', 1))[0]).toBe(1);
  for (const { stop } of long) stop();
  expect(new Set(await Promise.all(long.map(({ result }) => result))).size).toBe(3);
});

test('cancelling ends a task that never looks up', async () => {
  const { run, spin } = samplePool();
  const cancel = new AbortController();
  const { result } = await spin({ signal: cancel.signal });
  cancel.abort();
  await expect(result).rejects.toMatchObject({ code: 'cancelled' });
  expect((await run('count', 2))[0]).toBe(2);
});

test.each([
  ['exit', /code: 7/],
  ['throwLater', /nobody catches this/],
])('a worker that crashes (%s) fails its own job only', async (crash, message) => {
  const { run, spin } = samplePool();
  const other = await spin();
  await expect(run(crash)).rejects.toThrow(message);
  other.stop();
  expect(await other.result).toBeGreaterThan(0);
  expect((await run('count', 3))[0]).toBe(3);
});
