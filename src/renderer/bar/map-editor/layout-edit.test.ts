import { expect, test } from 'vitest';
import { addMarker, blankLayout, changeMarker, itemNear, removeMarker } from './layout-edit';

const blank = blankLayout('Blank', 2000, 1000);
const first = { list: 'metalSpots', index: 0 } as const;

test.each([
  ['turn', { x: 1900, z: 800 }],
  ['east-west', { x: 1900, z: 200 }],
  ['north-south', { x: 100, z: 800 }],
] as const)('with symmetry %s, a vent gets its image', (symmetry, image) => {
  expect(addMarker(blank, 'vent', { x: 100, z: 200 }, symmetry).geoVents).toEqual([{ x: 100, z: 200 }, image]);
});

test('what lies in the middle is its own image', () => {
  expect(addMarker(blank, 'vent', { x: 1002, z: 500 }, 'turn').geoVents).toHaveLength(1);
});

test('a twin is changed and removed along with its original only while symmetry is on', () => {
  const pair = addMarker(blank, 'spot', { x: 100, z: 200 }, 'turn');
  expect(changeMarker(pair, first, { x: 300, metal: 4 }, 'turn').metalSpots).toEqual([
    { x: 300, z: 200, metal: 4 },
    { x: 1700, z: 800, metal: 4 },
  ]);
  expect(changeMarker(pair, first, { metal: 4 }, 'none').metalSpots[1].metal).toBe(2);
  expect(
    [removeMarker(pair, first, 'turn'), removeMarker(pair, first, 'none')].map((l) => l.metalSpots.length),
  ).toEqual([0, 1]);
});

test('a spot is picked before a nearer tree', () => {
  const layout = addMarker(addMarker(blank, 'spot', { x: 100, z: 100 }, 'none'), 'tree', { x: 120, z: 100 }, 'none');
  expect(itemNear(layout, { x: 120, z: 100 }, 30)).toEqual(first);
  expect(itemNear(layout, { x: 140, z: 100 }, 30)).toEqual({ list: 'features', index: 0 });
});
