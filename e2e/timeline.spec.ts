import { expect, expectAccessible, test } from './support/app';
import { finishSeconds, OPENING, orderLine, provingPlan, secondsIn } from './support/proving-ground';

const clock = (page) => page.locator('.transport-time b');
const now = async (page) => secondsIn(await clock(page).textContent());
const chart = (page, name) => page.getByRole('figure', { name, exact: true });

test('play, pause, speed and the keys move the playhead and the bars', async ({ page, app }) => {
  await app.open(provingPlan('Playing'));
  const end = await now(page);
  await page.keyboard.press('Home');
  await expect(page.getByRole('meter', { name: 'Metal' })).toHaveJSProperty('value', 1000);
  for (const key of '...,') await page.keyboard.press(key);
  await expect(clock(page)).toHaveText('0:10');
  expect(await page.getByRole('meter', { name: 'Metal' }).evaluate((meter) => meter.value)).toBeLessThan(1000);

  await page.getByLabel('Playback speed').selectOption('1');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => now(page)).toBeGreaterThan(10);
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  expect(await now(page)).toBeLessThan(end);

  await page.getByLabel('Playback speed').selectOption('50');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => now(page)).toBe(end);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('lanes and charts share the cursor, select orders and zoom', async ({ page, app }) => {
  await app.open(provingPlan('Scrubbing'));
  const end = await now(page);
  const plot = chart(page, 'Energy').locator('.scrubber');
  await plot.click();
  expect(Math.abs((await now(page)) - end / 2)).toBeLessThanOrEqual(2);

  const solar = (await finishSeconds(page, 'Solar')) - 3;
  const tracks = await page.locator('.lanes-tracks').boundingBox();
  await page.mouse.click(tracks.x + (tracks.width * solar) / end, tracks.y + 12);
  await expect(orderLine(page, 'Solar')).toHaveAttribute('aria-selected', 'true');
  const share = await plot.locator('.scrubber-cursor').evaluate((line) => Number.parseFloat(line.style.left) / 100);
  expect(share).toBeCloseTo(solar / end, 1);

  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -400);
  await page.keyboard.up('Control');
  await expect(page.locator('.lanes-ruler')).not.toContainText('0:00');
  await page.getByRole('button', { name: 'Show the whole plan' }).click();
  await expect(page.locator('.lanes-ruler')).toContainText('0:00');

  await page.getByRole('button', { name: 'Go to the end' }).click();
  await page.getByRole('button', { name: 'Power', exact: true }).click();
  await expect(chart(page, 'Army value').locator('b')).toHaveText('108');
  await expectAccessible(page);
});

test('wind bands give each finish time its percentiles', async ({ page, app }) => {
  const starved = provingPlan('Windy', [OPENING[4], ...OPENING.slice(0, 3), ...OPENING.slice(5)]);
  await app.open(starved);
  await page.getByRole('button', { name: 'Wind bands' }).click();
  const times = orderLine(page, 'Pawn').locator('.order-time');
  await expect(times).toHaveText([/\d:\d\d/, /\d:\d\d/, /\d:\d\d/]);
  const [low, middle, high] = (await times.allTextContents()).map(secondsIn);
  expect(low).toBeLessThanOrEqual(middle);
  expect(middle).toBeLessThanOrEqual(high);
  expect(low).toBeLessThan(high);
});

test("a replay's real curves lie over the simulated ones", async ({ page, app }) => {
  const at = (t) => ({ t, metalUsed: t * 7, energyUsed: t * 40, metalProduced: t * 5, energyProduced: t * 30 });
  await app.open(provingPlan('Replayed', OPENING, { observed: [0, 15, 30, 45].map(at) }));
  await page.getByRole('slider', { name: 'Playhead' }).fill('20');
  await expect(chart(page, 'Metal total').getByTitle('real').locator('b')).toHaveText(['100', '140']);
  await page.getByRole('button', { name: 'Income', exact: true }).click();
  await expect(chart(page, 'Energy/s').getByTitle('real').locator('b')).toHaveText(['30', '40']);
});

test('an idle window asks for no frames and changes nothing', async ({ page, app }) => {
  await app.open(provingPlan('Idle'));
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  const workInASecond = () =>
    page.evaluate(async () => {
      let count = 0;
      const request = window.requestAnimationFrame;
      window.requestAnimationFrame = (callback) => {
        count++;
        return request(callback);
      };
      const observer = new MutationObserver(() => count++);
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      await new Promise((resolve) => setTimeout(resolve, 1000));
      observer.disconnect();
      window.requestAnimationFrame = request;
      return count + document.getAnimations().length;
    });
  await expect.poll(workInASecond).toBe(0);
});
