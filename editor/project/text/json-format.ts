import { isRecord } from '../../../runtime/content/pointer.ts';

export const INDENT = '  ';
export const LINE_WIDTH = 110;

/** Where new text will stand. */
export interface Margin {
  indent: string;
  lineEnd: string;
}

export function marginAt(text: string, offset: number): Margin {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  return {
    indent: /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? '',
    lineEnd: text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n',
  };
}

function membersOf(value: unknown[] | Record<string, unknown>, write: (inner: unknown) => string): string[] {
  if (Array.isArray(value)) return value.map(write);
  return Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(([key, inner]) => `${JSON.stringify(key)}: ${write(inner)}`);
}

export function formatInline(value: unknown): string {
  if (Array.isArray(value)) return `[${membersOf(value, formatInline).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const members = membersOf(value, formatInline);
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** One member a line, and each member on one line where it fits. */
export function formatExpanded(value: unknown[] | Record<string, unknown>, margin: Margin): string {
  const { indent, lineEnd } = margin;
  const inner = { indent: indent + INDENT, lineEnd };
  const lines = membersOf(value, (member) => formatValue(member, inner)).map((line) => inner.indent + line);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}${lineEnd}${lines.join(`,${lineEnd}`)}${lineEnd}${indent}${close}`;
}

export function formatValue(value: unknown, margin: Margin): string {
  const inline = formatInline(value);
  const fits = margin.indent.length + inline.length <= LINE_WIDTH;
  return !fits && (Array.isArray(value) || isRecord(value)) ? formatExpanded(value, margin) : inline;
}
