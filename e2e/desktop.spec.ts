import { fieldPlan } from '../src/testing/plan-sketch';
import { expect, test } from './support/app';

/** Stands in for the preload, carrying the API over the browser host's socket. */
function pretendDesktop() {
  const socket = new WebSocket(new URL('api', location.href.replace(/^http/, 'ws')));
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  const given = {};
  const desktop = {
    post: (message) => opened.then(() => socket.send(message)),
    on: (listener) => socket.addEventListener('message', ({ data }) => listener(data)),
    setMenu: (menu) => Object.assign(given, { menu }),
    onCommand: (command) => Object.assign(given, { command }),
    onOpenFile: (openFile) => Object.assign(given, { openFile }),
    onClosing: (closing) => Object.assign(given, { closing }),
  };
  Object.assign(globalThis, { desktop, given });
}

test("the page keeps the desktop's menu current, obeys it, and saves when asked to close", async ({ page, app }, {
  project,
}) => {
  test.skip(project.name === 'electron', 'Electron has its real preload.');
  await page.addInitScript(pretendDesktop);
  await app.open(fieldPlan());
  const item = (label: RegExp) =>
    page.evaluate(() => given.menu).then((menu) => menu?.find((entry) => label.test(entry.label)));
  const choose = async (label: RegExp) => page.evaluate((id) => given.command(id), (await item(label)).id);
  const name = page.getByLabel('Plan name');
  const original = await name.inputValue();
  await expect.poll(() => item(/^Undo/)).toMatchObject({ menu: 'Edit', key: 'Ctrl+Z', enabled: false });

  await name.fill('Changed');
  await name.press('Enter');
  expect(await page.evaluate(() => given.closing())).toBe(true);
  await name.press('End');
  await name.pressSequentially('x');
  await choose(/^Undo/);
  // In a text field it takes back the typing, and not the plan's last edit.
  await expect(name).toHaveValue('Changed');
  await name.blur();
  await expect.poll(() => item(/^Undo/)).toMatchObject({ enabled: true });
  await choose(/^Undo/);
  await expect(name).toHaveValue(original);

  await choose(/^About/);
  await expect(page.getByRole('dialog', { name: 'About Nanoframe' })).toContainText(/Unit data.*Credits/s);
});
