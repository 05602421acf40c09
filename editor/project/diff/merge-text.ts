// Merges two versions of a document that came from one. It goes by the structure, and takes each piece of
// text from the side that changed it, so comments and layout survive from both.
import type { Node } from 'jsonc-parser';
import { ParsedText } from '../../../runtime/content/parse.ts';
import { childOf } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { haveLikeParts, textOfValue } from './diff-lists.ts';
import { marginAt } from '../text/json-format.ts';
import { commentsIn, endsInLineComment, splitMembers } from '../text/json-members.ts';
import type { Member, Members } from '../text/json-members.ts';
import { mergedOrder, rosterOf } from './merge-lists.ts';
import type { Roster } from './merge-lists.ts';

export type Side = 'mine' | 'theirs';
type Three<T> = Record<Side | 'base', T>;

/** A value that both sides have changed. Undefined stands for one that is gone. */
export interface Clash extends Record<Side, unknown> {
  /** A version of the document that has the value, and its path there. */
  root: unknown;
  path: Path;
}

/** A value with its place in one version. */
interface Piece {
  document: ParsedText;
  node: Node;
  value: unknown;
  path: Path;
}

/** A member of a list or an object. `key` is the text from its name to its value. */
interface Entry extends Member {
  key: string;
  piece: Piece;
}

function each<From, To>({ base, mine, theirs }: Three<From>, make: (version: From) => To): Three<To> {
  return { base: make(base), mine: make(mine), theirs: make(theirs) };
}

function textOf({ document, node }: Piece): string {
  return document.text.slice(node.offset, node.offset + node.length);
}

/** From the side that has changed it. A side that lacks it has no say. */
function changedOne<T>({ base, mine, theirs }: Three<T | undefined>): T | undefined {
  return theirs === base ? (mine ?? theirs) : (theirs ?? mine);
}

/** What stands between values. Where both sides have written a comment, both comments stay. */
function mergeGap(gaps: Three<string | undefined>): string {
  const { base = '', mine = '', theirs = '' } = gaps;
  const kept = changedOne(gaps) ?? '';
  const isLost = commentsIn(mine).some((comment) => !kept.includes(comment) && !base.includes(comment));
  return isLost ? theirs + mine.replace('\uFEFF', '') : kept;
}

function takeApart(piece: Piece, base: Piece): Members & { roster: Roster; entries: Map<string, Entry> } {
  const { document, node, value, path } = piece;
  const parts = splitMembers(document.text, node);
  const children = node.children ?? [];
  const keys = children.map((child, index) =>
    node.type === 'array' ? index : String(child.children?.[0]?.value),
  );
  const roster =
    Array.isArray(base.value) && Array.isArray(value)
      ? rosterOf(base.value, value)
      : { names: keys.map(String), moved: new Set<number>() };
  const entries = new Map<string, Entry>();
  for (const [index, member] of parts.members.entries()) {
    const [child = node, step = '', name = ''] = [children[index], keys[index], roster.names[index]];
    const inner = (node.type === 'object' && child.children?.[1]) || child;
    entries.set(name, {
      ...member,
      // The space after the bracket suits only a first member.
      space: index > 0 ? member.space : (parts.members[1] ?? member).space || ' ',
      key: document.text.slice(child.offset, inner.offset),
      piece: { document, node: inner, value: childOf(value, step), path: [...path, step] },
    });
  }
  return { ...parts, roster, entries };
}

function mergeMembers(pieces: Three<Piece>, choose: (clash: Clash) => Side): string {
  const parts = each(pieces, (piece) => takeApart(piece, pieces.base));
  const { indent, lineEnd } = marginAt(pieces.theirs.document.text, pieces.theirs.node.offset);
  let inner = mergeGap(each(parts, ({ head }) => head.afterComma));
  let trailing = inner;
  const spaced = (space: string): string =>
    endsInLineComment(trailing) && !/^[\r\n]/.test(space) ? lineEnd + indent + space : space;

  const kept = mergedOrder(parts.mine.roster, parts.theirs.roster).flatMap((name) => {
    const entries = each(parts, (version) => version.entries.get(name));
    const text = mergePieces(
      each(entries, (entry) => entry?.piece),
      choose,
    );
    return text === undefined ? [] : [{ entries, text }];
  });
  const firstSpace = changedOne(each(parts, ({ members }) => members[0]?.space)) ?? '';
  const endsInComma = changedOne(each(parts, ({ foot }) => foot.hasComma));
  for (const [index, { entries, text }] of kept.entries()) {
    const own = (part: Exclude<keyof Entry, 'piece'>): Three<string | undefined> =>
      each(entries, (entry) => entry?.[part]);
    inner += spaced(index === 0 ? firstSpace : (changedOne(own('space')) ?? ''));
    inner += mergeGap(own('lead')) + changedOne(own('key')) + text + mergeGap(own('beforeComma'));
    if (index < kept.length - 1 || endsInComma) inner += ',';
    trailing = mergeGap(own('afterComma'));
    inner += trailing;
  }
  // A side that has emptied it has closed it up too, which says nothing of where the bracket goes now.
  const closing = each(parts, ({ members, foot }) =>
    members.length > 0 || foot.rest.trim() ? foot.rest : undefined,
  );
  inner += spaced(mergeGap(closing));
  const [open, close] = pieces.theirs.node.type === 'array' ? '[]' : '{}';
  return `${open}${inner.trim() ? inner : ''}${close}`;
}

/** Undefined when the value is not in the result. */
function mergePieces(pieces: Three<Piece | undefined>, choose: (clash: Clash) => Side): string | undefined {
  const texts = each(pieces, (piece) => piece && textOf(piece));
  if (texts.mine === texts.base || texts.mine === texts.theirs) return texts.theirs;
  if (texts.theirs === texts.base) return texts.mine;
  const { base, mine, theirs } = pieces;
  if (base && mine && theirs && [mine, theirs].every(({ value }) => haveLikeParts(base.value, value)))
    return mergeMembers({ base, mine, theirs }, choose);

  const values = each(pieces, (piece) => textOfValue(piece?.value));
  if (values.mine === values.base || values.mine === values.theirs) return texts.theirs;
  if (values.theirs === values.base) return texts.mine;
  const { document, path = [] } = mine ?? theirs ?? {};
  return texts[choose({ root: document?.value, path, mine: mine?.value, theirs: theirs?.value })];
}

function rootOf(text: string): Piece | undefined {
  const document = new ParsedText(text);
  const node = document.findings.length === 0 ? document.tree : undefined;
  return node && { document, node, value: document.value, path: [] };
}

/** `choose` is called for each clash, always in the same order. Undefined when a version does not parse. */
export function mergeText(texts: Three<string>, choose: (clash: Clash) => Side): string | undefined {
  // A checkout may have changed every line's end, and the lines that I have added should follow.
  const ends = each(texts, (text) => marginAt(text, 0).lineEnd);
  const lineEnd = changedOne(ends) ?? '\n';
  const isMixed = new Set(Object.values(ends)).size > 1;
  const { base, mine, theirs } = each(texts, (text) =>
    rootOf(isMixed ? text.replace(/\r?\n/g, lineEnd) : text),
  );
  if (!base || !mine || !theirs) return undefined;
  const roots = { base, mine, theirs };
  const merged =
    mergeGap(each(roots, ({ document, node }) => document.text.slice(0, node.offset))) +
    mergePieces(roots, choose) +
    mergeGap(each(roots, ({ document, node }) => document.text.slice(node.offset + node.length)));
  // One side's comment can swallow the opening of the other's.
  return rootOf(merged) && merged;
}
