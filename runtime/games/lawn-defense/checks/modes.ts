import type { Check } from '../../../content/checks/check.ts';
import { quote } from '../../../content/wording.ts';
import { MODES } from '../rules/modes/modes.ts';

/** These keep their settings in a document whose kind is the mode's name. */
const HAVE_SETTINGS = new Set(['survival', 'roguelike']);

export const checkModes: Check = (catalog, report) => {
  const known = [...MODES.keys()].join(', ');
  for (const { row, document, path } of catalog.placedRows('level', 'levels')) {
    const fault = (message: string): void => report(document, { path: [...path, 'mode'], message });
    if (!MODES.has(row.mode)) fault(`${quote(row.mode)} is no mode. Use one of ${known}.`);
    else if (HAVE_SETTINGS.has(row.mode) && catalog.namesOf(row.mode).length !== 1)
      fault(
        `${row.id} needs its mode's settings. List one document under the kind ${quote(row.mode)} in game.json.`,
      );
  }
};
