import { Catalog } from '../content/catalog.ts';
import { checkValue } from '../content/document.ts';
import type { ContentDocument } from '../content/document.ts';
import { schemas } from '../content/generated/schemas.js';

/** For tests: a document as the pipeline would give it, with its defaults filled in. */
export function sampleDocument(schema: string, body: object): ContentDocument {
  const source = { $schema: `../../schemas/${schema}.schema.json`, version: 1, ...body };
  const { value, findings } = checkValue(source, schemas);
  if (!value) throw new Error(findings.map(({ message }) => message).join('\n'));
  return value;
}

/** For tests: these scenes, with a material of each surface. */
export function sampleCatalog(scenes: Record<string, object>): Catalog {
  const rows = [
    { id: 'red', color: '#ff0000' },
    { id: 'blue', color: '#0000ff' },
    { id: 'paint', color: '#00ff00', surface: 'smooth' },
    { id: 'iron', color: '#808080', surface: 'metal' },
    { id: 'lamp', color: '#ffffff', surface: 'glow' },
    { id: 'glass', color: '#ffffff', surface: 'veil', opacity: 0.5 },
    { id: 'aura', color: '#ffffff', surface: 'halo' },
  ];
  return new Catalog('sample', {
    game: sampleDocument('game', { title: 'title', tagline: 'tagline', kinds: { material: ['materials'] } }),
    materials: sampleDocument('materials', { rows }),
    ...Object.fromEntries(
      Object.entries(scenes).map(([name, body]) => [name, sampleDocument('scene', body)]),
    ),
  });
}
