// How one set of content differs from another, a line for each thing, in words.
import type { FolderReport } from '../../../runtime/content/check-folder.ts';
import { folderOf, isDocumentFile, localName } from '../../../runtime/content/files.ts';
import type { ContentFiles, FileData } from '../../../runtime/content/files.ts';
import { getOrAdd, oncePer } from '../../../runtime/content/memo.ts';
import { ParsedText } from '../../../runtime/content/parse.ts';
import type { ContentReport } from '../../../runtime/content/pipeline.ts';
import { childOf, isRecord, toPointer, valueAt } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { schemaAt } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { changesBetween, differingFiles, sameData } from '../change.ts';
import type { Change } from '../change.ts';
import { haveLikeParts, idOf, pairMembers, textOfValue } from './diff-lists.ts';
import { placeInWords, sortInWords, valueInWords } from './diff-words.ts';
import type { Setting } from './diff-words.ts';
import type { JsonEdit } from '../text/json-edit.ts';
import type { Edit } from '../project.ts';

export interface Difference {
  kind: 'changed' | 'added' | 'removed' | 'moved' | 'renamed';
  file: string;
  /** Into the later version, or for a removed member the earlier. Empty for a whole file. */
  pointer: string;
  /** As written: undefined where there is nothing. Of a move the two indexes, of a rename the two names. */
  before: unknown;
  after: unknown;
  /** The whole line: `Peashooter ★★ damage: 25 → 30`. */
  words: string;
  /** The same line in its parts. `from` and `to` are empty where there is no arrow. */
  parts: { subject: string; remark: string; from: string; to: string };
  /** Good for the later version as it stands. After any edit, take the difference again. */
  revert: { edit: Edit } | { changes: Change[] };
}

type Parts = Partial<Difference['parts']> & { subject: string };

function worded({ subject, remark = '', from = '', to = '' }: Parts): Pick<Difference, 'words' | 'parts'> {
  const head = [subject, remark].filter(Boolean).join(' ');
  const tail = [from, to].filter(Boolean).join(' → ');
  return { words: tail ? `${head}: ${tail}` : head, parts: { subject, remark, from, to } };
}

/** Walks two versions of a document side by side. A place has a path in each, since members move. */
class DocumentDiff {
  readonly lines: Difference[] = [];

  constructor(
    private readonly file: string,
    private readonly earlier: Setting,
    private readonly later: Setting,
  ) {}

  compare(before: unknown, after: unknown, from: Path, path: Path): void {
    if (before === after) return;
    if (!haveLikeParts(before, after)) {
      if (textOfValue(before) !== textOfValue(after)) this.#changed(before, after, path);
    } else if (Array.isArray(before) && Array.isArray(after)) this.#compareLists(before, after, from, path);
    else if (isRecord(before) && isRecord(after)) {
      for (const key of Object.keys({ ...after, ...before }))
        this.compare(childOf(before, key), childOf(after, key), [...from, key], [...path, key]);
    }
  }

  #add(kind: Difference['kind'], path: Path, values: unknown[], parts: Parts, edit: JsonEdit): void {
    const { file } = this;
    const [before, after] = values;
    const revert = { edit: { ...edit, file } };
    this.lines.push({ kind, file, pointer: toPointer(path), before, after, ...worded(parts), revert });
  }

  #schemaAt({ schema, root }: Setting, path: Path): Schema | undefined {
    return schema && schemaAt(schema, root, path);
  }

  #changed(before: unknown, after: unknown, path: Path): void {
    const schema = this.#schemaAt(this.later, path);
    const edit: JsonEdit = before === undefined ? { op: 'remove', path } : { op: 'set', path, value: before };
    let [from, to] = [valueInWords(schema, before), valueInWords(schema, after)];
    const isId = path.at(-1) === 'id' && typeof path.at(-2) === 'number';
    if (isId && typeof before === 'string' && typeof after === 'string') {
      const subject = this.#schemaAt(this.later, path.slice(0, -1))?.title ?? 'Row';
      return this.#add('renamed', path, [before, after], { subject, remark: 'renamed', from, to }, edit);
    }
    // A summary leaves things out, and a default may have been written down.
    const exactly = (value: unknown): string => (value === undefined ? 'the default' : textOfValue(value));
    if (from === to) [from, to] = [exactly(before), exactly(after)];
    const subject = placeInWords(this.later, path) || this.file;
    this.#add('changed', path, [before, after], { subject, from, to }, edit);
  }

  /** A member that came or went: by its name, or if it has no id by what it holds. */
  #member(setting: Setting, path: Path, remark: string): Parts {
    const member = valueAt(setting.root, path);
    if (idOf(member) !== undefined) return { subject: placeInWords(setting, path), remark };
    const to = valueInWords(this.#schemaAt(setting, path), member);
    return { subject: sortInWords(setting, path), remark, to };
  }

  #compareLists(before: unknown[], after: unknown[], from: Path, path: Path): void {
    const { origins, moved } = pairMembers(before, after);
    const places = new Map(origins.map((origin, index) => [origin, index]));
    // A member goes back to just behind the last one before it that has stayed in order.
    let behind = 0;
    const homes = before.map((_, origin) => {
      const index = places.get(origin);
      return index === undefined || moved.has(index) ? behind : (behind = index + 1);
    });
    for (const [index, origin] of origins.entries()) {
      const at = [...path, index];
      if (origin === undefined) {
        const parts = this.#member(this.later, at, 'added');
        this.#add('added', at, [undefined, after[index]], parts, { op: 'remove', path: at });
        continue;
      }
      if (moved.has(index)) {
        const home = homes[origin] ?? 0;
        const subject = placeInWords(this.later, at);
        const parts = { subject, remark: 'moved', from: `place ${origin + 1}`, to: `${index + 1}` };
        this.#add('moved', at, [origin, index], parts, {
          op: 'move',
          path: at,
          to: home - Number(home > index),
        });
      }
      this.compare(before[origin], after[index], [...from, origin], at);
    }
    for (const [origin, value] of before.entries()) {
      if (places.has(origin)) continue;
      const parts = this.#member(this.earlier, [...from, origin], 'removed');
      const edit: JsonEdit = { op: 'insert', path: [...path, homes[origin] ?? 0], value };
      this.#add('removed', [...from, origin], [value, undefined], parts, edit);
    }
  }
}

/** How two values of one document differ. Its folder gives the schema, and the names that players know. */
export function diffDocument(
  folder: FolderReport | undefined,
  file: string,
  before: unknown,
  after: unknown,
): Difference[] {
  const schema = folder?.documents.get(localName(file))?.schema;
  const diff = new DocumentDiff(file, { folder, schema, root: before }, { folder, schema, root: after });
  diff.compare(before, after, [], []);
  return diff.lines;
}

/** The earlier side stays the same through many edits, so each of its files is parsed once. */
const valuesIn = oncePer(() => new Map<string, unknown>());

function valueIn(files: ContentFiles, file: string): unknown {
  const data = files.get(file);
  return typeof data === 'string'
    ? getOrAdd(valuesIn(files), file, () => new ParsedText(data).value)
    : undefined;
}

/** A document that moves to another depth gets another `$schema` path. */
function portable(data: FileData | undefined): FileData | undefined {
  return typeof data === 'string' ? data.replace(/(\.\.\/)+schemas\//, '') : data;
}

/** Every difference, by file. `report` is the later content as the pipeline has checked it. */
export function diffContent(before: ContentFiles, report: ContentReport): Difference[] {
  const after = report.files;
  const files = differingFiles(before, after).toSorted();
  const gone = new Set(files.filter((file) => !after.has(file)));
  const formerNames = new Map<string, string>();
  for (const file of files.filter((each) => !before.has(each))) {
    const data = portable(after.get(file));
    const former = [...gone].find((each) => sameData(portable(before.get(each)), data));
    if (former !== undefined && gone.delete(former)) formerNames.set(file, former);
  }
  const whole = (kind: Difference['kind'], file: string, remark: string): Difference[] => {
    const former = formerNames.get(file);
    const only = (side: ContentFiles, name: string): ContentFiles => {
      const data = side.get(name);
      return new Map(data === undefined ? [] : [[name, data]]);
    };
    const revert = { changes: changesBetween(only(after, file), only(before, former ?? file)) };
    const to = former && file;
    const parts = former ? { subject: 'File', remark, from: former, to } : { subject: file, remark };
    return [{ kind, file, pointer: '', before: former, after: to, ...worded(parts), revert }];
  };
  return files.flatMap((file) => {
    if (!after.has(file)) return gone.has(file) ? whole('removed', file, 'removed') : [];
    if (formerNames.has(file)) return whole('renamed', file, 'renamed');
    if (!before.has(file)) return whole('added', file, 'added');
    if (!isDocumentFile(file)) return whole('changed', file, 'replaced');
    const folder = report.folders.get(folderOf(file));
    const old = valueIn(before, file);
    const value = folder ? folder.documents.get(localName(file))?.source : valueIn(after, file);
    if (value === undefined) return whole('changed', file, 'changed, and does not parse');
    if (old === undefined) return whole('changed', file, 'changed, and did not parse before');
    const lines = diffDocument(folder, file, old, value);
    return lines.length > 0 ? lines : whole('changed', file, 'changed in its comments or layout only');
  });
}
