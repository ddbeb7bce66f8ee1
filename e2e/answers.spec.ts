import { expect, expectAccessible, test } from './support/app';
import { provingPlan } from './support/proving-ground';

test('a question gets an answer, whose plans open and compare', async ({ page, app }) => {
  await app.open(provingPlan('Mine'));
  await page.getByRole('tab', { name: 'Answers' }).click();
  const drain = page.getByRole('region', { name: 'How many turrets can I feed?' });
  await expect(drain.getByRole('heading', { name: /^Your income at \d:\d\d feeds/ })).toBeVisible({ timeout: 30_000 });

  const choice = page.getByRole('region', { name: /^Bots or vehicles/ });
  await choice.getByLabel('Goal').fill('cno');
  await choice.getByLabel('Goal').press('Enter');
  await expect(choice.getByRole('alert')).toContainText('no unit called');
  await choice.getByLabel('Goal').fill('con');
  await choice.getByRole('button', { name: 'Find out' }).dblclick();
  await expect(choice.getByRole('heading', { name: /^Bots: \d+ s sooner/ })).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);

  await choice.getByRole('button', { name: 'Compare these plans' }).click();
  await expect(page.getByRole('img', { name: /^Map of (Bots|Vehicles): / })).toHaveCount(2);
  await page.getByRole('tab', { name: 'Answers' }).click();
  await choice.getByRole('button', { name: /^Open Vehicles/ }).click();
  await expect(page.getByLabel('Plan name')).toHaveValue(/^Vehicles: /);
});
