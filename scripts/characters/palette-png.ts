// Writes a PNG of 256 colours, a third of the size of the full-colour one that a browser makes.
import { crc32, deflateSync } from 'node:zlib';
import { sumOf } from '../../runtime/sim/sums.ts';

const COLORS = 256;
const CHANNELS = [0, 1, 2, 3];
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const [BITS, PALETTE_TYPE] = [8, 3];

/** Pixels that will share a colour. */
interface Group {
  pixels: number[];
  mean: number[];
  /** The channel in which they differ most, and their squared error in it. */
  widest: number;
  error: number;
}

function groupOf(rgba: Uint8Array, pixels: number[]): Group {
  const sum = (channel: number, term: (value: number) => number): number =>
    sumOf(pixels, (pixel) => term(rgba[pixel * 4 + channel] ?? 0));
  const mean = CHANNELS.map((channel) => sum(channel, (value) => value) / pixels.length);
  const errors = mean.map((middle, channel) => sum(channel, (value) => (value - middle) ** 2));
  const error = Math.max(...errors);
  return { pixels, mean, widest: errors.indexOf(error), error };
}

/** Keeps cutting the worst group in two at its mean. */
function groupsOf(rgba: Uint8Array): Group[] {
  const groups = [groupOf(rgba, [...Array(rgba.length / 4).keys()])];
  while (groups.length < COLORS) {
    const worst = groups.reduce((a, b) => (b.error > a.error ? b : a));
    if (worst.error === 0) break;
    const isLow = (pixel: number): boolean =>
      (rgba[pixel * 4 + worst.widest] ?? 0) < (worst.mean[worst.widest] ?? 0);
    const halves = [worst.pixels.filter(isLow), worst.pixels.filter((pixel) => !isLow(pixel))];
    groups.splice(groups.indexOf(worst), 1, ...halves.map((half) => groupOf(rgba, half)));
  }
  return groups;
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: ArrayLike<number> = []): Buffer {
  const body = Buffer.concat([Buffer.from(type), Uint8Array.from(data)]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** For a square picture. */
export function palettePng(rgba: Uint8Array): Buffer {
  const side = Math.sqrt(rgba.length / 4);
  const groups = groupsOf(rgba);
  // Each row starts with a zero, for no filter.
  const rows = new Uint8Array(side * (side + 1));
  for (const [color, { pixels }] of groups.entries()) {
    for (const pixel of pixels) rows[pixel + Math.floor(pixel / side) + 1] = color;
  }
  const palette = groups.map(({ mean }) => mean.map(Math.round));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', [...word(side), ...word(side), BITS, PALETTE_TYPE, 0, 0, 0]),
    chunk(
      'PLTE',
      palette.flatMap((color) => color.slice(0, 3)),
    ),
    chunk(
      'tRNS',
      palette.flatMap((color) => color.slice(3)),
    ),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND'),
  ]);
}
