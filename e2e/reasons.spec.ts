import { expect, expectAccessible, test } from './support/app';
import { build, extractors, OPENING, orderLine, provingPlan, secondsIn } from './support/proving-ground';

const numbersIn = (texts) => texts.map((text) => Number(/([\d.]+) s$/.exec(text.trim())[1]));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

test('the verdict names an energy stall, and a click goes to it', async ({ page, app }) => {
  await app.open(provingPlan('Stalling', [...extractors, OPENING[5], build('tower', 'armllt', 1136, 1024)]));
  await page.getByRole('button', { name: /Short of energy/ }).click();
  const lost = page.getByRole('region', { name: 'Time lost' });
  const end = secondsIn(await lost.getByRole('heading').textContent());
  const parts = numbersIn(await lost.locator('.reasons-line:not(.stretch) b').allTextContents());
  expect(Math.abs(sum(parts) - end)).toBeLessThan(1);

  const stretch = lost.getByTitle('Go there').first();
  await stretch.focus();
  await page.keyboard.press('Enter');
  const from = (await stretch.textContent()).split('–')[0];
  await expect(page.locator('.transport-time b')).toHaveText(from);
  await expect(page.getByRole('region', { name: 'Why this order' })).toContainText(/Selected order.*Energy stall/);
  await expectAccessible(page);
});

test("an order's parts add up to its finish, and economy buildings show their payback", async ({ page, app }) => {
  await app.open(provingPlan('Far', [extractors[0], build('solar', 'armsolar', 3016, 1032)]));
  await expect(page.getByRole('button', { name: /Walking costs most/ })).toBeVisible();
  await orderLine(page, 'Solar').click();
  await page.getByRole('tab', { name: 'Reasons' }).click();
  const why = page.getByRole('region', { name: 'Why this order' });
  const finish = secondsIn(await why.getByText('to its finish at').textContent());
  const parts = numbersIn(await why.getByRole('list').last().getByRole('listitem').allTextContents());
  expect(Math.abs(sum(parts) - finish)).toBeLessThan(0.3);
  // 155 metal at 20 energy a second, 70 to the metal.
  await expect(why).toContainText(/Pays for itself in 9:0[23]/);
  await expect(page.getByRole('row', { name: /^Metal Extractor/ })).toContainText('0:29');
  await expect(page.getByRole('button', { name: /Energy overflow/ })).toBeEnabled();
});
