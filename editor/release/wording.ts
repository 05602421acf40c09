import { sizeInWords } from '../ui/wording.ts';

export function shortId(release: string): string {
  return release.slice(0, 8);
}

/** Empty for a release whose time is not known. */
export function timeInWords(time: string): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime())
    ? ''
    : date.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** The games whose players fetch the least are named together, since they often fetch only the manifest. */
export function downloadInWords(sizes: Record<string, number>, titleOf: (game: string) => string): string {
  const games = Object.entries(sizes).toSorted(([, a], [, b]) => b - a);
  const least = games.at(-1)?.[1] ?? 0;
  const rest = games.filter(([, bytes]) => bytes === least);
  if (rest.length === games.length) return `${sizeInWords(least)} for each player.`;
  const named = (rest.length > 1 ? games.slice(0, -rest.length) : games).map(
    ([game, bytes]) => `${sizeInWords(bytes)} for ${titleOf(game)}`,
  );
  return `${[...named, ...(rest.length > 1 ? [`${sizeInWords(least)} for the others`] : [])].join(', ')}.`;
}
