import type { MessagePort } from 'node:worker_threads';
import { failureOf, type Outcome } from '../../../shared/api/wire';
import { UserError } from '../../../shared/errors';
import type { Task, Tasks } from './tasks';

export type Assignment = { area: keyof Tasks; name: string; input: unknown; port: MessagePort; stopFlag: Int32Array };

export async function perform(
  load: () => Promise<object>,
  { name, input, port, stopFlag }: Assignment,
): Promise<Outcome> {
  const task: Task<unknown> = {
    progress: (progress) => port.postMessage(progress),
    stopped: () => Atomics.load(stopFlag, 0) !== 0,
  };
  try {
    const tasks = (await load()) as Record<string, (input: unknown, task: Task<unknown>) => unknown>;
    return { value: await tasks[name](input, task) };
  } catch (error) {
    // Errors lose their class between threads, so the ones meant for the user cross as data.
    if (error instanceof UserError) return { failure: failureOf(error) };
    throw error;
  }
}
