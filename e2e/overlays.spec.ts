import type { Page } from '@playwright/test';
import { BUNDLED_DATA } from '../src/main/engine/bar/bundled-data';
import { bundledMap } from '../src/main/engine/bar/maps/bundled-maps';
import { emptyPlan } from '../src/shared/bar/plan';
import { build, fieldPlan, first, produce } from '../src/testing/plan-sketch';
import { expect, expectAccessible, test } from './support/app';
import { Planner } from './support/planner';

async function toggle(page: Page, ...names: string[]) {
  await page.getByRole('button', { name: 'Overlays' }).click();
  for (const name of names) await page.getByRole('checkbox', { name }).press('Space');
  await page.keyboard.press('Escape');
}

test('turret coverage and chain explosions follow what stands at the playhead', async ({ app, page }) => {
  const planner = new Planner(app);
  await planner.open(
    fieldPlan([
      build('lab', 'armlab', 1024, 1168),
      produce('con', 'armck', 1, 'lab'),
      ...[1112, 1160, 1208].map((x) => build(`converter${x}`, 'armmakr', x, 1000)),
      build('wind', 'armwin', 1256, 1000),
      build('west', 'armnanotc', 872, 1272, first('con')),
      build('east', 'armnanotc', 1176, 1272, first('con')),
    ]),
  );
  await toggle(page, 'Turret coverage', 'Chain explosions');
  await expect(planner.map).toContainText('The longest chain destroys 4 buildings');
  await planner.hover([1024, 1300]);
  await expect(planner.tooltip).toContainText('400 build power from turrets');
  await planner.hover([1350, 1272]);
  await expect(planner.tooltip).toContainText('200 build power from turrets');
  await planner.hover([1112, 1000]);
  await expect(planner.tooltip).toContainText('Takes 3 buildings with it');
  await expectAccessible(page);

  await planner.canvas.press('Home');
  await expect(planner.map).toContainText('No construction turret stands at this time');
  await expect(planner.map).toContainText('No building that stands at this time would take another with it');
});

test('walking time and passability are those of the selected builder on the terrain', { tag: '@webgl' }, async ({
  app,
  page,
}) => {
  const planner = new Planner(app);
  const { hash, layout } = bundledMap('Heron Ford');
  const start = layout.startPositions[0];
  await planner.open({
    ...emptyPlan(BUNDLED_DATA, { name: 'Walks', map: { name: layout.name, hash }, faction: 'armada', start }),
    orders: [build('plant', 'armvp', 1360, 4912)],
  });
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  await toggle(page, 'Walking time');
  await expect(planner.map).toContainText('Seconds of walking for');
  const secondsTo = async (x: number, z: number) => {
    await planner.hover([x, z]);
    await expect(planner.tooltip).toContainText('to walk here');
    return Number(/About ([\d.]+) s/.exec(await planner.tooltip.innerText())?.[1]);
  };
  // Both lie 1,100 elmos away, which is 29 s for the commander; the second is at the foot of the cliff.
  await expect.poll(() => secondsTo(2300, 4840)).toBeCloseTo(29.3, -0.5);
  await expect.poll(() => secondsTo(1700, 5820)).toBeGreaterThan(40);

  await toggle(page, 'Walking time', 'Passability');
  await planner.hover([1350, 1350]);
  await expect(planner.tooltip).toContainText('% of full speed');
  await planner.menu.getByRole('combobox').selectOption({ index: 1 });
  await expect(planner.map).toContainText('Passability for Construction Vehicle');
  await planner.hover([1360, 1360]);
  await expect(planner.tooltip).toContainText('Impassable');
  await expectAccessible(page);
});
