import { openGame } from '../cli/command.ts';
import type { Catalog } from '../runtime/content/catalog.ts';
import type { AnyGame } from '../runtime/sim/game.ts';

export function shipped(id: string): Promise<{ game: AnyGame; catalog: Catalog }> {
  return openGame(id, { content: 'content' });
}
