import { createWriteStream } from 'node:fs';
import { copyFile, mkdir, rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

export type Download = {
  /** The `electron` package's folder. */
  electron: string;
  /** Where an unfinished download waits for the next start. */
  folder: string;
  /** It is given up when nothing has come for this long. */
  stallSeconds: number;
  signal: AbortSignal;
  /** `total` is 0 where the server does not say. */
  onProgress(bytes: number, total: number): void;
};

const PARTIAL_CONTENT = 206;
const RANGE_NOT_SATISFIABLE = 416;

/** Fetches what `part` still lacks. */
async function resume(url: string, part: string, { stallSeconds, signal: quit, onProgress }: Download): Promise<void> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error(`nothing came for ${stallSeconds} s`)), stallSeconds * 1000);
  const signal = AbortSignal.any([quit, stalled.signal]);
  try {
    const { size } = await stat(part).catch(() => ({ size: 0 }));
    const response = await fetch(url, { signal, headers: size > 0 ? { Range: `bytes=${size}-` } : {} });
    if (response.status === RANGE_NOT_SATISFIABLE) return;
    const { ok, status, body, headers } = response;
    if (!ok || !body) throw new Error(`${new URL(url).host} answered ${status}`);
    let bytes = status === PARTIAL_CONTENT ? size : 0;
    const total = headers.has('content-length') ? bytes + Number(headers.get('content-length')) : 0;
    async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
      for await (const chunk of chunks) {
        timer.refresh();
        bytes += chunk.length;
        onProgress(bytes, total);
        yield chunk;
      }
    }
    await mkdir(dirname(part), { recursive: true, mode: 0o700 });
    await pipeline(counted(body), createWriteStream(part, { flags: bytes > 0 ? 'a' : 'w' }));
  } finally {
    clearTimeout(timer);
  }
}

/** Puts Electron's archive where its installer finds it. Electron's own library picks the mirror and checks the sum. */
export async function downloadElectron(download: Download): Promise<void> {
  const load = createRequire(join(download.electron, 'install.js'));
  const { env } = process;
  await load('@electron/get').downloadArtifact({
    artifactName: 'electron',
    version: load('./package.json').version,
    checksums: env.electron_use_remote_checksums ? undefined : load('./checksums.json'),
    cacheRoot: env.electron_config_cache,
    ...electronBuild(),
    downloader: {
      async download(url: string, target: string): Promise<void> {
        const part = join(download.folder, basename(target));
        await resume(url, part, download);
        await copyFile(part, target);
        // Also if its sum turns out wrong, so that the next start begins afresh.
        await rm(download.folder, { recursive: true, force: true });
      },
    },
  });
}

/** By the variables that Electron's installer reads. */
export function electronBuild(): { platform: string; arch: string } {
  const { env } = process;
  return {
    platform: env.ELECTRON_INSTALL_PLATFORM || env.npm_config_platform || process.platform,
    arch: env.ELECTRON_INSTALL_ARCH || env.npm_config_arch || process.arch,
  };
}
