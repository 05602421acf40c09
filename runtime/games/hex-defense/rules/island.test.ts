import { expect, it } from 'vitest';
import { hashValue } from '../../../content/hash.ts';
import { generate } from './island.ts';

const island = {
  id: 'island',
  type: 'island-generator',
  radius: 12,
  edgeRoughness: 3,
  hills: 5,
  hillRadiusMin: 0.25,
  hillRadiusMax: 0.5,
  maxHeight: 6,
  rockShare: 0.05,
  checkpoints: 5,
  checkpointDistance: 0.7,
  checkpointScatter: 0.35,
  veins: [{ name: 'vein', color: '#3fd9ff', distance: 0.3, size: 5, oreMin: 10, oreMax: 90 }],
};

it('gives each seed the island that it always gave, since links, pins and replays name a map by its seed', () => {
  const islands = Array.from({ length: 20 }, (_, seed) => generate(island, String(seed)));
  expect(hashValue(islands)).toBe('fd39f36fabd445f6');
});
