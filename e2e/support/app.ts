import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { startHost } from '../../src/testing/built-app';

export { expect };

export type App = {
  /** The same as the `page` fixture until a restart. */
  page: Page;
  /** The scratch data folder. */
  home: string;
  /** Closes the window, ends the process and starts both again on the same data. Returns the new window. */
  restart(): Promise<Page>;
  /** Runs `action` and answers the file chooser that it opens. */
  pick(path: string, action: () => Promise<unknown>): Promise<void>;
  /** Runs `action` and returns the file that it saves. */
  saved(action: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }>;
};

/** The built app on a scratch data folder. Any console error fails the test. */
export const test = base.extend<{ app: App }>({
  app: async ({ context }, use) => {
    const home = mkdtempSync(join(tmpdir(), 'nanoframe-e2e-'));
    const errors: string[] = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (error) => errors.push(String(error.error().stack)));
    let host = await startHost(home);
    const open = async () => {
      const page = await context.newPage();
      await page.goto(host.url);
      return page;
    };
    const app: App = {
      page: await open(),
      home,
      async restart() {
        await app.page.goto('about:blank');
        await app.page.close();
        await host.stop();
        host = await startHost(home);
        app.page = await open();
        return app.page;
      },
      async pick(path, action) {
        const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), action()]);
        await chooser.setFiles(path);
      },
      async saved(action) {
        const [download] = await Promise.all([app.page.waitForEvent('download'), action()]);
        return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
      },
    };
    await use(app);
    await app.page.close();
    await host.stop();
    rmSync(home, { recursive: true, force: true });
    expect(errors, 'console errors').toEqual([]);
  },
  page: ({ app }, use) => use(app.page),
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`)).toEqual([]);
}
