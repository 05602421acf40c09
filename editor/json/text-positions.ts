/**
 * Monaco drops a byte-order mark and gives every line the same ending, so its offsets are not the file's.
 * Lines and columns, both counted from 1, are the same in the two.
 */
export class TextPositions {
  readonly #lineStarts: number[];

  constructor(text: string) {
    const breaks = [...text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length);
    this.#lineStarts = [text.startsWith('\uFEFF') ? 1 : 0, ...breaks];
  }

  offsetAt(lineNumber: number, column: number): number {
    return (this.#lineStarts[lineNumber - 1] ?? 0) + column - 1;
  }

  positionAt(offset: number): { lineNumber: number; column: number } {
    const line = Math.max(
      0,
      this.#lineStarts.findLastIndex((start) => start <= offset),
    );
    return { lineNumber: line + 1, column: Math.max(0, offset - (this.#lineStarts[line] ?? 0)) + 1 };
  }
}

export function asShown(text: string, lineEnd: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll(/\r\n?|\n/g, lineEnd);
}
