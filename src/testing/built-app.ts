import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { packagePath } from '../main/package-root';

const CLI = packagePath('out/main/cli.js');

/** Runs the built command line. `npm test` builds it first. */
export function runCli(args: string[], home: string) {
  const options = { env: { ...process.env, NANOFRAME_HOME: home }, maxBuffer: 2 ** 28 };
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, [CLI, ...args], options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}

/** Starts the built browser host, without opening a browser. */
export async function startHost(home: string) {
  const child = spawn(process.execPath, [CLI], {
    env: { ...process.env, NANOFRAME_HOME: home, NANOFRAME_HOST: 'browser', BROWSER: 'none' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    await exited;
  };
  return { url: await addressOf(child.stdout), stop };
}

export async function addressOf(output: Readable) {
  for await (const line of createInterface(output)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return url;
  }
  throw new Error('The app ended without printing its address. Has `npm run build` been run?');
}
