import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type BrowserContext, expect, type Page } from '@playwright/test';
import { electronFolder, installedBinary } from '../../src/main/hosts/launcher/desktop-process';
import { packagePath } from '../../src/main/package-root';
import { startHost } from '../../src/testing/built-app';

type Action = () => Promise<unknown>;

/** One run of the built app, in either host. */
export type Run = {
  page: Page;
  /** Starts the page afresh. */
  load(): Promise<unknown>;
  /** Closes the window as a user would. Electron ends with it, and the browser host does not. */
  quit(): Promise<void>;
  /** Runs `action` and answers the file chooser that it opens. */
  pick(path: string, action: Action): Promise<void>;
  /** Runs `action` and returns the file that it saves. */
  saved(action: Action): Promise<{ name: string; bytes: Buffer }>;
};

const REACTION_MS = 500;

export const electronBinary = installedBinary(electronFolder());

/** A scratch data folder, and the browser host on it from when its address is first asked for. */
export class Host {
  readonly home = mkdtempSync(join(tmpdir(), 'nanoframe-e2e-'));
  private running?: ReturnType<typeof startHost>;

  async url() {
    this.running ??= startHost(this.home);
    return (await this.running).url;
  }

  async stop() {
    await (await this.running)?.stop();
    this.running = undefined;
  }

  async discard() {
    await this.stop();
    rmSync(this.home, { recursive: true, force: true });
  }
}

export async function runInBrowser(host: Host, context: BrowserContext): Promise<Run> {
  const page = await context.newPage();
  return {
    page,
    load: async () => page.goto(await host.url()),
    async quit() {
      if (page.isClosed()) return;
      // The last save travels while the browser's question stands, and nobody answers that at once.
      page.on('dialog', (dialog) => sleep(REACTION_MS).then(() => dialog.accept().catch(() => {})));
      await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    },
    async pick(path, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(path);
    },
    async saved(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
  };
}

/** Playwright cannot work native dialogs, so they are answered from inside the main process. */
export async function runInElectron(home: string, watch: (context: BrowserContext) => void): Promise<Run> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const electron = await _electron.launch({
    executablePath: electronBinary,
    args: ['--enable-unsafe-swiftshader', packagePath('.')],
    env: { ...env, NANOFRAME_HOME: home },
  });
  watch(electron.context());
  const page = await electron.firstWindow();
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.getByLabel('Plan name').waitFor();
  return {
    page,
    load: () => page.reload(),
    async quit() {
      const closed = electron.waitForEvent('close');
      await electron.evaluate(({ BrowserWindow, dialog }) => {
        dialog.showMessageBox = async () => ({ response: 1, checkboxChecked: false });
        BrowserWindow.getAllWindows()[0].close();
      });
      await closed;
    },
    async pick(path, action) {
      await electron.evaluate(({ dialog }, picked) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] });
      }, path);
      await action();
    },
    async saved(action) {
      const target = join(home, `saved-${Date.now()}`);
      await electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async (_window: unknown, options?: { defaultPath?: string }) => {
          process.env.SAVED_AS = options?.defaultPath;
          return { canceled: false, filePath };
        };
      }, target);
      await action();
      await expect(() => expect(readFileSync(target).length).toBeGreaterThan(0)).toPass();
      return { name: basename(await electron.evaluate(() => process.env.SAVED_AS ?? '')), bytes: readFileSync(target) };
    },
  };
}
