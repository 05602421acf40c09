import { indexName } from '../files.ts';
import { ContentFault } from '../problem.ts';
import { quote } from '../wording.ts';
import type { Check } from './check.ts';

/** Code shows some strings by id, where no reference in content would reveal that one has gone. */
export function stringCheck(shownByCode: readonly string[]): Check {
  return (catalog, report) => {
    const [table] = catalog.namesOf('string');
    if (table === undefined)
      throw new ContentFault(
        indexName(catalog.folder),
        ['kinds'],
        'List the English strings under the kind "string".',
      );
    const strings = catalog.rows('string', 'strings');
    for (const id of shownByCode) {
      if (!strings.has(id))
        report(table, {
          path: ['rows'],
          message: `The game shows the string ${quote(id)}. Add a row with that id.`,
        });
    }
  };
}
