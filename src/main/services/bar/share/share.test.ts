import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { EXPORT_FORMATS } from '../../../../shared/api/bar/share';
import { formatTime } from '../../../../shared/time';
import { scratchFolder, testContext } from '../../../../testing/context';
import { expectSurvivesDamage } from '../../../../testing/damage';
import { OPENING, typedRun } from '../../../../testing/typed-plans';
import { bundledMap } from '../../../engine/bar/maps/bundled-maps';
import { decodeText } from '../../../formats/text';
import { chooseGameFolder } from '../game/install';
import { readIncoming } from './incoming';
import { installWidget } from './install-widget';
import { exportPlan } from './outgoing';

const { plan, result, assets } = typedRun(`${OPENING} (=HYPERLINK("x"))`);
const elsewhere = typedRun('cormex', bundledMap('Isidis Crack')).plan;
const rowsOf = (text: string) => Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

test('the CSV has a row for each second', () => {
  const rows = rowsOf(exportPlan(plan, 'csv', () => assets).text);
  expect(rows).toHaveLength(result.samples.metal.length);
  expect(rows[30].t).toBe('30');
  expect(Number(rows[30].metalUsed)).toBeCloseTo(result.samples.metalUsed[30], 2);
});

test('a note stays text in the CSV of orders', () => {
  expect(rowsOf(exportPlan(plan, 'orders-csv', () => assets).text).at(-1)?.note).toBe(`'=HYPERLINK("x")`);
});

test.each(['../../.bashrc', 'CON', '', 'a\0b:c*?\n"<>|', 'x'.repeat(200)])(
  'the name %j makes a plain file name',
  (name) => {
    for (const format of EXPORT_FORMATS) {
      const { fileName } = exportPlan({ ...plan, name }, format, () => assets);
      expect(fileName).toMatch(/^(?!con\.)\w[\w ]{0,80}\.[a-z]+$/i);
    }
  },
);

test('text with times reads back on its own map, the times kept as claims', () => {
  const { text } = exportPlan(plan, 'text-sites', () => assets);
  expect(text).toContain(`(${formatTime(result.builds[0].finish)})`);
  const read = readIncoming(testContext(), text, elsewhere).plan;
  expect(read).toMatchObject(plan);
  expect(read?.orders[0].claimed).toBe(Math.round(result.builds[0].finish));
});

test("typed orders take the open plan's map, faction and start", () => {
  const { map, players } = elsewhere;
  expect(readIncoming(testContext(), '2 mex', elsewhere).plan).toMatchObject({ map, players });
});

test('damaged text is read or refused', () => {
  const context = testContext();
  const bytes = Buffer.from(exportPlan(plan, 'text-sites', () => assets).text);
  return expectSurvivesDamage(bytes, (damaged) => readIncoming(context, decodeText(damaged), plan), { runs: 400 });
});

test("the widget is installed in the game's folder", async () => {
  const [context, game] = [testContext(), scratchFolder()];
  for (const folder of ['maps', 'demos']) mkdirSync(join(game, folder));
  chooseGameFolder(context, game);
  const path = await installWidget(context, { ...plan, name: '../My plan' });
  expect(path.replace(/_[0-9a-f]{8}\.lua$/, '')).toBe(join(game, 'LuaUI/Widgets/nanoframe_my_plan'));
  expect(readFileSync(path, 'utf8')).toContain('function widget:GetInfo()');
});

test('a plan file pasted as a code block opens', () => {
  const pasted = `\`\`\`json\n${exportPlan(plan, 'plan', () => assets).text}\`\`\`\n`;
  expect(readIncoming(testContext(), pasted, elsewhere).plan).toEqual(plan);
});

test("orders for a map of the game that is not at hand are not put on the open plan's", () => {
  const read = (map) => readIncoming(testContext(), `Map: ${map}\n2 mex`, elsewhere);
  expect(read('hooked')).toMatchObject({ errors: [{ line: 1, message: expect.stringContaining('not at hand') }] });
  expect(read('any open one')).toMatchObject({ plan: { map: elsewhere.map }, notes: [{ line: 1 }] });
});
