import { rowOf } from '../../../../content/catalog.ts';
import type { Level } from '../../../../content/generated/types.ts';
import { sceneDocument } from '../../../../content/resolve-scene.ts';
import { campaignOf } from '../../career/campaign.ts';
import type { Biome } from '../../generated/types.ts';
import type { LawnContent } from '../../rules/content.ts';
import { readLawn } from '../../rules/lawn.ts';

/** Levels that follow one another in one biome. */
export interface Region {
  biome: Biome;
  levels: Level[];
}

export function biomeOf(content: LawnContent, { scene }: Level): Biome {
  // Resolving every level's scenery would hold up the map, and the lawn is seldom inside an instance.
  const lawn = sceneDocument(content.catalog, scene).nodes.find((node) => node.type === 'lawn');
  return lawn ? rowOf(content.biomes, lawn.biome) : readLawn(content, scene, '').biome;
}

export function regionsOf(content: LawnContent): Region[] {
  const regions: Region[] = [];
  for (const level of campaignOf(content)) {
    const [biome, last] = [biomeOf(content, level), regions.at(-1)];
    if (last?.biome === biome) last.levels.push(level);
    else regions.push({ biome, levels: [level] });
  }
  return regions;
}
