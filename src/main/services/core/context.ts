import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Events } from '../../../shared/api';
import { type Database, openDatabase } from '../../store/database';
import { Jobs } from './jobs';

function dataFolder(): string {
  return resolve(process.env.NANOFRAME_HOME || envPaths('nanoframe', { suffix: '' }).data);
}

/** What services work with; one per process. Making one is free: the database and the workers start on first use. */
export class Context {
  readonly home: string;
  readonly jobs = new Jobs();
  readonly #events = new EventEmitter().setMaxListeners(0);
  #db: Database | undefined;

  constructor(home: string = dataFolder()) {
    this.home = home;
  }

  get db(): Database {
    this.#db ??= openDatabase(this.home);
    return this.#db;
  }

  /** For when the real library has been refused. */
  useDatabase(db: Database): void {
    this.#db = db;
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    this.#events.emit('event', name, payload);
  }

  /** Returns the function that stops listening. */
  onEvent(listener: (name: keyof Events, payload: unknown) => void): () => void {
    this.#events.on('event', listener);
    return () => this.#events.off('event', listener);
  }

  closeDatabase(): void {
    this.#db?.close();
    this.#db = undefined;
  }

  async close(): Promise<void> {
    await this.jobs.close();
    this.closeDatabase();
  }
}
