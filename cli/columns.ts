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
