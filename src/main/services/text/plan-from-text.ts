import type { LineMessage } from '../../../shared/draft';
import { parseWith, UserError } from '../../../shared/errors';
import { LIMITS } from '../../../shared/limits';
import type { GameMap, Point } from '../../../shared/map';
import { defaultStart, findStart } from '../../../shared/map-starts';
import { emptyPlan, type Plan, planSchema, type Settings } from '../../../shared/plan';
import type { Problem } from '../../../shared/result';
import type { Faction, GameData } from '../../../shared/units';
import { placeOrders } from '../../engine/placement/place-orders';
import { carryOver } from '../../formats/build-order/carry-over';
import { draftOrders } from '../../formats/build-order/draft';
import { type ParsedText, parseBuildOrder } from '../../formats/build-order/parse';

type Setting = { map: GameMap; data: GameData };

/** What typed text comes to. With `errors`, there is no plan. */
export type Reading = {
  plan?: Plan;
  errors: LineMessage[];
  notes: LineMessage[];
  /** Buildings for which the map has no place. */
  problems: Problem[];
  /** The line of each order, by id. */
  lines: Map<string, number>;
};

/** `base` with the typed orders in place of its own. Those that stay keep their ids and sites. */
export function readOrders(parsed: ParsedText, base: Plan, { map, data }: Setting): Reading {
  const unread = { notes: parsed.notes, problems: [], lines: new Map() };
  if (parsed.errors.length > 0) return { ...unread, errors: parsed.errors };
  const draft = carryOver(base, draftOrders(parsed.steps, base, data), data);
  if (draft.errors.length > 0) return { ...unread, errors: draft.errors };
  const { orders, problems } = placeOrders(base, draft.orders, map, data);
  const plan = parseWith(planSchema, { ...base, orders }, 'The build order');
  const notes = [...parsed.notes, ...draft.notes].sort((a, b) => a.line - b.line);
  return { plan, errors: [], notes, problems, lines: draft.lines };
}

/** What the caller insists on. The rest comes from the text, or else from defaults. */
export type TextChoices = { name?: string; faction?: Faction; start?: Point; settings?: Partial<Settings> };

/** A new plan from typed text. Throws a UserError that lists the lines it cannot read. */
export function planFromText(text: string, setting: Setting, choices: TextChoices = {}): Reading & { plan: Plan } {
  const { map, data } = setting;
  const parsed = parseBuildOrder(text, data, choices.faction);
  const { name = choices.name ?? 'Typed build order', start } = parsed.hints;
  const base = emptyPlan(data, {
    name: name.slice(0, LIMITS.nameLength),
    map: { name: map.layout.name, hash: map.hash },
    faction: choices.faction ?? parsed.faction ?? 'armada',
    start: choices.start ?? (start ? findStart(map.layout, start) : defaultStart(map.layout)),
  });
  const { plan, ...reading } = readOrders(
    parsed,
    { ...base, settings: { ...base.settings, ...choices.settings } },
    setting,
  );
  if (!plan) {
    throw new UserError('unreadable', reading.errors.map(({ line, message }) => `Line ${line}: ${message}`).join('\n'));
  }
  if (plan.orders.length === 0) {
    const read = reading.notes.slice(0, 3).map(({ line, message }) => `\nLine ${line}: ${message}`);
    throw new UserError('empty', `The text holds no orders. Write them like "3 mex, 2 solar, lab".${read.join('')}`);
  }
  return { ...reading, plan };
}
