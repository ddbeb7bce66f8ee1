import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { table } from '../../src/main/hosts/cli/output';
import { constantsFor, MAP_SIZES } from '../../src/shared/halite/constants';
import { meanInterval, meanOf, wilson } from '../../src/shared/halite/intervals';
import { type Fixture, type Refereed, referee } from './referee';

export type MatchRequest = {
  referee: string;
  bot: string;
  opponent: string;
  duels: number;
  fours: number;
  seed: number;
  /** A file of finished games, one a line, from which a run resumes. */
  record?: string;
};

/** `ours` says, by seat, whether our bot has it. */
type Scheduled = Fixture & { ours: boolean[] };
export type Played = Scheduled & Refereed & { opponent: string };

const SEATS = {
  2: ['10', '01'],
  4: ['1001', '0110', '1100', '0011', '1010', '0101'],
};
const FOURS_SEED_OFFSET = 100_000;

/** Sizes, seats and numbers of players take turns, so that a run that is cut short is still balanced. */
function schedule({ duels, fours, seed }: MatchRequest): Scheduled[] {
  const series = (players: 2 | 4, count: number, firstSeed: number) =>
    Array.from({ length: count }, (_, index) => ({
      progress: (index + 0.5) / count,
      seed: firstSeed + index,
      side: MAP_SIZES[index % MAP_SIZES.length],
      ours: [...SEATS[players][index % SEATS[players].length]].map((seat) => seat === '1'),
    }));
  return [...series(2, duels, seed), ...series(4, fours, seed + FOURS_SEED_OFFSET)]
    .sort((a, b) => a.progress - b.progress)
    .map(({ progress: _, ...game }) => game);
}

export async function playMatches(request: MatchRequest): Promise<Played[]> {
  const { record, opponent } = request;
  const lines = record && existsSync(record) ? readFileSync(record, 'utf8').split('\n').filter(Boolean) : [];
  const earlier: Played[] = lines.map((line) => JSON.parse(line));
  const played: Played[] = [];
  for (const game of schedule(request)) {
    let result = earlier.find((old) => old.seed === game.seed && old.opponent === opponent);
    if (!result) {
      const bots = game.ours.map((ours) => (ours ? request.bot : opponent));
      result = { ...game, opponent, ...(await referee(request.referee, game, bots)) };
      if (record) appendFileSync(record, `${JSON.stringify(result)}\n`);
      console.error(
        `Seed ${game.seed}, size ${game.side}: ${of(result, 'scores', true)} to ${of(result, 'scores', false)}`,
      );
    }
    played.push(result);
  }
  return played;
}

const of = (game: Played, figure: 'ranks' | 'scores' | 'botSeconds', ours: boolean): number[] =>
  game[figure].filter((_, seat) => game.ours[seat] === ours);
const meanRank = (game: Played): number => meanOf(of(game, 'ranks', true));

/** A game ends early, on a turn that the referee does not report, once all players but one have run out. */
function msPerTurn(played: Played[], ours: boolean): number {
  const games = played.filter(({ scores }) => scores.filter(Boolean).length > 1);
  const turns = games.map(({ side }) => constantsFor({ width: side, height: side }).MAX_TURNS);
  return (1000 * meanOf(games.map((game) => meanOf(of(game, 'botSeconds', ours))))) / meanOf(turns);
}

export function winsText(wins: number, games: number): string {
  const { low, high } = wilson(wins, games);
  return `won ${wins}: ${Math.round((100 * wins) / games)}% (${Math.round(100 * low)} to ${Math.round(100 * high)})`;
}

function resultOf(games: Played[]): string {
  const ranks = games.map(meanRank);
  if (games[0].ours.length === 2) return winsText(ranks.filter((rank) => rank === 1).length, games.length);
  const { low, high } = meanInterval(ranks, 1.5, 3.5);
  return `mean rank ${meanOf(ranks).toFixed(2)}${games.length > 4 ? ` (${low.toFixed(2)} to ${high.toFixed(2)})` : ''}`;
}

export function reportMatches(played: Played[]): { text: string; misses: string[] } {
  const rows = [
    ['Players', 'Size', 'Games', 'Result (95% interval)', 'Score, ours to theirs', 'CPU ms a turn', 'Theirs'],
  ];
  const misses: string[] = [];
  for (const players of [2, 4]) {
    const all = played.filter(({ ours }) => ours.length === players);
    for (const size of [...MAP_SIZES, 'all']) {
      const games = all.filter(({ side }) => size === 'all' || side === size);
      if (games.length === 0) continue;
      const score = (ours: boolean): number => meanOf(games.flatMap((game) => of(game, 'scores', ours)));
      const cpu = [true, false].map((ours) => msPerTurn(games, ours).toFixed(1));
      rows.push([
        `${players}`,
        `${size}`,
        `${games.length}`,
        resultOf(games),
        (score(true) / score(false)).toFixed(2),
        ...cpu,
      ]);
    }
    if (meanOf(all.map(meanRank)) > (players + 1) / 2) misses.push(`strength with ${players} players`);
  }
  const isQuick = msPerTurn(played, true) <= msPerTurn(played, false) / 3;
  if (!isQuick) misses.push("a third of the opponent's CPU time");
  return { text: table(rows), misses };
}
