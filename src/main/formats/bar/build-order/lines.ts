import { stripVTControlCharacters } from 'node:util';
import type { LineMessage } from '../../../../shared/bar/draft';
import type { UnitNames } from '../../../../shared/bar/unit-names';
import { LIMITS } from '../../../../shared/limits';
import { type CommentLine, commentsIn, isComment } from './comments';
import { type SettingLine, settingLabel } from './settings';
import { rewriteTables } from './table';

export type Line = {
  number: number;
  /** Without bullet, numbering, chat prefix or emphasis. */
  text: string;
  /** Bulleted, numbered or indented. */
  listed: boolean;
  /** A Markdown heading or a bold line. */
  emphasised: boolean;
  /** Has an empty line above it and none below. */
  opensParagraph: boolean;
  inTable: boolean;
  /** The index of its `Player:` part; absent above the first. */
  player?: number;
};

/** What a `Player:` line and the lines under it say. The lines above the first make a part without a name. */
export type Part = { name?: string; faction?: string; start?: string; line?: number };

/** What lines such as "Map: Isidis Crack" say. `line` is the first of them. */
export type Hints = Part & { map?: string; mapData?: string; unitData?: string };

type Outline = {
  lines: Line[];
  hints: Hints;
  players: Part[];
  settings: SettingLine[];
  comments: CommentLine[];
  errors: LineMessage[];
};

const MARKER =
  /^\s*(?:>\s+)*(?:(?:-(?!>)|[–—•·◦▪‣+]|\*(?=\s))\s*(?:\[[ x]\]\s*)?|(?:step\s*#?\d+\s*[.):,;|-]?|(?:build|order|item|phase|no\.?)\s*#?\d+\s*(?:[):,;|\t]|[.-](?!\d))|\(\d+\)|#\d+[.):]?|\d+(?:\)|\.(?!\d)|:(?!\d\d))|[a-z][.)](?=\s))\s*)/i;
const STAMP = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:\s*[ap]m)?`;
const CHAT_PREFIX = new RegExp(String.raw`^\s*(?:\[?${STAMP}\]?\s*)?<[^<>]{1,40}>:?\s*`, 'i');
const CHAT_HEADER = new RegExp(
  String.raw`^.{1,60}?\s(?:[—–-]\s+)?(?:today at|yesterday at|[\d./-]{8,10},?)\s+${STAMP}$|^.{1,60}\s[—–]\s+\d{1,2}:\d\d\s*[ap]m$`,
  'i',
);
const LABELLED = /^\s*(?:[-*] |#{2,} ?)?\**([a-z][a-z ]{1,24}?)\**\s*[:=]\**\s*(.*?)\**\s*$/i;
const HINTS: Record<string, Exclude<keyof Hints, 'line'>> = {
  name: 'name',
  title: 'name',
  map: 'map',
  faction: 'faction',
  start: 'start',
  'map data': 'mapData',
  'unit data': 'unitData',
};
const ABOUT =
  /^(?:(?:author|by|date|version|patch|source|notes?|tips?|role|mode|goal|(?:start )?position)\s*:|wind(?: speed)?\s*:\s*\d+ ?[-–] ?\d+$|game\s*:\s*(?:bar|beyond all reason)$|[\s,;|]*totals?\b|sep=.$|v\d[\d.]*$|\d+([-./])\d+\1\d{2,4}$)/i;

/** "1 mex", "2 mex", "3 solar", "4 lab" is a numbered list, not ten buildings. */
function dropBareNumbering(lines: Line[], notes: LineMessage[]): void {
  const numbered = lines.filter(({ text }) => /^\d+(?![\d:.x×])/i.test(text));
  const inSequence = numbered.every(({ text }, i) => Number.parseInt(text, 10) === i + 1);
  const setOff = numbered.every(({ text }) => /^\d+\s*[-–\t,;|]/.test(text));
  const unbroken = numbered.length > 0 && lines.length - lines.indexOf(numbered[0]) === numbered.length;
  if (!inSequence || !unbroken || numbered.length < (setOff ? 3 : 4) || numbered.some(({ listed }) => listed)) return;
  for (const line of numbered) line.text = line.text.replace(/^\d+[-–\s,;|]*/, '');
  notes.push({ line: numbered[0].number, message: 'The numbers 1, 2, 3… are read as numbering, not as counts.' });
}

/** Takes the lines that say what the orders are for. */
class HeaderReader {
  readonly outline: Outline = { lines: [], hints: {}, players: [], settings: [], comments: [], errors: [] };
  player?: number;
  private readonly names: UnitNames;
  private readonly countsAfterColons: boolean;

  constructor(rows: string[], names: UnitNames) {
    this.names = names;
    this.countsAfterColons = rows.some((row) => {
      const [, label = '', value] = LABELLED.exec(row.slice(0, 60)) ?? [];
      return !settingLabel(label) && /^\d+$/.test(value) && names.meanings(label).length > 0;
    });
  }

  private openPart(name: string, line: number): void {
    const { players, errors } = this.outline;
    const known = players.findIndex((part) => part.name?.toLowerCase() === name.toLowerCase());
    if (!name) errors.push({ line, message: 'A player needs a name, as in "Player: tech".' });
    else if (known >= 0) this.player = known;
    else if (players.length < LIMITS.players) this.player = players.push({ name, line }) - 1;
    else errors.push({ line, message: `A plan holds at most ${LIMITS.players} players.` });
  }

  /** "Start: 3 mex" is a label on orders, and so is "Wind: 3" among them. */
  private isOrders(key: string, value: string, isAtTop: boolean): boolean {
    if (key === 'wind')
      return !/^(average|seed|fixed)/i.test(value) && (!isAtTop || this.countsAfterColons || !/^[\d.]+$/.test(value));
    const isStart =
      /^[\d.,\s()]+$|^p\d+$/i.test(value) ||
      (/^[a-z/]+$/i.test(value) && this.names.meanings(value.split('/')[0]).length === 0);
    return key === 'start' && !isStart;
  }

  take(row: string, line: number, isAtTop: boolean): boolean {
    const [, label, value] = LABELLED.exec(row) ?? [];
    if (label === undefined) return false;
    const { hints, players, settings, errors } = this.outline;
    const key = label.toLowerCase();
    const [hint, setting] = [Object.hasOwn(HINTS, key) ? HINTS[key] : undefined, settingLabel(label)];
    if (key !== 'player' && (!(hint ?? setting) || !value || this.isOrders(key, value, isAtTop))) return false;
    const typed =
      hint === 'name'
        ? row
            .slice(row.search(/[:=]/) + 1)
            .replace(/^\*\* /, '')
            .trim()
        : value;
    if ((key === 'player' || hint === 'name') && typed.length > LIMITS.nameLength) {
      errors.push({
        line,
        message: `A name has at most ${LIMITS.nameLength} characters, and this one has ${typed.length}.`,
      });
    } else if (key === 'player') this.openPart(value, line);
    else if (setting) settings.push({ label: setting, value, line, player: this.player });
    else if ((hint === 'faction' || hint === 'start') && this.player !== undefined) players[this.player][hint] = value;
    else if (hint) Object.assign(hints, { [hint]: typed, line: hints.line ?? line });
    return true;
  }
}

/** Peels off what is layout and not orders. */
export function splitLines(text: string, names: UnitNames, notes: LineMessage[]): Outline {
  const rows = text.split(/\r\n|[\r\n\u2028\u2029]/).map(
    (raw) =>
      raw &&
      stripVTControlCharacters(raw)
        .normalize('NFKC')
        .replace(/\p{Cf}/gu, '')
        .replace(/(\s{20})\s+/g, '$1'),
  );
  const header = new HeaderReader(rows, names);
  const players: (number | undefined)[] = [];
  let isAtTop = true;
  const bodies = rows.map((row, index) => {
    const isRemark = ABOUT.test(row.trim()) || CHAT_HEADER.test(row.trim());
    const isTaken = isComment(row) || (!ABOUT.test(row.trim()) && header.take(row, index + 1, isAtTop));
    if (isRemark && !isTaken)
      notes.push({ line: index + 1, message: `"${row.trim().slice(0, 60)}" is read as a remark.` });
    players[index] = header.player;
    if (isTaken || isRemark) return '';
    isAtTop &&= !/\p{L}/u.test(row);
    return row;
  });
  const inTables = rewriteTables(bodies, names, notes);
  // "-3 mex" is an item of a list only among others like it.
  const hasTightBullets = bodies.filter((body) => /^\s*-[\p{L}\d]/u.test(body)).length > 1;
  const { lines } = header.outline;
  for (const [index, raw] of bodies.entries()) {
    if (!/[\p{L}\d]/u.test(raw)) continue;
    let body = raw.replace(CHAT_PREFIX, '').replace(/^\s*[|│║]|[|│║]\s*$/g, '');
    const emphasised = /^\s*(?:##|\*\*.*\*\*:?\s*$|={2,})/.test(body);
    const hasMarker = MARKER.test(body) && (hasTightBullets || !/^\s*-\d/.test(body));
    const listed = !inTables.has(index) && (hasMarker || /^\s/.test(raw.replace(CHAT_PREFIX, '')));
    body = body
      .replace(/^\s*(?:#{2,}|={2,})/, '')
      .replace(/^(?:(?!\/\/|#(?!\d)).)*/, (orders) => orders.replaceAll('**', ''));
    const opensParagraph = rows[index - 1]?.trim() === '' && Boolean(rows[index + 1]?.trim());
    const text = (hasMarker || !/^\s*-\d/.test(body) ? body.replace(MARKER, '') : body).trim();
    lines.push({
      number: index + 1,
      text,
      listed,
      emphasised,
      opensParagraph,
      inTable: inTables.has(index),
      player: players[index],
    });
  }
  dropBareNumbering(lines, notes);
  return { ...header.outline, comments: commentsIn(rows) };
}
