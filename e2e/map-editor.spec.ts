import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BUNDLED_DATA } from '../src/main/engine/bar/bundled-data';
import { bundledMap } from '../src/main/engine/bar/maps/bundled-maps';
import { emptyPlan } from '../src/shared/bar/plan';
import { build, FIELD, fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, test } from './support/app';
import { Planner } from './support/planner';

/** The pointer's moves, on the editor's map in place of the plan's. */
class MapEditor extends Planner {
  get dialog() {
    return this.page.getByRole('dialog', { name: 'Map editor' });
  }
  override get canvas() {
    return this.dialog.locator('canvas');
  }

  button(name: string) {
    return this.dialog.getByRole('button', { name, exact: true });
  }

  async fill(label: string, text: string) {
    await this.dialog.getByLabel(label, { exact: true }).fill(text);
    await this.press('Enter');
  }
}

async function openEditor(page: Page) {
  await page.getByRole('button', { name: 'More', exact: true }).first().click();
  await page.getByRole('menuitem', { name: 'Map editor' }).click();
}

test('a blank map is filled with the mouse and the keyboard, used, and still there after a restart', async ({
  app,
  page,
}) => {
  await app.open(fieldPlan());
  const [planner, editor] = [new Planner(app), new MapEditor(app)];
  await planner.settled();
  await openEditor(page);
  await editor.fill('Width', '8');
  await editor.fill('Height', '6');
  await expectAccessible(page);
  await editor.button('New blank map').click();
  await expect(editor.canvas).toHaveAttribute('data-frames');

  await editor.dialog.getByLabel('Symmetry').selectOption('turn');
  await editor.click([600, 600]);
  await editor.fill('Metal per second', '3.5');
  await editor.fill('X', '608');
  await editor.fill('Z', '608');
  await editor.button('Start').click();
  await editor.click([800, 800]);
  await editor.fill('Role', 'front');
  await editor.button('Rock').click();
  await editor.drag([1200, 400], [1800, 400]);
  await expect(editor.dialog).toContainText('2 spots, 0 vents, 2 starts. Reclaim: 400 metal');
  await editor.press('Control+z');
  await expect(editor.dialog).toContainText('Reclaim: 0 metal');
  await editor.press('Control+y');
  await editor.button('Erase').click();
  await editor.click([1200, 400]);
  await expect(editor.dialog).toContainText('Reclaim: 300 metal');

  await editor.button('Water').click();
  await editor.click([2048, 300]);

  await editor.button('Add').press('Enter');
  await page.getByRole('menuitem', { name: 'Vent' }).press('Enter');
  await editor.canvas.press('ArrowLeft');
  await editor.fill('Name', 'Practice Ground');
  await editor.fill('Least wind', '22');
  await editor.fill('Tidal strength', '9');
  await expectAccessible(page);
  await editor.button('Save and use in this plan').click();
  await expect(editor.dialog).toBeHidden();

  const {
    map,
    players: [{ start }],
  } = await planner.saved();
  expect(map.layout).toMatchObject({
    name: 'Practice Ground',
    width: 4096,
    height: 3072,
    wind: { min: 22, max: 22 },
    tidal: 9,
    paint: [{ radius: 128, height: -45 }, { radius: 128 }],
    metalSpots: [
      { x: 608, z: 608, metal: 3.5 },
      { x: 3488, z: 2464, metal: 3.5 },
    ],
    geoVents: [{ x: 2032, z: 1536 }],
    startPositions: [{ role: 'front', x: start.units[0].x }, { role: 'front' }],
  });

  await app.restart();
  await planner.settled();
  await openEditor(app.page);
  await expect(editor.button('Edit Practice Ground')).toBeVisible();
  await editor.button('Edit Practice Ground').click();
  await expect(editor.dialog).toContainText('2 spots, 1 vent, 2 starts');
  const exported = await app.saved(() => editor.button('Export JSON').click());
  expect(JSON.parse(exported.bytes.toString())).toEqual(map.layout);
});

test("a copy keeps the terrain and the plan's sites, and a moved spot shows on the order", async ({ app, page }) => {
  const [planner, editor] = [new Planner(app), new MapEditor(app)];
  const { hash, layout } = bundledMap('Heron Ford');
  const [start] = layout.startPositions;
  const { x, z } = layout.metalSpots[0];
  const orders = [build('mex', 'armmex', x, z)];
  const map = { name: layout.name, hash };
  await planner.open({ ...emptyPlan(BUNDLED_DATA, { name: 'Copy', map, faction: 'armada', start }), orders });
  await openEditor(page);
  await editor.button('Edit a copy').click();
  await expect(editor.canvas).toHaveAttribute('data-frames');
  await editor.drag([x, z], [x - 500, z + 100]);

  await editor.press('Escape');
  await openEditor(page);
  await editor.fill('Name', 'heron ford');
  await editor.button('Save map').click();
  await expect(page.getByText('There already is a map called "Heron Ford"')).toBeVisible();
  await editor.fill('Name', 'My Ford');
  await editor.button('Save and use in this plan').click();
  await expect(page.getByText('must stand on a metal spot').first()).toBeVisible();
  await expect(planner.map).not.toContainText('No terrain');
  expect(await planner.saved()).toMatchObject({ orders, map: { name: 'My Ford' } });
});

test('a layout file is imported, and deleted again', async ({ app, page }) => {
  await app.open(fieldPlan());
  const [planner, editor] = [new Planner(app), new MapEditor(app)];
  const path = join(app.home, 'field.json');
  writeFileSync(path, JSON.stringify({ ...FIELD, name: 'Other Field' }));
  await planner.settled();
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await app.pick(path, () => page.getByRole('menuitem', { name: 'Map layout' }).click());
  await expect(page.getByText('Added the map "Other Field"')).toBeVisible();
  await openEditor(page);
  await editor.button('Delete Other Field').click();
  await expect(editor.dialog).not.toContainText('Other Field');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(editor.button('Delete Other Field')).toBeVisible();
});

test('a drawing outlasts a reload, and one begun from New goes to a new plan', async ({ app, page }) => {
  await app.open(fieldPlan());
  const [planner, editor] = [new Planner(app), new MapEditor(app)];
  const before = await planner.saved();
  const openFromNew = async () => {
    await page.getByRole('button', { name: 'New plan' }).click();
    await page.getByRole('button', { name: 'Map editor' }).click();
  };
  await openFromNew();
  await editor.button('New blank map').click();
  await expect(editor.canvas).toHaveAttribute('data-frames');
  await editor.click([600, 600]);
  await expect(editor.dialog.getByRole('img', { name: 'Saved' })).toBeVisible();
  await page.reload();
  await openFromNew();
  await expect(editor.dialog).toContainText('1 spot');
  await editor.button('Save and use in this plan').click();
  await expect(page.getByLabel('Plan name')).toHaveValue('My map opening');
  await page.getByRole('tab', { name: 'Library' }).click();
  await expect(page.getByRole('option').filter({ hasText: before.name })).toContainText(before.map.name);
});
