import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import type { Constants } from '../../../shared/halite/constants';
import { type Replay, totalOf } from '../../../shared/halite/game';
import { totalsOf } from '../../engine/halite/totals';
import { makeSnapshot } from '../../formats/halite/snapshot';
import { makeReplay } from '../../formats/halite/write-replay';
import { checkDestination, writeFileAtomically } from '../core/files';
import { type Remark, referee } from './referee';
import { type GameChoice, setUpGame } from './setup';

export type PlayOptions = GameChoice & {
  replayDirectory: string;
  replay: boolean;
  compression: boolean;
  logs: boolean;
  overrideNames?: string[];
};

/** The official engine's `--results-as-json`. */
export type Results = {
  error_logs: Record<number, string>;
  execution_time: number;
  final_snapshot: string;
  map_generator: string;
  map_height: number;
  map_seed: number;
  map_total_halite: number;
  map_width: number;
  replay?: string;
  stats: Record<number, { rank: number; score: number }>;
  terminated: Record<number, boolean>;
};

export type Commentary = { onStart(seed: number): void; onRemark(remark: Remark): void };

/** Local time, as 20181022-140509+0200. */
function stampOf(date: Date): string {
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString();
  return local.slice(0, 19).replace(/[-:]/g, '').replace('T', '-') + date.toTimeString().slice(12, 17);
}

/** As in the official engine, a folder that cannot be written to gives way to the current one. */
async function usableFolder(folder: string): Promise<string> {
  const prefix = /[\\/]$/.test(folder) ? folder : `${folder || '.'}${sep}`;
  return checkDestination(`${prefix}replay.hlt`).then(
    () => prefix,
    () => `.${sep}`,
  );
}

/** Games on one map that end within a second of each other would share a name: the later takes the next second's. */
function freeName(folder: string, { seed, map }: Replay): string {
  for (let time = Date.now(); ; time += 1000) {
    const name = [stampOf(new Date(time)), seed, map.width, map.height].join('-');
    const files = [`replay-${name}.hlt`, ...map.shipyards.map((_, id) => `errorlog-${name}-${id}.log`)];
    if (!files.some((file) => existsSync(folder + file))) return name;
  }
}

const logLine = ({ level, turn, text }: Remark): string =>
  level === 'output' ? `Bot error output was:\n${text}\n` : `[${level}] [${turn}] ${text}\n`;

/** Plays a game, and writes its replay and logs, as the official program does. */
export async function playGame(
  bots: string[],
  options: PlayOptions,
  constants: Constants,
  commentary?: Commentary,
): Promise<{ results: Results; names: string[] }> {
  const began = performance.now();
  const setup = setUpGame(bots, options, constants);
  const { seed, map, origin } = setup;
  commentary?.onStart(seed);
  const { replay, game, remarks } = await referee(setup, commentary?.onRemark);
  const names = replay.names.map((name, id) => options.overrideNames?.[id] ?? name);
  const milliseconds = Math.round(performance.now() - began);
  const folder = await usableFolder(options.replayDirectory);
  const name = freeName(folder, replay);
  const results: Results = {
    error_logs: {},
    execution_time: milliseconds,
    final_snapshot: makeSnapshot(game, origin),
    map_generator: origin.generator,
    map_height: map.height,
    map_seed: seed,
    map_total_halite: totalOf(map.halite),
    map_width: map.width,
    replay: options.replay ? `${folder}replay-${name}.hlt` : undefined,
    stats: { ...replay.standings.map(({ rank, score }) => ({ rank, score })) },
    terminated: {},
  };
  if (results.replay) {
    const writing = { milliseconds, packed: options.compression };
    await writeFileAtomically(results.replay, await makeReplay({ ...replay, names }, totalsOf(replay, game), writing));
  }
  for (const { id, state } of game.players) {
    const own = remarks.filter(({ player }) => player === id);
    if (own.length === 0) continue;
    results.terminated[id] = state === 'eliminated';
    if (!options.logs && !results.terminated[id]) continue;
    results.error_logs[id] = `${folder}errorlog-${name}-${id}.log`;
    await writeFileAtomically(results.error_logs[id], own.map(logLine).join(''));
  }
  return { results, names };
}
