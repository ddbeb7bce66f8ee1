import { fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, showGame, test } from './support/app';
import { dropFile, orderLine, provingPlan } from './support/proving-ground';

/** Controls that stick out of the window, or that something else covers, leaving aside those in scrolling lists. */
const misplacedControls = (page) =>
  page.evaluate(() => {
    const scrolls = (element) =>
      element && (/auto|scroll/.test(getComputedStyle(element).overflowY) || scrolls(element.parentElement));
    const isReachable = (control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      return [left + 3, right - 3].every((x) => control.contains(document.elementFromPoint(x, (top + bottom) / 2)));
    };
    return [...document.querySelectorAll('button, input, select')]
      .filter((control) => control.checkVisibility() && !scrolls(control) && !isReachable(control))
      .map((control) => control.outerHTML);
  });

const OTHER_GAMES = ['StarCraft II', 'Halite III'];

for (const [width, height] of [
  [1280, 720],
  [2560, 1440],
]) {
  test(`the layout holds at ${width}x${height}`, async ({ page, app }) => {
    await page.setViewportSize({ width, height });
    await app.open(provingPlan(`A long name ${'that goes on '.repeat(12)}`.trim()));
    for (const dismiss of await page.getByRole('button', { name: 'Dismiss' }).all()) await dismiss.click();
    const map = await page.locator('.plan-map').boundingBox();
    expect(map.width * map.height).toBeGreaterThan(0.35 * width * height);
    for (const name of ['Plan', 'Optimize', 'Answers', 'Coach', 'Compare', 'Library', ...OTHER_GAMES]) {
      if (OTHER_GAMES.includes(name)) await showGame(page, name);
      else await page.getByRole('tab', { name, exact: true }).first().click();
      await expect.poll(() => misplacedControls(page), name).toEqual([]);
      if (width === 1280) await expectAccessible(page);
    }
  });
}

test('the keyboard reaches tabs, menus and splitters', async ({ page, app }) => {
  await app.open(fieldPlan());
  await page.getByRole('tab', { name: 'Plan', exact: true }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tabpanel', { name: 'Optimize' })).toBeVisible();
  await page.keyboard.press('ArrowLeft');

  await page.getByRole('button', { name: 'Share', exact: true }).press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Share', exact: true })).toBeFocused();

  const timeline = page.getByRole('region', { name: 'Timeline' });
  const { height } = await timeline.boundingBox();
  await page.getByRole('separator', { name: 'Timeline height' }).press('ArrowUp');
  expect((await timeline.boundingBox()).height).toBeCloseTo(height + 24, 0);
});

test('an error in the timeline leaves the other panels working, and it can be tried again', async ({ page, app }) => {
  await app.open(provingPlan('Faulty'));
  const mend = await page.evaluateHandle(() => {
    const canvas = CanvasRenderingContext2D.prototype;
    const { strokeRect } = canvas;
    // The boundary logs what it catches, which would fail the test.
    console.error = () => {};
    canvas.strokeRect = () => {
      throw new Error('Out of video memory');
    };
    return () => Object.assign(canvas, { strokeRect });
  });
  await orderLine(page, 'Solar').click();
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await expect(timeline).toContainText('Out of video memory');
  await page.keyboard.press('Delete');
  await expect(orderLine(page, 'Solar')).toHaveCount(0);

  await mend.evaluate((restore) => void restore());
  await timeline.getByRole('button', { name: 'Try again' }).click();
  await expect(timeline.getByRole('figure').first()).toBeVisible();
});

test('a dropped file of no known kind gets a message', async ({ page, app }) => {
  await app.open(fieldPlan());
  await dropFile(page, 'holiday.mp4', '\0\0\0');
  await expect(page.getByRole('alert')).toContainText('holiday.mp4');
});
