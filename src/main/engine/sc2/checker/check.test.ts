import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOf, run, TREE } from '../../../../testing/sc2';
import { checkLog } from './check';

const LISTS = {
  terran: 'SCV SupplyDepot Refinery Barracks*2 OrbitalCommand BarracksReactor Marine*5 SCV Marine*2',
  protoss: 'Probe*2 Pylon Gateway*2 Probe Zealot*3',
  zerg: 'Drone Overlord Hatchery SpawningPool Extractor Drone*3 Queen Lair Overlord Zergling*12',
};
const logOf = (race, abilities = true) => structuredClone(run(race, LISTS[race], abilities).log);
const eventsOf = (log) => log.messages.flatMap(({ events }) => events);
const eventIn = (log, type, name) => eventsOf(log).find((event) => event.type === type && event.name === name);
const messageOf = (log, event) => log.messages.find(({ events }) => events.includes(event));

test.each(Object.keys(LISTS))('a %s log passes, with its list and without IDs', (race) => {
  expect(checkLog(TREE, logOf(race), { list: listOf(LISTS[race]) })).toMatchObject({ ok: true });
  const log = { ...logOf(race, false), buildlistValid: 1, initialUnits: undefined };
  expect(checkLog(TREE, log)).toMatchObject({ ok: true });
  for (const event of eventsOf(log)) Object.assign(event, { producerID: undefined, producedIDs: undefined });
  expect(checkLog(TREE, log)).toMatchObject({ ok: true });
});

test('a larva may go by an ID of its own', () => {
  const log = logOf('zerg');
  for (const event of eventsOf(log))
    if (['Drone', 'Overlord', 'Zergling'].includes(event.name)) event.producerID = 'larva';
  expect(checkLog(TREE, log)).toMatchObject({ ok: true });
});

test('waiting and idle workers are legal', () => {
  const log = run('terran', 'SCV').log;
  const [start, end] = log.messages;
  Object.assign(start, { time: 5 }).status.resources.minerals = 42;
  start.status.workers.minerals = 10;
  Object.assign(end, { time: 22 }).status.resources.minerals = 161;
  expect(checkLog(TREE, log)).toMatchObject({ ok: true });
});

test.each([
  ['terran', /Terr, Prot or Zerg/, (log) => Object.assign(log, { game: 'Orc' })],
  ['terran', /buildlistValid/, (log) => Object.assign(log, { buildlistValid: 'yes' })],
  ['terran', /Message 2 is not valid at status/, (log) => Object.assign(log.messages[1], { status: null })],
  ['terran', /must rise/, (log) => Object.assign(log.messages[1], { time: 1 })],
  ['terran', /1 to 1000/, (log) => Object.assign(log.messages[0], { time: 0 })],
  ['terran', /one start or ability/, (log) => log.messages[0].events.push(log.messages[0].events[0])],
  ['terran', /no build-end/, (log) => log.messages.pop()],
  ['terran', /ends in second 18/, (log) => messageOf(log, eventIn(log, 'build-end', 'SCV')).time--],
  ['terran', /has 13 IDs/, (log) => log.initialUnits.SCV.push('x')],
  ['terran', /second time/, (log) => Object.assign(eventIn(log, 'build-end', 'SCV'), { producedIDs: ['6'] })],
  ['terran', /never introduced/, (log) => Object.assign(log.messages[0].events[0], { producerID: 'x' })],
  ['terran', /available CommandCenter/, (log) => Object.assign(log.messages[0].events[0], { producerID: '3' })],
  ['terran', /no build of it/, (log) => Object.assign(eventIn(log, 'build-end', 'SCV'), { producerID: '3' })],
  ['terran', /costs 100 minerals/, (log) => messageOf(log, eventIn(log, 'build-start', 'SupplyDepot')).time--],
  ['terran', /room for 0/, (log) => Object.assign(log.messages[0].status.workers, { minerals: 11, vespene: 1 })],
  ['terran', /12 are free/, (log) => log.messages[0].status.workers.minerals++],
  ['terran', /no longer exists/, (log) => Object.assign(eventIn(log, 'special', 'mule'), { triggeredBy: '12' })],
  ['terran', /cannot cast/, (log) => Object.assign(eventIn(log, 'special', 'mule'), { triggeredBy: '0' })],
  ['protoss', /no target/, (log) => Object.assign(eventIn(log, 'special', 'chronoboost'), { targetBuilding: '0' })],
  ['protoss', /neither initialUnits/, (log) => Object.assign(log, { initialUnits: undefined })],
  ['protoss', /50 energy/, (log) => log.messages.splice(2, 0, { ...log.messages[1], time: 3 })],
  [
    'protoss',
    /needs the IDs of all buildings/,
    (log) => Object.assign(eventIn(log, 'build-end', 'Pylon'), { producedIDs: undefined }),
  ],
  ['zerg', /has 1 IDs, not 2/, (log) => eventIn(log, 'build-end', 'Zergling').producedIDs.pop()],
  ['zerg', /not something that zerg builds/, (log) => Object.assign(log.messages[0].events[0], { name: 'SCV' })],
])('a corrupted %s log is rejected with %s', (race, message, corrupt) => {
  const log = logOf(race);
  corrupt(log);
  expect(checkLog(TREE, log)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
});

test('any changed figure of a bank or of supply is found in its second', () => {
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(LISTS)),
    fc.nat(),
    fc.constantFrom('minerals', 'vespene', 'supply', 'supply-used'),
    fc.constantFrom(-1, 1),
  );
  const isFound = ([race, index, field, by]) => {
    const log = logOf(race);
    const message = log.messages[index % log.messages.length];
    message.status.resources[field] += by;
    expect(checkLog(TREE, log)).toMatchObject({ ok: false, time: message.time });
  };
  fc.assert(fc.property(change, isFound), { seed: 8 });
});

test('a log must build the given list, and may reject only an invalid one', () => {
  const check = (log, names) => checkLog(TREE, log, { list: listOf(names) });
  const { log } = run('terran', 'SCV SCV');
  expect(check(log, 'SCV').message).toMatch(/after the end/);
  expect(check(log, 'SCV*3').message).toMatch(/line 3/);
  expect(check(log, 'SCV SupplyDepot').message).toMatch(/line 2 of the list is SupplyDepot/);
  expect(check({ game: 'Terr', buildlistValid: '0' }, 'SCV').ok).toBe(false);
  expect(check({ game: 'Terr', buildlistValid: 0 }, 'Thor').ok).toBe(true);
});
