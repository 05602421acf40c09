import { readContentFolder } from '../../../cli/content-folder.ts';
import { Pipeline } from '../../content/pipeline.ts';
import { game } from './game.ts';
import { GRASS, ROOF, smallCatalog, staged, WATER } from './small-lawn.fixture.ts';

export const files = new Map(
  [...(await readContentFolder('content'))].filter(([file]) => file.startsWith(`${game.id}/`)),
);
export const pipeline = new Pipeline(new Map([[game.id, game]]));
export const { catalog, problems } = pipeline.check(files).folders.get(game.id);
export const content = game.load(catalog);

const testBed = smallCatalog(({ map, waves }) => {
  Object.assign(map.nodes[0], { biome: 'night', fogColumns: 9, lanes: [WATER, GRASS, GRASS, GRASS, ROOF] });
  map.nodes.push({ id: 'grave', type: 'grave', lane: 3, column: 0 });
  waves.extraSeconds = 600;
}).with({ plants: catalog.find('plants'), perks: catalog.find('perks') });

/** The shipped plants and perks among the small game's zombies, on a quiet night with every kind of ground. */
export function onTestBed(upgrades, changes = {}) {
  return staged(testBed.with(changes), { options: { upgrades, unlocked: [...content.plants.keys()] } });
}
