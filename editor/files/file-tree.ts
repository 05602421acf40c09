export interface TreeLine {
  path: string;
  depth: number;
  /** Undefined for a file. */
  isOpen?: boolean;
}

const COLLATOR = new Intl.Collator('en', { numeric: true });

/** The lines to show for these files: at each level the documents first, since they are what is opened most. */
export function treeLines(
  files: readonly string[],
  isOpen: (folder: string) => boolean,
  prefix = '',
  depth = 0,
): TreeLine[] {
  const own: string[] = [];
  const folders = new Map<string, string[]>();
  for (const file of files) {
    const slash = file.indexOf('/', prefix.length);
    const folder = file.slice(0, slash);
    if (slash < 0) own.push(file);
    else if (!folders.get(folder)?.push(file)) folders.set(folder, [file]);
  }
  return [
    ...own.toSorted(COLLATOR.compare).map((path) => ({ path, depth })),
    ...[...folders]
      .toSorted(([a], [b]) => COLLATOR.compare(a, b))
      .flatMap(([path, inside]) => [
        { path, depth, isOpen: isOpen(path) },
        ...(isOpen(path) ? treeLines(inside, isOpen, `${path}/`, depth + 1) : []),
      ]),
  ];
}
