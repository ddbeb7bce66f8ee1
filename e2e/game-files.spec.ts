import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { encode } from 'fast-png';
import { installed, madeUpGame } from '../src/testing/made-up-game';
import { plainMap, writeFolder, zipOf } from '../src/testing/made-up-map';
import { madeUpReplay, making, PLAIN_OPENING, packet } from '../src/testing/made-up-replay';
import { build, fieldPlan } from '../src/testing/plan-sketch';
import { type App, expect, expectAccessible, test } from './support/app';
import { Planner } from './support/planner';

async function importFrom(page: Page, item: string) {
  await page.getByRole('button', { name: 'Import', exact: true }).first().click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** The browser host asks for a folder's path with a prompt. */
function pickFolder(app: App, folder: string, action: () => Promise<void>) {
  if (test.info().project.name === 'electron') return app.pick(folder, action);
  app.page.once('dialog', (prompt) => prompt.accept(folder));
  return action();
}

async function drop(page: Page, ...files: string[]) {
  await page.getByLabel('Plan name').waitFor();
  const session = await page.context().newCDPSession(page);
  const drag = { x: 600, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...drag });
}

async function chooseInstall(app: App, files: Parameters<typeof writeFolder>[1]) {
  const folder = writeFolder(join(app.home, 'install'), files);
  await importFrom(app.page, 'From your game');
  await pickFolder(app, folder, () => app.page.getByRole('button', { name: /^Choose .* folder/ }).click());
  await expect(app.page.getByRole('dialog')).toContainText(folder);
  return folder;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test.use({ ownHost: true });

test("an install's replay opens as a plan on the install's map", async ({ page, app }) => {
  await app.open(fieldPlan());
  const statistics = [0, 1, 2, 3, 4].map((step) => [90 * step, 500 * step, 70 * step, 450 * step]);
  await chooseInstall(app, {
    'maps/test_plain_1.0.sdz': zipOf(plainMap()),
    'demos/duel.sdfz': madeUpReplay(PLAIN_OPENING, { statistics }),
  });
  await expect(page.getByRole('row', { name: /test_plain_1.0/ })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Replays (1)');
  await press(page, 'Open duel');
  await expect(page.getByRole('radio', { name: 'Made-up Player' })).toBeChecked();
  await expectAccessible(page);
  await press(page, 'Open as a plan');
  await expect(page.getByRole('dialog', { name: 'What the replay leaves open' })).toContainText('wind is not recorded');
  await press(page, 'OK');

  const planner = new Planner(app);
  expect(await planner.buildings()).toEqual(['armmex 160,160', 'armmex 320,192', 'armsolar 136,312', 'armlab 400,352']);
  expect(await planner.saved()).toMatchObject({ map: { name: 'Test Plain' }, observed: { length: 5 } });
});

test('the coach finds my mistake in my latest game, and hands the sooner opening on', async ({ page, app }) => {
  await app.open();
  const late = [
    packet.at(110),
    packet.toUnit(1, making('armsolar'), [232, 0, 408, 0]),
    packet.at(200),
    packet.command(10, [500, 0, 500]),
  ];
  await chooseInstall(app, {
    'maps/test_plain_1.0.sdz': zipOf(plainMap()),
    'demos/duel.sdfz': madeUpReplay([...PLAIN_OPENING, ...late]),
  });
  await press(page, 'Replays (1)');
  await page
    .getByRole('dialog', { name: /maps and replays/ })
    .getByLabel('Close')
    .click();
  await page.getByRole('tab', { name: 'Coach' }).click();
  await press(page, 'My latest game');
  await expect(page.getByRole('region', { name: 'Mistakes' })).toContainText('stood idle', { timeout: 60_000 });
  await page.getByLabel('The plan that I meant to play').selectOption({ index: 1 });
  await expect(page.getByRole('table', { name: 'Steps' })).toContainText('Metal Extractor 1');
  await expectAccessible(page);
  await press(page, 'Open in the editor');
  await expect(page.getByLabel('Plan name')).toHaveValue(/^Sooner: Test Plain/);
});

test('a truncated map is refused by name, and a whole one is imported', async ({ page, app }) => {
  await app.open(fieldPlan());
  const folder = writeFolder(app.home, {
    'whole.sdz': zipOf(plainMap()),
    'cut.sdz': zipOf(plainMap()).subarray(0, 300),
  });
  await drop(page, join(folder, 'cut.sdz'));
  await expect(page.getByText(/cut\.sdz: The archive is .*truncated/)).toBeVisible();
  await app.pick(join(folder, 'whole.sdz'), () => importFrom(page, 'Map archive'));
  await expect(page.getByText('Imported Test Plain: 2x2, 2 metal spots')).toBeVisible();
  await press(page, 'New plan on it');
  await expect(page.getByRole('button', { name: 'Map: Test Plain' })).toBeVisible();
});

test('a slow reading can be cancelled, and keeps nothing', async ({ page, app }) => {
  await app.open(fieldPlan());
  const slow = Array.from({ length: 3000 }, (_, index) => [`units/${index}.lua`, '("a"):rep(1000):find(".-b")']);
  const folder = writeFolder(join(app.home, 'checkout'), { ...madeUpGame(), ...Object.fromEntries(slow) });
  await press(page, 'Plan settings');
  await page.getByRole('tab', { name: 'Balance changes' }).click();
  await pickFolder(app, folder, () => press(page, 'Read from a folder…'));
  const dialog = page.getByRole('dialog', { name: "Reading the game's unit figures" });
  await expect(dialog.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText('No other figures to compare with')).toBeVisible();
  await press(page, 'Done');
  await expect(page.getByRole('button', { name: 'Plan settings' })).toBeVisible();
});

test('two dropped images make a map', async ({ page, app }) => {
  await app.open(fieldPlan());
  const image = (side: number, data: Uint8Array) => encode({ width: side, height: side, channels: 1, data });
  const metal = new Uint8Array(64 ** 2).fill(250, 650, 652);
  const folder = writeFolder(app.home, {
    'dune.height.png': image(129, new Uint8Array(129 ** 2)),
    'dune.metal.png': image(64, metal),
  });
  await drop(page, join(folder, 'dune.metal.png'), join(folder, 'dune.height.png'));
  const dialog = page.getByRole('dialog', { name: 'Map from two images' });
  await expect(dialog).toContainText('dune.height.png');
  await dialog.getByLabel('Most wind').fill('12');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText('Imported dune: 2x2, 1 metal spot, 0 vents, wind 5 to 12.')).toBeVisible();
});

test("the game's blueprint is stamped mirrored, and a selection goes back to the game", async ({ page, app }) => {
  const units = [
    { unitName: 'corlab', position: [-24, 0, 0], facing: 1 },
    { unitName: 'corwin', position: [48, 0, 24], facing: 0 },
  ];
  const saved = { name: '<b>Lab</b>', ordered: true, facing: 0, spacing: 0, units };
  const planner = new Planner(app);
  await planner.open(fieldPlan([]));
  const folder = await chooseInstall(app, {
    'LuaUI/Config/blueprints.json': JSON.stringify({ savedBlueprints: [saved] }),
  });
  await page.getByRole('dialog', { name: "Your game's maps" }).getByRole('button', { name: 'Close' }).click();
  await importFrom(page, 'Blueprints');
  await press(page, 'Import from the game');
  await expect(page.getByRole('listitem', { name: '<b>Lab</b>' })).toContainText('Bot Lab, Wind Turbine');
  await expectAccessible(page);
  await press(page, 'Stamp mirrored');
  await planner.click([1200, 1200]);
  const [lab, turbine] = (await planner.saved()).orders;
  expect([lab, turbine]).toMatchObject([
    { unit: 'armlab', facing: 3 },
    { unit: 'armwin', x: lab.x - 72, z: lab.z + 24 },
  ]);

  await page.keyboard.press('Control+B');
  await page.getByLabel('Name of the new blueprint').fill('Mine');
  await press(page, 'Make it from the 2 selected buildings');
  await page.getByRole('listitem', { name: 'Mine' }).getByRole('button', { name: 'Add to the game' }).click();
  await expect(page.getByText('A backup of the file lies beside it')).toBeVisible();
  const config = join(folder, 'LuaUI/Config');
  expect(JSON.parse(readFileSync(join(config, 'blueprints.json'), 'utf8')).savedBlueprints).toMatchObject([
    saved,
    { name: 'Mine' },
  ]);
  expect(readdirSync(config)).toHaveLength(2);

  const mine = page.getByRole('listitem', { name: 'Mine' });
  await mine.getByRole('button', { name: 'Remove from this list' }).click();
  await expect(mine).toBeHidden();
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await mine.getByRole('button').last().press('Enter');
  await expect(mine).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test("new figures show what changed and how the plan's times move", async ({ page, app }) => {
  const planner = new Planner(app);
  await planner.open(fieldPlan([build('solar', 'armsolar', 1096, 1000)]));
  await press(page, 'Plan settings');
  await page.getByRole('tab', { name: 'Balance changes' }).click();
  const folder = writeFolder(join(app.home, 'install'), installed(madeUpGame(5600)));
  await pickFolder(app, folder, () => press(page, 'Read from a folder…'));
  await press(page, 'OK');
  await expect(page.getByRole('region', { name: 'What changed' })).toContainText('Build time 2600 → 5600');
  await expect(page.getByRole('region', { name: "How this plan's times move" })).toContainText('+10.0 s');
  await expectAccessible(page);
  await press(page, 'Use these for this plan');

  await page.getByRole('tab', { name: 'Unit figures' }).click();
  await page.getByLabel('Unit', { exact: true }).selectOption('armsolar');
  await page.getByLabel('Metal cost', { exact: true }).fill('99');
  await page.getByLabel('Health', { exact: true }).fill('5');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await press(page, 'Reset health of Solar Collector');
  await press(page, 'Done');
  expect((await planner.saved()).data).toEqual({ version: 'test-1', overrides: { armsolar: { metalCost: 99 } } });
});
