import type { Schema } from '../../runtime/content/schema.ts';
import { addTo } from '../../runtime/sim/sums.ts';
import { followRef, ownerOf } from '../generate/schema-files.ts';
import type { SchemaFiles } from '../generate/schema-files.ts';
import { link, pagesOf } from './content-pages.ts';
import type { Section } from './content-pages.ts';
import { code, plain, table } from './markdown.ts';
import { defaultInWords, listInWords, meaningOf, scalarInWords } from './values.ts';

/** A schema as it is written, with its references. */
type Written = Schema & { $ref?: string };

interface Shape {
  /** The schema file that defines it, and the name that it has there. */
  file: string;
  name: string;
  /** One object for all the places that refer to it. */
  definition: Written;
  /** With what the referring place adds, such as a default. */
  schema: Schema;
}

type Row = [field: string, value: string, fallback: string, meaning: string];

const HEADINGS = ['Field', 'Value', 'Default', 'Meaning'];

/** Every document or row has these, so the introduction says it once. */
const UNLISTED = new Set(['schemaPath', 'formatVersion', 'note']);

/** Writes each shape once. One that a single field uses is listed under that field; the others get a section. */
class ContentReference {
  readonly sections = new Map<Written, Section>();
  /** The section of the union that lists a member's fields. */
  private readonly memberHomes = new Map<Written, Section>();
  private readonly uses = new Map<Written, number>();

  constructor(private readonly files: SchemaFiles) {
    for (const [file, schema] of files) {
      for (const [, ref = ''] of JSON.stringify(schema).matchAll(/"\$ref":"([^"]+)"/g)) {
        const { definition } = this.shapeOf(file, '', { $ref: ref });
        addTo(this.uses, definition, 1);
      }
    }
  }

  add(file: string, schema: Written): void {
    this.sectionOf({ file, name: '', definition: schema, schema });
  }

  private shapeOf(file: string, name: string, written: Written): Shape {
    const { $ref, ...own } = written;
    if ($ref === undefined) return { file, name, definition: written, schema: own };
    const target = followRef(this.files, file, $ref);
    const shape = this.shapeOf(target.name, target.key, target.schema);
    return { ...shape, schema: { ...shape.schema, ...own } };
  }

  private sectionOf(shape: Shape): Section {
    const { file, name, definition } = shape;
    const known = this.sections.get(definition);
    if (known) return known;
    const words = name.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    const section: Section = { file, name: words, blocks: [] };
    this.sections.set(definition, section);
    if (definition.description) section.blocks.push(plain(definition.description));
    section.blocks.push(
      ...(definition.oneOf ? this.union(shape, section) : [table(HEADINGS, this.fields(shape))]),
    );
    return section;
  }

  private union({ file, definition }: Shape, section: Section): string[] {
    const members = (definition.oneOf ?? []).map((member) => this.shapeOf(file, '', member));
    const tagOf = ({ schema }: Shape): string => code(String(schema.properties?.type?.const));
    const own = members.filter((member) => !this.memberHomes.has(member.definition));
    const elsewhere = [
      ...new Set(members.flatMap((member) => this.memberHomes.get(member.definition) ?? [])),
    ].map((home) => {
      const tags = members.filter((member) => this.memberHomes.get(member.definition) === home).map(tagOf);
      return `${tags.join(', ')}: as in ${link(home, file)}.`;
    });
    for (const member of own) this.memberHomes.set(member.definition, section);

    const fields = own.map((member) =>
      this.fields(member, '', file).filter(([name]) => name !== code('type')),
    );
    const isInAll = (row: Row): boolean =>
      own.length > 1 && fields.every((rows) => rows.some((other) => other.join() === row.join()));
    const rows = own.flatMap((member, index): Row[] => [
      [`**${tagOf(member)}**`, '', '', plain(member.schema.description ?? '')],
      ...(fields[index] ?? []).filter((row) => !isInAll(row)),
    ]);
    const shared = fields[0]?.filter(isInAll) ?? [];
    const lead = `Its \`type\` is one of those in bold${shared.length > 0 ? ', and all have the fields before them' : ''}.`;
    return own.length === 0
      ? elsewhere
      : [lead, table(HEADINGS, [...shared, ...rows]), ...elsewhere.map((line) => `Also ${line}`)];
  }

  /** `shownIn` is the file in whose section the rows stand. */
  private fields({ file, schema }: Shape, prefix = '', shownIn = file): Row[] {
    return Object.entries(schema.properties ?? {}).flatMap(([name, written]) => {
      const field = this.shapeOf(file, name, written);
      const isCommon = field.file === 'common';
      if (isCommon && UNLISTED.has(field.name)) return [];
      const { words, inner } = this.value(field, prefix + name, shownIn);
      const fallback = defaultInWords(field.schema, schema.required?.includes(name) ?? false);
      if (isCommon && field.name === 'id') return [[code(prefix + name), 'id', fallback, '']];
      // What a section says of itself is not said again at each link to it.
      const meaning = meaningOf(name, this.sections.has(field.definition) ? written : field.schema);
      return words || meaning ? [[code(prefix + name), words, fallback, meaning], ...inner] : inner;
    });
  }

  private value(shape: Shape, path: string, shownIn: string): { words: string; inner: Row[] } {
    const { file, name, definition, schema } = shape;
    if (schema['x-widget'] === 'vector')
      return { words: schema.maxItems === 2 ? '[x, y]' : '[x, y, z]', inner: [] };
    if (schema.oneOf || (schema.properties && (this.uses.get(definition) ?? 0) > 1))
      return { words: link(this.sectionOf(shape), shownIn), inner: [] };
    if (schema.properties)
      return { words: '', inner: this.fields(shape, path === 'rows[]' ? '' : `${path}.`, shownIn) };
    const member = schema.items ?? schema.additionalProperties;
    if (!member || Array.isArray(schema.type)) return { words: scalarInWords(schema), inner: [] };
    const { words, inner } = this.value(
      this.shapeOf(file, name, member),
      path + (schema.items ? '[]' : '.*'),
      shownIn,
    );
    return {
      words: [schema.items ? listInWords(schema) : 'by name', words].filter(Boolean).join(': '),
      inner,
    };
  }
}

/** A page of the shared schemas and one for each game's: documents, setup options and commands. */
export function contentPages(files: SchemaFiles): Map<string, string> {
  const reference = new ContentReference(files);
  const listed = [...files].filter(
    ([file, schema]: [string, Written]) => schema.properties?.$schema || /\/(options|command)$/.test(file),
  );
  // The shared ones come first, so that a game's page links to what it has in common with them.
  const isShared = ([file]: [string, unknown]): boolean => ownerOf(file) === '.';
  for (const [file, schema] of [...listed.filter(isShared), ...listed.filter((entry) => !isShared(entry))])
    reference.add(file, schema);
  return pagesOf([...reference.sections.values()]);
}
