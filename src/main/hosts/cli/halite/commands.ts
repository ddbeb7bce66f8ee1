import type { Command } from 'commander';
import type { Context } from '../../../services/core/context';
import { addBotCommand } from './bot';
import { addInspectCommands } from './inspect';
import { addMatchCommands } from './match';
import { addParametersCommand } from './parameters';
import { addPlayCommand } from './play';
import { addTuneCommand } from './tune';

export function register(program: Command, context: Context): void {
  const halite = program.command('halite').description('play, watch and tune Halite III');
  addBotCommand(halite);
  addParametersCommand(halite);
  addPlayCommand(halite);
  addInspectCommands(halite, context);
  addMatchCommands(halite, context);
  addTuneCommand(halite, context);
}
