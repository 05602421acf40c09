import { distance } from 'fastest-levenshtein';
import { childOf, isRecord } from './pointer.ts';
import type { Path } from './pointer.ts';

const LONGEST_QUOTE = 60;

export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isRecord(value)) return 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…"` : text;
}

export function oneOf(values: readonly unknown[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values.map(quote));
}

export function allOf(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withArticle(noun: string): string {
  return `${/^[aeio]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** A sentence with a space before it that names the nearest candidate, or nothing when none is near. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const gap = distance(typed.toLowerCase(), candidate.toLowerCase());
    if (gap < bestDistance) [best, bestDistance] = [candidate, gap];
  }
  return best === undefined ? '' : ` Did you mean ${quote(best)}?`;
}

/** Splits a path at the innermost thing with an id, since designers know rows by id and not by index. */
export function locate(document: unknown, path: Path): { owner: string | undefined; field: string } {
  let owner: string | undefined;
  let field = '';
  let value = document;
  for (const step of path) {
    field += Array.isArray(value) ? `[${step}]` : `${field && '.'}${step}`;
    value = childOf(value, step);
    const id = childOf(value, 'id');
    if (typeof id === 'string' && id) [owner, field] = [id, ''];
  }
  return { owner, field };
}
