export type Ability = 'mule' | 'injectlarvae' | 'chronoboost';

export type LogEvent =
  | { type: 'build-start'; name: string; producerID: string }
  | { type: 'build-end'; name: string; producerID: string; producedIDs: string[] }
  | { type: 'special'; name: Ability; triggeredBy: string; targetBuilding?: string };

export type LogStatus = {
  resources: { minerals: number; vespene: number; supply: number; 'supply-used': number };
  workers: { minerals: number; vespene: number };
};

type LogMessage = { time: number; status: LogStatus; events: LogEvent[] };

export type ValidLog = {
  game: string;
  buildlistValid: '1';
  initialUnits: Record<string, string[]>;
  messages: LogMessage[];
};

/** The course's output format. */
export type Log = ValidLog | { game: string; buildlistValid: '0' };

/** The second of the last event; 0 for an empty list. */
export function finishOf(log: ValidLog): number {
  return log.messages.at(-1)?.time ?? 0;
}

/** JSON with one message a line. */
export function formatLog(log: Log): string {
  if (log.buildlistValid === '0') return JSON.stringify(log);
  const { messages, ...head } = log;
  const lines = messages.map((message) => `\n${JSON.stringify(message)}`);
  return `${JSON.stringify(head).slice(0, -1)},"messages":[${lines.join(',')}\n]}`;
}
