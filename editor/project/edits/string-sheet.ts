// A game's strings in all its languages, side by side.
import { placeholdersOf } from '../../../runtime/content/checks/translations.ts';
import { documentFile } from '../../../runtime/content/files.ts';
import { childOf, listAt } from '../../../runtime/content/pointer.ts';
import { BASE_LANGUAGE } from '../../../runtime/content/release.ts';
import { quote } from '../../../runtime/content/wording.ts';
import type { Edit, Project } from '../project.ts';
import { Refused } from '../refused.ts';

export interface Translation {
  file: string;
  index: number;
  text: string;
}

export interface Language {
  code: string;
  name: string;
  /** Of the tables that hold it, the one that takes new strings. */
  file: string;
  strings: Map<string, Translation>;
}

export interface Fault {
  type: 'missing' | 'braces';
  message: string;
}

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

function hasLoneBrace(text: string): boolean {
  return /[{}]/.test(text.replaceAll(/\{\w+\}/g, ''));
}

/** A snapshot of the folder that `file` is in. Each edit is one step. */
export class StringSheet {
  /** English first. */
  readonly languages: Language[];
  /** In the English order, and then those that only a translation has. */
  readonly ids: string[];
  /** Tables that cannot be read, any of which may hold strings. */
  readonly unreadable: string[] = [];

  constructor(
    private readonly project: Project,
    private readonly file: string,
  ) {
    const { folder = '', documents = [] } = project.folder(file) ?? {};
    const languages = new Map<string, Language>();
    for (const [name, { schemaName, source, parsed }] of documents) {
      const [table, code] = [documentFile(folder, name), childOf(source, 'language')];
      if (schemaName !== 'strings' || typeof code !== 'string' || !/^[a-z]{2,3}$/.test(code)) {
        if (parsed?.text.includes('/strings.schema.json')) this.unreadable.push(table);
        continue;
      }
      const language = languages.get(code) ?? {
        code,
        name: NAMES.of(code) ?? code,
        file: table,
        strings: new Map(),
      };
      if (table === file) language.file = file;
      languages.set(code, language);
      for (const [index, row] of listAt(source, 'rows').entries()) {
        const [id, text] = [childOf(row, 'id'), childOf(row, 'text')];
        if (typeof id === 'string' && !language.strings.has(id))
          language.strings.set(id, { file: table, index, text: typeof text === 'string' ? text : '' });
      }
    }
    const rank = ({ code }: Language): string => (code === BASE_LANGUAGE ? '' : code);
    this.languages = [...languages.values()].toSorted((a, b) => rank(a).localeCompare(rank(b)));
    this.ids = [...new Set(this.languages.flatMap(({ strings }) => [...strings.keys()]))];
  }

  get #english(): Language | undefined {
    return this.languages.find(({ code }) => code === BASE_LANGUAGE);
  }

  faultOf(id: string, language: Language): Fault | undefined {
    const [text, original] = [language, this.#english].map((each) => each?.strings.get(id)?.text);
    if (!text) return text === '' && original === '' ? undefined : { type: 'missing', message: 'Missing' };
    if (hasLoneBrace(text)) return { type: 'braces', message: 'Braces must hold one word, such as {wave}.' };
    const [has, needs] = [placeholdersOf(text), placeholdersOf(original ?? text)];
    return has === needs ? undefined : { type: 'braces', message: `Has ${has}, but English has ${needs}.` };
  }

  hasFault(id: string, type: Fault['type']): boolean {
    return this.languages.some((language) => this.faultOf(id, language)?.type === type);
  }

  /** The ids whose name or any text holds the filter: missing ones first, then those with faulty braces. */
  ordered(filter: string): string[] {
    const wanted = filter.trim().toLowerCase();
    const holds = (text = ''): boolean => text.toLowerCase().includes(wanted);
    return this.ids
      .filter((id) => holds(id) || this.languages.some(({ strings }) => holds(strings.get(id)?.text)))
      .map((id) => ({ id, rank: this.hasFault(id, 'missing') ? 0 : this.hasFault(id, 'braces') ? 1 : 2 }))
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ id }) => id);
  }

  /** An emptied translation is taken out, so that players see the English and not a blank. */
  write(id: string, language: Language, text: string): void {
    const label = `Set ${id} in ${language.name}`;
    const { file, index = 0 } = language.strings.get(id) ?? {};
    if (file === undefined) {
      if (text) this.project.edit(label, [this.#insertion(id, language, text)]);
    } else if (text || language.code === BASE_LANGUAGE)
      this.project.edit(label, [{ op: 'set', file, path: ['rows', index, 'text'], value: text }]);
    else
      this.project.edit(`Clear ${id} in ${language.name}`, [{ op: 'remove', file, path: ['rows', index] }]);
  }

  /** `texts` are by language. One that is left out stays missing. */
  add(id: string, texts: Readonly<Record<string, string>>): void {
    const rule = this.project.document(this.file)?.schema?.properties?.rows?.items?.properties?.id;
    if (!new RegExp(rule?.pattern ?? '', 'u').test(id))
      throw new Refused(`An id must be ${rule?.['x-hint']}.`);
    if (this.ids.includes(id)) throw new Refused(`The id ${quote(id)} is already used.`);
    if (!texts[BASE_LANGUAGE])
      throw new Refused('Write the English text, which every language falls back to.');
    const edits = this.languages.flatMap((language) => {
      const text = texts[language.code];
      return text ? [this.#insertion(id, language, text)] : [];
    });
    this.project.edit(`Add the string ${id}`, edits);
  }

  /** Behind the string that it follows in English, so that the files keep reading alike. A new one goes last. */
  #insertion(id: string, { strings, file: home }: Language, text: string): Edit {
    const earlier = this.ids.includes(id) ? this.ids.slice(0, this.ids.indexOf(id)) : undefined;
    const neighbour = strings.get(earlier?.findLast((each) => strings.has(each)) ?? '');
    const file = neighbour?.file ?? home;
    const index = earlier
      ? (neighbour?.index ?? -1) + 1
      : listAt(this.project.document(file)?.source, 'rows').length;
    return { op: 'insert', file, path: ['rows', index], value: { id, text } };
  }
}
