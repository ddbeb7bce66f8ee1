import { z } from 'zod';

const id = z.union([z.string(), z.number()]).transform(String);

const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('build-start'), name: z.string(), producerID: id.optional() }),
  z.object({
    type: z.literal('build-end'),
    name: z.string(),
    producerID: id.optional(),
    producedIDs: z.array(id).optional(),
  }),
  z.object({ type: z.literal('special'), name: z.string(), triggeredBy: id, targetBuilding: id.optional() }),
]);

export const foreignMessageSchema = z.object({
  time: z.int(),
  status: z.object({
    resources: z.object({ minerals: z.number(), vespene: z.number(), supply: z.number(), 'supply-used': z.number() }),
    workers: z.object({ minerals: z.int().min(0), vespene: z.int().min(0) }),
  }),
  events: z.array(event),
});

/** A log as any program may print it. Messages are read one by one, so that faults come up in order of time. */
export const foreignLogSchema = z.object({
  game: z.string(),
  buildlistValid: z.literal(['0', '1', 0, 1]).transform((verdict) => Number(verdict) === 1),
  initialUnits: z.record(z.string(), z.array(id)).optional(),
  messages: z.array(z.unknown()).optional(),
});

export type ForeignMessage = z.output<typeof foreignMessageSchema>;
export type ForeignEvent<Type> = Extract<z.output<typeof event>, { type: Type }>;
