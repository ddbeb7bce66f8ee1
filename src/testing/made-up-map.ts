import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import SevenZip from '7z-wasm';
import { zipSync } from 'fflate';

export type Files = Record<string, string | Uint8Array>;

type MadeUpSmf = {
  /** In the units that players quote: 512 elmos. */
  size?: number;
  /** From 0 to 65535, by corner. */
  heightAt?: (column: number, row: number) => number;
  /** Column, row and byte. */
  metal?: number[][];
  typeAt?: (column: number) => number;
  features?: { name: string; x: number; z: number }[];
};

/** 3x3 cells around a column and row. */
export const metalPatch = (column: number, row: number, byte = 222) =>
  [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [column + across, row + down, byte]));

/** Heights run from -100 to 540 in the header, and the minimap is pure red. */
export function madeUpSmf({ size = 2, heightAt = () => 20480, metal = [], typeAt, features = [] }: MadeUpSmf = {}) {
  const [squares, cells] = [size * 64, size * 32];
  const heights = new Uint16Array((squares + 1) ** 2).map((_, at) =>
    heightAt(at % (squares + 1), Math.floor(at / (squares + 1))),
  );
  const types = new Uint8Array(cells ** 2).map((_, at) => typeAt?.(at % cells) ?? 0);
  const metalMap = new Uint8Array(cells ** 2);
  for (const [column, row, byte] of metal) metalMap[row * cells + column] = byte;
  const names = [...new Set(features.map(({ name }) => name))];
  const featureList = Buffer.concat([
    Buffer.from(Int32Array.of(names.length, features.length).buffer),
    ...names.map((name) => Buffer.from(`${name}\0`)),
    ...features.flatMap(({ name, x, z }) => [
      Buffer.from(Int32Array.of(names.indexOf(name)).buffer),
      Buffer.from(Float32Array.of(x, 0, z, 0, 1).buffer),
    ]),
  ]);
  const minimap = Buffer.alloc(699048, Buffer.from([0, 0xf8, 0, 0, 0, 0, 0, 0]));
  const blocks = [Buffer.from(heights.buffer), types, Buffer.alloc(8), minimap, metalMap, featureList];

  const header = Buffer.alloc(80);
  header.write('spring map file');
  header.set(new Uint8Array(Int32Array.of(1, 7, squares, squares, 8, 8, 32).buffer), 16);
  header.set(new Uint8Array(Float32Array.of(-100, 540).buffer), 44);
  let start = header.length;
  for (const [index, block] of blocks.entries()) {
    header.writeInt32LE(start, 52 + 4 * index);
    start += block.length;
  }
  return Buffer.concat([header, ...blocks]);
}

export const mapInfo = (settings = '') =>
  `return { name = "Test Plain", version = "1.0", maxMetal = 1, extractorRadius = 90, ${settings} }`;

/** A small map with two spots that yield 1.998 each. */
export const plainMap = (files: Files = {}): Files => ({
  'mapinfo.lua': mapInfo(),
  'maps/Plain.smf': madeUpSmf({ metal: [...metalPatch(10, 10), ...metalPatch(20, 12)] }),
  ...files,
});

export function writeFolder(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const zipOf = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));

export async function sevenZipOf(files: Files, ...switches: string[]) {
  const program = await SevenZip({ print() {} });
  for (const [path, content] of Object.entries(files)) {
    (program.FS as unknown as { mkdirTree(path: string): void }).mkdirTree(dirname(`/in/${path}`));
    program.FS.writeFile(`/in/${path}`, content);
  }
  program.FS.chdir('/in');
  program.callMain(['a', '-t7z', '-mx=1', ...switches, '/out.7z', '*']);
  return program.FS.readFile('/out.7z');
}
