import { decode } from 'fast-png';
import Papa from 'papaparse';
import { expect, expectAccessible, test } from './support/app';
import { addPlan } from './support/library';
import { build, dropPlan, OPENING, provingPlan, secondsIn } from './support/proving-ground';

const FAR = OPENING.with(5, build('lab', 'armlab', 1024, 2400));

async function compare(page, ...names) {
  await page.getByRole('tab', { name: 'Compare' }).click();
  for (const name of names) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: `Compare ${names.length} plans` }).click();
}

const cells = (page, name) => page.getByRole('row', { name }).getByRole('cell');

test('two plans share a playhead and a camera, and the table says why they differ', { tag: '@webgl' }, async ({
  page,
  app,
}) => {
  await app.open(provingPlan('Near lab'));
  await dropPlan(page, provingPlan('=Far lab', FAR));
  await compare(page, 'Near lab', '=Far lab');
  const factory = cells(page, /^First factory/);
  await expect(factory.last()).toContainText(/\+[\d.]+ s[\d.]+\ss more walking/);
  const [near, far] = (await factory.getByRole('button').allTextContents()).map(secondsIn);
  expect(far).toBeGreaterThan(near + 20);
  await expect(cells(page, /^Metal income at 5:00/)).toHaveText(['8', '8']);

  await expect(page.getByRole('figure', { name: 'Metal income' }).locator('b')).toHaveText(['8', '8']);

  await expect(cells(page, /^Metal banked at 1:00/)).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Wind spread' }).check();
  await expect(page.getByRole('checkbox', { name: 'Running winds' })).toBeHidden({ timeout: 60_000 });
  await expect(page.getByRole('checkbox', { name: 'Wind spread' })).toBeChecked();
  await page.getByRole('checkbox', { name: 'Wind spread' }).uncheck();

  await factory.first().getByRole('button').click();
  expect(Math.abs(secondsIn(await page.locator('.transport-time b').last().textContent()) - near)).toBeLessThan(1);

  const maps = page.getByRole('img', { name: /^Map of .*lab$/ });
  const scales = () => maps.evaluateAll((all) => all.map((map) => JSON.parse(map.dataset.view).scale));
  const [framed] = await scales();
  await maps.first().hover();
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await scales())[1]).toBeGreaterThan(framed * 1.1);

  await page.getByRole('button', { name: 'Choose milestones' }).click();
  await page.getByLabel('Time to a unit').selectOption('Pawn');
  await page.getByLabel('Count').fill('2');
  await page.getByRole('button', { name: 'Add unit' }).click();
  await page.getByLabel('Incomes at').fill('0:45');
  await page.getByRole('button', { name: 'Add time' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(cells(page, /^Pawn ×2/).last()).toContainText('more walking');
  await expect(cells(page, /^Energy income at 0:45/)).toHaveCount(2);

  const csv = await app.saved(() => page.getByRole('button', { name: 'Export CSV' }).click());
  const [head, first] = Papa.parse(csv.bytes.toString()).data;
  expect(head).toEqual(['Milestone', 'Near lab', "'=Far lab", "'=Far lab: difference", "'=Far lab: cause"]);
  expect(first[0]).toBe('First factory (s)');
  expect(Number(first[3])).toBeCloseTo(far - near, 0);

  const png = decode((await app.saved(() => page.getByRole('button', { name: 'Export PNG' }).click())).bytes);
  expect(png.height).toBeGreaterThan(800);
  const mapLine = png.data.subarray(200 * png.width * png.channels, 201 * png.width * png.channels);
  expect(new Set(mapLine).size).toBeGreaterThan(10);

  await page.getByRole('button', { name: 'Measure the others against this plan' }).click();
  await expect(cells(page, /^First factory/).last()).toContainText('less walking');
  await page.getByRole('button', { name: 'Open in the editor' }).last().click();
  await expect(page.getByLabel('Plan name')).toHaveValue('Near lab');
});

test('four plans fit, a fifth cannot be ticked, and one can be taken out', async ({ page, app }) => {
  const names = ['Plan one', 'Plan two', 'Plan three', 'Plan four'];
  for (const [index, name] of names.entries()) await addPlan(app.home, provingPlan(name, OPENING.slice(0, index * 2)));
  await app.open();
  await page.setViewportSize({ width: 1280, height: 720 });
  await compare(page, ...names);
  await expect(page.getByRole('img', { name: /^Map of Plan / })).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Choose plans' }).click();
  await expect(page.getByRole('checkbox', { checked: false }).first()).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Take out of the comparison' }).first().click();
  await expect(page.getByText('Differences are from Plan two')).toBeVisible();
});

test('a comparison follows what another window edits and deletes', async ({ page, app }) => {
  await app.open(provingPlan('One'));
  await dropPlan(page, provingPlan('Two'));
  await compare(page, 'One', 'Two');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel('Plan name').fill('Renamed');
  await other.getByLabel('Plan name').press('Enter');
  const column = page.getByRole('region', { name: 'Renamed', exact: true });
  await expect(column).toBeVisible();
  await other.getByRole('tab', { name: 'Library' }).click();
  await other.getByRole('option', { name: /Renamed/ }).click();
  await other.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(column.getByText('deleted', { exact: true })).toBeVisible();
});
