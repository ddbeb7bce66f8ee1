import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

export default defineConfig({
  ...base,
  workers: 1,
  testDir: '.',
  testMatch: 'editing.ts',
  timeout: 600_000,
  projects: base.projects?.filter(({ name }) => name !== 'canvas').map(({ name }) => ({ name })),
});
