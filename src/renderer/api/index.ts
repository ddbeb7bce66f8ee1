import type { Api, Area, Events } from '../../shared/api';
import type { ArgsOf, ProgressOf, ResultOf } from '../../shared/api/call';
import { type MainSide, unwrap } from '../../shared/api/wire';
import { connect } from './connection';

type JobOptions<Progress> = { signal?: AbortSignal; onProgress?(progress: Progress): void };
type Plain<C> = (...args: ArgsOf<C>) => Promise<ResultOf<C>>;
/** `api.area.name(...)`, or `api.area.name.with({ signal, onProgress })(...)` to follow or cancel it. */
type Remote<C> = Plain<C> & { with(options: JobOptions<ProgressOf<C>>): Plain<C> };
type Client = { [Name in Area]: { [CallName in keyof Api[Name]]: Remote<Api[Name][CallName]> } };

const jobs = new Map<number, JobOptions<unknown>>();
const events = new EventTarget();
let lastId = 0;
let connection: MainSide | undefined;

function main(): MainSide {
  connection ??= connect({
    progress: (id, progress) => jobs.get(id)?.onProgress?.(progress),
    event: (name, detail) => void events.dispatchEvent(new CustomEvent(name, { detail })),
  });
  return connection;
}

async function invoke(area: string, name: string, args: unknown[], options: JobOptions<unknown>): Promise<unknown> {
  const id = ++lastId;
  const cancel = (): void => main().cancel(id);
  jobs.set(id, options);
  const outcome = main().call(id, area, name, args);
  if (options.signal?.aborted) cancel();
  options.signal?.addEventListener('abort', cancel);
  try {
    return unwrap(await outcome);
  } finally {
    options.signal?.removeEventListener('abort', cancel);
    jobs.delete(id);
  }
}

function remote(area: string, name: string): unknown {
  const withOptions =
    (options: JobOptions<unknown>) =>
    (...args: unknown[]): Promise<unknown> =>
      invoke(area, name, args, options);
  return Object.assign(withOptions({}), { with: withOptions });
}

const byName = (make: (name: string) => unknown): object => new Proxy({}, { get: (_, name) => make(String(name)) });

/** The main process's services. A call that fails for a reason the user can act on throws `UserError`. */
export const api = byName((area) => byName((name) => remote(area, name))) as Client;

/** Returns the function that stops listening. */
export function onEvent<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
  const handle = (event: Event): void => listener((event as CustomEvent<Events[Name]>).detail);
  events.addEventListener(name, handle);
  return () => events.removeEventListener(name, handle);
}
