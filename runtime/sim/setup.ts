import type { Catalog } from '../content/catalog.ts';
import type { CompiledSchema } from '../content/schema.ts';
import { validate } from '../content/validate.ts';
import { didYouMean, quote } from '../content/wording.ts';
import type { AnyGame, Setup } from './game.ts';

export class BadSetup extends Error {}

/** Every bot that a batch or a target may name: the game's own, then the handicapped ones. */
export function botNames({ bots, handicappedBots }: Pick<AnyGame, 'bots' | 'handicappedBots'>): string[] {
  return Object.keys({ ...bots, ...handicappedBots });
}

/** Everyone has the same map for one UTC day. */
export function dailySeed(now: Date): string {
  return now.toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** The default comes first. */
export function levelIds(catalog: Catalog): string[] {
  return [...catalog.rows('level', 'levels').keys()];
}

export function optionsSchema(game: AnyGame): CompiledSchema | undefined {
  return game.schemas[`${game.id}/options`];
}

/** Fills in the default level and options, and refuses a level or an option that the game does not have. */
export function completeSetup(
  game: AnyGame,
  catalog: Catalog,
  wanted: Partial<Setup> & { seed: string },
): Setup {
  const levels = levelIds(catalog);
  const level = wanted.level ?? levels[0] ?? '';
  if (!levels.includes(level)) {
    throw new BadSetup(`${game.id} has no level ${quote(level)}.${didYouMean(level, levels)}`);
  }
  const options = structuredClone(wanted.options ?? {});
  const schema = optionsSchema(game);
  const [fault] = schema ? validate(schema, options, 'The setup') : [];
  if (fault) throw new BadSetup(fault.message);
  return { level, seed: wanted.seed, options };
}
