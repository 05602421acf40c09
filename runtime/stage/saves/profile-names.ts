import { SaveFault } from './saves.ts';

/** In letters as a reader counts them, so that an emoji or a letter with its marks is one. */
const LONGEST_NAME = 24;

const lettersOf = (text: string): string[] =>
  [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

function tidy(typed: string): string {
  const name = typed
    .normalize()
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name) ? '' : name;
}

function isAmong(name: string, taken: readonly string[]): boolean {
  return taken.some((other) => other.localeCompare(name, 'en', { sensitivity: 'accent' }) === 0);
}

/** What was typed, without its stray spaces. Throws a `SaveFault` if it cannot be a name. */
export function checkedName(typed: string, taken: readonly string[]): string {
  const name = tidy(typed);
  if (name === '') throw new SaveFault({ reason: 'profile.name-empty' });
  if (lettersOf(name).length > LONGEST_NAME)
    throw new SaveFault({ reason: 'profile.name-long', values: { most: LONGEST_NAME } });
  if (isAmong(name, taken)) throw new SaveFault({ reason: 'profile.name-taken', values: { name } });
  return name;
}

/** As near to the wanted name as is free. */
export function freeName(wanted: string, taken: readonly string[]): string {
  for (let copy = 1; ; copy++) {
    const ending = copy > 1 ? ` ${copy}` : '';
    const name = tidy(
      lettersOf(tidy(wanted))
        .slice(0, LONGEST_NAME - ending.length)
        .join('') + ending,
    );
    if (name !== '' && !isAmong(name, taken)) return name;
  }
}

/** The name in an export's file name, without what a browser adds to a second download. */
export function nameInFile(fileName: string, game: string): string {
  const name = fileName.replace(/(\.save)?( ?\(\d+\))?(\.save)?\.json$/i, '');
  return tidy(name.startsWith(`${game}-`) ? name.slice(game.length + 1) : name);
}

export function initialOf(name: string): string {
  return (lettersOf(name)[0] ?? '').toUpperCase();
}
