import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import open from 'open';
import { UserError } from '../../../shared/errors';
import { packagePath } from '../../package-root';
import type { Context } from '../../services/core/context';
import { interruption, showProgress } from '../cli/output';
import { electronFolder, installedBinary, runDesktop, unavailable, unpackElectron } from './desktop-process';
import { downloadElectron } from './electron-download';

/** A download that takes longer goes on while the app runs in the browser. */
const WAIT_SECONDS = 8;
const STALL_SECONDS = 60;
const START_SECONDS = 60;

function say(line: string): void {
  showProgress('');
  console.log(line);
}

async function runInBrowser(context: Context, signal: AbortSignal): Promise<void> {
  const [{ startBrowserHost }, { startUpkeep }] = await Promise.all([
    import('../browser/server'),
    import('../../services/app/upkeep'),
  ]);
  const stopUpkeep = startUpkeep(context);
  const host = await startBrowserHost(context, packagePath('out/renderer'));
  say(`Nanoframe is at ${host.url}`);
  say('Press Ctrl+C to quit.');
  // Without a browser to open, the printed address still serves.
  if (process.env.BROWSER !== 'none') await open(host.oneTimeUrl).catch(() => {});
  if (!signal.aborted) await once(signal, 'abort');
  await host.close();
  await stopUpkeep();
}

/** A terminal gets one line that changes, and a log gets a line now and then. */
function progressReporter(): (bytes: number, total: number) => void {
  const { isTTY } = process.stderr;
  let shownAt = performance.now();
  return (bytes, total) => {
    if (performance.now() - shownAt < (isTTY ? 200 : 3000)) return;
    shownAt = performance.now();
    const share = total > 0 ? ` of ${(total / 1e6).toFixed(1)} MB (${Math.floor((100 * bytes) / total)}%)` : ' MB';
    (isTTY ? showProgress : say)(`Getting Electron: ${(bytes / 1e6).toFixed(1)}${share}`);
  };
}

/** Electron's binary, or undefined while it is still on its way. */
async function getElectron(home: string, signal: AbortSignal): Promise<string | undefined> {
  const electron = electronFolder();
  const installed = installedBinary(electron);
  if (installed) return installed;
  say('Getting Electron, once only…');
  const folder = join(home, 'download');
  const downloaded = downloadElectron({
    electron,
    folder,
    stallSeconds: STALL_SECONDS,
    signal,
    onProgress: progressReporter(),
  }).catch((error) => {
    throw unavailable(`Electron could not be downloaded (${error.cause?.message || error.message})`);
  });
  const isSlow = await Promise.race([downloaded, sleep(WAIT_SECONDS * 1000, true, { ref: false })]);
  if (!isSlow) return unpackElectron(electron);
  void downloaded
    .then(() => unpackElectron(electron))
    .then(
      () => say('Electron has arrived. From the next start, Nanoframe opens in a window of its own.'),
      (error) => signal.aborted || say(`${error.message}. The next start carries on from here.`),
    );
  return undefined;
}

/** Opens the app: in Electron if that can be had and started, otherwise in the browser. */
export async function launch(context: Context): Promise<void> {
  const signal = interruption();
  if (process.env.NANOFRAME_HOST === 'browser') return runInBrowser(context, signal);
  try {
    const binary = await getElectron(context.home, signal);
    showProgress('');
    if (signal.aborted) return;
    if (binary) return await runDesktop({ binary, app: packagePath('.'), startSeconds: START_SECONDS, signal });
    say('Opening in the browser meanwhile.');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (signal.aborted) return;
    say(`Opening in the browser instead: ${error.message}.`);
  }
  await runInBrowser(context, signal);
}
