// Sound input with a few things wrong in it, which reaches further into a reader than noise does.
import fc from 'fast-check';

/** `DIORAMA_FUZZ=50` tries fifty times as much, on other seeds. */
const EFFORT = Number(process.env.DIORAMA_FUZZ ?? 1);

export const fuzzing = (runs) => ({ seed: EFFORT, numRuns: runs * EFFORT });

export const AWKWARD_TEXTS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  'length',
  '../..',
  '<b>',
  '%',
  '\uD800',
  '\0',
  '-1',
  '1e999',
  'NaN',
  '豌豆😀',
  'x'.repeat(5000),
];
const AWKWARD_NUMBERS = [0, -1, 1, 0.5, 1e-300, 1000, 2 ** 31, 2 ** 53, 1e308, -1e308];
const AWKWARD_VALUES = [...AWKWARD_TEXTS, ...AWKWARD_NUMBERS, null, true, [], {}, [null], { type: 'x' }];

function placesIn(value, path = []) {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, each]) => [[...path, key], ...placesIn(each, [...path, key])]);
}

const valueAt = (root, path) => path.reduce((value, key) => value?.[key], root);

function put(parent, key, value) {
  // Plain assignment would take `__proto__` for the prototype.
  Object.defineProperty(parent, key, { value, writable: true, enumerable: true, configurable: true });
}

const HARMS = {
  replace: (parent, key, value) => put(parent, key, value),
  remove: (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
  repeat: (parent, key, value) =>
    Array.isArray(parent)
      ? parent.splice(key, 0, structuredClone(parent[key]))
      : put(parent, typeof value === 'string' ? value : `${key}2`, parent[key]),
};

/** `{ harms, value }`: a copy with values replaced, removed or repeated. A failure prints only the harms. */
export function damagedValue(sound) {
  const places = placesIn(sound);
  const harm = fc.nat(places.length - 1).chain((index) => {
    const path = places[index];
    const kind = typeof valueAt(sound, path);
    // A value of the same kind gets past a schema more often.
    const alike = [...AWKWARD_VALUES, ...places.map((each) => valueAt(sound, each))].filter(
      (each) => typeof each === kind,
    );
    return fc.record({
      path: fc.constant(path),
      how: fc.constantFrom('replace', 'replace', 'replace', 'remove', 'repeat'),
      value: fc.oneof(
        fc.constantFrom(...AWKWARD_VALUES),
        fc.constantFrom(...(kind === 'number' ? AWKWARD_NUMBERS : AWKWARD_TEXTS)),
        fc.nat(alike.length - 1).map((each) => alike[each]),
      ),
    });
  });
  return fc.array(fc.noBias(harm), { minLength: 1, maxLength: 2 }).map((harms) => {
    const value = structuredClone(sound);
    for (const { path, how, value: other } of harms) {
      const parent = valueAt(value, path.slice(0, -1));
      if (typeof parent === 'object' && parent !== null && Object.hasOwn(parent, path.at(-1)))
        HARMS[how](parent, path.at(-1), structuredClone(other));
    }
    return { value, [fc.toStringMethod]: () => JSON.stringify(harms).slice(0, 1000) };
  });
}

/** A copy with stretches cut out or replaced, by one of `pieces` or by any bytes. */
export function damagedBytes(sound, pieces = AWKWARD_TEXTS) {
  const insert = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...pieces).map((piece) => Buffer.from(piece)) },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 3 }) },
  );
  const cut = fc.constantFrom(0, 0, 1, 1, 2, 3, 20, sound.length);
  const splice = fc.noBias(fc.tuple(fc.nat(sound.length), cut, insert));
  return fc
    .array(splice, { minLength: 1, maxLength: 3 })
    .map((splices) =>
      splices.reduce(
        (bytes, [at, length, piece]) =>
          Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + length)]),
        Buffer.from(sound),
      ),
    );
}
