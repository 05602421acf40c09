/** Brings a value from one format version to the next, in place. */
export type Migration = (value: Record<string, unknown>) => void;

/** A stored format: step n takes version n + 1 to n + 2, so the current version follows from the list. */
export interface Format<Name extends string = string> {
  name: Name;
  migrations: readonly Migration[];
}

export const CONTENT_FORMAT: Format = { name: 'content', migrations: [] };

export class TooNew extends Error {}

export function currentVersion(format: Format): number {
  return format.migrations.length + 1;
}

/** A missing or malformed version is left for the schema to report. */
export function migrate(format: Format, value: Record<string, unknown>): void {
  const { version } = value;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return;
  const current = currentVersion(format);
  if (version > current) {
    throw new TooNew(
      `This is ${format.name} format ${version}, and this Diorama reads up to format ${current}. Update Diorama to open it.`,
    );
  }
  for (const step of format.migrations.slice(version - 1)) step(value);
  value.version = current;
}
