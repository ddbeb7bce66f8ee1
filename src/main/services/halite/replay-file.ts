import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { FlogEntry } from '../../../shared/halite/flog';
import type { Replay } from '../../../shared/halite/game';
import { MAX_FLOG_BYTES, MAX_REPLAY_BYTES } from '../../../shared/halite/limits';
import { parseFlog } from '../../formats/halite/flog';
import { parseReplay } from '../../formats/halite/read-replay';
import { tooLarge } from '../../formats/json';
import { naming, readTextFile } from '../core/files';

export function readReplayFile(path: string): Promise<Replay> {
  return naming(path, async () => {
    const bytes = await buffer(createReadStream(path, { end: MAX_REPLAY_BYTES, highWaterMark: 2 ** 20 }));
    if (bytes.length > MAX_REPLAY_BYTES) throw tooLarge('The replay', MAX_REPLAY_BYTES);
    return parseReplay(bytes);
  });
}

export async function readFlogFile(path: string): Promise<FlogEntry[]> {
  const text = await readTextFile(path, MAX_FLOG_BYTES);
  return naming(path, () => parseFlog(text));
}
