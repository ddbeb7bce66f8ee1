// What the game's default widgets give away by the commands that they send: when things were begun and finished.
import type { Command, ReplayTeam } from '../../../../shared/bar/replay';

/** All that a team's commands say of one unit number. */
export type Traits = {
  /** What it is ever told to make. */
  products: Set<string>;
  /** Told to make something when nothing else was selected, so it surely builds. */
  isOrderedAlone: boolean;
  reportsFinishes?: boolean;
  kind?: 'factory' | 'turret' | 'mobile';
  /** A widget sets the priority of a builder, factory or turret as its frame appears, and again as it is finished. */
  appeared?: number;
  finished?: number;
  /** Of a factory that was announced by name. */
  unit?: string;
};

/** Two messages about one event arrive within this many seconds of each other. */
const SAME_MOMENT = 0.5;

/** The tag of the queued building that the Clean Builder Queue widget reports as finished, if this is its message. */
export function finishedTag({ action, byWidget, shift, alt }: Command): number | undefined {
  return byWidget && !shift && !alt && action.type === 'remove' && action.tags.length === 1
    ? action.tags[0]
    : undefined;
}

/** Older versions lack that widget. The one that takes a guard order off a queue sends the same message, but later. */
export function reportsFinishes(commands: Command[]): boolean {
  const reports = commands.filter((command) => finishedTag(command) !== undefined);
  const firstGuard = commands.find(({ action }) => action.type === 'guard');
  return reports.length >= 2 && reports[0].t < (firstGuard?.t ?? Infinity);
}

function kindShownBy({ action, byWidget, units, t }: Command, { appeared }: Traits): Traits['kind'] {
  if (action.type === 'factoryGuard' && byWidget) return 'factory';
  // A new turret is at once told to fight where it stands, which makes it help.
  if (action.type === 'move' && byWidget && t - (appeared ?? t) < SAME_MOMENT) return 'turret';
  if (units.length > 1) return undefined;
  return action.type === 'produce' ? 'factory' : action.type === 'build' ? 'mobile' : undefined;
}

/** `given` are the numbers that the team was given, whose priority is set as they change hands. */
export function traitsOf({ commands, factories }: ReplayTeam, given: Set<number>): Map<number, Traits> {
  const all = new Map<number, Traits>();
  for (const command of commands) {
    const { action, units, byWidget, t } = command;
    for (const number of units) {
      const traits = all.get(number) ?? { products: new Set<string>(), isOrderedAlone: false };
      all.set(number, traits);
      if (action.type === 'build' || action.type === 'produce') {
        traits.products.add(action.unit);
        traits.isOrderedAlone ||= units.length === 1;
      }
      if (finishedTag(command) !== undefined) traits.reportsFinishes = true;
      const kind = kindShownBy(command, traits);
      if (kind && (!traits.kind || traits.kind === 'turret')) traits.kind = kind;
      if (action.type !== 'priority' || !byWidget || given.has(number)) continue;
      if (traits.appeared === undefined) traits.appeared = t;
      else if (t > traits.appeared + SAME_MOMENT) traits.finished ??= t;
    }
  }
  for (const traits of all.values()) {
    if (traits.appeared === undefined) traits.kind = traits.kind === 'turret' ? undefined : traits.kind;
    const announced = factories.find(({ t }) => Math.abs(t - (traits.finished ?? -1)) < SAME_MOMENT);
    if (announced && (traits.kind ?? 'factory') === 'factory')
      Object.assign(traits, { kind: 'factory', unit: announced.unit });
  }
  return all;
}
