export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function baseName(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1);
}

export function parentFolder(file: string): string {
  return file.slice(0, Math.max(0, file.lastIndexOf('/')));
}

/** What tells a file from the others of its name: its game, or its folder within one game. Empty if it has none. */
export function tellingFolder(file: string, others: readonly string[]): string {
  const namesakes = others.filter((other) => other !== file && baseName(other) === baseName(file));
  if (namesakes.length === 0) return '';
  const [game = ''] = file.split('/');
  return namesakes.some((other) => other.startsWith(`${game}/`)) ? parentFolder(file) : game;
}

export function sizeInWords(bytes: number): string {
  if (bytes < 1000) return counted(bytes, 'byte');
  const [figure, unit] = bytes < 999_500 ? [bytes / 1e3, 'kB'] : [bytes / 1e6, 'MB'];
  return `${Number(figure.toPrecision(3))} ${unit}`;
}
