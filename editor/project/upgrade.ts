// The pipeline migrates a document in memory. Before it is edited its text must follow, or it would mix two formats.
import { CONTENT_FORMAT, currentVersion, migrate } from '../../runtime/content/migrate.ts';
import type { CheckedDocument } from '../../runtime/content/document.ts';
import { isRecord } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import type { JsonEdit } from './text/json-edit.ts';

/** As fine as can be, so that comments and layout stay. */
function editsBetween(before: unknown, after: unknown, path: Path): JsonEdit[] {
  if (before === after) return [];
  if (after === undefined) return [{ op: 'remove', path }];
  if (isRecord(before) && isRecord(after)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => editsBetween(before[key], after[key], [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length)
    return after.flatMap((member, index) => editsBetween(before[index], member, [...path, index]));
  return [{ op: 'set', path, value: after }];
}

/** What brings a document's text to the current format. One that the pipeline could not migrate gets none. */
export function upgradeEdits({ source, schema }: CheckedDocument): JsonEdit[] {
  if (!schema || !isRecord(source) || source.version === currentVersion(CONTENT_FORMAT)) return [];
  const migrated = structuredClone(source);
  migrate(CONTENT_FORMAT, migrated);
  return editsBetween(source, migrated, []);
}
