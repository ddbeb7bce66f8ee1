import type { Command } from 'commander';
import { MAP_SIZES } from '../../../../shared/halite/constants';
import { listParameters } from '../../../services/halite/parameters';
import { JSON_FLAG, type JsonOption } from '../arguments';
import { print, table } from '../output';
import { evenSide, playerCount } from './options';

function printParameters(options: { players: number; size: number } & JsonOption): void {
  const { players, size } = options;
  const parameters = listParameters(players, size);
  const rows = parameters.map(({ name, value, min, max, about }) => [name, `${value}`, `${min} to ${max}`, about]);
  print(options, { players, size, parameters }, () => table([['Parameter', 'Value', 'Range', 'Meaning'], ...rows]));
}

export function addParametersCommand(halite: Command): void {
  halite
    .command('parameters')
    .description("list our bot's parameters, with their values in one kind of game")
    .option('--players <n>', '2 or 4', playerCount, 2)
    .option('--size <n>', "the map's size", evenSide, MAP_SIZES[0])
    .option(...JSON_FLAG)
    .action(printParameters);
}
