import { libraryHandlers } from '../src/main/services/library/handlers';
import { build, fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, test } from './support/app';
import { addPlan, withLibrary } from './support/library';
import { Planner } from './support/planner';

const COMMANDER_SPEED = 37.5;

test.describe(() => {
  test.use({ ownHost: true });

  test('first launch shows an example plan, already simulated', { tag: '@webgl' }, async ({ app, page }) => {
    await app.open();
    const planner = new Planner(app);
    expect((await planner.buildings()).length).toBeGreaterThan(5);
    await expect(page.getByRole('tree', { name: 'Orders' })).toContainText(/Metal Extractor.*0:\d\d/);
    await expectAccessible(page);
  });
});

test('a building moved out of range finishes later by the walk, after a restart and in a comparison', {
  tag: '@webgl',
}, async ({ app }) => {
  const planner = new Planner(app);
  await addPlan(
    app.home,
    fieldPlan([build('wind', 'armwin', 1096, 1016), build('lab', 'armlab', 1024, 1168)], 'Lab close by'),
  );
  await planner.open(fieldPlan([], 'Lab far off'));
  await planner.unit('Wind Turbine').click();
  await planner.click([1096, 1016]);
  await planner.unit('Bot Lab').click();
  await planner.click([1024, 1168]);
  await planner.hover([1024, 1168]);
  const near = await planner.timing();
  expect(near.walk).toBe(0);

  await planner.drag([1024, 1168], [1408, 1024]);
  const far = await planner.timing();
  // 384 elmos off, less the commander's 145 of range and the lab's radius of 47; then turning and braking.
  expect(far.walk).toBeGreaterThan((384 - 145 - 47) / COMMANDER_SPEED);
  expect(Math.abs(far.finish - near.finish - far.walk)).toBeLessThan(1);

  // The window closes before the last edit's autosave is due.
  await planner.press('ArrowRight');
  const page = await app.restart();
  expect(await planner.buildings()).toEqual(['armwin 1096,1016', 'armlab 1424,1024']);
  await expect(page.getByRole('textbox', { name: 'Plan name' })).toHaveValue('Lab far off');

  await page.getByRole('tab', { name: 'Compare' }).click();
  await page.getByRole('checkbox', { name: /Lab close by/ }).check();
  await page.getByRole('checkbox', { name: /Lab far off/ }).check();
  await page.getByRole('button', { name: 'Compare 2 plans' }).click();
  await expect(page.getByRole('row', { name: /First factory/ })).toContainText(/walk/i);
  await expect(page.getByRole('img', { name: 'Map of Lab far off' })).toHaveAttribute('data-frames');

  // Closing the comparison's maps leaves the planner's own alive.
  await page.getByRole('tab', { name: 'Plan', exact: true }).click();
  const before = await planner.canvas.screenshot();
  await planner.press('0');
  await expect.poll(async () => (await planner.canvas.screenshot()).equals(before)).toBe(false);
});

test("another window's save is never overwritten, and both versions are kept", async ({ app, page }) => {
  const planner = new Planner(app);
  await planner.open(fieldPlan([], 'Shared'));
  const theirs = fieldPlan([build('mex', 'armmex', 896, 896)], 'Theirs');
  const { id } = await withLibrary(app.home, async (context) => {
    const open = await libraryHandlers.current(context);
    return libraryHandlers.save(context, open.id, open.revision, theirs);
  });
  await page.getByLabel('Plan name').fill('Mine');
  await page.getByLabel('Plan name').press('Enter');
  await expect(planner.map.getByRole('alert')).toContainText('Not saved');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Keep mine as a copy' }).click();
  expect(await planner.saved()).toMatchObject({ name: 'Mine (copy)', orders: [] });
  expect((await withLibrary(app.home, (context) => libraryHandlers.get(context, id))).plan).toEqual(theirs);
});

test('a plan whose map is missing still opens, and says why it cannot run', async ({ app }) => {
  const planner = new Planner(app);
  await planner.open({ ...fieldPlan([build('wind', 'armwin', 1096, 1016)]), map: { name: 'Nowhere', hash: 'none' } });
  await expect(planner.map.getByRole('alert')).toContainText('Nowhere');
  await planner.hover([1096, 1016]);
  await expect(planner.tooltip).toContainText('Wind Turbine');
});
