import { fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, test } from './support/app';
import { build, finishSeconds, orderLine, provingPlan } from './support/proving-ground';

async function type(page, label, text) {
  await page.getByRole('textbox', { name: label, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('a new plan takes its map, start, faction and name, and is there after a restart', async ({ page, app }) => {
  await app.open(fieldPlan());
  await page.getByRole('button', { name: 'New plan' }).click();
  const dialog = page.getByRole('dialog', { name: 'New plan' });
  await expect(dialog.getByRole('radio', { name: /Heron Ford.* · terrain/ })).toBeVisible();
  await expect(dialog.getByLabel('Search maps')).toBeFocused();
  await page.keyboard.type('glitters');
  await expect(dialog.getByRole('radio', { name: /All That Glitters.*no terrain/ })).toBeChecked();
  await dialog.getByTitle('Start 3 · tech').click();
  await dialog.getByLabel('Faction').selectOption('cortex');
  await expectAccessible(page);
  await type(page, 'Name', 'Tech <i>start</i>');
  await expect(page.getByText('No orders yet')).toBeVisible();

  await type(page, 'Plan name', 'Renamed');
  await expect(page.getByRole('img', { name: 'Saved' })).toBeVisible();
  const again = await app.restart();
  await expect(again.getByLabel('Plan name')).toHaveValue('Renamed');
  await expect(again.getByRole('button', { name: 'Map: All That Glitters' })).toBeVisible();
  await expect(again.getByRole('combobox', { name: 'Faction' })).toHaveValue('cortex');
  await expect(again.getByRole('combobox', { name: 'Start' })).toHaveValue('2');
});

test('a plan moves to another faction, map and start, and back with undo', async ({ page, app }) => {
  await app.open(provingPlan('Moving'));
  await page.getByRole('combobox', { name: 'Faction' }).selectOption('cortex');
  await expect(orderLine(page, 'Grunt ×2')).toBeVisible();

  await page.getByRole('button', { name: 'Map: Proving Ground' }).click();
  await page.getByRole('radio', { name: /All That Glitters/ }).check();
  await page.getByRole('button', { name: 'Use this map' }).click();
  await expect(page.getByRole('button', { name: 'Map: All That Glitters' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Start' }).selectOption({ label: 'Start 2 · air' });
  await expect(page.getByRole('combobox', { name: 'Start' })).toHaveValue('1');

  for (const _ of [1, 2, 3]) await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('button', { name: 'Map: Proving Ground' })).toBeVisible();
  await expect(orderLine(page, 'Pawn ×2')).toBeVisible();
});

test('wind, rules, travel, start resources and the end time reach the run', async ({ page, app }) => {
  await app.open(provingPlan('Settings', [build('wind', 'armwin', 2008, 1016)]));
  await page.getByRole('button', { name: 'Plan settings' }).click();
  await page.getByLabel('Rules').selectOption('ideal');
  await page.getByLabel('Builders walk into range').uncheck();
  await type(page, 'Converter level (%)', '140');
  await expect(page.getByRole('alert')).toHaveText('At most 100.');
  await type(page, 'Converter level (%)', '50');
  await type(page, 'Income bonus (%)', '100');
  await type(page, 'End time', '2m');
  await page.getByRole('tab', { name: 'Lobby' }).click();
  await type(page, 'Metal', '2500');
  await expect(page.getByRole('textbox', { name: 'Metal storage' })).toHaveValue('2500');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  // 1600 of work at 300 build power.
  await expect.poll(() => finishSeconds(page, 'Wind Turbine')).toBe(5);
  await expect(page.locator('.transport-time')).toHaveText('2:00 / 2:00');
  await expect(page.getByRole('slider', { name: 'Playhead' })).toHaveValue('120');

  await page.getByRole('button', { name: 'Wind', exact: true }).click();
  await page.getByRole('button', { name: 'Fixed' }).click();
  await type(page, 'Wind speed', '12,5');
  // The commander's 30 and the turbine's 12.5, doubled.
  await expect(page.locator('.gauge.energy')).toContainText('+85');
  await page.getByRole('button', { name: 'Random' }).click();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByRole('button', { name: 'Wind', exact: true })).toHaveText('seed 2');
  await expectAccessible(page);
});

test('allies give and take resources and units', async ({ page, app }) => {
  await app.open(provingPlan('Team', [], { settings: { ...provingPlan('').settings, until: 125 } }));
  await page.getByRole('button', { name: 'Plan settings' }).click();
  await page.getByRole('tab', { name: 'Team' }).click();
  await page.getByRole('button', { name: 'Give resources' }).click();
  await type(page, 'Metal', '600');
  await page.getByRole('button', { name: 'Receive a unit' }).click();
  const received = page.getByRole('group', { name: 'Receive a unit' });
  await received.getByLabel('Unit', { exact: true }).selectOption('armack');
  await received.getByLabel('At', { exact: true }).fill('1:30');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(orderLine(page, 'Advanced Construction Bot')).toContainText('from 1:30');
  await expect(page.locator('.gauge.metal b')).toHaveText('410');
});
