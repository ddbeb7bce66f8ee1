import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { madeUpSmf, metalPatch, zipOf } from '../src/testing/made-up-map';
import { madeUpReplay, PLAIN_OPENING } from '../src/testing/made-up-replay';
import { mockMapService } from '../src/testing/map-service';
import { fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, test } from './support/app';

const archive = (name: string, size: number) =>
  zipOf({
    'mapinfo.lua': `return { name = "${name}", maxMetal = 1, extractorRadius = 90 }`,
    'maps/a.smf': madeUpSmf({ size, metal: metalPatch(10, 10) }),
  });

test.use({ ownHost: true });

let mock: Awaited<ReturnType<typeof mockMapService>>;
test.beforeAll(async () => {
  mock = await mockMapService({
    'Hooked 1.1.1': archive('Hooked', 2),
    'Altair_Crossing_V4.1': archive('Altair Crossing', 8),
  });
  process.env.PRD_HTTP_SEARCH_URL = mock.address;
});
test.afterAll(() => {
  process.env.PRD_HTTP_SEARCH_URL = 'off';
  mock.close();
});

test('maps are downloaded after one question, and a flat plan takes its terrain as an edit', async ({ page, app }) => {
  await app.open(fieldPlan());
  const map = page.getByRole('region', { name: 'Map', exact: true });
  await page.getByRole('button', { name: 'New plan' }).click();
  await page.getByLabel('Search maps').fill('altair');
  await page.getByRole('button', { name: 'Create plan' }).click();
  const question = page.getByRole('dialog', { name: /Download maps/ });
  await expect(question).toContainText('Altair_Crossing_V4.1');
  await expectAccessible(page);
  await question.getByRole('button', { name: "Don't download" }).click();
  await expect(map).toContainText('times are approximate');
  expect(mock.requests).toEqual([]);

  const [sound] = mock.mirrors;
  mock.mirrors = [(response, file) => response.write(file.subarray(0, file.length / 2))];
  await map.getByRole('button', { name: 'Get terrain' }).click();
  await question.getByRole('button', { name: 'Download maps' }).click();
  const progress = page.getByRole('dialog', { name: 'Getting Altair_Crossing_V4.1' });
  await progress.getByRole('button', { name: 'Cancel' }).click();
  mock.mirrors = [sound];
  await map.getByRole('button', { name: 'Get terrain' }).click();
  await expect(map).not.toContainText('No terrain');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(map.getByRole('button', { name: 'Use terrain' })).toBeVisible();

  await page.getByRole('button', { name: 'New plan' }).click();
  await page.getByLabel('Search maps').fill('hook');
  await expect(page.getByRole('button', { name: 'Get Hooked 1.1.1' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: /Hooked.* · terrain/ })).toBeChecked();
});

test("importing a replay offers its map's download", async ({ page, app }) => {
  await app.open(fieldPlan());
  const path = join(app.home, 'game.sdfz');
  writeFileSync(path, madeUpReplay(PLAIN_OPENING, { map: 'Hooked 1.1.1' }));
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await app.pick(path, () => page.getByRole('menuitem', { name: /^Replay/ }).click());
  const question = page.getByRole('dialog', { name: /Download maps/ });
  await expect(question).toContainText('Hooked 1.1.1');
  await question.getByRole('button', { name: "Don't download" }).click();
  await page.getByRole('button', { name: 'Open as a plan' }).click();
  await expect(page.getByRole('dialog', { name: 'What the replay leaves open' })).toContainText('not at hand');
});
