import { expect, test } from '../../e2e/support/app';
import { Planner } from '../../e2e/support/planner';
import { packagePath } from '../../src/main/package-root';

async function shoot({ page, map }: Planner, name: string, part: 'window' | 'map' = 'window'): Promise<void> {
  await expect(page.locator('[aria-busy=true], [aria-label^=Saving]')).toHaveCount(0);
  const box = part === 'map' ? await map.boundingBox() : null;
  const clip = box ? { ...box, x: 0, width: box.x + box.width } : undefined;
  await page.screenshot({ path: packagePath(`docs/images/${name}.jpg`), clip, quality: 80 });
}

test('the first example, with a building in hand', async ({ app, page }) => {
  const planner = new Planner(app);
  await planner.open();
  await page.getByRole('slider', { name: 'Playhead' }).fill('205');
  await planner.canvas.focus();
  await planner.press('v', 'x');
  await planner.hover([1430, 5130]);
  await planner.timing();
  await shoot(planner, 'planner');
});

// Plays the steps of docs/first-plan.md with mouse and keyboard, so the pictures show what the text says.
test('the first plan', async ({ app, page }) => {
  const planner = new Planner(app);
  await app.open();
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
  await shoot(planner, 'ghost', 'map');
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
  await planner.drag([760, 5330], [1160, 5400]);
  await planner.press('c');
  await planner.click([656, 4960]);
  await planner.press('x');
  await planner.click([752, 4880]);

  await planner.press('Escape', 'h');
  await planner.settled();
  await page.getByRole('slider', { name: 'Playhead' }).fill('170');
  await page.getByRole('tab', { name: 'Reasons' }).click();
  await planner.saved();
  await shoot(planner, 'reasons');

  await page.getByRole('tab', { name: 'Library' }).click();
  const details = page.getByRole('complementary', { name: 'Selected plan' });
  await details.getByRole('button', { name: 'Duplicate' }).click();
  await page.getByRole('option', { name: /\(copy\)/ }).dblclick();
  await expect(page.getByLabel('Plan name')).toHaveValue(/copy/);
  await page.getByLabel('Plan name').fill('Constructors first');
  await planner.press('Enter');
  await page.getByRole('tab', { name: 'Orders' }).click();
  for (const constructorKey of ['3', '4']) {
    await planner.canvas.press(constructorKey);
    await page.getByRole('button', { name: 'Add order' }).click();
    await page.getByRole('menuitem', { name: 'High priority' }).click();
    await expect(page.getByRole('heading', { name: 'High priority' })).toBeVisible();
    await planner.canvas.focus();
    await planner.press(...Array<string>(4).fill('Alt+ArrowUp'));
  }
  await planner.saved();
  await page.getByRole('tab', { name: 'Compare' }).click();
  for (const name of [/^Bots on Heron Ford/, /^Constructors first/]) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: 'Compare 2 plans' }).click();
  await expect(page.getByRole('row', { name: /First factory/ })).toBeVisible();
  await page.getByRole('slider', { name: 'Playhead' }).last().fill('225');
  await expect(page.getByRole('img', { name: 'Map of Constructors first' })).toHaveAttribute('data-frames');
  await shoot(planner, 'compare');
});

test('a search', async ({ app, page }) => {
  await app.open();
  await page.getByRole('tab', { name: 'Optimize' }).click();
  await page.getByLabel('Type a goal').fill('3 con, 10 pawn, lab by 1:10');
  await page.keyboard.press('Enter');
  await page.getByLabel('Search for', { exact: true }).selectOption({ label: '30 s' });
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Open as a new plan' })).toBeVisible({ timeout: 120_000 });
  await shoot(new Planner(app), 'optimize');
});

test('the team example', async ({ app, page }) => {
  const planner = new Planner(app);
  await app.open();
  await page.getByRole('tab', { name: 'Library' }).click();
  await page.getByRole('option', { name: /trade T2 constructors/ }).dblclick();
  await expect(page.getByRole('region', { name: 'Players' })).toBeVisible();
  await planner.settled();
  await page.getByRole('slider', { name: 'Playhead' }).fill('330');
  await shoot(planner, 'team');
});
