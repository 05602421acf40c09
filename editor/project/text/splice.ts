export interface Splice {
  offset: number;
  length: number;
  text: string;
}

/** Applies splices that do not overlap, all with offsets into `text`, and derives those that undo them. */
export function applySplices(text: string, splices: readonly Splice[]): { text: string; inverse: Splice[] } {
  const inverse: Splice[] = [];
  let result = '';
  let read = 0;
  for (const splice of splices.toSorted((a, b) => a.offset - b.offset)) {
    const end = splice.offset + splice.length;
    if (splice.offset < read || end > text.length) throw new RangeError('Splices overlap or pass the end.');
    result += text.slice(read, splice.offset);
    // A bare slice would keep the whole of the old text alive for as long as history holds it.
    const removed = structuredClone(text.slice(splice.offset, end));
    inverse.push({ offset: result.length, length: splice.text.length, text: removed });
    result += splice.text;
    read = end;
  }
  return { text: result + text.slice(read), inverse };
}

/** The shortest single splice that turns `before`, which stands at `offset`, into `after`. */
export function spliceBetween(before: string, after: string, offset = 0): Splice {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let end = 0;
  while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  // Neither edge may fall between the halves of an emoji or of a CRLF.
  if (/[\uD800-\uDBFF\r]/.test(before[start - 1] ?? '')) start--;
  if (end > 0 && /[\uDC00-\uDFFF\n]/.test(before.at(-end) ?? '')) end--;
  return {
    offset: offset + start,
    length: before.length - start - end,
    text: after.slice(start, after.length - end),
  };
}
