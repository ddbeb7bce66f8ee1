import type { WrittenText } from '../../../../shared/bar/draft';
import type { MapLayout } from '../../../../shared/bar/map';
import { ownerOf } from '../../../../shared/bar/owners';
import { type Order, type Plan, refKey, SOLO_NAME } from '../../../../shared/bar/plan';
import type { GameData } from '../../../../shared/bar/units';
import { oneLine } from '../../../../shared/one-line';
import { formatTime } from '../../../../shared/time';
import { commentRows } from './comments';
import { writeMapData } from './map-data';
import { clock, place } from './setting-values';
import { writeSettings } from './settings';
import { Wording, type WordingOptions } from './wording';

type WriteOptions = WordingOptions & {
  /** Finish times by order id, written in place of the writer's claims. */
  times?: Map<string, number>;
};

/** The lines that hold for all, and those at the top of each player's part. */
export type Header = { shared: string[]; own: string[][] };

const TIME_COLUMN = 16;

const playerLines = (plan: Plan): string[][] =>
  plan.players.map(({ name }, index) =>
    plan.players.length > 1 ? [`Player: ${oneLine(name) || `player ${index + 1}`}`] : [],
  );

/** What the orders are for: the name, map, factions, starts, and every setting that is not the default. */
export function headerOf(plan: Plan, layout: MapLayout, data: GameData, usualVersion: string): Header {
  const settings = writeSettings(plan, layout, data);
  const [{ name }] = plan.players;
  const isSolo = plan.players.length === 1;
  const seats = plan.players.map(({ faction, start: { units } }, player) => [
    ...(isSolo && name !== SOLO_NAME && oneLine(name) ? [`Player: ${oneLine(name)}`] : playerLines(plan)[player]),
    `Faction: ${faction[0].toUpperCase()}${faction.slice(1)}`,
    ...units.slice(0, 1).map((first) => `Start: ${place(first)}`),
  ]);
  const shared = [
    ...(oneLine(plan.name) ? [`Name: ${oneLine(plan.name)}`] : []),
    `Map: ${oneLine(plan.map.name)}`,
    ...(isSolo ? seats[0] : []),
    ...(plan.data.version === usualVersion ? [] : [`Unit data: ${oneLine(plan.data.version)}`]),
    ...settings.shared,
  ];
  return { shared, own: isSolo ? [[]] : seats.map((seat, player) => [...seat, ...settings.own[player]]) };
}

/** Each player's orders together. */
export const ordersByPlayer = (plan: Plan): Order[][] =>
  plan.players.map((_, player) => plan.orders.filter(({ id }) => ownerOf(plan, id) === player));

/** A part per player, and in it one order a line under a heading per builder. Without a header, only the orders. */
export function writeOrders(plan: Plan, data: GameData, options: WriteOptions = {}, header?: Header): WrittenText {
  const { sites, times } = options;
  const parts = ordersByPlayer(plan);
  const wording = new Wording(plan, parts, data, options);
  const rows = [...(header?.shared ?? [])];
  const comments = commentRows(plan);
  const lines = new Map<string, number>();
  const paragraph = (...opening: string[]): void =>
    void rows.push(...(rows.length > 0 && opening.length > 0 ? [''] : []), ...opening);
  for (const [player, orders] of parts.entries()) {
    paragraph(...(header?.own ?? playerLines(plan))[player]);
    const { transfers } = plan.players[player];
    paragraph(...transfers.map((transfer) => wording.transfer(transfer, player)));
    for (const [index, { id }] of transfers.entries()) lines.set(id, rows.length - transfers.length + index + 1);
    let copies = 0;
    for (const [index, order] of orders.entries()) {
      const above = comments.get(order.id) ?? [];
      if (index === 0 || refKey(order.actor) !== refKey(orders[index - 1].actor))
        paragraph(...above, `${wording.name(order.actor, player)}:`);
      else rows.push(...above.map((comment) => `  ${comment}`));
      lines.set(order.id, rows.length + 1);
      copies++;
      const isBare = !sites && !times && order.claimed === undefined && !comments.has(orders[index + 1]?.id ?? '');
      if (isBare && wording.joins(order, orders[index + 1])) continue;
      const time = times ? times.get(order.id) : order.claimed;
      const shown = time === undefined || !Number.isFinite(time) ? '' : times ? formatTime(time) : clock(time);
      const body = `  ${wording.order(order, copies, player)}`;
      const note = oneLine(order.note ?? '');
      rows.push(`${shown ? `${body.padEnd(TIME_COLUMN)} (${shown})` : body}${note ? `  // ${note}` : ''}`);
      copies = 0;
    }
  }
  paragraph(...(comments.get(undefined) ?? []));
  if (header && plan.map.layout) paragraph(`Map data: ${writeMapData(plan.map)}`);
  return { text: rows.map((row) => `${row}\n`).join(''), lines };
}
