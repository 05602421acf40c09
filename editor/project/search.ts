import type { Node } from 'jsonc-parser';
import { isSceneSchema } from '../../runtime/content/link.ts';
import { valueAt } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { schemaAt } from '../../runtime/content/schema.ts';
import type { Project } from './project.ts';
import { describePlace } from './references.ts';
import { summarize } from './summary.ts';

/** A field, in words. What lies in no field, such as a comment or a broken file, is a line of text. */
export type Match = { file: string; excerpt: string } & ({ path: Path } | { line: number });

const LEAD_CHARACTERS = 30;
const EXCERPT_CHARACTERS = 140;

function excerptOf(text: string, pattern: RegExp): string {
  const from = Math.max(0, text.search(pattern) - LEAD_CHARACTERS);
  return (text.slice(0, from).trim() && '…') + text.slice(from, from + EXCERPT_CHARACTERS).trim();
}

/** The field whose name or plain value holds all of the text from `start` to `end`. */
function fieldAt(node: Node, start: number, end: number): Path | undefined {
  const holds = ({ offset, length }: Node): boolean => offset <= start && end <= offset + length;
  if (!node.children) return holds(node) ? [] : undefined;
  const index = node.children.findIndex(holds);
  const member = node.children[index];
  if (!member) return undefined;
  const [name, value] = node.type === 'array' ? [undefined, member] : (member.children ?? []);
  const rest = name && holds(name) ? [] : value && fieldAt(value, start, end);
  return rest && [name ? String(name.value) : index, ...rest];
}

function* matchesIn(project: Project, file: string, pattern: RegExp): Generator<Match> {
  const text = project.files.get(file);
  if (typeof text !== 'string') return;
  const { parsed, schema, source } = project.document(file) ?? {};
  let lines: string[] | undefined;
  let lastPlace = '';
  for (const { index, 0: found } of text.matchAll(pattern)) {
    const path = schema && parsed?.tree && fieldAt(parsed.tree, index, index + found.length);
    const line = path ? 0 : text.slice(0, index).split('\n').length;
    const place = JSON.stringify(path ?? line);
    if (place === lastPlace || path?.[0] === '$schema') continue;
    lastPlace = place;
    if (path) {
      const value = summarize(schemaAt(schema, source, path) ?? {}, valueAt(source, path));
      // A row is called by its id, which need not be said again.
      const said = path.at(-1) === 'id' ? '' : `: ${excerptOf(value, pattern)}`;
      yield { file, path, excerpt: describePlace(project, { file, path }) + said };
    } else yield { file, line, excerpt: excerptOf((lines ??= text.split('\n'))[line - 1] ?? '', pattern) };
  }
}

/** Where the documents hold this text, in any case. Scenes come last, since their many parts would bury the rest. */
export function searchContent(project: Project, query: string, most: number): Match[] {
  if (!query) return [];
  const pattern = new RegExp(query.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu');
  const rank = (file: string): number => Number(isSceneSchema(project.document(file)?.schemaName));
  const matches: Match[] = [];
  for (const file of [...project.files.keys()].toSorted((a, b) => rank(a) - rank(b))) {
    for (const match of matchesIn(project, file, pattern)) if (matches.push(match) >= most) return matches;
  }
  return matches;
}
