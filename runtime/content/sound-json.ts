// Short cuts through JSON that has no faults, as nearly all has. They spare an edit to a large document most of a
// parse. Whatever is in doubt is left to jsonc-parser, which can say what is wrong.
import type { Node, NodeType } from 'jsonc-parser';
import { LIMITS } from './limits.ts';
import { isRecord } from './pointer.ts';

const TYPES: Record<string, NodeType> = {
  '{': 'object',
  '[': 'array',
  '"': 'string',
  t: 'boolean',
  f: 'boolean',
  n: 'null',
};
const QUOTE = 0x22;
const COLON = 0x3a;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const SLASH = 0x2f;
const BACKSLASH = 0x5c;
const LINE_END = /[\r\n]|$/g;
const WORD = /[\w.+-]*/y;

/** Past the string that opens here. */
function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at + 1;
}

/** Past the comment that opens here, or undefined if it is none or is never closed. */
function commentEnd(text: string, start: number): number | undefined {
  LINE_END.lastIndex = start;
  if (text[start + 1] === '/') return LINE_END.exec(text)?.index;
  const close = text[start + 1] === '*' ? text.indexOf('*/', start + 2) : -1;
  return close < 0 ? undefined : close + 2;
}

/** `__proto__` does not count, since it is no name that a document may use. */
function countNames(value: unknown): number {
  let count = 0;
  if (Array.isArray(value)) for (const member of value) count += countNames(member);
  else if (isRecord(value))
    for (const key in value) count += Number(key !== '__proto__') + countNames(value[key]);
  return count;
}

/** Undefined for a text with a fault, a repeated name, too deep a nesting or a trailing comma. */
export function readSound(text: string): unknown {
  let plain = '';
  let copied = 0;
  let colons = 0;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = stringEnd(text, at) - 1;
    else if (code === COLON) colons++;
    else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) depth--;
    else if ((code === OPEN_BRACE || code === OPEN_BRACKET) && ++depth > LIMITS.nestingDepth)
      return undefined;
    else if (code === SLASH) {
      const end = commentEnd(text, at);
      if (end === undefined) return undefined;
      plain += `${text.slice(copied, at)} `;
      [copied, at] = [end, end - 1];
    }
  }
  try {
    const value: unknown = JSON.parse(plain + text.slice(copied));
    return countNames(value) === colons ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Where the next name, value or closing bracket is. */
function nextToken(text: string, start: number): number {
  let at = start;
  while (at < text.length && ' \t\r\n,:/'.includes(text.charAt(at)))
    at = (text[at] === '/' ? commentEnd(text, at) : undefined) ?? at + 1;
  return at;
}

export function valueEnd(text: string, start: number): number {
  if (text[start] === '"') return stringEnd(text, start);
  if (text[start] !== '{' && text[start] !== '[') {
    WORD.lastIndex = start;
    return start + (WORD.exec(text)?.[0].length ?? 0);
  }
  let at = start + 1;
  for (let depth = 1; depth > 0 && at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = stringEnd(text, at) - 1;
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) depth++;
    else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) depth--;
    else if (code === SLASH) at = (commentEnd(text, at) ?? at + 1) - 1;
  }
  return at;
}

/** A node of jsonc-parser's tree, which finds its children only when they are asked for. */
export class LazyNode implements Node {
  #children: LazyNode[] | undefined;

  constructor(
    private readonly text: string,
    readonly offset: number,
    readonly parent?: Node,
    readonly type = TYPES[text.charAt(offset)] ?? 'number',
    readonly length = valueEnd(
      text,
      type === 'property' ? nextToken(text, stringEnd(text, offset)) : offset,
    ) - offset,
  ) {}

  get value(): unknown {
    return this.children ? undefined : JSON.parse(this.text.slice(this.offset, this.offset + this.length));
  }

  get children(): Node[] | undefined {
    const { text, type, offset, length } = this;
    if (this.#children || (type !== 'object' && type !== 'array' && type !== 'property'))
      return this.#children;
    if (type === 'property') {
      // The value ends where the property does, which spares a second pass over it.
      const key = new LazyNode(text, offset, this);
      const at = nextToken(text, offset + key.length);
      return (this.#children = [key, new LazyNode(text, at, this, undefined, offset + length - at)]);
    }
    const children: LazyNode[] = (this.#children = []);
    for (let at = nextToken(text, offset + 1); at < offset + length - 1;) {
      const child = new LazyNode(text, at, this, type === 'object' ? 'property' : undefined);
      children.push(child);
      at = nextToken(text, at + child.length);
    }
    return children;
  }

  /** In a text where `changed`, which is as deep as `depth` says, has grown. What is known of the rest is kept. */
  regrown(text: string, changed: Node, growth: number, depth: number, parent?: Node): LazyNode {
    const { offset, length, type } = this;
    const isAfter = offset > changed.offset;
    const holds = !isAfter && offset + length > changed.offset;
    const node = new LazyNode(
      text,
      offset + (isAfter ? growth : 0),
      parent,
      type,
      length + (holds ? growth : 0),
    );
    if (depth > 0)
      node.#children = this.#children?.map((child) => child.regrown(text, changed, growth, depth - 1, node));
    return node;
  }
}

/** The text must be known to parse. */
export function soundTree(text: string): Node {
  return new LazyNode(text, nextToken(text, 0));
}
