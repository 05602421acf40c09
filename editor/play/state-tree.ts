// The lines that Remote shows of a run's state.
import { toPointer } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';

const MOST_CHILDREN = 500;
const FIELDS_IN_SUMMARY = 4;

export interface StateLine {
  pointer: string;
  path: Path;
  name: string;
  text: string;
  /** The value, or its `type`, if that is a text. It may be an id in the content. */
  word?: string;
  /** Undefined for a plain value. */
  isOpen?: boolean;
}

function isBranch(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function textOf(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (!isBranch(value)) return value === '' ? '""' : String(value);
  if (Array.isArray(value)) return `[${value.length}]`;
  const plain = Object.entries(value).filter(([, field]) => !isBranch(field));
  const fields = plain.slice(0, FIELDS_IN_SUMMARY).map(([key, field]) => `${key} ${textOf(field)}`);
  return fields.join(' · ') || `{${Object.keys(value).length}}`;
}

/** Only what is unfolded is read, so a large state costs little. */
export function stateLines(value: unknown, open: ReadonlySet<string>, parent: Path = []): StateLine[] {
  const entries: [string, unknown][] = isBranch(value) ? Object.entries(value) : [];
  const lines = entries.slice(0, MOST_CHILDREN).flatMap(([name, child]): StateLine[] => {
    const path = [...parent, name];
    const line = { pointer: toPointer(path), path, name, text: textOf(child) };
    if (!isBranch(child)) return [{ ...line, ...(typeof child === 'string' && { word: child }) }];
    const isOpen = open.has(line.pointer);
    const word = 'type' in child && typeof child.type === 'string' ? child.type : undefined;
    return [{ ...line, isOpen, word }, ...(isOpen ? stateLines(child, open, path) : [])];
  });
  if (entries.length <= MOST_CHILDREN) return lines;
  const path = [...parent, '…'];
  return [
    ...lines,
    { pointer: toPointer(path), path, name: '…', text: `${entries.length - MOST_CHILDREN} more` },
  ];
}
