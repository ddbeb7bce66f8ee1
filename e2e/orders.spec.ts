import { expect, expectAccessible, test } from './support/app';
import { build, finishOf, finishSeconds, OPENING, orderLine, provingPlan, ref } from './support/proving-ground';

const COMMANDER_QUEUE = ['Commander', 'Metal Extractor ×3', 'Solar Collector', 'Wind Turbine', 'Bot Lab'];
const LAB_QUEUE = ['Bot Lab', 'Construction Bot', 'Pawn ×2'];

const names = (page) => page.getByRole('tree').locator('.order-name');
const details = (page) => page.getByRole('region', { name: 'Order details' });

async function dragOnto(page, from, onto) {
  await from.hover();
  await page.mouse.down();
  const box = await onto.boundingBox();
  await page.mouse.move(box.x + 120, box.y + 4, { steps: 3 });
}

async function addOrder(page, name) {
  await page.getByRole('button', { name: 'Add order' }).click();
  await page.getByRole('menuitem', { name }).click();
}

test('a drag reorders, hands over, or says why it cannot', async ({ page, app }) => {
  await app.open(provingPlan('Dragging'));
  await expect(names(page)).toHaveText([...COMMANDER_QUEUE, ...LAB_QUEUE, 'Construction Bot']);
  const before = await finishSeconds(page, 'Wind Turbine');

  await dragOnto(page, orderLine(page, 'Wind Turbine'), orderLine(page, 'Metal Extractor'));
  await page.mouse.up();
  await expect(names(page).nth(1)).toHaveText('Wind Turbine');
  await expect.poll(() => finishSeconds(page, 'Wind Turbine')).toBeLessThan(before - 20);

  await dragOnto(page, orderLine(page, 'Solar Collector'), orderLine(page, 'Pawn'));
  await expect(page.getByText('Bot Lab cannot build that')).toBeVisible();
  await page.mouse.up();
  await dragOnto(page, orderLine(page, 'Solar Collector'), orderLine(page, 'Wind Turbine'));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(names(page).nth(3)).toHaveText('Solar Collector');

  await dragOnto(page, orderLine(page, 'Solar Collector'), orderLine(page, 'Construction Bot').last());
  await page.mouse.up();
  await expect(names(page).last()).toHaveText('Solar Collector');

  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(names(page)).toHaveText([...COMMANDER_QUEUE, ...LAB_QUEUE, 'Construction Bot']);
});

test('the keyboard opens runs, selects, reorders, hands over, inserts and deletes', async ({ page, app }) => {
  await app.open(provingPlan('Keys'));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('tree').focus();
  await press('Home', 'ArrowDown', 'ArrowRight');
  await expect(orderLine(page, 'Metal Extractor')).toHaveCount(4);
  await press('ArrowLeft', 'ArrowDown', 'Shift+ArrowDown');
  await expect(details(page).getByRole('heading')).toHaveText('2 orders');

  await press('Alt+ArrowDown');
  await expect(names(page).nth(2)).toHaveText('Bot Lab');
  await press('Alt+Shift+ArrowDown');
  await expect(names(page).last()).toHaveText('Wind Turbine');

  await press('End', 'Enter');
  await addOrder(page, 'Wait');
  await expect(names(page).nth(-2)).toHaveText('Wait for 10 s');
  await page.getByRole('tree').focus();
  await press('Delete');
  await expect(orderLine(page, 'Wait')).toHaveCount(0);
});

test('the details change counts, repeats, conditions, locks and notes', async ({ page, app }) => {
  await app.open(provingPlan('Details'));
  const twoPawns = await finishSeconds(page, 'Pawn');
  await orderLine(page, 'Pawn').click();
  const type = async (label, text) => {
    await details(page).getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  await type('Count', 'many');
  await expect(details(page).getByRole('alert')).toHaveText('Enter a whole number.');
  await type('Count', '4');
  await expect.poll(() => finishSeconds(page, 'Pawn ×4')).toBeGreaterThan(twoPawns + 15);

  await details(page).getByLabel('Repeat').check();
  await details(page).getByLabel('Ends').selectOption({ label: 'At a time' });
  await type('Time', '5:00');
  await expect(orderLine(page, 'Pawn')).toContainText(/on repeat ×\d+ until 5:00/);
  await expect.poll(() => finishSeconds(page, 'Pawn')).toBeGreaterThanOrEqual(299);
  await expectAccessible(page);

  await orderLine(page, 'Solar').click();
  await details(page).getByRole('button', { name: 'Lock the site' }).click();
  await details(page).getByLabel('Note').fill('<b>stays text</b>');
  await page.locator('.plan-map canvas').click({ position: { x: 30, y: 200 } });
  await expect(orderLine(page, 'Solar').getByRole('img', { name: 'Locked' })).toBeVisible();
  await expect(orderLine(page, 'Solar').getByRole('img', { name: 'Note: <b>stays text</b>' })).toBeVisible();
});

test('the menu adds guarding, priority and self-destruct', async ({ page, app }) => {
  const plan = provingPlan('Menu');
  await app.open({
    ...plan,
    players: [
      {
        ...plan.players[0],
        start: { ...plan.players[0].start, metal: 2000, metalStorage: 2000, energy: 9000, energyStorage: 9000 },
      },
    ],
  });
  const alone = await finishSeconds(page, 'Pawn');
  await addOrder(page, 'Low priority');
  await addOrder(page, 'Guard');
  await expect(orderLine(page, 'Guard Bot Lab')).toBeVisible();
  await expect.poll(() => finishSeconds(page, 'Pawn')).toBeLessThan(alone);
  await addOrder(page, 'Self-destruct');
  await expect(finishOf(page, 'Self-destruct')).toHaveText(/\d:\d\d/);
  await orderLine(page, 'Low priority').click();
  await details(page).getByLabel('Priority').selectOption('high');
  await expect(orderLine(page, 'High priority')).toBeVisible();
});

test('problems, guesses and claimed times show on their orders', async ({ page, app }) => {
  const orders = [
    ...OPENING,
    build('fusion', 'armfus', 1504, 1512),
    build('tower', 'armllt', 1136, 1088, { guess: 'The replay shows no builder', claimed: 5 }),
  ];
  await app.open(provingPlan('Flawed', orders));
  await expect(finishOf(page, /^Fusion Reactor.*never/)).toHaveText('never');
  await page.getByRole('button', { name: '1 problem' }).click();
  await expect(details(page)).toContainText('cannot build');
  await expectAccessible(page);

  await orderLine(page, 'said 0:05').click();
  await expect(details(page)).toContainText(/Its writer said 0:05; here it is [\d.]+ s later/);
  await details(page).getByRole('button', { name: 'Accept' }).click();
  await expect(page.getByRole('img', { name: 'A guess' })).toHaveCount(0);
});

test('a list of 3,000 orders draws only the lines in view, and can be edited at its end', async ({ page, app }) => {
  const pause = (index) => ({ id: `w${index}`, type: 'wait', actor: ref('com'), until: { type: 'after', seconds: 1 } });
  const pauses = Array.from({ length: 2999 }, (_, index) => pause(index));
  await app.open(provingPlan('Long', [...pauses, build('solar', 'armsolar', 904, 1032)]));
  await page.getByRole('tree').focus();
  await page.keyboard.press('End');
  const last = await finishSeconds(page, 'Solar');
  expect(await page.getByRole('treeitem').count()).toBeLessThan(60);
  await page.keyboard.press('Alt+ArrowUp');
  await expect.poll(() => finishSeconds(page, 'Solar')).toBeLessThan(last);
});
