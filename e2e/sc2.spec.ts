import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, showGame, test } from './support/app';

const openWorkspace = (page: Page) => showGame(page, 'StarCraft II');
const verdict = (page: Page) => page.getByRole('region', { name: 'Build list' }).getByRole('status');
const items = (page: Page) => page.getByRole('list', { name: 'Items' }).getByRole('listitem');

async function add(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('button', { name: `Add ${name}`, exact: true }).click();
}

test('a list built by clicks is judged live, repaired by keyboard and kept over a restart', async ({ page, app }) => {
  await app.open(fieldPlan());
  await openWorkspace(page);
  await expect(page.getByText('An empty list')).toBeVisible();
  await add(page, 'SCV');
  await expect(verdict(page)).toHaveText('Valid, finished at 0:18 (18 s)');
  await add(page, 'Barracks', 'Supply Depot', 'Marine');
  await expect(verdict(page)).toHaveText('Invalid at line 2: Barracks needs a finished SupplyDepot.');
  await expectAccessible(page);

  await items(page).nth(1).getByRole('button').first().press('Alt+ArrowDown');
  await expect(verdict(page)).toContainText('Valid');
  await expect(page.getByRole('region', { name: 'Producers' })).toContainText('Barracks 1');
  for (const name of ['Minerals', 'Gas', 'Supply']) await expect(page.getByRole('figure', { name })).toBeVisible();
  await page.keyboard.press('Delete');
  await expect(verdict(page)).toContainText('Invalid at line 3: Marine');
  await items(page).first().getByRole('button').first().press('Delete');
  await expect(verdict(page)).toContainText('Invalid at line 2: Marine');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(items(page)).toHaveText([/SCV/, /Supply Depot/, /Barracks/, /Marine/]);

  await page.getByLabel('List name').fill('One <b>Marine</b>');
  await page.getByLabel('List name').press('Enter');
  await expect(page.getByRole('img', { name: 'Saved', exact: true })).toBeVisible();
  const restarted = await app.restart();
  await openWorkspace(restarted);
  await expect(restarted.getByLabel('List name')).toHaveValue('One <b>Marine</b>');
  await expect(items(restarted)).toHaveCount(4);

  await restarted.getByRole('button', { name: 'Zerg', exact: true }).click();
  await expect(restarted.getByText('An empty list')).toBeVisible();
  await restarted.getByRole('button', { name: 'Terran', exact: true }).click();
  await expect(items(restarted)).toHaveCount(4);
  await restarted.getByRole('button', { name: 'Zerg', exact: true }).click();
  await restarted.getByRole('tab', { name: 'Library' }).click();
  await expect(restarted.locator('.library-thumbnail').first().locator('rect[fill]')).toHaveCount(4);
  await restarted.getByText('One <b>Marine</b>').first().dblclick();
  await expect(items(restarted)).toHaveCount(4);
});

test('a list pasted anywhere is added to the open one', async ({ page, app }) => {
  await app.open(fieldPlan());
  await openWorkspace(page);
  await expect(page.getByText('An empty list')).toBeVisible();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'drone\r\nspawning_pool\r\nzergling');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(items(page)).toHaveText([/Drone/, /Spawning Pool.*minerals/, /Zergling.*tech/]);
});

test('typed text and files set the race, and the log can be saved', async ({ page, app }) => {
  await app.open(fieldPlan());
  await openWorkspace(page);
  await page.getByRole('button', { name: 'Text', exact: true }).click();
  await page.getByLabel('One name a line').fill('probe\n');
  await expect(page.getByRole('button', { name: 'Protoss' })).toHaveAttribute('aria-pressed', 'true');
  await expect(verdict(page)).toContainText('(13 s)');
  await page.getByLabel('Abilities').uncheck();
  await expect(verdict(page)).toContainText('(18 s)');

  const file = join(app.home, 'Pool first.txt');
  writeFileSync(file, '\ufeffSpawningPool\r\nQueen\r\n\r\nZergling\r\n');
  await page.getByRole('button', { name: 'File' }).click();
  await app.pick(file, () => page.getByRole('menuitem', { name: 'Open a list file' }).click());
  await expect(page.getByLabel('List name')).toHaveValue('Pool first');
  await page.getByRole('button', { name: 'File' }).click();
  const { name, bytes } = await app.saved(() => page.getByRole('menuitem', { name: 'Save the log' }).click());
  expect(name).toBe('Pool first.json');
  expect(JSON.parse(Buffer.from(bytes).toString())).toMatchObject({ game: 'Zerg', buildlistValid: '1' });
});

test('a found list keeps its time when opened, and is compared with the one before', async ({ page, app }) => {
  await app.open(fieldPlan());
  await openWorkspace(page);
  await page.getByRole('button', { name: 'Protoss' }).click();
  await add(page, 'Probe', 'Pylon', 'Gateway', 'Assimilator', 'Cybernetics Core', 'Stargate', 'Void Ray');
  await page.getByRole('tab', { name: 'Find a list' }).click();
  await page.getByLabel('Goal').selectOption('push');
  await page.getByLabel('Unit', { exact: true }).selectOption('VoidRay');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByText('1 Void Ray in 228 s, proved best.')).toBeVisible({ timeout: 30_000 });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Open as a new list' }).click();
  await expect(verdict(page)).toHaveText('Valid, finished at 3:48 (228 s)');

  await page.getByRole('tab', { name: 'Side by side' }).click();
  await expect(page.getByRole('columnheader')).toHaveText([/1 Void Ray by 3:48/, /Protoss list/]);
  await expect(page.getByRole('row', { name: /^Finished/ })).toContainText(/3:48.*\+0:\d\d/);
  await expectAccessible(page);
});

test('stopping a search keeps its best list', async ({ page, app }) => {
  await app.open(fieldPlan());
  await openWorkspace(page);
  await page.getByRole('button', { name: 'Find a list for me' }).click();
  await page.getByLabel('Search (s)').fill('600');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByText(/^[1-9][\d,]* lists tried/)).toBeVisible({ timeout: 30_000 });
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByText(/^\d+ Marine by second 360\.$/)).toBeVisible();
  await page.getByRole('button', { name: 'Open as a new list' }).click();
  await expect(verdict(page)).toContainText('Valid');
});
