// Reads a GLB at once and without three, as checks must: loaders are asynchronous, and decode textures too.
import type { GLTF } from '@gltf-transform/core';
import { isRecord } from '../pointer.ts';
import { quote } from '../wording.ts';

/** Its message goes on from the file's name: "is cut short…". */
export class BadGlb extends Error {}

const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
/** Three's loader reads these with no decoder. */
const SUPPORTED =
  /^(KHR_materials_(?!pbrSpecularGlossiness)|KHR_(mesh_quantization|texture_transform|lights_punctual)$|EXT_texture_(webp|avif)$)/;
/** The loader refuses this one even where the file calls it optional. */
const DRACO = 'KHR_draco_mesh_compression';

const COMPONENTS: Record<
  number,
  { bytes: number; full: number; read: (view: DataView, at: number) => number }
> = {
  5120: { bytes: 1, full: 127, read: (view, at) => view.getInt8(at) },
  5121: { bytes: 1, full: 255, read: (view, at) => view.getUint8(at) },
  5122: { bytes: 2, full: 32_767, read: (view, at) => view.getInt16(at, true) },
  5123: { bytes: 2, full: 65_535, read: (view, at) => view.getUint16(at, true) },
  5125: { bytes: 4, full: 1, read: (view, at) => view.getUint32(at, true) },
  5126: { bytes: 4, full: 1, read: (view, at) => view.getFloat32(at, true) },
};
const WIDTHS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

export function damaged(cause: string): BadGlb {
  return new BadGlb(`is damaged: ${cause}. Export it again.`);
}

export function itemOf<Item>(
  list: readonly Item[] | undefined,
  index: number | undefined,
  what: string,
): Item {
  const item = index === undefined ? undefined : list?.[index];
  if (item === undefined) throw damaged(`it has no ${what} ${index ?? 'where it needs one'}`);
  return item;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function chunksOf(bytes: Uint8Array): Uint8Array[] {
  if (bytes.length === 0) throw new BadGlb('is empty. Copy or export it again.');
  const start = new TextDecoder().decode(bytes.subarray(0, 40));
  if (start.startsWith('version https://git-lfs'))
    throw new BadGlb('is a Git LFS pointer. Run "git lfs pull".');
  if (!start.startsWith('glTF'))
    throw new BadGlb('is not a GLB file. Export the model as binary glTF (.glb).');
  const view = viewOf(bytes);
  const cutShort = new BadGlb(
    `is cut short after ${bytes.length.toLocaleString('en')} bytes. Copy or export it again.`,
  );
  if (bytes.length < HEADER_BYTES) throw cutShort;
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new BadGlb(`is glTF ${version}. Export it as glTF 2.`);
  if (bytes.length < length) throw cutShort;
  const chunks: Uint8Array[] = [];
  for (let at = HEADER_BYTES; chunks.length < 2 && at + CHUNK_HEADER_BYTES <= length;) {
    const end = at + CHUNK_HEADER_BYTES + view.getUint32(at, true);
    if (end > length) throw cutShort;
    chunks.push(bytes.subarray(at + CHUNK_HEADER_BYTES, end));
    at = end;
  }
  return chunks;
}

function parseJson(chunk: Uint8Array | undefined): GLTF.IGLTF {
  try {
    const json: GLTF.IGLTF = JSON.parse(new TextDecoder().decode(chunk));
    if (isRecord(json.asset)) return json;
  } catch {
    // The parser's words would name a place in a text that the user never sees.
  }
  throw damaged('its list of contents cannot be read');
}

function checkNeeds({
  buffers = [],
  images = [],
  extensionsRequired = [],
  extensionsUsed = [],
}: GLTF.IGLTF): void {
  const outside = [...buffers, ...images].find(({ uri }) => uri !== undefined && !uri.startsWith('data:'));
  if (outside)
    throw new BadGlb(`needs the outside file ${quote(outside.uri)}. Export it with everything embedded.`);
  const needed = [...extensionsRequired, ...extensionsUsed.filter((name) => name === DRACO)];
  const lacking = needed.find((name) => !SUPPORTED.test(name));
  if (lacking !== undefined)
    throw new BadGlb(
      `needs the extension ${quote(lacking)}, which the player lacks. Export it without that.`,
    );
}

export class Glb {
  readonly json: GLTF.IGLTF;
  readonly #size: number;
  readonly #views: DataView[];

  constructor(bytes: Uint8Array) {
    const [text, binary = new Uint8Array()] = chunksOf(bytes);
    this.json = parseJson(text);
    checkNeeds(this.json);
    this.#size = bytes.length;
    const buffers = (this.json.buffers ?? []).map(({ uri }) =>
      uri === undefined
        ? binary
        : Uint8Array.from(atob(uri.slice(uri.indexOf(',') + 1)), (letter) => letter.charCodeAt(0)),
    );
    this.#views = (this.json.bufferViews ?? []).map(({ buffer, byteOffset = 0, byteLength }) => {
      const part = itemOf(buffers, buffer, 'buffer').subarray(byteOffset, byteOffset + byteLength);
      if (part.length < byteLength) throw damaged('some of its data is missing');
      return viewOf(part);
    });
  }

  /** All the numbers of an accessor, one element after another. */
  numbers(index: number | undefined): Float32Array {
    const accessor = itemOf(this.json.accessors, index, 'accessor');
    const numbers = this.#read(accessor);
    if (!accessor.sparse) return numbers;
    const { count, indices, values } = accessor.sparse;
    const changes = this.#read({ ...accessor, byteOffset: 0, ...values, count });
    const width = changes.length / count;
    for (const [at, element] of this.#read({ ...indices, type: 'SCALAR', count }).entries())
      numbers.set(changes.subarray(at * width, (at + 1) * width), element * width);
    return numbers;
  }

  #read({
    bufferView,
    byteOffset = 0,
    componentType,
    type,
    count,
    normalized,
  }: GLTF.IAccessor): Float32Array {
    const [component, width] = [COMPONENTS[componentType], WIDTHS[type]];
    if (!component || !width || !(count <= this.#size))
      throw damaged('it describes data that it cannot hold');
    const numbers = new Float32Array(count * width);
    if (bufferView === undefined) return numbers;
    const view = itemOf(this.#views, bufferView, 'buffer view');
    const stride = this.json.bufferViews?.[bufferView]?.byteStride ?? width * component.bytes;
    if (byteOffset + (count - 1) * stride + width * component.bytes > view.byteLength)
      throw damaged('some of its data is missing');
    for (let at = 0; at < numbers.length; at++) {
      const raw = component.read(
        view,
        byteOffset + Math.floor(at / width) * stride + (at % width) * component.bytes,
      );
      numbers[at] = normalized ? Math.max(raw / component.full, -1) : raw;
    }
    if (!numbers.every(Number.isFinite)) throw damaged('some of its numbers are not finite');
    return numbers;
  }
}
