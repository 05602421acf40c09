import type { AnyGame } from '../sim/game.ts';

/** The headless half of every game, loaded when it is first needed. */
export const games: Readonly<Record<string, () => Promise<{ game: AnyGame }>>> = {
  'hex-defense': () => import('./hex-defense/game.ts'),
  'lawn-defense': () => import('./lawn-defense/game.ts'),
  'monster-block': () => import('./monster-block/game.ts'),
};

export async function loadGame(id: string): Promise<AnyGame | undefined> {
  return Object.hasOwn(games, id) ? (await games[id]?.())?.game : undefined;
}

export async function loadAllGames(): Promise<Map<string, AnyGame>> {
  const modules = await Promise.all(Object.values(games).map((load) => load()));
  return new Map(modules.map(({ game }) => [game.id, game]));
}
