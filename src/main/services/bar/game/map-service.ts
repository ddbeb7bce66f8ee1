import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../../../shared/errors';
import { checkSize, GAME_LIMITS } from '../../../formats/bar/game-limits';
import { naming } from '../../core/files';

const GAME_SERVICE = 'https://files-cdn.beyondallreason.dev/find';
const LONGEST_REPLY = 1e6;
/** A line may be as slow as it likes, but not silent for longer than this. */
const PATIENCE_MS = 30_000;

/** The variable is that of the game's own downloader. Undefined where it says `off`. */
export function serviceAddress(): URL | undefined {
  const address = process.env.PRD_HTTP_SEARCH_URL || GAME_SERVICE;
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}

const offerSchema = z.object({
  springname: z.string(),
  filename: z.string().regex(/\.sd[7z]$/i),
  md5: z.string().regex(/^[0-9a-f]{32}$/i),
  size: z.number().int().positive(),
  mirrors: z.array(z.string()).max(20),
});
type Offer = z.infer<typeof offerSchema>;

export type Watch = { signal: AbortSignal; onProgress(fraction: number): void; patienceMs?: number };

const failed = (message: string): UserError => new UserError('download-failed', message);

/** The body of the reply, piece by piece. Every failure of the line is a `UserError`. */
async function* bodyOf(address: URL, most: number, watch: Watch): AsyncIterable<Uint8Array> {
  const { signal, patienceMs = PATIENCE_MS } = watch;
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const silence = setTimeout(hangUp, patienceMs);
  signal.addEventListener('abort', hangUp);
  try {
    signal.throwIfAborted();
    const { ok, status, body } = await fetch(address, { signal: connection.signal });
    if (status === 404) throw new UserError('not-found', `${address.host} does not have it.`);
    if (!ok || !body) throw failed(`${address.host} answered with error ${status}. Try again later.`);
    let received = 0;
    for await (const piece of body) {
      silence.refresh();
      received += piece.length;
      if (received > most) throw failed(`${address.host} sent more than it should.`);
      yield piece;
    }
  } catch (error) {
    if (signal.aborted) throw new UserError('cancelled', 'The download was cancelled.');
    if (error instanceof UserError) throw error;
    if (connection.signal.aborted) throw failed(`${address.host} has stopped answering. Try again later.`);
    throw failed(`${address.host} could not be reached, or the connection broke. Check that you are online.`);
  } finally {
    clearTimeout(silence);
    signal.removeEventListener('abort', hangUp);
    hangUp();
  }
}

async function findOffer(service: URL, springName: string, watch: Watch): Promise<Offer> {
  const query = new URL(`?category=map&springname=${encodeURIComponent(springName)}`, service);
  const pieces: Uint8Array[] = [];
  for await (const piece of bodyOf(query, LONGEST_REPLY, watch)) pieces.push(piece);
  let offers: Offer[];
  try {
    offers = z.array(offerSchema).parse(JSON.parse(Buffer.concat(pieces).toString()));
  } catch {
    throw failed(`The answer of ${service.host} cannot be read. Try again later.`);
  }
  const offer = offers.find(({ springname }) => springname.toLowerCase() === springName.toLowerCase());
  if (!offer) throw new UserError('not-found', `${service.host} does not have it.`);
  checkSize('Its archive', offer.size, GAME_LIMITS.archive);
  return offer;
}

async function saveFrom(mirror: URL, { size, md5 }: Offer, path: string, watch: Watch): Promise<void> {
  const file = await open(path, 'w');
  try {
    const checksum = createHash('md5');
    let received = 0;
    for await (const piece of bodyOf(mirror, size, watch)) {
      await file.appendFile(piece);
      checksum.update(piece);
      received += piece.length;
      watch.onProgress(received / size);
    }
    if (checksum.digest('hex') !== md5.toLowerCase()) {
      throw failed(`The file from ${mirror.host} does not match its checksum, and was thrown away. Try again.`);
    }
  } finally {
    await file.close();
  }
}

/** Asks the service for the map as the game's lobby does, and tries its mirrors in turn. Returns the checked file. */
export async function downloadMap(service: URL, springName: string, folder: string, watch: Watch): Promise<string> {
  const offer = await findOffer(service, springName, watch);
  const path = join(folder, offer.filename.replace(/[^\w.-]/g, '_').slice(-100));
  const mirrors = offer.mirrors.filter((mirror) => URL.canParse(mirror)).map((mirror) => new URL(mirror));
  let failure = failed(`${service.host} names no place to get it from.`);
  for (const mirror of mirrors.filter(({ protocol }) => protocol === 'https:' || protocol === service.protocol)) {
    try {
      await saveFrom(mirror, offer, path, watch);
      return path;
    } catch (error) {
      // A fault of the disk is no reason to try another mirror.
      if (!(error instanceof UserError)) return naming(path, () => Promise.reject(error));
      if (error.code === 'cancelled') throw error;
      failure = error;
    }
  }
  throw failure;
}
