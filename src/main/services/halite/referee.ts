import { UserError } from '../../../shared/errors';
import type { Cell, Frame, Replay } from '../../../shared/halite/game';
import { Game, type TurnOutcome } from '../../engine/halite/game';
import { recordTurn, shipsOf } from '../../engine/halite/replay';
import { takeSeats } from './seats';

/** What a player's log says. An error eliminates it, and `output` is what it wrote to its error stream. */
export type Remark = { level: 'warn' | 'error' | 'output'; turn: number; player: number; text: string };

export type GameSetup = Pick<Replay, 'map' | 'seed' | 'constants' | 'start'> & { bots: string[]; timed: boolean };
export type PlayedGame = { replay: Replay; game: Game; remarks: Remark[] };

/** What the official engine warns of, and under `STRICT_ERRORS` ends the game for. */
function warningsOf({ ships, events }: Frame, { unpaid }: TurnOutcome): Pick<Remark, 'player' | 'text'>[] {
  const warnings = unpaid.map(({ player, id }) => ({ player, text: `ship ${id} could not pay for its move` }));
  for (const wreck of events) {
    if (wreck.type !== 'shipwreck') continue;
    const spawned = events.flatMap((event) => (event.type === 'spawn' ? [event] : []));
    const sunk = [...ships, ...spawned].filter(({ id }) => wreck.ships.includes(id));
    for (const player of new Set(sunk.map(({ owner }) => owner))) {
      const own = sunk.filter(({ owner }) => owner === player).map(({ id }) => id);
      if (own.length > 1) warnings.push({ player, text: `its own ships ${own.join(', ')} collided` });
    }
  }
  return warnings;
}

/** Plays one game to its end. No bot's process outlives it. */
export async function referee(setup: GameSetup, onRemark?: (remark: Remark) => void): Promise<PlayedGame> {
  const { map, seed, constants, start, bots, timed } = setup;
  const game = new Game(map, seed, constants, start);
  const seats = takeSeats(bots, game, timed);
  const remarks: Remark[] = [];
  const out = new Set<number>();
  let turn = 0;
  const remark = (level: Remark['level'], player: number, text: string): void => {
    remarks.push({ level, turn, player, text });
    onRemark?.({ level, turn, player, text });
  };
  async function dismiss(player: number, reason?: string): Promise<void> {
    if (out.has(player)) return;
    out.add(player);
    if (reason) remark('error', player, `eliminated: it ${reason}`);
    const output = await seats[player].leave();
    if (output) remark('output', player, output);
  }
  const askAll = <Answer>(ask: (player: number) => Promise<Answer>): Promise<(Answer | null)[]> =>
    Promise.all(
      seats.map(async (_, player) => {
        try {
          return out.has(player) ? null : await ask(player);
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          await dismiss(player, error.message);
          return null;
        }
      }),
    );

  try {
    const names = (await askAll((player) => seats[player].greet())).map((name) => name ?? '(failed to initialize)');
    const frames: Frame[] = [];
    let touched: Cell[] = [];
    while (!game.over) {
      turn = game.turn;
      const { frame, outcome } = recordTurn(game, await askAll((player) => seats[player].play(touched)));
      frames.push(frame);
      touched = frame.cells.map(({ cell }) => cell);
      for (const { player, reason } of outcome.offences) await dismiss(player, reason);
      for (const { player, text } of warningsOf(frame, outcome)) remark('warn', player, text);
    }
    const ending = { finalShips: shipsOf(game), standings: game.standings() };
    return { replay: { seed, constants, map, start, names, frames, ...ending }, game, remarks };
  } finally {
    await Promise.all(seats.map((_, player) => dismiss(player)));
  }
}
