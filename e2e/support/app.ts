import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import type { Plan } from '../../src/shared/bar/plan';
import { Host, type Run, runInBrowser, runInElectron } from './hosts';
import { addPlan, emptyLibrary } from './library';

export { expect };

export type App = Omit<Run, 'load' | 'quit'> & {
  /** The scratch data folder. */
  home: string;
  /** Starts the window on this plan, or else on a new library's first example, which takes longer to draw. */
  open(plan?: Plan): Promise<void>;
  /** The console errors so far, which then no longer fail the test. */
  takeErrors(): string[];
  /** Quits, runs `meanwhile`, and starts again on the same data. Returns the new window. */
  restart(meanwhile?: () => unknown): Promise<Page>;
};

type Options = {
  /**
   * Starting a host costs as much as most specs, so they take turns on one, each with an emptied library. This is for
   * those that need a true first launch, or leave what a host remembers: terrain, unit figures, a damaged library.
   */
  ownHost: boolean;
};

/** The built app on a scratch data folder. Any console error fails the test. */
export const test = base.extend<Options & { app: App }, { sharedHost: Host }>({
  ownHost: [false, { option: true }],
  sharedHost: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = new Host();
      await use(host);
      await host.discard();
    },
    { scope: 'worker' },
  ],
  app: async ({ context, sharedHost, ownHost }, use, { project }) => {
    const isElectron = project.name === 'electron';
    const host = ownHost || isElectron ? new Host() : sharedHost;
    if (host === sharedHost) await emptyLibrary(host.home);
    const errors: string[] = [];
    function watch(watched: BrowserContext) {
      watched.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      watched.on('weberror', (error) => errors.push(String(error.error().stack)));
    }
    watch(context);
    const start = () => (isElectron ? runInElectron(host.home, watch) : runInBrowser(host, context));
    let run = await start();
    await use({
      home: host.home,
      get page() {
        return run.page;
      },
      async open(plan) {
        if (plan) await addPlan(host.home, plan);
        await run.load();
        await run.page.getByLabel('Plan name').waitFor();
      },
      takeErrors: () => errors.splice(0),
      pick: (path, action) => run.pick(path, action),
      saved: (action) => run.saved(action),
      async restart(meanwhile) {
        await run.quit();
        await host.stop();
        await meanwhile?.();
        run = await start();
        await run.load();
        return run.page;
      },
    });
    await run.quit();
    if (host !== sharedHost) await host.discard();
    expect(errors, 'console errors').toEqual([]);
  },
  page: ({ app }, use) => use(app.page),
});

export async function expectAccessible(page: Page) {
  // The legacy mode opens no second page, which Electron would refuse.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`)).toEqual([]);
}

export async function showGame(page: Page, name: string) {
  await page.getByRole('button', { name: 'Game', exact: true }).click();
  await page.getByRole('menuitem', { name }).click();
  await expect(page.getByRole('menu')).toBeHidden();
}
