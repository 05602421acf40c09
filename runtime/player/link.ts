import type { Run } from '../sim/run.ts';

/** What the page's address asks for. Nothing here has been checked against what there is. */
export interface Link {
  game: string | undefined;
  level: string | undefined;
  seed: string | undefined;
  beat: string | undefined;
  language: string | undefined;
  release: string | undefined;
  test: boolean;
  preview: boolean;
  /** A game's setup options may be named too, as in `character=bolt`. */
  option(name: string): string | undefined;
}

export function readLink(search: string): Link {
  const parameters = new URLSearchParams(search);
  const text = (name: string): string | undefined => parameters.get(name) || undefined;
  return {
    game: text('game'),
    level: text('level'),
    seed: text('map'),
    beat: text('beat'),
    language: text('lang'),
    release: text('release'),
    test: text('test') === '1',
    preview: text('preview') === '1',
    option: text,
  };
}

/** The address with some parameters set, and those given as undefined removed. */
export function linkWith(search: string, changes: Record<string, string | undefined>): string {
  const parameters = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) parameters.delete(name);
    else parameters.set(name, value);
  }
  return `?${parameters.toString()}`;
}

/** Changes the page's own address, with no step in its history. */
export function setAddress(changes: Record<string, string | undefined>): void {
  history.replaceState(null, '', linkWith(location.search, changes));
}

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

/** The link to a run's map, with its options, and with its score to beat. */
export function challengeLink(run: Run, release: string | undefined): string {
  const { level, seed, options } = run.setup;
  const words = Object.entries(options).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  const beat = run.outcome()?.score.toString();
  return linkWith('', { game: run.game.id, level, map: seed, ...Object.fromEntries(words), beat, release });
}
