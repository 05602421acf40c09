// A game with no code of its own, made of the shared schemas alone.
import { Pipeline } from './pipeline.ts';
import { PLAYER_STRINGS } from './player-strings.ts';

export const shop = { id: 'shop', schemas: {}, strings: [], checks: [], load: () => ({}) };

/** Written as a designer would: the first row stands on line 5. */
export function table(schema, rows, key = 'rows', more = '') {
  const lines = rows.map((row) => `    ${JSON.stringify(row)}`).join(',\n');
  return `{\n  "$schema": "../../schemas/${schema}.schema.json",\n  "version": 1,${more}\n  "${key}": [\n${lines}\n  ]\n}\n`;
}

export const scene = (nodes, clips = []) =>
  table('scene', nodes, 'nodes', ` "clips": ${JSON.stringify(clips)},`);
const strings = (ids) =>
  table(
    'strings',
    ids.map((id) => ({ id, text: `The ${id}` })),
    'rows',
    ' "language": "en",',
  );
const index = (schema, more) =>
  JSON.stringify({
    $schema: `../../schemas/${schema}.schema.json`,
    version: 1,
    title: 'name',
    tagline: 'name',
    ...more,
  });

export function shopFiles(changes = {}) {
  const kinds = {
    level: ['levels'],
    item: ['materials'],
    material: ['materials'],
    loot: ['loot'],
    recipe: ['recipes'],
    string: ['strings'],
  };
  const files = {
    'player/launcher.json': index('launcher', { kinds: { string: ['strings'] } }),
    'player/strings.json': strings(['name', ...PLAYER_STRINGS]),
    'shop/game.json': index('game', { kinds, picture: 'assets/cover.png' }),
    'shop/assets/cover.png': new Uint8Array([1, 2, 3]),
    'shop/strings.json': strings(['name']),
    'shop/levels.json': table('levels', [{ id: 'one', name: 'name', scene: 'floor' }]),
    'shop/floor.json': scene([]),
    'shop/materials.json': table(
      'materials',
      ['iron', 'wood', 'steel'].map((id) => ({ id, color: '#808080', note: 'secret' })),
    ),
    'shop/loot.json': table('loot', [{ id: 'crate', entries: [{ item: 'iron', weight: 3 }] }]),
    'shop/recipes.json': table('recipes', []),
    ...changes,
  };
  return new Map(Object.entries(files).filter(([, data]) => data !== undefined));
}

export const shopPipeline = () => new Pipeline(new Map([['shop', shop]]));
export const checkShop = (changes?) => shopPipeline().check(shopFiles(changes));
