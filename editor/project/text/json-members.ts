// Rewrites the members of one list or object. Each member takes its comments along: those on the lines
// above it, and those after it on its own line.
import type { Node } from 'jsonc-parser';
import { isRecord } from '../../../runtime/content/pointer.ts';
import { formatExpanded, formatInline, formatValue, INDENT, LINE_WIDTH, marginAt } from './json-format.ts';
import { spliceBetween } from './splice.ts';
import type { Splice } from './splice.ts';

/** A member that is already there, by its index, or a new one. In an object, a new one has a key. `willGrow` gives an object a line for each field. */
export type Slot = number | { key?: string; value: unknown; onOneLine?: boolean; willGrow?: boolean };

export interface Member {
  space: string;
  /** Comments above it, and the member itself. */
  lead: string;
  body: string;
  beforeComma: string;
  afterComma: string;
}

/** The text between two members, cut where the first one's share ends. */
interface Gap {
  beforeComma: string;
  hasComma: boolean;
  afterComma: string;
  rest: string;
}

const COMMENT = /\/\*[\s\S]*?\*\/|\/\/[^\r\n]*/g;

function cutGap(gap: string, isLast: boolean): Gap {
  const masked = gap.replace(COMMENT, (comment) => '#'.repeat(comment.length));
  const comma = masked.indexOf(',');
  const lineBreak = masked.slice(comma + 1).search(/[\r\n]/);
  const inlineCut = isLast ? masked.trimEnd().length : comma + 1;
  const cut = lineBreak < 0 ? inlineCut : comma + 1 + lineBreak;
  return {
    beforeComma: gap.slice(0, Math.max(0, comma)),
    hasComma: comma >= 0,
    afterComma: gap.slice(comma + 1, cut),
    rest: gap.slice(cut),
  };
}

export function commentsIn(gap: string): string[] {
  return gap.match(COMMENT) ?? [];
}

export function endsInLineComment(text: string): boolean {
  return commentsIn(text).at(-1)?.startsWith('//') ?? false;
}

export interface Members {
  head: Gap;
  members: Member[];
  foot: Gap;
}

export function splitMembers(text: string, container: Node): Members {
  const children = container.children ?? [];
  const gapAt = (index: number): Gap => {
    const [before, after] = [children[index - 1], children[index]];
    const start = before ? before.offset + before.length : container.offset + 1;
    return cutGap(text.slice(start, after?.offset ?? container.offset + container.length - 1), !after);
  };
  const head = gapAt(0);
  let gap = head;
  const members = children.map((child, index): Member => {
    const lead = gap.rest.trimStart();
    const space = gap.rest.slice(0, gap.rest.length - lead.length);
    gap = gapAt(index + 1);
    const body = text.slice(child.offset, child.offset + child.length);
    return { space, lead, body, beforeComma: gap.beforeComma, afterComma: gap.afterComma };
  });
  return { head, members, foot: gap };
}

/** The white space before the first member, between members, and before the closing bracket. */
function spacing(text: string, container: Node, slots: readonly Slot[], parts: Members) {
  const { indent, lineEnd } = marginAt(text, container.offset);
  const [first, last] = [parts.members[0], parts.members.at(-1)];
  if (first && last) {
    const between = /\r?\n[ \t]*$/.exec(last.space)?.[0] ?? (last === first ? ' ' : last.space);
    return { first: first.space, between, closing: parts.foot.rest };
  }
  const owner = container.parent ?? container;
  const startsItsLine = text[owner.offset - indent.length - 1] === '\n';
  const holdsObjects = slots.some((slot) => typeof slot === 'object' && isRecord(slot.value));
  if ((startsItsLine && holdsObjects) || parts.foot.rest.includes('\n')) {
    const line = lineEnd + indent + INDENT;
    return {
      first: line,
      between: line,
      closing: parts.foot.rest.trim() ? parts.foot.rest : lineEnd + indent,
    };
  }
  const padding = container.type === 'object' ? ' ' : '';
  return { first: padding, between: ' ', closing: padding };
}

/** Whether a list keeps members on one line that would have been broken over several. A new one follows suit. */
function hasLongLines(text: string, { type, children = [] }: Node): boolean {
  const isLong = ({ offset, length }: Node): boolean =>
    length > LINE_WIDTH && !text.slice(offset, offset + length).includes('\n');
  return type === 'array' && children.some(isLong);
}

/** The splice that gives a list or an object these members, in this order. An index may come twice. */
export function arrangeMembers(text: string, container: Node, slots: readonly Slot[]): Splice {
  const parts = splitMembers(text, container);
  const { head, members, foot } = parts;
  const { first, between, closing } = spacing(text, container, slots, parts);
  const { indent, lineEnd } = marginAt(text, container.offset);
  const keepsLines = hasLongLines(text, container);
  const write = ({ value, onOneLine, willGrow }: Exclude<Slot, number>): string => {
    if (onOneLine || !between.includes('\n')) return formatInline(value);
    const margin = { indent: between.replace(/^\r?\n/, ''), lineEnd };
    if (willGrow && isRecord(value)) return formatExpanded(value, margin);
    return keepsLines ? formatInline(value) : formatValue(value, margin);
  };

  let inner = head.afterComma;
  let isCommentOpen = endsInLineComment(inner);
  const addSpace = (space: string): void => {
    inner += isCommentOpen && !/^[\r\n]/.test(space) ? lineEnd + indent + space : space;
  };
  const placed = new Set<Slot>();
  for (const [position, slot] of slots.entries()) {
    const source = typeof slot === 'number' ? members[slot] : undefined;
    // A copy leaves the comments with the original.
    const own = placed.has(slot) ? undefined : source;
    placed.add(slot);
    addSpace(position === 0 ? first : own && slot !== 0 ? own.space : between);
    if (typeof slot === 'object') {
      inner += (slot.key === undefined ? '' : `${JSON.stringify(slot.key)}: `) + write(slot);
    } else if (source) inner += (own?.lead ?? '') + source.body + (own?.beforeComma ?? '');
    else throw new RangeError(`There is no member ${slot}.`);
    if (position < slots.length - 1 || foot.hasComma) inner += ',';
    inner += own?.afterComma ?? '';
    isCommentOpen = endsInLineComment(own?.afterComma ?? '');
  }
  addSpace(slots.length > 0 || (inner + closing).trim() ? closing : '');
  const start = container.offset + 1;
  return spliceBetween(text.slice(start, start + container.length - 2), inner, start);
}
