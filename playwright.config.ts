import { defineConfig } from '@playwright/test';
import { findBrowser } from './e2e/support/find-browser';
import { electronBinary } from './e2e/support/hosts';

// No spec may reach for the game's own map service.
process.env.PRD_HTTP_SEARCH_URL = 'off';

const launchOptions = (flag: string) => ({ executablePath: findBrowser(), args: [flag] });

export default defineConfig({
  testDir: 'e2e',
  // Electron's windows would take the focus from each other.
  workers: electronBinary ? 1 : 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    // Without a GPU a WebGL frame costs ten times one of the 2D canvas that the app falls back to. So only the specs
    // about the picture have WebGL.
    { name: 'webgl', grep: /@webgl/ },
    { name: 'canvas', grepInvert: /@webgl/, use: { launchOptions: launchOptions('--disable-webgl') } },
    ...(electronBinary ? [{ name: 'electron' }] : []),
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-write'],
    actionTimeout: 30_000,
    launchOptions: launchOptions('--enable-unsafe-swiftshader'),
  },
});
