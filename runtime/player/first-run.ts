import type { Catalog } from '../content/catalog.ts';
import type { AnyGame } from '../sim/game.ts';
import { Run } from '../sim/run.ts';
import type { Save } from '../sim/save.ts';
import { BadSetup, dailySeed, levelIds, optionsSchema } from '../sim/setup.ts';
import { careerSetup } from './career.ts';
import { freshSeed } from './link.ts';
import type { Link } from './link.ts';

/** A test that names no map always gets this one. */
const TEST_SEED = '1';

/** The run that a link asks for, on top of what the save holds. What cannot be had is passed over. */
export function firstRun(
  { game, catalog, link }: { game: AnyGame; catalog: Catalog; link: Link },
  save: Save | undefined,
  reject: (name: string, value: string) => void,
): Run {
  const named = levelIds(catalog).find((id) => id === link.level);
  if (link.level !== undefined && named === undefined) reject('level', link.level);
  const { level = named, options: earned } = careerSetup(game, catalog, save, named);
  const isDaily = catalog.document('game', 'game').seeding === 'daily';
  const seed = link.seed ?? (link.test ? TEST_SEED : isDaily ? dailySeed(new Date()) : freshSeed());

  let run = new Run(game, catalog, { level, seed });
  const takes = (name: string, value: unknown): boolean => {
    try {
      run = new Run(game, catalog, { level, seed, options: { ...run.setup.options, [name]: value } });
      return true;
    } catch (error) {
      if (error instanceof BadSetup) return false;
      throw error;
    }
  };
  for (const [name, value] of Object.entries({ ...save?.options, ...earned })) takes(name, value);
  for (const [name, { type }] of Object.entries(optionsSchema(game)?.schema.properties ?? {})) {
    // Only choices travel in a link: numbers such as a starting wave would make its score unfair.
    const value = type === 'string' ? link.option(name) : undefined;
    if (value !== undefined && !takes(name, value)) reject(name, value);
  }
  return run;
}
