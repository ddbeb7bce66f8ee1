import { z } from 'zod';
import { LIMITS } from '../limits';
import { formatTime } from '../time';
import { pointSchema } from './map';
import type { Faction, GameData } from './units';

export const INCOMES = ['metalIncome', 'energyIncome'] as const;
/** Each is the metal cost of the fighting units of one kind. `armyValue` is those that fight on the ground. */
export const ARMIES = ['armyValue', 'airValue', 'antiAirValue', 'navyValue'] as const;
export type Army = (typeof ARMIES)[number];
export const TOTALS = [...INCOMES, ...ARMIES] as const;
export type Total = (typeof TOTALS)[number];

export const TOTAL_NAMES: Record<Total, string> = {
  metalIncome: 'metal income',
  energyIncome: 'energy income',
  armyValue: 'army value',
  airValue: 'air army value',
  antiAirValue: 'anti-air value',
  navyValue: 'navy value',
};

/** The most of one unit that a goal may ask for. */
export const MOST_UNITS = 1000;

/** The second from which a unit is on repeat, where none is given. */
export const USUAL_REPEAT_FROM = 120;

const unitId = z.string().min(1).max(64);
const wholeSeconds = z.number().int().min(1).max(LIMITS.seconds);
const amount = z.number().min(0).max(1e9);

const measureSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('unit'), unit: unitId }),
  z.object({ type: z.literal(TOTALS) }),
]);
/** Something that can be counted at any moment of a game. */
export type Measure = z.infer<typeof measureSchema>;

/** `at` is where a building is to stand. */
const wantSchema = z.object({ measure: measureSchema, amount: amount.positive(), at: pointSchema.optional() });
export type Want = z.infer<typeof wantSchema>;

const deadlineSchema = wantSchema.extend({ by: wholeSeconds });
export type Deadline = z.infer<typeof deadlineSchema>;

const deadlines = z.array(deadlineSchema).max(50);

export const goalSchema = z.discriminatedUnion('type', [
  /** The earliest time at which all of `wants` are had at once. */
  z.object({ type: z.literal('earliest'), wants: z.array(wantSchema).min(1).max(50), deadlines }),
  z.object({ type: z.literal('most'), measure: measureSchema, by: wholeSeconds, deadlines }),
  /** Everything that the plan makes, as early as possible, with its first fighting unit no later. */
  z.object({ type: z.literal('sooner'), deadlines }),
]);
export type Goal = z.infer<typeof goalSchema>;

const giftTo = z.object({ to: z.string().min(1).max(LIMITS.nameLength), by: wholeSeconds });
const giftSchema = z.union([
  giftTo.extend({ unit: unitId, count: z.int().min(1).max(MOST_UNITS) }),
  giftTo.extend({ metal: amount, energy: amount }),
]);
export type Gift = z.infer<typeof giftSchema>;

export const constraintsSchema = z.object({
  /** Whether one's own buildings, rocks and trees may be reclaimed. */
  reclaim: z.boolean(),
  /** Nothing else is built, but for what the goal names. */
  only: z.array(unitId).max(1000).optional(),
  without: z.array(unitId).max(1000).optional(),
  /** Indices of the metal spots that may be taken, in place of the player's own. */
  spots: z.array(z.number().int().min(0)).max(5000).optional(),
  /** Orders that the plan takes up before this time stay as they are. */
  keepUntil: z.number().min(0).max(LIMITS.seconds).optional(),
  /** Plans are ranked by how they do in poor wind, and must meet their deadlines in it. */
  poorWind: z.boolean().optional(),
  /** No more than `count` of these units are made, all together. `name` is what they were called. */
  atMost: z
    .array(z.object({ name: z.string().max(100), units: z.array(unitId).min(1).max(1000), count: z.int().min(0) }))
    .max(50)
    .optional(),
  /** A factory makes the unit, and nothing else, from this time on at the latest. */
  repeats: z
    .array(z.object({ unit: unitId, from: z.int().min(0).max(LIMITS.seconds).optional() }))
    .max(10)
    .optional(),
  gifts: z.array(giftSchema).max(50).optional(),
  noEnergyStall: z.boolean().optional(),
  noMetalOverflow: z.boolean().optional(),
  mostOrders: z.int().min(1).max(LIMITS.orders).optional(),
  /** Lifts all that makes a plan playable, but for the player's spots. */
  anyPlan: z.boolean().optional(),
  /** In a team plan, the index of the player to search for. Absent: the first. */
  player: z.int().min(0).max(LIMITS.players).optional(),
});
export type Constraints = z.infer<typeof constraintsSchema>;

export const RAIDERS: Record<Faction, string> = { armada: 'pawn', cortex: 'grunt', legion: 'goblin' };

/** Goals that a player knows by name, as text to edit. */
export const PRESETS = {
  duel: {
    label: 'Duel with raiders',
    text: (faction) =>
      `most metal income at 5:00, 4 ${RAIDERS[faction]} by 1:50, ${RAIDERS[faction]} on repeat from 2:45`,
  },
  front: { label: 'Front', text: () => 'most army at 5:00, llt by 2:30, 12 metal income by 3:00' },
  air: { label: 'Air', text: () => 'most air army at 6:00, 300 anti-air by 4:30, no energy stall' },
  tech: { label: 'Tech', text: () => '3 moho, give t2 con to ally by 7:00' },
  economy: { label: 'Economy', text: () => 'most metal income at 8:00, at most 8 con' },
} satisfies Record<string, { label: string; text(faction: Faction): string }>;
export type Preset = keyof typeof PRESETS;

const unitName = (id: string, data: GameData): string => data.units.get(id)?.name ?? id;

function measureName(measure: Measure, data: GameData): string {
  return measure.type === 'unit' ? unitName(measure.unit, data) : TOTAL_NAMES[measure.type];
}

function describeWant({ measure, amount, at }: Want, data: GameData): string {
  const name = measureName(measure, data);
  const place = at ? ` at ${Math.round(at.x)},${Math.round(at.z)}` : '';
  return `${measure.type === 'unit' && amount === 1 ? name : `${amount} ${name}`}${place}`;
}

export function describeDeadline(deadline: Deadline, data: GameData): string {
  return `${describeWant(deadline, data)} by ${formatTime(deadline.by)}`;
}

export function describeGoal(goal: Goal, data: GameData): string {
  const main =
    goal.type === 'earliest'
      ? goal.wants.map((want) => describeWant(want, data))
      : [goal.type === 'most' ? `Most ${measureName(goal.measure, data)} at ${formatTime(goal.by)}` : 'Sooner'];
  return [...main, ...goal.deadlines.map((deadline) => describeDeadline(deadline, data))].join(', ');
}

export function describeGift(gift: Gift, data: GameData): string {
  const what =
    'unit' in gift
      ? describeWant({ measure: { type: 'unit', unit: gift.unit }, amount: gift.count }, data)
      : [gift.metal && `${gift.metal} metal`, gift.energy && `${gift.energy} energy`].filter(Boolean).join(' ');
  return `give ${what} to ${gift.to} by ${formatTime(gift.by)}`;
}

export function describeRepeat(
  { unit, from = USUAL_REPEAT_FROM }: { unit: string; from?: number },
  data: GameData,
): string {
  return `${unitName(unit, data)} on repeat from ${formatTime(from)}`;
}

/** The constraints that can be typed beside a goal, as they are typed. */
export function typedConstraints(constraints: Partial<Constraints>, data: GameData): string[] {
  const { atMost = [], repeats = [], gifts = [], noEnergyStall, noMetalOverflow, mostOrders } = constraints;
  return [
    ...atMost.map(({ name, count }) => (count === 0 ? `no ${name}` : `at most ${count} ${name}`)),
    ...repeats.map((repeat) => describeRepeat(repeat, data)),
    ...gifts.map((gift) => describeGift(gift, data)),
    ...(noEnergyStall ? ['no energy stall'] : []),
    ...(noMetalOverflow ? ['no metal overflow'] : []),
    ...(mostOrders ? [`at most ${mostOrders} orders`] : []),
  ];
}

/** All of them, in words. */
export function describeConstraints(constraints: Constraints, data: GameData): string[] {
  const { reclaim, only, without, spots, keepUntil, poorWind, anyPlan } = constraints;
  const names = (ids: string[]): string => [...new Set(ids.map((id) => unitName(id, data)))].join(', ');
  const lines = [
    keepUntil && `my orders kept until ${formatTime(keepUntil)}`,
    ...typedConstraints(constraints, data),
    only && `only ${names(only)}`,
    without?.length && `without ${names(without)}`,
    spots && `${spots.length} chosen spots`,
    !reclaim && 'no reclaim',
    poorWind && 'in poor wind',
    anyPlan && 'any plan',
  ];
  return lines.filter((line) => typeof line === 'string');
}

/** A time, or an amount for a `most` goal. */
export function formatScore(goal: Goal, score: number): string {
  if (goal.type !== 'most') return formatTime(score, 1);
  return INCOMES.some((income) => income === goal.measure.type) ? `${score.toFixed(1)}/s` : score.toFixed(0);
}
