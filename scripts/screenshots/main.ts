// Takes the launcher's covers and the pictures in docs/ from a production build.
// npm run screenshots takes all; -- editor, loot, scenes or a game's id takes some.
import { mkdir } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { withPage } from '../../bench/browser.ts';
import { photographBalance } from './balance.ts';
import { photographChanges } from './changes.ts';
import { MOMENTS, photographGame } from './games.ts';
import { photographImport } from './import.ts';
import { photographLoot, photographLootInPlay } from './loot.ts';
import { photographPlay } from './play.ts';
import { photographRecipes } from './recipes.ts';
import { photographRelease } from './release.ts';
import { photographScenes } from './scenes.ts';
import { photographSeeds } from './seeds.ts';
import { photographWaves } from './waves.ts';

await mkdir('docs/pictures', { recursive: true });
const sittings: Record<string, (page: Page, site: string) => Promise<void>> = {
  editor: (page, site) => photographLootInPlay(page, site, MOMENTS['hex-defense']),
  loot: photographLoot,
  scenes: photographScenes,
  balance: photographBalance,
  changes: photographChanges,
  play: photographPlay,
  recipes: photographRecipes,
  import: photographImport,
  waves: photographWaves,
  seeds: photographSeeds,
  release: photographRelease,
};
for (const [game, moment] of Object.entries(MOMENTS))
  sittings[game] = (page, site) => photographGame(page, site, game, moment);
const wanted = process.argv.slice(2);
for (const [name, sitting] of Object.entries(sittings))
  if (wanted.length === 0 || wanted.includes(name)) await withPage(sitting);
