import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAP_TYPES, MAX_SEED, MOST_TURNS } from '../../../../shared/halite/constants';
import { BUILT_IN } from '../../../../shared/halite/match';
import { oneOf, wholeNumber } from '../arguments';

export const BOT_HELP = `a command, or ${BUILT_IN}[:name=value,...] for our bot in process`;

export const listOf =
  <Item>(parse: (text: string) => Item) =>
  (text: string): Item[] => {
    const items = text.split(/[\s,;]+/).filter(Boolean);
    if (items.length === 0) throw new InvalidArgumentError('Give one or more, with commas between them.');
    return [...new Set(items.map(parse))];
  };

export function playerCount(text: string): number {
  if (text === '2' || text === '4') return Number(text);
  throw new InvalidArgumentError('A game has 2 or 4 players.');
}

export function evenSide(text: string): number {
  const side = wholeNumber(8, 128)(text);
  if (side % 2 === 0) return side;
  throw new InvalidArgumentError('Give even sizes, as maps are mirrored.');
}

export const seedOption = (about: string): Option =>
  new Option('-s, --seed <n>', about).argParser(wholeNumber(0, MAX_SEED));

export function withMap(command: Command, players: number): Command {
  return command
    .addOption(seedOption("the map's seed (default: any)"))
    .option('--width <n>', "the map's width (default: by the seed)", wholeNumber(1))
    .option('--height <n>', "the map's height (default: by the seed)", wholeNumber(1))
    .option('-n, --players <n>', 'make the map for this many players', wholeNumber(1, 16), players)
    .option('-m, --map-type <type>', `${MAP_TYPES.join(', ')} (default: fractal)`, oneOf(MAP_TYPES));
}

export function withLimits(command: Command): Command {
  return command
    .option('--turn-limit <n>', 'the length of a game', wholeNumber(1, MOST_TURNS))
    .option('--no-timeout', 'give bots all the time that they take');
}

export function withFormats(command: Command): Command {
  return withLimits(command)
    .option('--sizes <list>', 'map sizes, played in turn (default: 32,40,48,56,64)', listOf(evenSide))
    .option('--players <list>', '2, 4 or 2,4 (default: 2)', listOf(playerCount))
    .option('--jobs <n>', 'games at a time (default: one for each core)', wholeNumber(1, 256));
}
