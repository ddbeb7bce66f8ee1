import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, test } from './support/app';

async function rename(page: Page, name: string) {
  await page.getByLabel('Plan name').fill(name);
  await page.keyboard.press('Enter');
}

test.use({ ownHost: true });

test('closing the window at once keeps the last edit', async ({ page, app }) => {
  await app.open(fieldPlan());
  await rename(page, 'Last words');
  page = await app.restart();
  await expect(page.getByLabel('Plan name')).toHaveValue('Last words');
});

test('a damaged library offers its backup', async ({ page, app }) => {
  await app.open(fieldPlan());
  await rename(page, 'Precious');
  page = await app.restart(() => writeFileSync(join(app.home, 'nanoframe.db'), 'scribble'));
  await expect(page.getByRole('dialog', { name: 'The library was damaged' })).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: 'Restore the backup' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('option', { name: 'Precious' })).toBeVisible();
});

test('where nothing can be saved, the window says why and the plan can be edited and exported', async ({
  page,
  app,
}) => {
  await app.open(fieldPlan());
  await expect(page.getByLabel('Plan name')).toBeVisible();
  page = await app.restart(() => {
    const path = join(app.home, 'nanoframe.db');
    const bytes = readFileSync(path);
    // The header's user version, which is our format.
    bytes.writeUInt32BE(99, 60);
    writeFileSync(path, bytes);
  });
  await expect(page.getByText(/written by a newer Nanoframe/)).toBeVisible();
  await rename(page, 'Unsaved');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const { bytes } = await app.saved(() => page.getByRole('menuitem', { name: /^Plan file/ }).click());
  expect(JSON.parse(bytes.toString()).name).toBe('Unsaved');
});

test('an error in one panel leaves the rest of the window working', async ({ page, app }) => {
  await app.open(fieldPlan());
  await expect(page.getByLabel('Plan name')).toBeVisible();
  await page.evaluate(() => {
    const get = () => {
      throw new Error('No dates today');
    };
    Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', { get });
  });
  await page.getByRole('tab', { name: 'Library' }).click();
  await expect(page.getByText('Library ran into an error')).toBeVisible();
  await page.getByRole('tab', { name: 'Plan', exact: true }).click();
  await rename(page, 'Still here');
  await expect(page.getByRole('img', { name: 'Saved', exact: true })).toBeVisible();
  expect(app.takeErrors().join()).toContain('No dates today');
  page = await app.restart();
  await expect(page.getByLabel('Plan name')).toHaveValue('Still here');
});
