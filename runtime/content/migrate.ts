/** Brings a value from one format version to the next, in place. It runs before any validation. */
export type Migration = (value: Record<string, unknown>) => void;

/** A stored format: step n takes version n + 1 to n + 2, so the current version follows from the list. */
export interface Format<Name extends string = string> {
  name: Name;
  migrations: readonly Migration[];
}

export const CONTENT_FORMAT: Format = { name: 'content', migrations: [] };

/** Whatever was stored must be left as it is, for the Diorama that wrote it. */
export class TooNew extends Error {}

/** What was stored is damaged, or is something else. */
export class Unreadable extends Error {}

export function currentVersion(format: Format): number {
  return format.migrations.length + 1;
}

/** Throws `TooNew` or `Unreadable`. A missing or malformed version is left for the schema to report. */
export function migrate(format: Format, value: Record<string, unknown>): void {
  const { version } = value;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return;
  const current = currentVersion(format);
  if (version > current) {
    throw new TooNew(
      `This is ${format.name} format ${version}, and this Diorama reads up to format ${current}. Update Diorama to open it.`,
    );
  }
  try {
    for (const step of format.migrations.slice(version - 1)) step(value);
  } catch (cause) {
    // This lets a step take the old shape for granted.
    const message = `This is marked as ${format.name} format ${version}, but does not fit it, so it cannot be brought to format ${current}.`;
    throw new Unreadable(message, { cause });
  }
  value.version = current;
}
