// Lays the sections of the content's reference out on pages: one of the shared schemas, and one for each game.
import { posix } from 'node:path';
import { ownerOf } from '../generate/schema-files.ts';
import { anchorOf, code, page } from './markdown.ts';

export interface Section {
  /** The schema file. */
  file: string;
  /** Of a definition in that file, or empty for the document itself. */
  name: string;
  blocks: string[];
}

const SHARED = 'content.md';

const NOTATION = [
  '- A heading names a file in `schemas/`, as a document’s `$schema` does.',
  '- The fields after `rows` are those of a row. `a[].b` is the field `b` of each member of the list `a`.',
  '- “→ item” is a [reference](../designers/content.md#references) of the kind `item`.',
  '- An id is up to 80 letters, digits, `_`, `-` or `.`, and starts with a letter or a digit.',
  '- Every document also has a `$schema` and a `version`, and most rows take a `note`.',
].join('\n');

function pageOf(file: string): string {
  return ownerOf(file) === '.' ? SHARED : `${ownerOf(file)}.md`;
}

function headingOf({ file, name }: Section): string {
  return posix.basename(file) + (name && `: ${name}`);
}

/** `from` is the schema file in whose section the link stands. */
export function link(section: Section, from: string): string {
  const target = pageOf(section.file) === pageOf(from) ? '' : pageOf(section.file);
  return `[${section.name || headingOf(section)}](${target}#${anchorOf(headingOf(section))})`;
}

function fileBlocks(file: string, sections: readonly Section[]): string[] {
  const own = sections.filter((section) => section.file === file);
  return [
    `## ${posix.basename(file)}`,
    ...own.flatMap((section) =>
      section.name ? [`### ${headingOf(section)}`, ...section.blocks] : section.blocks,
    ),
  ];
}

export function pagesOf(sections: readonly Section[]): Map<string, string> {
  // A document's own section leads those of its definitions, even if another schema reached one of them first.
  const ordered = [...sections.filter(({ name }) => !name), ...sections.filter(({ name }) => name)];
  const files = [...new Set(sections.map(({ file }) => file))].toSorted();
  return new Map(
    [...new Set(files.map(pageOf))].map((name) => {
      const own = files.filter((file) => pageOf(file) === name);
      const opening =
        name === SHARED
          ? ['# Content that all games share', NOTATION]
          : [
              `# Content of ${code(posix.basename(name, '.md'))}`,
              `These are the game’s own schemas. [The shared ones](${SHARED}) explain the notation.`,
            ];
      const contents = own.map((file) => `[${posix.basename(file)}](#${posix.basename(file)})`).join(' · ');
      return [name, page([...opening, contents, ...own.flatMap((file) => fileBlocks(file, ordered))])];
    }),
  );
}
