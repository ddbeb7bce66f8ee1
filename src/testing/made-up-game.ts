import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Files } from './made-up-map';

const model = (radius: number) =>
  Buffer.concat([Buffer.from('Spring unit\0\0\0\0\0'), Buffer.from(Float32Array.of(radius).buffer)]);

/** A game with a commander, whose solar takes `solarTime` to build, and with one new factory. */
export const madeUpGame = (solarTime = 5200): Files => ({
  'modinfo.lua': 'return { name = "Beyond All Reason", version = "test-1" }',
  'modoptions.lua': 'return { { key = "Bonus", def = 5 }, { name = "A heading" } }',
  'units/armcom.lua': `return { armcom = { builder = true, workertime = 300, builddistance = 145, speed = 37.5,
    maxacc = 0.18, maxdec = 1.125, turnrate = 1148, metalcost = 2700, metalmake = 2, energymake = 30, footprintx = 3,
    footprintz = 3, movementclass = "commanderbot", weapons = { { def = "laser" } }, customparams = { iscommander = true },
    featuredefs = { dead = { metal = 1250 } },
    buildoptions = { [1] = "armsolar", [2] = "armmex", [4] = "ARMNEW", [5] = "armgone" } } }`,
  'Units/Economy/ArmSolar.lua': `\ufeffreturn { armsolar = { metalCost = 150 + Spring.GetModOptions().bonus, buildTime = ${solarTime},\r
    energyUpkeep = -20, footprintX = 5, footprintZ = 5, maxSlope = 10, yardMap = "yoooy ooooo", explodeAs = "Pop",\r
    objectName = "Units/ARMSOLAR.s3o", featureDefs = { dead = { metal = 1 } } } }`,
  'units/armmex.lua': 'return { armmex = Unknown.thing }',
  'units/armnew.lua': `return { armnew = { builder = true, workertime = 100, buildcostmetal = 70, maxdamage = 9,
    footprintx = 1, footprintz = 2, yardmap = "h gc cc cc cc" } }`,
  'units/other/unused.lua': 'return { unused = { metalcost = 1 } }',
  'objects3d/Units/armsolar.s3o': model(41.2),
  'weapons/Unit_Explosions.lua': 'return { POP = { areaofeffect = 100, damage = { default = 7 } } }',
  'gamedata/movedefs.lua':
    'return { { name = "TANK9", footprintx = 9, maxslope = 18, slopeMod = 18, maxwaterdepth = 20 } }',
  'language/en/units.json': JSON.stringify({ units: { names: { armnew: 'New Plant' } } }),
});

const md5 = (content: string | Uint8Array) => createHash('md5').update(content).digest();

/** The list of a package, before it is packed. */
export const packageList = (game: Files) =>
  Buffer.concat(
    Object.entries(game).flatMap(([path, content]) => {
      const checksumAndSize = Buffer.alloc(8);
      checksumAndSize.writeUInt32BE(Buffer.from(content).length, 4);
      return [Buffer.of(path.length), Buffer.from(path), md5(content), checksumAndSize];
    }),
  );

export const PACKAGE = `packages/${'a'.repeat(32)}.sdp`;

/** The game as its launcher installs it. */
export const installed = (game: Files): Files => ({
  [PACKAGE]: gzipSync(packageList(game)),
  'rapid/server/byar/versions.gz': gzipSync(
    `byar:git:1,${'b'.repeat(32)},,Not installed\r\n\r\nbyar:test,${'a'.repeat(32)},,Beyond All Reason test-1\r\n`,
  ),
  ...Object.fromEntries(
    Object.values(game).map((content) => {
      const hash = md5(content).toString('hex');
      return [`pool/${hash.slice(0, 2)}/${hash.slice(2)}.gz`, gzipSync(content)];
    }),
  ),
});
