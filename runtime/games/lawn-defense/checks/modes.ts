import type { Check } from '../../../content/checks/check.ts';
import { quote } from '../../../content/wording.ts';
import { MODES } from '../rules/modes/modes.ts';

export const checkModes: Check = (catalog, report) => {
  const known = [...MODES.keys()].join(', ');
  for (const { row, document, path } of catalog.placedRows('level', 'levels')) {
    const fault = (message: string): void => report(document, { path: [...path, 'mode'], message });
    if (!MODES.has(row.mode)) fault(`${quote(row.mode)} is no mode. Use one of ${known}.`);
    else if (row.mode === 'survival' && catalog.namesOf('survival').length !== 1)
      fault(`${row.id} needs Survival's settings. List one document under the kind "survival" in game.json.`);
  }
};
