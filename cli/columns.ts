/** Lines up a table: the first column to the left, and figures to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, place) => Math.max(...rows.map((row) => row[place]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, place) => `  ${cell[place === 0 ? 'padEnd' : 'padStart'](widths[place] ?? 0)}`)
      .join(' ')
      .trimEnd(),
  );
}

/** Lines up names and their values, however long a game makes a name. */
export function labelled(entries: readonly (readonly [name: string, value: string | number])[]): string[] {
  const width = Math.max(0, ...entries.map(([name]) => name.length));
  return entries.map(([name, value]) => `  ${name.padEnd(width)}  ${value}`);
}
