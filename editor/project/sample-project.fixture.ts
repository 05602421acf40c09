// Small content for the tests of this folder, so that tuning a shipped game breaks none of them.
import { schemaPathFor } from '../../runtime/content/schema.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { Project } from './project.ts';

const game: AnyGame = {
  id: 'demo',
  rulesVersion: 1,
  schemas: {},
  strings: [],
  tickLimit: 1,
  load: (catalog) => catalog,
  checks: [],
  rules: {
    start: () => ({}),
    apply: () => undefined,
    tick() {},
    outcome: () => undefined,
    absorb: () => undefined,
  },
  bots: {},
};

const BODIES: Record<string, [schema: string, body: string]> = {
  game: [
    'game',
    `"title": "title", "tagline": "title",
  "kinds": { "level": ["levels"], "string": ["en"], "material": ["gems"], "item": ["gems"], "loot": ["loot"] }`,
  ],
  en: ['strings', '"language": "en", "rows": [{ "id": "title", "text": "Demo" }]'],
  ru: ['strings', '"language": "ru", "rows": [{ "id": "title", "text": "Демо" }]'],
  levels: ['levels', '"rows": [{ "id": "one", "name": "title", "scene": "scenes/yard" }]'],
  gems: [
    'materials',
    `"rows": [
    // The common one.
    { "id": "ruby", "color": "#ff0000" },
    { "id": "jade", "color": "#00ff00", "opacity": 0.5 } // rare
  ]`,
  ],
  loot: [
    'loot',
    `"rows": [
    {
      "id": "chest",
      "entries": [
        { "item": "ruby", "weight": 3 },
        { "item": "jade", "count": 2 }
      ]
    }
  ]`,
  ],
  'scenes/lamp': [
    'scene',
    `"nodes": [
    { "id": "post", "type": "mesh", "material": "ruby" },
    { "id": "bulb", "type": "group", "parent": "post" }
  ],
  "clips": [{ "id": "idle", "tracks": [{ "node": "post", "property": "visible", "keys": [{ "time": 0, "value": true }] }] }]`,
  ],
  'scenes/yard': [
    'scene',
    `"nodes": [
    { "id": "post", "type": "instance", "scene": "scenes/lamp", "overrides": [{ "node": "post", "visible": false }] }
  ],
  "clips": [{ "id": "idle", "tracks": [{ "node": "post/post", "property": "visible", "keys": [{ "time": 0, "value": true }] }] }]`,
  ],
};

export function sampleProject(): Project {
  const files = Object.entries(BODIES).map(([name, [schema, body]]): [string, string] => {
    const file = `demo/${name}.json`;
    return [file, `{\n  "$schema": "${schemaPathFor(file, schema)}",\n  "version": 1,\n  ${body}\n}\n`];
  });
  return new Project(new Map([[game.id, game]]), new Map(files));
}

export function textOf(project: Project, name: string): string {
  return project.document(`demo/${name}.json`)?.parsed?.text ?? '';
}

export function errorsOf(project: Project): string[] {
  return (project.report.folders.get(game.id)?.problems ?? [])
    .filter(({ severity }) => severity === 'error')
    .map(({ message }) => message);
}
