import type { z } from 'zod';

/** A failure that the user can act on. `code` is stable for programs; the message names the cause. */
export class UserError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.name = 'UserError';
    this.code = code;
  }
}

/** Checks outside data against a schema, naming the first field that is wrong. `what` is e.g. "The plan". */
export function parseWith<Schema extends z.ZodType>(schema: Schema, data: unknown, what: string): z.output<Schema> {
  const parsed = schema.safeParse(data, { error: ({ input }) => (input === undefined ? 'It is missing' : undefined) });
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError('invalid', `${what} is not valid${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}`);
}
