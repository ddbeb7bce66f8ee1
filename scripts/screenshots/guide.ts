import { expect, test } from '../../e2e/support/app';
import { Planner } from '../../e2e/support/planner';
import { packagePath } from '../../src/main/package-root';

// Plays the steps of docs/guide.md with mouse and keyboard, so the pictures show what the text says.
test('the opening of the guide', async ({ app, page }) => {
  const planner = new Planner(app);
  const shoot = async (file: string, isWholeWindow = false): Promise<void> => {
    await planner.saved();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const map = await planner.map.boundingBox();
    const clip = map && !isWholeWindow ? { ...map, x: 0, width: map.x + map.width } : undefined;
    const quality = file.endsWith('.jpg') ? 88 : undefined;
    await page.screenshot({ path: packagePath(`docs/images/${file}`), clip, quality });
  };

  await page.getByRole('button', { name: 'New plan' }).click();
  await page.getByRole('radio', { name: /Heron Ford/ }).check({ force: true });
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name', exact: true }).fill('Bots on Heron Ford');
  await page.getByRole('button', { name: 'Create plan' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await planner.settled();

  await planner.press('z');
  await planner.drag([1180, 4840], [1400, 4840]);
  await planner.press('z', 'c');
  await planner.drag([1112, 4856], [1016, 4856]);
  await planner.press('v');
  await planner.hover([1456, 4960]);
  await planner.timing();
  await shoot('guide-ghost.jpg');
  await planner.click([1360, 4896]);
  await planner.press('z', 'c');
  await planner.drag([1112, 4920], [1016, 4920]);
  await planner.drag([1128, 4680], [1224, 4632], 'Alt');
  await planner.press('Escape');
  await planner.click([1360, 4896], { button: 'right' });

  await planner.click([1360, 4896]);
  await planner.press('z', 'z', 'Shift+C', 'Shift+A', 'Shift+C', 'Shift+C');
  await planner.settled();

  await planner.press('4', 'z', 'x');
  await planner.drag([1496, 5000], [1576, 5000]);
  await planner.press('v', 'a');
  await planner.click([1288, 5000]);
  await planner.press('x');
  await planner.click([1536, 4784]);
  await planner.press('Escape', '3', '-', '-', 'z');
  await planner.hover([760, 5330]);
  await page.mouse.down();
  await planner.hover([1160, 5400], 2);
  await expect(planner.tooltip.locator('.forecast')).toBeVisible();
  await shoot('guide-area.jpg');
  await page.mouse.up();

  await planner.press('c');
  await planner.click([656, 4960]);
  await planner.press('x');
  await planner.click([752, 4880]);

  await planner.press('Escape', 'h');
  await planner.settled();
  await page.getByRole('slider', { name: 'Playhead' }).fill('170');
  await planner.canvas.focus();
  await planner.hover([1096, 5456]);
  await shoot('planner.png', true);
  await page.getByRole('tab', { name: 'Reasons' }).click();
  await shoot('guide-reasons.jpg', true);
});
