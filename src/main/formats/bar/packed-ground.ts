import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { CELL, SQUARE } from '../../../shared/bar/geometry';
import { type Ground, layoutSchema, type MapLayout, terrainSpeedsSchema } from '../../../shared/bar/map';
import { UserError } from '../../../shared/errors';

/** Deflated, in Base64. */
const packed = z.string();

/**
 * A map's ground in a plan file, without loss. `levels` are the distinct heights, rising, as 32-bit floats. `heights`
 * gives each corner's index among them as a zigzag-coded difference from west + north - north-west. Both are
 * little-endian, with the first bytes of all numbers before the second bytes, and so on.
 */
export const packedGroundSchema = z.object({
  levels: packed,
  heights: packed,
  types: z.object({ cells: packed, speeds: z.array(terrainSpeedsSchema).max(256) }).optional(),
  metal: z.object({ cells: packed, perCount: z.number().min(0).max(1e9) }).optional(),
  waterDamage: z.number().min(-1e9).max(1e9).optional(),
  notDeformable: z.boolean().optional(),
  features: layoutSchema.shape.features,
});
type PackedGround = z.infer<typeof packedGroundSchema>;

type Size = Pick<MapLayout, 'width' | 'height'>;

const WORD = 4;
const damaged = (): UserError => new UserError('invalid', "The plan file's terrain is cut short or damaged.");
const pack = (bytes: Uint8Array): string => deflateSync(bytes, { level: 4 }).toString('base64');

function unpack(text: string, most: number, least = most): Uint8Array {
  try {
    const bytes = new Uint8Array(inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: most }));
    if (bytes.length >= least) return bytes;
  } catch {
    // Reported below, like data of the wrong length.
  }
  throw damaged();
}

/** Turns `rows` rows of bytes into as many columns. */
function transposed(bytes: Uint8Array, rows: number): Uint8Array<ArrayBuffer> {
  const [turned, columns] = [new Uint8Array(bytes.length), bytes.length / rows];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) turned[column * rows + row] = bytes[row * columns + column];
  }
  return turned;
}

const packWords = (words: Float32Array | Int32Array): string =>
  pack(transposed(new Uint8Array(words.buffer), words.length));

function predicted(indices: Int32Array, at: number, stride: number): number {
  return at > stride ? indices[at - 1] + indices[at - stride] - indices[at - stride - 1] : 0;
}

export function packGround({ terrain, features }: Ground, { width }: Size): PackedGround {
  const { heights, types, metal, waterDamage, notDeformable } = terrain;
  const levels = Float32Array.from(new Set(heights)).sort();
  const indexOf = new Map(Array.from(levels, (level, index) => [level, index]));
  const indices = new Int32Array(heights.length).map((_, at) => indexOf.get(heights[at]) ?? 0);
  const stride = Math.floor(width / SQUARE) + 1;
  const differences = indices.map((index, at) => {
    const difference = index - predicted(indices, at, stride);
    return (difference << 1) ^ (difference >> 31);
  });
  return {
    levels: packWords(levels),
    heights: packWords(differences),
    types: types && { ...types, cells: pack(types.cells) },
    metal: metal && { ...metal, cells: pack(metal.cells) },
    waterDamage,
    notDeformable,
    features,
  };
}

export function unpackGround(ground: PackedGround, { width, height }: Size): Ground {
  const { types, metal, waterDamage, notDeformable, features } = ground;
  const stride = Math.floor(width / SQUARE) + 1;
  const size = WORD * stride * (Math.floor(height / SQUARE) + 1);
  const cells = Math.floor(width / CELL) * Math.floor(height / CELL);
  const levelBytes = unpack(ground.levels, size, WORD);
  if (levelBytes.length % WORD !== 0) throw damaged();
  const levels = new Float32Array(transposed(levelBytes, WORD).buffer);
  const indices = new Int32Array(transposed(unpack(ground.heights, size), WORD).buffer);
  const heights = new Float32Array(indices.length);
  for (let at = 0; at < indices.length; at++) {
    indices[at] = predicted(indices, at, stride) + ((indices[at] >>> 1) ^ -(indices[at] & 1));
    heights[at] = levels[indices[at]];
    if (!Number.isFinite(heights[at])) throw damaged();
  }
  const terrain = {
    heights,
    types: types && { ...types, cells: unpack(types.cells, cells) },
    metal: metal && { ...metal, cells: unpack(metal.cells, cells) },
    waterDamage,
    notDeformable,
  };
  return { terrain, features };
}
