import { build, fieldPlan, first, produce } from '../src/testing/plan-sketch';
import { expect, expectAccessible, test } from './support/app';
import { Planner } from './support/planner';

const base = () =>
  fieldPlan([
    build('mex', 'armmex', 896, 896),
    build('wind1', 'armwin', 1112, 1016),
    build('wind2', 'armwin', 1160, 1016),
    build('lab', 'armlab', 1024, 1168),
    produce('con', 'armck', 1, 'lab'),
    build('solar', 'armsolar', 1176, 1336, first('con')),
  ]);

test('a selection is moved, turned, copied, locked and deleted, and all of it undone', async ({ app, page }) => {
  const planner = new Planner(app);
  await planner.open(base());
  const winds = async () => (await planner.buildings()).filter((text) => text.startsWith('armwin'));
  await planner.drag([1220, 970], [1100, 1050]);
  await expect(planner.map).toContainText('2 selected');
  await expectAccessible(page);

  await planner.drag([1160, 1016], [1256, 1016]);
  await planner.press('ArrowDown');
  expect(await winds()).toEqual(['armwin 1208,1032', 'armwin 1256,1032']);
  await planner.press('[');
  expect(await winds()).toEqual(['armwin 1224,1064', 'armwin 1224,1016']);

  await planner.press('Control+c', 'Control+v');
  await planner.click([1328, 1040]);
  expect((await winds()).slice(2)).toEqual(['armwin 1320,1064', 'armwin 1320,1016']);
  await planner.click([896, 896], { key: 'Shift' });
  await planner.press('l');
  expect((await planner.saved()).orders.filter((order) => order.locked)).toHaveLength(3);

  await planner.click([1024, 1168]);
  await planner.press('Delete');
  await expect(page.getByText('Also deleted 2 orders')).toBeVisible();
  expect(await planner.buildings()).toHaveLength(5);

  await planner.press(...Array(6).fill('Control+z'));
  expect(await planner.saved()).toEqual(base());
  await expect(page.getByRole('button', { name: 'Undo', exact: true }).first()).toBeDisabled();
  await planner.press('Control+y');
  expect(await winds()).toEqual(['armwin 1208,1016', 'armwin 1256,1016']);
});

test('Escape takes back a drag, and the start snaps to one of the map', async ({ app, page }) => {
  const planner = new Planner(app);
  await planner.open(base());
  await planner.hover([1160, 1016]);
  await page.mouse.down();
  await planner.hover([1400, 1016], 2);
  await expect(planner.tooltip).toContainText(/\(\+[\d.]+ s\)/);
  await planner.press('Escape');
  await page.mouse.up();
  expect(await planner.saved()).toEqual(base());

  await planner.drag([1024, 1024], [1294, 1246]);
  const moved = await planner.saved();
  expect(moved.players[0].start.units[0]).toMatchObject({ x: 1300, z: 1250 });
  expect(moved.orders).toEqual(base().orders);
});

test('right clicks and the order tools move, guard, assist and reclaim', async ({ app }) => {
  const planner = new Planner(app);
  await planner.open(base());
  await planner.hover([1176, 1336]);
  await expect(planner.tooltip).toContainText('Right-click: Assist Solar Collector');
  await planner.click([1176, 1336], { button: 'right' });
  await planner.click([800, 1000], { button: 'right' });
  await planner.click([700, 1250], { button: 'right' });
  await planner.click([1112, 1016], { button: 'right', key: 'Control' });
  await planner.press('e');
  await planner.drag([700, 1100], [800, 1100]);
  await planner.click([1024, 1168], { button: 'right' });
  expect((await planner.saved()).orders.slice(6)).toMatchObject([
    { type: 'assist', target: first('solar') },
    { type: 'move', x: expect.closeTo(800, -1), z: expect.closeTo(1000, -1) },
    { type: 'reclaimArea', x: 700, z: 1250 },
    { type: 'reclaim', target: first('wind1') },
    { type: 'reclaimArea', radius: expect.closeTo(100, -1) },
    { type: 'guard', target: first('lab') },
  ]);
});

test('the map pans, zooms, explains itself, and draws nothing while idle', { tag: '@webgl' }, async ({ app, page }) => {
  const planner = new Planner(app);
  await planner.open(base());
  await expect(planner.map).toContainText('No terrain');
  await planner.hover([1120, 896]);
  await expect(planner.tooltip).toHaveText('Metal spot, 2.00 metal/s');
  const before = await planner.view();
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await planner.view()).scale).toBeGreaterThan(before.scale);
  await expect(planner.tooltip).toHaveText('Metal spot, 2.00 metal/s');

  const zoomed = await planner.view();
  await page.mouse.down({ button: 'right' });
  await planner.hover([1020, 896], 2);
  await page.mouse.up({ button: 'right' });
  expect((await planner.view()).x).toBeCloseTo(zoomed.x + 100, -1);
  expect(await planner.saved()).toEqual(base());

  await planner.press('h');
  const withPaths = await planner.canvas.screenshot();
  await planner.press('p');
  expect((await planner.canvas.screenshot()).equals(withPaths)).toBe(false);

  const framesAskedFor = await page.evaluate(async () => {
    let count = 0;
    const ask = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ++count && ask(callback);
    await new Promise((resolve) => setTimeout(resolve, 1500));
    return count;
  });
  expect(framesAskedFor).toBe(0);
});

test('the map shows the base as it stands at the playhead', { tag: '@webgl' }, async ({ app, page }) => {
  const planner = new Planner(app);
  await planner.open(base());
  const finished = await planner.canvas.screenshot();
  await page.getByRole('slider', { name: 'Playhead' }).fill('1');
  expect((await planner.canvas.screenshot()).equals(finished)).toBe(false);
  await planner.hover([1024, 1024]);
  await expect(planner.tooltip).toContainText('CommanderGetting ready');
});

test('the sheet lists the shortcuts, which rest while it is open', async ({ app, page }) => {
  await app.open(fieldPlan());
  const planner = new Planner(app);
  await planner.settled();
  await planner.press('?');
  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  for (const line of ['Undo', 'Economy', 'Turn left', 'Block of buildings']) await expect(sheet).toContainText(line);
  await expectAccessible(page);
  await planner.press('z', 'Escape');
  await expect(sheet).toBeHidden();
  await expect(planner.menu.getByRole('button', { pressed: true })).toHaveCount(0);
});
