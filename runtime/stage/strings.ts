import type { Catalog } from '../content/catalog.ts';
import { BASE_LANGUAGE } from '../content/release.ts';
import type { Refusal } from '../sim/game.ts';

/** The texts of the page in one language. What comes out is plain text, and must only ever be shown as such. */
export class Strings {
  readonly #texts = new Map<string, string>();
  readonly #figures: Intl.NumberFormat;

  /** Later catalogs win, so a game can reword a common string. */
  constructor(
    catalogs: readonly Catalog[],
    readonly language = BASE_LANGUAGE,
  ) {
    this.#figures = new Intl.NumberFormat(language);
    for (const code of new Set([BASE_LANGUAGE, language])) {
      for (const [, table] of catalogs.flatMap((catalog) => catalog.all('strings'))) {
        if (table.language === code) for (const { id, text } of table.rows) this.#texts.set(id, text);
      }
    }
  }

  text(id: string, values: Refusal['values'] = {}): string {
    return (this.#texts.get(id) ?? id).replaceAll(/\{(\w+)\}/g, (braces, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : braces,
    );
  }

  figure(value: number): string {
    return this.#figures.format(value);
  }

  reason({ reason, values }: Refusal): string {
    return this.text(reason, values);
  }
}
