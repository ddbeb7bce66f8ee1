// A worker whose tasks misbehave on request, for the tests of the pool.
import { threadId } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

register();
const { perform } = await import('../main/services/core/perform.ts');
const { UserError } = await import('../shared/errors.ts');

const tasks = {
  count(to, task) {
    for (let step = 1; step <= to; step++) task.progress(step);
    return Float64Array.of(to, Infinity);
  },
  spin(_input, task) {
    task.progress('started');
    while (!task.stopped());
    return threadId;
  },
  refuse() {
    throw new UserError('bad-input', 'That will not do.');
  },
  exit: () => process.exit(7),
  throwLater: () =>
    new Promise(() => {
      setTimeout(() => {
        throw new Error('nobody catches this');
      });
    }),
};

export default (assignment) => perform(async () => tasks, assignment);
