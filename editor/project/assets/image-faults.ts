// Browsers draw as much of a cut-off picture as there is and report nothing, so its end is looked for here.
import { quote } from '../../../runtime/content/wording.ts';

const JPEG = { marker: 0xff, scan: 0xda, end: 0xd9 };
const SVG_HEAD_BYTES = 4096;

function latin(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** What a file is by its first bytes, whatever it is called. */
export function formatOf(bytes: Uint8Array): string | undefined {
  const start = latin(bytes, 0, 12);
  if (start.startsWith('\x89PNG')) return 'PNG';
  if (start.startsWith('\xff\xd8\xff')) return 'JPEG';
  if (start.startsWith('RIFF') && start.endsWith('WEBP')) return 'WebP';
  if (start.startsWith('glTF')) return 'GLB';
  if (start.startsWith('GIF8')) return 'GIF';
  if (start.endsWith('ftypheic')) return 'HEIC';
  if (start.endsWith('ftypavif')) return 'AVIF';
  return /^\s*<(?!!doctype html|html)[^]*?(?<=<)svg[\s>]/i.test(
    new TextDecoder().decode(bytes.subarray(0, SVG_HEAD_BYTES)),
  )
    ? 'SVG'
    : undefined;
}

function pngEnds(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  // After the signature, each chunk is its length, its name, its data and a checksum.
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at))
    if (latin(bytes, at + 4, 4) === 'IEND') return true;
  return false;
}

function jpegEnds(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  // A camera's thumbnail is a whole JPEG among the headers, so those are stepped over.
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== JPEG.scan)
    at += bytes[at] !== JPEG.marker || bytes[at + 1] === JPEG.marker ? 1 : 2 + view.getUint16(at + 2);
  for (; (at = bytes.indexOf(JPEG.marker, at + 1)) >= 0;) if (bytes[at + 1] === JPEG.end) return true;
  return false;
}

const HAS_ITS_END: Record<string, (bytes: Uint8Array) => boolean> = {
  PNG: pngEnds,
  JPEG: jpegEnds,
  WebP: (bytes) => viewOf(bytes).getUint32(4, true) + 8 <= bytes.length,
  SVG: (bytes) => /<\/svg\s*>|<svg[^>]*\/>/.test(new TextDecoder().decode(bytes)),
};

/** Words that go on from the name of a picture in this format, or undefined when it looks whole. */
export function imageFault(format: string, bytes: Uint8Array): string | undefined {
  if (!HAS_ITS_END[format]?.(bytes))
    return `is cut short after ${bytes.length.toLocaleString('en')} bytes. Copy or export it again.`;
  const text = format === 'SVG' ? new TextDecoder().decode(bytes) : '';
  const outside = /<image\b[^<>]*href=["'](?!data:)([^"']+)/.exec(text)?.[1];
  return outside && `needs the outside file ${quote(outside)}. Export it with everything embedded.`;
}
