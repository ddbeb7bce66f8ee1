import { Bot } from '../../src/main/engine/halite/bot/bot';
import { Game } from '../../src/main/engine/halite/game';
import { generateMap } from '../../src/main/engine/halite/map-generator';
import { MAP_SIZES } from '../../src/shared/halite/constants';
import { winsText } from './matches';
import { rulesOfThumb } from './rule-of-thumb-dropoffs';

/**
 * Plays our bot against itself with the write-up's dropoff rules in place of our model. The write-up sends no builder
 * ahead; with `sendsBuilder` the rules do as we do, so that only the choice of sites and times differs.
 */
export function compareDropoffs(
  games: number,
  firstSeed: number,
  sendsBuilder: boolean,
): { text: string; misses: string[] } {
  const model = { score: 0, dropoffs: 0, wins: 0 };
  const rules = { ...model };
  for (let index = 0; index < games; index++) {
    const seed = firstSeed + index;
    const side = MAP_SIZES[index % MAP_SIZES.length];
    const game = new Game(generateMap({ seed, width: side, height: side, players: 2 }), seed);
    const sides = index % 2 === 0 ? [model, rules] : [rules, model];
    const bots = sides.map((totals, seat) =>
      totals === rules
        ? new Bot(game, seat, sendsBuilder ? {} : { dropoffHaste: 0 }, rulesOfThumb)
        : new Bot(game, seat),
    );
    while (!game.over) game.play(bots.map((bot) => bot.play(game)));
    const standings = game.standings();
    const [own, other] = [model, rules].map((totals) => standings[sides.indexOf(totals)].score);
    console.error(`Seed ${seed}, size ${side}: ${own} to ${other}`);
    for (const [seat, { rank, score }] of standings.entries()) {
      sides[seat].score += score;
      sides[seat].dropoffs += game.players[seat].dropoffs.length;
      if (rank === 1) sides[seat].wins++;
    }
  }
  const text =
    `In ${games} games against the rules of thumb${sendsBuilder ? ' with a builder sent ahead' : ''}, ` +
    `the dropoff model ${winsText(model.wins, games)}, ` +
    `with ${(model.score / rules.score).toFixed(2)} times the score and ` +
    `${(model.dropoffs / games).toFixed(1)} dropoffs a game to ${(rules.dropoffs / games).toFixed(1)}.`;
  return { text, misses: model.wins > rules.wins ? [] : ['the dropoff model'] };
}
