import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { wholeNumber } from '../src/main/hosts/cli/arguments';
import { compareDropoffs } from './halite/dropoffs';
import { playMatches, reportMatches } from './halite/matches';
import { comparePlayback } from './halite/playback';
import { quoted } from './halite/referee';

/** The parameters were tuned on seeds below this. */
const FRESH_SEED = 2_000_000;
// This file runs from dist/halite. With the referee's time limits off, ours go too, so that games repeat.
const OUR_BOT = `node ${quoted(fileURLToPath(new URL('../../out/main/cli.js', import.meta.url)))} halite bot --turn-ms 600000`;

const program = new Command('bench:halite')
  .description('Measures the Halite bot and engine. Commands run in a scratch folder, so give absolute paths.')
  .argument('<referee>', 'the command of the official engine')
  .argument('<opponents...>', 'the command of each bot to play against')
  .option('--duels <n>', 'two-player games against each', wholeNumber(0), 100)
  .option('--fours <n>', 'four-player games against each, with two copies a side', wholeNumber(0), 40)
  .option('--dropoffs <n>', "games of our dropoff model against each form of the write-up's rules", wholeNumber(0), 100)
  .option('--replays <files...>', 'real games to time both engines on')
  .option('--seed <n>', 'the first seed', wholeNumber(0), FRESH_SEED)
  .option('--bot <command>', 'our bot', OUR_BOT)
  .option('--record <file>', 'keep finished games here, and resume from it')
  .parse();
const [referee, ...opponents] = program.args;
const { duels, fours, dropoffs, replays, seed, bot, record } = program.opts();

function show({ text, misses }: { text: string; misses: string[] }): void {
  console.log(`${text}\n${misses.length > 0 ? `MISSED ${misses.join(', ')}` : 'Met'}\n`);
  if (misses.length > 0) process.exitCode = 1;
}

if (replays) show(await comparePlayback(referee, replays));
if (dropoffs > 0) for (const sendsBuilder of [false, true]) show(compareDropoffs(dropoffs, seed, sendsBuilder));
for (const opponent of duels + fours > 0 ? opponents : []) {
  console.log(`Against ${opponent}`);
  show(reportMatches(await playMatches({ referee, bot, opponent, duels, fours, seed, record })));
}
