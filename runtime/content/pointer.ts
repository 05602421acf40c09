/** Where a value stands in a document, as keys and indexes. */
export type Path = readonly (string | number)[];

export function toPointer(path: Path): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function toPath(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function childOf(value: unknown, step: string | number): unknown {
  if (Array.isArray(value)) return value[Number(step)];
  return isRecord(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(childOf, root);
}

/** The list under `key`, for code that must also cope with documents that are not valid. */
export function listAt(value: unknown, key: string): unknown[] {
  const list = childOf(value, key);
  return Array.isArray(list) ? list : [];
}
