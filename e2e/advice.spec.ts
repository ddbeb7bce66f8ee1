import type { Page } from '@playwright/test';
import { bundledMap } from '../src/main/engine/bar/maps/bundled-maps';
import { simulate } from '../src/main/engine/bar/sim';
import { distance } from '../src/shared/bar/geometry';
import { typedRun } from '../src/testing/typed-plans';
import { type App, expect, expectAccessible, test } from './support/app';
import { Planner } from './support/planner';

const OPENING = 'com: 3 mex, 2 solar, bot lab, 4 solar\nbot lab: 2 con, 8 pawn';

async function openAdvice(app: App, text: string, topic: string) {
  const [planner, run] = [new Planner(app), typedRun(text, bundledMap('Heron Ford'))];
  await planner.open(run.plan);
  await app.page.getByRole('tab', { name: 'Advice' }).click();
  await app.page.getByRole('group', { name: 'Kind of advice' }).getByText(topic).click();
  return { planner, ...run };
}

async function answered(page: Page, name: string) {
  const section = page.getByRole('region', { name, exact: true });
  await expect(section).toHaveAttribute('aria-busy', 'false');
  return section;
}

test('advice is previewed, applied for the gain that it showed, and undone in one step', async ({ app, page }) => {
  const { planner, plan, assets, result } = await openAdvice(app, '3 mex, lab, 5 pawn, con', 'Review');
  const best = (await answered(page, 'Review')).getByRole('article').first();
  const gain = /The whole plan is done ([\d.]+)\ss sooner/.exec(await best.innerText())?.[1];
  await best.getByRole('button', { name: 'Preview' }).click();
  await expect(planner.map).toContainText('Preview: Commander: build');
  expect((await planner.saved()).orders).toEqual(plan.orders);
  await expectAccessible(page);

  await best.getByRole('button', { name: 'Apply' }).click();
  expect((result.end - simulate(await planner.saved(), assets).end).toFixed(1)).toBe(gain);
  await planner.press('Control+z');
  expect((await planner.saved()).orders).toEqual(plan.orders);
});

test('a target shows its score and is queued by a click; auto-expand keeps out of a zone', async ({ app, page }) => {
  const { planner, plan, assets } = await openAdvice(app, OPENING, 'Expand');
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  await answered(page, 'Next target');
  const home = plan.players[0].start.units[0];
  const [, , , near, next] = assets.map.layout.metalSpots.toSorted((a, b) => distance(a, home) - distance(b, home));
  await planner.hover([near.x, near.z]);
  await expect(planner.tooltip).toContainText(/Pays back in \d+ s.*Walk there.*Control: \d+% ours/);
  await planner.click([near.x, near.z]);
  await expect.poll(async () => (await planner.saved()).orders.length).toBe(plan.orders.length + 1);
  expect(distance((await planner.saved()).orders.at(-1), near)).toBeLessThan(100);

  await page.getByRole('button', { name: 'Draw a danger zone' }).click();
  await planner.drag([next.x, next.z], [next.x + 250, next.z]);
  await expect.poll(async () => (await planner.saved()).dangerZones[0]?.radius).toBeGreaterThan(200);
  await page.getByRole('button', { name: 'Auto-expand' }).click();
  await expect(page.getByText(/Queued \d+ targets/)).toBeVisible();
  const expanded = await planner.saved();
  const added = expanded.orders.slice(plan.orders.length + 1).filter(({ type }) => type === 'build');
  expect(added.length).toBeGreaterThan(5);
  expect(added.filter((order) => distance(order, next) < 150)).toEqual([]);
  expect(simulate(expanded, assets).problems).toEqual([]);
  await expectAccessible(page);
});

test('build power is weighed, and the plan is continued', async ({ app, page }) => {
  const { planner, plan, assets } = await openAdvice(app, OPENING, 'Power');
  await expect(await answered(page, 'Build power')).toContainText(/Build a turret|Make another constructor|Neither/);
  await expect(planner.map).toContainText('Seconds of work for a turret');
  await expectAccessible(page);

  await page.getByRole('group', { name: 'Kind of advice' }).getByText('Continue').click();
  await page.getByLabel('Up to').fill('5:00');
  await page.getByRole('button', { name: 'Continue my plan' }).click();
  await expect(page.getByText(/Added \d+ orders up to 5:00/)).toBeVisible({ timeout: 60_000 });
  const continued = await planner.saved();
  expect(continued.orders.slice(0, plan.orders.length)).toEqual(plan.orders);
  expect(simulate(continued, assets).problems).toEqual([]);
});
