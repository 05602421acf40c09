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

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}
