import { parseWith, UserError } from '../errors';
import { parseTime } from '../time';
import {
  type Constraints,
  constraintsSchema,
  type Deadline,
  type Goal,
  goalSchema,
  type Measure,
  type Total,
  type Want,
} from './goal';
import type { Point } from './map';
import { unitKind } from './unit-kind';
import { unitNames } from './unit-names';
import { FACTIONS, type Faction, type GameData, isMobile, type Unit } from './units';

const LONGEST_TEXT = 2000;
const EXAMPLES = 'Try "t2 lab", "2 con, 10 pawn", "30 metal income" or "most army value at 6:00".';

const TOTAL_SPELLINGS: [Total, RegExp][] = [
  ['metalIncome', /^(?:(?:m|metal)\s*(?:income|\/\s*s(?:ec)?|per second)|metal|income|\/s metal(?: income)?)$/],
  ['energyIncome', /^(?:(?:e|energy)\s*(?:income|\/\s*s(?:ec)?|per second)|energy|\/s energy(?: income)?)$/],
  ['armyValue', /^(?:(?:ground|land) )?army(?:\s*value)?$/],
  ['airValue', /^(?:air(?: army| force)?|aircraft)(?: value)?$/],
  ['antiAirValue', /^(?:anti[- ]?air|aa)(?: army)?(?: value)?$/],
  ['navyValue', /^(?:navy|fleet|(?:sea|naval) army)(?: value)?$/],
];

/** What a clause asks of the unit that it names. */
type Verb = 'have' | 'most' | 'atMost' | 'repeat' | 'give';

/** One part of a goal as typed, its name not yet looked up. */
type Clause = { text: string; verb: Verb; name: string; amount?: number; by?: number; at?: Point; to?: string };

/** A goal, and the constraints that were typed beside it. */
type TypedGoal = { goal: Goal; constraints: Partial<Constraints> };

const FLAGS: [RegExp, Partial<Constraints>][] = [
  [
    /^(?:no|never|not|without) (?:(?:energy|e)[- ]?stall(?:s|ing)?|stall(?:s|ing)? (?:on )?(?:energy|e))$/,
    { noEnergyStall: true },
  ],
  [
    /^(?:no|never|not|without) (?:(?:metal|m) (?:overflow|excess|waste)|(?:overflow|excess|wast)(?:ing|ed)? metal|overflow)$/,
    { noMetalOverflow: true },
  ],
  [/^(?:no|without) reclaim(?:ing)?$/, { reclaim: false }],
];
const SOONER = /^(?:sooner|faster|earlier)$/;
const SEPARATOR = /[,;&\n]|\b(?:and|with|while)\b|(?=\bwithout\b)|(?<=\S\s*)\+(?!\d+\s*(?:m|e|metal|energy)\b)/i;
/** "at 1800,2400", where the second number does not begin another clause, as it does in "at 300, 10 pawn". */
const PLACE =
  /(?:\b(?:at|near)\s|@)\s*\(?(\d+)\s*,\s*(\d+)\)?(?=\s*(?:$|[,;&\n]|(?:by|before|and|with|while|without)\b))/gi;
const EVERY_CONSTRUCTOR = /^(?:con|constructor|builder|worker)s?$/;

const invalid = (message: string): UserError => new UserError('invalid-goal', message);
const totalNamed = (name: string): Total | undefined => TOTAL_SPELLINGS.find(([, form]) => form.test(name))?.[0];

/** Splits "10 pawn" or "pawn x10". */
function readAmount(text: string, data: GameData): Pick<Clause, 'name' | 'amount'> {
  if (unitNames(data).meanings(text).length > 0 && !/^[-+]/.test(text)) return { name: text };
  const before = /^\+?(-?\d+(?:\.\d+)?)(k\b)?\s*(?:[x×*](?![a-z]))?\s*(.+)$/.exec(text);
  if (before) return { amount: Number(before[1]) * (before[2] ? 1000 : 1), name: before[3] };
  const after = /^(.+?)(?:\s+[x×*]?|\s*(?:[×*:=]|>=))\s*(\d+(?:\.\d+)?)$/.exec(text);
  return after ? { amount: Number(after[2]), name: after[1] } : { name: text };
}

const VERBS: [Verb, RegExp][] = [
  ['atMost', /^(?:(?:using|making|building) )?(?:at most|no more than|up to|max(?:imum)?(?: of)?(?= \d)) (.+)$/],
  ['repeat', /^(?:(?:keeping|making) )?(.+) on repeat$/],
  ['repeat', /^repeat(?:ing)? (.+)$/],
  ['give', /^(?:giv(?:e|ing)|send(?:ing)?) (?:an? )?(.+?)(?: to .+)?$/],
  ['most', /^(?:most|max(?:imum|imi[sz]e)?)[\s:]+(.+)$/],
  ['have', /^(?:(?:earliest|fastest|first|an?)\s+)?(.*)$/],
];

function readClause(typed: string, data: GameData): Clause {
  const [place, x, z] = / ?\{(\d+) (\d+)\}/.exec(typed) ?? [''];
  const at = place ? { x: Number(x), z: Number(z) } : undefined;
  const text = typed.replace(place, at ? ` at ${x},${z}` : '');
  const [, head, time] =
    /^(.*?)(?:\s*(?:\b(?:by|at|before|within|in|from)\s|@)\s*(\d.*))?$/i.exec(typed.replace(place, '')) ?? [];
  const seconds = time === undefined ? undefined : parseTime(time.toLowerCase());
  const none = /^(?:no(?! more than)|without) (.+)$/i.exec(head);
  const words = (none ? `at most 0 ${none[1]}` : head).toLowerCase();
  const [verb, form] = VERBS.find(([, form]) => form.test(words)) as [Verb, RegExp];
  if (time !== undefined && !seconds && !(seconds === 0 && verb === 'repeat')) {
    throw invalid(`"${time}" is not a time. Write it as 4:30 or 270.`);
  }
  const by = seconds && Math.max(1, Math.floor(seconds));
  return { text, verb, by, at, to: / to (.+)$/i.exec(head)?.[1], ...readAmount(form.exec(words)?.[1] ?? '', data) };
}

function readClauses(text: string, data: GameData): Clause[] {
  if (text.length > LONGEST_TEXT) throw invalid(`A goal has at most ${LONGEST_TEXT} characters.`);
  return text
    .replace(PLACE, '{$1 $2}')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .split(SEPARATOR)
    .map((part) => part.trim().replace(/\s+/g, ' '))
    .filter((part) => part !== '')
    .map((part) => readClause(part, data));
}

const flagOf = ({ text }: Clause): Partial<Constraints> | undefined =>
  FLAGS.find(([form]) => form.test(text.toLowerCase()))?.[1];
const countsOrders = ({ verb, name }: Clause): boolean => verb === 'atMost' && /^orders?$/.test(name);

/** The amounts in "give 200 metal", or in "give 200 metal 500 energy". */
function resourcesOf({ verb, name, amount = 0 }: Clause): { metal: number; energy: number } | undefined {
  const [, first, energy] = /^(m|metal|e|energy)(?: (\d+) ?(?:e|energy))?$/.exec(name) ?? [];
  if (verb !== 'give' || !first) return undefined;
  return first[0] === 'm' ? { metal: amount, energy: Number(energy ?? 0) } : { metal: 0, energy: amount };
}

const namesUnit = (clause: Clause): boolean =>
  !(
    totalNamed(clause.name) ||
    SOONER.test(clause.name) ||
    flagOf(clause) ||
    countsOrders(clause) ||
    resourcesOf(clause)
  );

/** What a name can mean in the faction, likeliest first. Throws if nothing. */
function unitsNamed(name: string, data: GameData, faction: Faction): Unit[] {
  const names = unitNames(data);
  const units = names.resolve(name, faction);
  if (units.length > 0) return units;
  const [foreign] = names.meanings(name);
  if (foreign) throw invalid(`${foreign.name} belongs to ${foreign.faction}, and this plan is for ${faction}.`);
  const guess = names.suggest(name, faction);
  throw invalid(`There is no unit called "${name}". ${guess.close ? `Did you mean "${guess.name}"?` : EXAMPLES}`);
}

/** The ids of everything that a list such as `mex, wind, labs` can mean. */
export function parseUnitList(text: string, data: GameData, faction: Faction): string[] {
  const names = text.split(/[,;\n]/).map((name) => name.trim());
  return [...new Set(names.filter(Boolean).flatMap((name) => unitsNamed(name, data, faction).map(({ id }) => id)))];
}

/** The first faction that has every unit that the goal names. */
export function factionOfGoal(text: string, data: GameData): Faction | undefined {
  const clauses = readClauses(text, data).filter(namesUnit);
  return FACTIONS.find((faction) => clauses.every(({ name }) => unitNames(data).resolve(name, faction).length > 0));
}

function wantOf({ text, amount, at }: Clause, measure: Measure): Want {
  if (amount === undefined && measure.type !== 'unit') {
    throw invalid(`"${text}" needs an amount, as in "30 ${text}", or a time, as in "most ${text} at 8:00".`);
  }
  if (amount !== undefined && amount <= 0) throw invalid(`The amount in "${text}" must be above zero.`);
  if (measure.type === 'unit' && !Number.isInteger(amount ?? 1)) throw invalid(`"${text}" needs a whole number.`);
  return { measure, amount: amount ?? 1, ...(at && { at }) };
}

/** Adds a clause that is a constraint. `units` is all that its name can mean, the likeliest first. */
function constrain(constraints: Partial<Constraints>, clause: Clause, units: Unit[], data: GameData): void {
  const { text, verb, name, amount, by, to = 'ally' } = clause;
  const resources = resourcesOf(clause);
  if (units.length === 0 && !resources && !countsOrders(clause)) throw invalid(`"${text}" needs the name of a unit.`);
  if (verb === 'atMost') {
    if (amount === undefined || !Number.isInteger(amount) || amount < (countsOrders(clause) ? 1 : 0)) {
      throw invalid(`"${text}" needs a whole number, as in "at most 3 con" or "at most 40 orders".`);
    }
    if (by !== undefined) throw invalid(`"${text}" holds for the whole plan: leave its time out.`);
    const isConstructor = (unit: Unit): boolean =>
      unit.faction === units[0].faction && unitKind(unit, data) === 'constructor';
    const meant = EVERY_CONSTRUCTOR.test(name) ? [...data.units.values()].filter(isConstructor) : units;
    if (countsOrders(clause)) constraints.mostOrders = amount;
    else
      constraints.atMost = [...(constraints.atMost ?? []), { name, units: meant.map(({ id }) => id), count: amount }];
  } else if (verb === 'repeat') {
    if (!isMobile(units[0])) throw invalid(`Only a factory's units go on repeat, and ${units[0].name} is a building.`);
    constraints.repeats = [...(constraints.repeats ?? []), { unit: units[0].id, from: by }];
  } else {
    if (by === undefined) throw invalid(`"${text}" needs a time, as in "${text} by 6:00".`);
    if (resources && !(amount && amount > 0)) throw invalid(`"${text}" needs an amount, as in "give 200 metal".`);
    const gift = resources ?? { unit: units[0].id, count: wantOf(clause, { type: 'unit', unit: units[0].id }).amount };
    constraints.gifts = [...(constraints.gifts ?? []), { ...gift, to, by }];
  }
}

/** Reads `armalab`, `2 con, 10 pawn`, `sooner` or `most army at 6:00, lab by 1:00 with no energy stall`. */
export function parseGoal(text: string, data: GameData, faction: Faction): TypedGoal {
  const clauses = readClauses(text, data);
  const meanings = clauses.map((clause) => (namesUnit(clause) ? unitsNamed(clause.name, data, faction) : []));
  const factories = meanings.flatMap(([unit], index) =>
    unit?.isFactory && clauses[index].verb !== 'atMost' ? unit : [],
  );
  const constraints: Partial<Constraints> = {};
  const wants: Want[] = [];
  const deadlines: Deadline[] = [];
  const mains: ({ type: 'most'; measure: Measure; by: number } | { type: 'sooner' })[] = [];
  clauses.forEach((clause, index) => {
    const { verb, by, amount, at } = clause;
    // Beside "vehicle plant", "con" means the vehicle.
    const isMade = ({ id }: Unit): number => Number(factories.some(({ buildOptions }) => buildOptions.includes(id)));
    const units = meanings[index].toSorted((a, b) => isMade(b) - isMade(a));
    const total = totalNamed(clause.name);
    if (at && (verb !== 'have' || !units[0] || isMobile(units[0]))) {
      throw invalid(`"${clause.text}": only a building can be given a place, as in "llt at 1800,2400 by 3:00".`);
    }
    if (flagOf(clause)) Object.assign(constraints, flagOf(clause));
    else if (SOONER.test(clause.name)) mains.push({ type: 'sooner' });
    else if (verb !== 'have' && verb !== 'most') constrain(constraints, clause, units, data);
    else {
      const measure: Measure = total ? { type: total } : { type: 'unit', unit: units[0].id };
      if (verb === 'most' || (total && amount === undefined && by !== undefined)) {
        if (by === undefined) throw invalid(`"${clause.text}" needs a time, as in "${clause.text} at 8:00".`);
        if (amount !== undefined) throw invalid(`"${clause.text}" has both "most" and an amount. Leave one out.`);
        mains.push({ type: 'most', measure, by });
      } else if (by === undefined) wants.push(wantOf(clause, measure));
      else deadlines.push({ ...wantOf(clause, measure), by });
    }
  });
  const [main] = mains;
  if (mains.length > 1 || (main && wants.length > 0)) {
    const example = main.type === 'most' ? 'most army at 6:00' : 'sooner';
    throw invalid(
      `A goal with "${main.type}" can only have deadlines and constraints beside it, as in "${example}, lab by 1:00".`,
    );
  }
  // A gift on its own asks for that unit, as early as can be.
  const gifts = (constraints.gifts ?? []).flatMap((gift): Want | [] =>
    'unit' in gift ? { measure: { type: 'unit', unit: gift.unit }, amount: 1 } : [],
  );
  const asked = [wants, deadlines, gifts].find(({ length }) => length > 0);
  if (!main && !asked)
    throw invalid(`The goal is empty${clauses.length > 0 ? ': it has only constraints' : ''}. ${EXAMPLES}`);
  return {
    goal: parseWith(goalSchema, { ...(main ?? { type: 'earliest', wants: asked }), deadlines }, 'The goal'),
    constraints: parseWith(constraintsSchema.partial(), constraints, 'The goal'),
  };
}
