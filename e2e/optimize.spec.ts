import type { Page } from '@playwright/test';
import { typedRun } from '../src/testing/typed-plans';
import { expect, expectAccessible, test } from './support/app';
import { Planner } from './support/planner';

const SLOW = { timeout: 60_000 };
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const results = (page: Page) => page.getByRole('region', { name: 'Results' });
const score = (page: Page) => results(page).locator('.optimize-score');
const showTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();
const secondsOf = (text: string | null) => (text ?? '').split(':').reduce((sum, part) => 60 * sum + Number(part), 0);

async function typeGoal(page: Page, goal: string) {
  await page.getByLabel('Type a goal').fill(goal);
  await page.getByLabel('Type a goal').press('Enter');
}

test('a search shows its progress, keeps its best when stopped, and goes on after a restart', async ({ page, app }) => {
  await app.open();
  await showTab(page, 'Optimize');
  await expect(results(page)).toContainText('Set a goal and press Search');
  await typeGoal(page, 't2 lab, lab by 1:30');
  await expect(page.getByLabel('Time of deadline 1')).toHaveValue('1:30');
  await page.getByLabel('Search for', { exact: true }).selectOption({ label: '10 min' });
  await button(page, 'Search').click();
  await expect(page.getByRole('img', { name: 'Map of the plan found' })).toBeVisible(SLOW);
  await expect(page.getByRole('figure', { name: 'Improvement while searching' })).toBeVisible(SLOW);
  const shown = secondsOf(await score(page).textContent());
  await button(page, 'Stop and keep the best').click();
  await expect(results(page)).toContainText('then stopped', SLOW);
  await expect(results(page)).toContainText(/Bot Lab by 1:30\s*met/);
  const stopped = secondsOf(await score(page).textContent());
  expect(stopped).toBeLessThanOrEqual(shown);
  await expectAccessible(page);

  const again = await app.restart();
  await showTab(again, 'Optimize');
  const deleteSearch = again.getByRole('button', { name: /^Delete the search/ });
  await again.getByRole('region', { name: 'Stored searches' }).getByRole('button').first().hover();
  await deleteSearch.click();
  await expect(deleteSearch).toHaveCount(0);
  await button(again, 'Undo').click();
  await again.getByRole('region', { name: 'Stored searches' }).getByRole('button').first().click();
  expect(secondsOf(await score(again).textContent())).toBe(stopped);
  await again.getByLabel('Search for', { exact: true }).selectOption({ label: '2 s' });
  await button(again, 'Search further').click();
  await expect(button(again, 'Open as a new plan')).toBeVisible(SLOW);
  const best = await score(again).textContent();
  expect(secondsOf(best)).toBeLessThanOrEqual(stopped);

  await button(again, 'Compare with mine').click();
  await expect(again.getByRole('img', { name: /^Map of Advanced Bot Lab/ })).toBeVisible(SLOW);
  await showTab(again, 'Optimize');
  await button(again, 'Open as a new plan').click();
  await expect(again.getByRole('tab', { name: 'Plan', exact: true })).toHaveAttribute('aria-selected', 'true');
  expect((await new Planner(app).saved()).orders).toContainEqual(expect.objectContaining({ unit: 'armalab' }));
});

test('the form refuses what cannot be done, with the reason, and proves a small goal', async ({ page, app }) => {
  await new Planner(app).open(typedRun('mex').plan);
  await showTab(page, 'Optimize');
  await typeGoal(page, 'fusoin');
  await expect(page.getByRole('alert')).toContainText('Did you mean "fusion"?');
  await typeGoal(page, 'lab by 0:10');
  await button(page, 'Search').click();
  await expect(results(page).getByRole('alert')).toContainText('no plan has Bot Lab before 0:19', SLOW);

  await button(page, 'Remove deadline 1').click();
  await button(page, 'Search').click();
  await expect(results(page)).toContainText('Proved best', SLOW);
  await button(page, 'Delete the search for Bot Lab').click();
  await expect(page.getByRole('region', { name: 'Stored searches' })).toBeHidden();
});

test("a common goal is one click away, and the plan found can be read beside one's own", async ({ page, app }) => {
  await new Planner(app).open(typedRun('3 mex, 2 solar, lab').plan);
  await page.getByRole('slider', { name: 'Playhead' }).fill('20');
  await showTab(page, 'Optimize');
  const playhead = page.getByRole('tabpanel', { name: 'Optimize' }).getByRole('slider', { name: 'Playhead' });
  await expect(playhead).toHaveValue('20');
  await playhead.fill('30');
  await page.getByLabel('Keep my plan up to the playhead (0:30)').check();
  await page.getByLabel('Search for', { exact: true }).selectOption({ label: '2 s' });
  await button(page, 'T2 lab').click();
  await expect(button(page, 'Open as a new plan')).toBeVisible(SLOW);
  await expect(results(page)).toContainText(/Your plan, .*does not get there/);

  const steps = page.getByRole('region', { name: 'Build order' }).getByRole('button');
  await expect(steps.first()).toContainText('Metal Extractor');
  await expect(page.locator('.optimize-map')).toHaveAttribute('aria-busy', 'false');
  const lab = steps.filter({ hasText: /^Advanced .* (Lab|Plant)/ });
  const [begin, finish] = (await lab.locator('.order-time').allTextContents()).map(secondsOf);
  expect(Math.abs(finish - secondsOf(await score(page).textContent()))).toBeLessThanOrEqual(0.55);
  await lab.click();
  expect(Math.abs(Number(await playhead.inputValue()) - begin)).toBeLessThan(1);

  await button(page, 'Your plan').click();
  await expect(page.getByRole('img', { name: 'Map of your plan' })).toBeVisible();
  await expect(playhead).toHaveValue('30');
});

test('improved placement is applied as one step that can be undone', async ({ page, app }) => {
  const { plan } = typedRun('2 wind, lab');
  const far = plan.orders.map((order, index) =>
    order.type === 'build' && index === 1 ? { ...order, z: order.z + 800 } : order,
  );
  const planner = new Planner(app);
  await planner.open({ ...plan, orders: far });
  const before = await planner.buildings();
  await showTab(page, 'Optimize');
  await button(page, 'Improve placement').click();
  await expect(results(page).getByRole('row', { name: /Walking/ })).toContainText(/\d\d\.\d s\s*\d\.\d s/, SLOW);
  await expectAccessible(page);
  await button(page, 'Apply to my plan').click();
  await expect.poll(() => planner.buildings()).not.toEqual(before);
  await planner.press('Control+z');
  await expect.poll(() => planner.buildings()).toEqual(before);
});

test('my plan comes sooner in one click, and a preset is edited, given a place and searched', async ({ page, app }) => {
  await new Planner(app).open(typedRun('com: solar, lab, 3 mex\nlab: con, 4 pawn').plan);
  await showTab(page, 'Optimize');
  await button(page, 'Make my plan sooner').click();
  await expect(page.getByRole('list', { name: 'What changed' })).toContainText(/\d+ s sooner/, SLOW);

  await page.getByLabel('Preset').selectOption({ label: 'Front' });
  await button(page, 'Limit').click();
  await button(page, 'Click a place on the map for deadline 1').click();
  await page.getByRole('img', { name: 'Map of the plan found' }).click({ position: { x: 200, y: 300 } });
  await page.getByLabel('Search for', { exact: true }).selectOption({ label: '2 s' });
  await button(page, 'Search').click();
  await expect(results(page)).toContainText(/Sentry at \d+,\d+ by 2:30.*At most 3 con\s*kept/s, SLOW);
  await expect(page.getByRole('region', { name: 'Stored searches' })).toContainText('at most 3 con · against');
  await expectAccessible(page);
});
