import { parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';
import { LIMITS, tooLarge } from './limits.ts';
import type { Path } from './pointer.ts';
import type { Finding } from './problem.ts';
import { readRevision } from './revision.ts';
import type { Member } from './revision.ts';
import { readSound, soundTree } from './sound-json.ts';
import { quote } from './wording.ts';

const OPTIONS = { allowTrailingComma: true };
/** One slip, such as a lost brace, makes nonsense of all that follows. */
const MOST_SYNTAX_ERRORS = 5;
/** Of UTF-8, for each unit of a string's length. */
const MOST_BYTES_PER_UNIT = 3;

const SYNTAX_MESSAGES: Record<string, string> = {
  InvalidSymbol: 'This is not JSON. Put text and names in straight double quotes (").',
  InvalidNumberFormat: 'This number is not valid. Write it like 12 or 0.5.',
  PropertyNameExpected: 'A name in double quotes should come here. Decimals take a point, not a comma.',
  ValueExpected: 'A value is missing here.',
  ColonExpected: 'A colon is missing after this name.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The document has ended, but text follows. Look for a } too many.',
  UnexpectedEndOfComment: 'This comment is never closed with */.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  UnexpectedEndOfNumber: 'This number is cut short. Write it like 12 or 0.5.',
  InvalidEscapeCharacter: 'A backslash in text must be doubled: \\\\.',
  InvalidCharacter: 'Text cannot hold a raw tab or line break. Write \\t or \\n.',
};

class TooDeep extends Error {}

/** A byte-order mark becomes a space, so offsets still match the text as it is saved. */
function scannable(text: string): string {
  return text.replace(/^\uFEFF/, ' ');
}

/** One version of a document's text, with what is derived from it. */
export class ParsedText {
  /** Undefined when the text does not parse. */
  readonly value: unknown;
  readonly findings: Finding[] = [];
  /** The one member that differs from the text before. All others are the very same objects. */
  readonly revised: Member | undefined;
  #tree: Node | undefined;
  #lineStarts: number[] | undefined;
  #refused = false;

  /** Given the text as it was `before`, it reads again only the row or the node that has changed, where it can. */
  constructor(
    readonly text: string,
    before?: ParsedText,
  ) {
    const mayBeTooLarge = text.length * MOST_BYTES_PER_UNIT > LIMITS.documentBytes;
    if (mayBeTooLarge && new TextEncoder().encode(text).length > LIMITS.documentBytes) {
      this.#refuse(1, tooLarge('a document', LIMITS.documentBytes));
      return;
    }
    const revision = before?.findings.length === 0 ? readRevision(before, text) : undefined;
    if (revision) {
      [this.value, this.#tree, this.revised] = [revision.value, revision.tree, revision.member];
      return;
    }
    try {
      this.value = readSound(scannable(text)) ?? this.#read();
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
    }
  }

  /** Built on first use: only edits and problems need positions. */
  get tree(): Node | undefined {
    if (this.#refused) return undefined;
    this.#tree ??=
      this.value === undefined
        ? parseTree(scannable(this.text), undefined, OPTIONS)
        : soundTree(scannable(this.text));
    return this.#tree;
  }

  /** The node at `path`, or the nearest one above it when the path leads nowhere. */
  nearestNode(path: Path): Node | undefined {
    let node = this.tree;
    for (const step of path) {
      const child =
        node?.type === 'array'
          ? node.children?.[Number(step)]
          : node?.children?.find((property) => property.children?.[0]?.value === step)?.children?.[1];
      if (!child) break;
      node = child;
    }
    return node;
  }

  lineOf(path: Path): number {
    const offset = this.nearestNode(path)?.offset ?? 0;
    this.#lineStarts ??= [...this.text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length);
    let [low, high] = [0, this.#lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }

  #refuse(line: number, message: string): void {
    this.#refused = true;
    this.findings.push({ path: [], line, message });
  }

  #read(): unknown {
    const top: unknown[] = [];
    const open: (unknown[] | Record<string, unknown>)[] = [top];
    const brokenLines = new Set<number>();
    let key = '';
    const add = (value: unknown): void => {
      const parent = open.at(-1) ?? top;
      if (Array.isArray(parent)) parent.push(value);
      else if (key !== '__proto__') parent[key] = value;
    };
    const begin = (container: unknown[] | Record<string, unknown>, line: number): void => {
      if (open.length > LIMITS.nestingDepth) {
        this.#refuse(line + 1, `This is past the limit on nesting, which is ${LIMITS.nestingDepth} deep.`);
        throw new TooDeep();
      }
      add(container);
      open.push(container);
    };
    visit(
      scannable(this.text),
      {
        onObjectBegin: (_offset, _length, line) => begin({}, line),
        onArrayBegin: (_offset, _length, line) => begin([], line),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue: add,
        onObjectProperty: (name, _offset, _length, line, _column, parentPath) => {
          key = name;
          const isRepeat = Object.hasOwn(open.at(-1) ?? top, name);
          if (brokenLines.size > 0 || (!isRepeat && name !== '__proto__')) return;
          if (this.findings.length >= LIMITS.findings) return;
          const message = `${quote(name)} ${isRepeat ? 'is given twice. Keep one' : 'cannot be a name'}.`;
          this.findings.push({ path: [...parentPath(), name], line: line + 1, message });
        },
        onError: (code, _offset, _length, line) => {
          if (brokenLines.has(line) || brokenLines.size >= MOST_SYNTAX_ERRORS) return;
          brokenLines.add(line);
          const message = SYNTAX_MESSAGES[printParseErrorCode(code)] ?? 'This is not valid JSON.';
          this.findings.push({ path: [], line: line + 1, message });
        },
      },
      OPTIONS,
    );
    return brokenLines.size > 0 ? undefined : top[0];
  }
}
