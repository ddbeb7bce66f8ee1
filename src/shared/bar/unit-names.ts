import { distance as editDistance } from 'fastest-levenshtein';
import nicknames from '../../../resources/nicknames.json' with { type: 'json' };
import { type Faction, type GameData, isActor, isMobile, type Unit } from './units';

/** `spelling` is how to show the name; the first of `units` in a faction is its default meaning there. */
type Entry = { spelling: string; units: Unit[] };

/** Letter case, spaces and punctuation make no difference to a name. */
const squash = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const SHORT_FORMS: [RegExp, string[]][] = [
  [/^legion /, ['']],
  [/^(advanced|adv|t2) /, ['advanced ', 'adv ', 't2 ']],
  [/construction /, ['con ', 'constructor ']],
];

function spellingsOf(name: string): string[] {
  let spellings = [name.toLowerCase()];
  for (const [pattern, forms] of SHORT_FORMS) {
    if (!spellings.some((spelling) => pattern.test(spelling))) continue;
    spellings = spellings.flatMap((spelling) => [spelling, ...forms.map((form) => spelling.replace(pattern, form))]);
  }
  return [...new Set(spellings)];
}

function singulars(key: string): string[] {
  if (!key.endsWith('s')) return [key];
  const stems = [key.replace(/s$/, ''), key.replace(/(?<=[sxzho])es$/, ''), key.replace(/ies$/, 'y')];
  return [key, ...stems];
}

/** Two neighbouring letters swapped count as one slip, not two. */
function slips(typed: string, name: string): number {
  const edits = editDistance(typed, name);
  return edits === 2 && [...typed].sort().join() === [...name].sort().join() ? 1 : edits;
}

/** Whether that many slips in a word this long are a slip of the finger, and not a mere resemblance. */
function isClose(typed: string, name: string, count: number): boolean {
  if (typed.length > 3) return count <= (typed.length > 6 ? 2 : typed.length > 4 ? 1.5 : 1);
  return count <= 1 && (typed[0] === name[0] || name.slice(0, 2) === typed[1] + typed[0]);
}

export const isSlipOf = (typed: string, word: string): boolean => isClose(typed, word, slips(typed, word));

/** Turns what players call a unit (nickname, display name or id, singular or plural) into units. */
export class UnitNames {
  private readonly entries = new Map<string, Entry>();
  private readonly words = new Set<string>();
  private readonly spellings = new Map<Unit, string[]>();

  constructor(data: GameData) {
    for (const { names, units } of nicknames.rows) {
      for (const unit of units.flatMap((id) => data.units.get(id) ?? [])) {
        for (const name of names) this.add(name, unit);
      }
    }
    // A nickname keeps its meaning: "commander" is never the decoy of that name.
    const nicknamed = new Map([...this.entries].map(([key, { units }]) => [key, units.map((unit) => unit.faction)]));
    const landFirst = [...data.units.values()].sort((a, b) => (a.minWaterDepth ?? 0) - (b.minWaterDepth ?? 0));
    for (const unit of landFirst) {
      if (!nicknamed.get(squash(unit.name))?.includes(unit.faction)) this.add(unit.name, unit);
      this.add(unit.id, unit);
    }
    // Roles and former names come last, so that they are read but never written.
    for (const { names, units } of nicknames.alsoRead) {
      for (const unit of units.flatMap((id) => data.units.get(id) ?? [])) {
        for (const name of names) this.add(name, unit);
      }
    }
  }

  private add(name: string, unit: Unit): void {
    for (const spelling of spellingsOf(name)) {
      const entry = this.entries.get(squash(spelling)) ?? { spelling, units: [] };
      if (!entry.units.includes(unit)) entry.units.push(unit);
      this.entries.set(squash(spelling), entry);
      for (const word of spelling.split(' ')) this.words.add(word);
      this.spellings.set(unit, [...(this.spellings.get(unit) ?? []), spelling]);
    }
  }

  /** Everything the name can mean, in all factions; empty if it is no name. */
  meanings(name: string): Unit[] {
    const key = squash(name);
    for (const singular of singulars(key)) {
      const entry = this.entries.get(singular);
      if (entry) return entry.units;
    }
    return key.startsWith('t1') ? this.meanings(key.slice(2)).filter((unit) => unit.techLevel === 1) : [];
  }

  /** "Solars" is, and "Lazarus" is not. */
  isPlural(name: string): boolean {
    return !this.entries.has(squash(name).replace(/^t1/, '')) && squash(name).endsWith('s');
  }

  /** What the name can mean in one faction, likeliest first: "lab" is the bot lab, then the other factories. */
  resolve(name: string, faction: Faction): Unit[] {
    return this.meanings(name).filter((unit) => unit.faction === faction);
  }

  /** The nearest name to a mistyped one. */
  suggest(name: string, faction?: Faction): { name: string; close: boolean } {
    const typed = squash(name).slice(0, 40);
    let best = { name: '', slips: Infinity };
    for (const [key, { spelling, units }] of this.entries) {
      if (faction && !units.some((unit) => unit.faction === faction)) continue;
      const edits = Math.min(slips(typed, key), slips(typed.replace(/e?s$/, ''), key) + 0.5);
      if (edits < best.slips) best = { name: spelling, slips: edits };
    }
    return { name: best.name, close: isClose(typed, best.name, best.slips) };
  }

  /** Whether this is one of the words of some name, as "plant" is. */
  hasWord(word: string): boolean {
    return singulars(word).some((singular) => this.words.has(singular));
  }

  hasWordLike(typed: string): boolean {
    return [...this.words].some((word) => singulars(typed).some((singular) => isSlipOf(singular, word)));
  }

  /** For search boxes: whether any name of the unit contains what has been typed so far. */
  matches(unit: Unit, query: string): boolean {
    const keys = singulars(squash(query));
    const wanted = keys[0].length > 3 ? keys : [keys[0]];
    return [unit.name, ...(this.spellings.get(unit) ?? [])].some((name) =>
      wanted.some((key) => squash(name).includes(key)),
    );
  }

  /** The most familiar name that means this unit alone in its faction. */
  shortName(unit: Unit): string {
    const known = this.spellings.get(unit) ?? [];
    // Builders aside, units' nicknames are old names or loose ones, such as "transport".
    const names = isMobile(unit) && !isActor(unit) ? [unit.name.toLowerCase(), ...known] : known;
    return (
      names.find(
        (name) =>
          this.resolve(name, unit.faction)
            .map(({ id }) => id)
            .join() === unit.id,
      ) ?? unit.id
    );
  }
}

const cache = new WeakMap<GameData, UnitNames>();

export function unitNames(data: GameData): UnitNames {
  const names = cache.get(data) ?? new UnitNames(data);
  cache.set(data, names);
  return names;
}
