import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from '../src/testing/built-app';
import { fieldPlan } from '../src/testing/plan-sketch';
import { expect, expectAccessible, showGame, test } from './support/app';

/** Spawns twice in a row, so that its first two ships collide on turn 2. */
const CLUMSY = `node -e "console.log('<b>Clumsy\\ng\\ng' + '\\n'.repeat(200)); process.stdin.resume()"`;

test('a stored game is watched, explained, saved, and opened again with an f-log', { tag: '@webgl' }, async ({
  page,
  app,
}) => {
  const match = ['halite', 'match', CLUMSY, '--games', '2', '--sizes', '16', '--turn-limit', '160', '--seed', '3'];
  const { stdout } = await runCli([...match, '--no-timeout', '--json'], app.home);
  expect(JSON.parse(stdout).records).toMatchObject([{ players: 2, size: 16, games: 2, wins: 2 }]);
  await app.open(fieldPlan());
  await showGame(page, 'Halite III');
  await page.getByRole('list', { name: 'Games' }).getByRole('button', { name: '#1' }).click();
  await expect(page.getByRole('table', { name: 'Players' })).toContainText('<b>Clumsy');
  const [details, turn] = [page.getByRole('region', { name: 'Details' }), page.getByRole('slider', { name: 'Turn' })];

  await page.keyboard.press('c');
  await expect(details).toContainText('These collide here on the next turn');
  await expect(turn).toHaveValue('1');
  const board = page.getByRole('img', { name: 'The Halite board' });
  const { width, height, scale } = JSON.parse((await board.getAttribute('data-view')) ?? '');
  // Our shipyard is the square 4, 8, and the middle of the view is the corner of 8, 8.
  await board.click({ position: { x: width / 2 - 3.5 * 16 * scale, y: height / 2 + 0.5 * 16 * scale } });
  await expect(details).toContainText(/Ship 1.*Mine at \d+, \d+: a load in/);
  await expect(page.getByText('Turns for a load')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Shift+ArrowRight');
  await expect(turn).toHaveValue('11');
  await page.keyboard.press('Space');
  await expect(turn).not.toHaveValue('11');
  await page.keyboard.press('Space');

  const choose = (name: string) => async () => {
    await page.getByRole('button', { name: 'Files' }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  const open = () => page.getByRole('button', { name: 'Open a replay…' }).click();
  const [replay, flog] = [join(app.home, 'saved.hlt'), join(app.home, 'notes.json')];
  writeFileSync(replay, (await app.saved(choose('Save the replay'))).bytes);
  await app.pick(replay, open);
  await expect(page.getByText(/saved\.hlt.*Verified/)).toBeVisible();
  writeFileSync(flog, '[{"t": 0, "x": 8, "y": 8, "msg": "<i>Danger<br/>here", "color": "no such"},');
  await app.pick(flog, choose('Open an f-log'));
  await expect(page.getByLabel('The f-log counts turns from 1')).toBeVisible();
  await board.click({ position: { x: width / 2 + 8 * scale, y: height / 2 + 8 * scale } });
  await expect(details).toContainText('<i>Danger here');

  writeFileSync(replay, 'not a replay');
  await app.pick(replay, open);
  await expect(page.getByText('saved.hlt: This is not a Halite III replay.')).toBeVisible();
  truncateSync(replay, 300e6);
  await app.pick(replay, open);
  await expect(page.getByText('saved.hlt is too large: the limit is 64 MB.')).toBeVisible();
  await expect(board).toBeVisible();
});
