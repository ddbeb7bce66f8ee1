import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/app';

async function showLibrary(page: Page) {
  await page.getByRole('tab', { name: 'Library' }).click();
  const details = page.getByRole('complementary', { name: 'Selected plan' });
  await expect(details).toBeVisible();
  async function type(label: string, text: string) {
    await details.getByLabel(label, { exact: true }).fill(text);
    await details.getByLabel(label, { exact: true }).blur();
  }
  return { cards: page.getByRole('listbox', { name: 'Plans' }).getByRole('option'), details, type };
}

test('the examples are there, drawn, and open by keyboard', async ({ page, app }) => {
  await app.open();
  const { cards, details } = await showLibrary(page);
  expect(await cards.count()).toBeGreaterThanOrEqual(6);
  await expect(cards.first()).toContainText('open');
  await expect(cards.first().locator('svg rect[fill]').first()).toBeVisible();
  await expectAccessible(page);

  await cards.first().focus();
  await page.keyboard.press('ArrowRight');
  await expect(cards.nth(1)).toHaveAttribute('aria-selected', 'true');
  const name = await details.getByLabel('Name').inputValue();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Plan name')).toHaveValue(name);
});

test('names, tags and notes stay text, are found, and outlast a restart', async ({ page, app }) => {
  await app.open();
  const name = '=1+1 <img src=x onerror=alert(1)> "quoted"';
  const { cards, type } = await showLibrary(page);
  await type('Name', name);
  await type('Tags', 'ladder, <b>bold</b>');
  await type('Notes', 'Weak to <i>early</i> Tick raids');
  await expect(cards.first()).toContainText('<b>bold</b>');

  page = await app.restart();
  await expect(page.getByLabel('Plan name')).toHaveValue(name);
  const after = await showLibrary(page);
  await page.getByLabel('Search the library').fill('RAIDS ladder');
  await expect(after.cards).toHaveCount(1);
  await expect(after.cards).toContainText(name);
  await expect(after.cards.locator('img, b')).toHaveCount(0);
  await page.getByLabel('Search the library').fill('no such words');
  await page.getByRole('button', { name: 'Show all plans' }).click();
  await expect(after.cards.nth(1)).toBeVisible();
  await page.getByRole('button', { name: 'ladder' }).click();
  await expect(after.cards).toHaveCount(1);
});

test('duplicate, delete, undo, and bring back later', async ({ page, app }) => {
  await app.open();
  const { cards, details } = await showLibrary(page);
  const copy = cards.filter({ hasText: '(copy)' });
  await details.getByRole('button', { name: 'Duplicate' }).click();
  await copy.press('Delete');
  await expect(copy).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect(copy).toHaveAttribute('aria-selected', 'true');

  await details.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Recently deleted' }).click();
  await expect(cards).toHaveCount(1);
  await details.getByRole('button', { name: 'Bring back' }).click();
  await page.getByRole('button', { name: 'All plans' }).click();
  await expect(copy).toHaveCount(1);
});

test('an earlier version is restored, and the one it replaces kept', async ({ page, app }) => {
  await app.open();
  const { details, type } = await showLibrary(page);
  const versions = details.getByRole('region', { name: 'Earlier versions' }).getByRole('listitem');
  await type('Name', 'Edited');
  await expect(versions).toHaveCount(1);
  await versions.getByRole('button', { name: 'Restore' }).click();
  await expect(versions).toHaveCount(2);
});

test('the library goes to one file and comes back', async ({ page, app }) => {
  await app.open();
  const { cards, details, type } = await showLibrary(page);
  await type('Name', 'Keep me');
  const kept = cards.filter({ hasText: 'Keep me' });
  await expect(kept).toHaveCount(1);
  const { name, bytes } = await app.saved(() => page.getByRole('button', { name: 'Export library' }).click());
  expect(name).toMatch(/\.nanolib$/);
  await details.getByRole('button', { name: 'Delete' }).click();
  await expect(kept).toHaveCount(0);

  writeFileSync(join(app.home, name), bytes);
  await app.pick(join(app.home, name), () => page.getByRole('button', { name: 'Import library' }).click());
  await expect(page.getByText('Added 1 plan.')).toBeVisible();
  await expect(kept).toHaveCount(1);
});

test('a new plan is started from the library', async ({ page, app }) => {
  await app.open();
  await showLibrary(page);
  await page.getByRole('button', { name: 'New plan' }).click();
  await page.getByRole('button', { name: 'Create plan' }).click();
  await expect(page.getByText('No orders yet')).toBeVisible();
});

test('a plan is compared with the open one', async ({ page, app }) => {
  await app.open();
  const { cards, details } = await showLibrary(page);
  await cards.nth(2).click();
  const name = await details.getByLabel('Name').inputValue();
  await details.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('columnheader', { name }).first()).toBeVisible();
});

test('a plan stays selected while it is edited out of the search, and a double click deletes one', async ({
  page,
  app,
}) => {
  await app.open();
  const { cards, details, type } = await showLibrary(page);
  const count = await cards.count();
  await type('Notes', 'zebra');
  await page.getByLabel('Search the library').fill('zebra');
  await expect(cards).toHaveCount(1);
  await details.getByLabel('Notes').fill('a');
  await expect(cards).toHaveCount(0);
  await page.keyboard.type('nt');
  await expect(details.getByLabel('Notes')).toHaveValue('ant');
  await type('Tags', 'x'.repeat(61));
  await expect(details).toContainText('A tag has at most 60 characters');
  await type('Name', 'x'.repeat(201));
  await expect(details).toContainText('At most 200 characters');
  await type('Name', 'Short');

  await page.getByLabel('Search the library').fill('');
  await expect(cards).toHaveCount(count);
  await details.getByRole('button', { name: 'Delete' }).dblclick({ delay: 150 });
  await page.getByRole('button', { name: 'Recently deleted' }).click();
  await expect(cards).toHaveText([/Short/]);
});
