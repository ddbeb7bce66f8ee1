import { build, fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, test } from './support/app';
import { Planner } from './support/planner';

test('the text edits the open plan, keeps sites, and reports errors by line', async ({ app, page }) => {
  const planner = new Planner(app);
  await planner.open(fieldPlan([build('a', 'armwin', 1400, 1016), build('b', 'armlab', 1024, 1184)]));
  await page.getByRole('tab', { name: 'Text' }).click();
  const text = page.getByRole('textbox', { name: 'Build order as text' });
  const messages = page.getByRole('list', { name: 'Messages about the text' });
  await expect(text).toHaveValue('com:\n  wind\n  bot lab\n');

  await text.fill('2 mex\nslar\nlab');
  await expect(messages).toContainText('Line 2 Unknown word "slar". Did you mean "solar"?');
  expect(await planner.buildings()).toHaveLength(2);
  await expectAccessible(page);
  await messages.getByRole('button').click();
  await page.keyboard.type('wind');
  await page.keyboard.press('Control+End');
  await page.keyboard.type(', con\nfusion');
  await expect(messages).toContainText(/Line 4 .*Fusion Reactor/);
  expect((await planner.buildings()).slice(2, 4)).toEqual(['armwin 1400,1016', 'armlab 1024,1184']);
  await expect(page.locator('.text-view-times')).toHaveText(/^0:\d\d\s+0:\d\d\s+\d:\d\d/);

  await page.getByRole('checkbox', { name: 'Show sites' }).check();
  await expect(text).toHaveValue(/wind at 1400,1016/);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(text).toHaveValue('com:\n  wind at 1400,1016\n  bot lab at 1024,1184\n');
});
