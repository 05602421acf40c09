import type { Catalog, PlacedRow } from '../catalog.ts';
import type { StringRow } from '../generated/types.ts';
import { LastAnswer } from '../last-answer.ts';
import type { Report } from '../link.ts';
import { quote } from '../wording.ts';
import type { Check } from './check.ts';

/** The words in braces that the game fills in. */
const PLACEHOLDER = /\{(\w+)\}/g;
const MOST_NAMED = 12;

type PlacedString = PlacedRow<StringRow>;

function listed(ids: string[]): string {
  const more = ids.length - MOST_NAMED;
  return ids.slice(0, MOST_NAMED).map(quote).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function counted(ids: string[]): string {
  return ids.length === 1 ? '1 string' : `${ids.length} strings`;
}

export function placeholdersOf(text: string): string {
  return [...new Set(text.match(PLACEHOLDER))].toSorted().join(' ') || 'no placeholder';
}

/** A language may be split over several tables, which are then judged as one. */
function translationsOf(catalog: Catalog): Map<string, { first: string; strings: PlacedString[] }> {
  const languages = new Map<string, { first: string; strings: PlacedString[] }>();
  for (const [document, { language, rows }] of catalog.all('strings')) {
    if (catalog.namesOf('string').includes(document)) continue;
    const { first = document, strings = [] } = languages.get(language) ?? {};
    const own = rows.map((row, index): PlacedString => ({ row, document, path: ['rows', index] }));
    languages.set(language, { first, strings: [...strings, ...own] });
  }
  return languages;
}

/** Only warnings, since what a translation lacks is shown in English. */
function compareLanguages(catalog: Catalog, report: Report): void {
  const warn: Report = (document, finding) => report(document, { ...finding, severity: 'warning' });
  const english = catalog.rows('string', 'strings');
  if (english.size === 0) return;
  const names = new Intl.DisplayNames('en', { type: 'language' });
  for (const [code, { first, strings }] of translationsOf(catalog)) {
    const language = names.of(code);
    const translated = new Set(strings.map(({ row }) => row.id));
    const missing = [...english.keys()].filter((id) => !translated.has(id));
    if (missing.length > 0)
      warn(first, { path: ['rows'], message: `${language} lacks ${counted(missing)}: ${listed(missing)}.` });

    const strays = strings.filter(({ row }) => !english.has(row.id));
    if (strays[0]) {
      const ids = strays.map(({ row }) => row.id);
      const message = `${language} has ${counted(ids)} that English lacks: ${listed(ids)}. Rename or remove each.`;
      warn(strays[0].document, { path: [...strays[0].path, 'id'], message });
    }

    for (const { row, document, path } of strings) {
      const original = english.get(row.id);
      if (!original) continue;
      const [has, needs] = [placeholdersOf(row.text), placeholdersOf(original.text)];
      if (has !== needs)
        warn(document, {
          path: [...path, 'text'],
          message: `${row.id} has ${has}, but in English it has ${needs}.`,
        });
    }
  }
}

const lastChecked = new LastAnswer();

export const checkTranslations: Check = (catalog, report) => {
  const tables = catalog.all('strings');
  lastChecked.get(tables[0]?.[1] ?? catalog, [catalog.namesOf('string'), ...tables.flat()], report, (found) =>
    compareLanguages(catalog, found),
  );
};
