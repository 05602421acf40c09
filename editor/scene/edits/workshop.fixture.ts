// Three small scenes, each instanced by the next, in the sample project.
import { schemaPathFor } from '../../../runtime/content/schema.ts';
import { errorsOf, sampleProject } from '../../project/sample-project.fixture.ts';
import { Selection } from '../../project/selection.ts';
import { writtenNodes } from '../node-edits.ts';
import { OpenScenes } from '../open-scene.ts';
import { outlineOf } from '../outline.ts';
import { worldMatrix } from './transforms.ts';

const track = (node, property, value) =>
  `{ "node": "${node}", "property": "${property}", "keys": [{ "time": 0, "value": ${value} }] }`;

const BODIES = {
  cart: `"nodes": [
    // Turned and twice as large.
    { "id": "body", "type": "group", "position": [10, 0, 0], "rotation": [0, 90, 0], "scale": [2, 2, 2] },
    { "id": "wheel", "type": "mesh", "parent": "body", "material": "ruby", "position": [1, 0, 0] }, // left
    { "id": "hub", "type": "mesh", "parent": "wheel", "material": "jade", "color": "#0000ff" },
    { "id": "light", "type": "instance", "scene": "scenes/lamp", "position": [0, 3, 0] },
    { "id": "hook", "type": "marker", "name": "Tow hook", "position": [0, 0, 4] },
  ],
  "clips": [{ "id": "roll", "tracks": [${track('wheel', 'rotation', '[0, 0, 90]')}] }]`,
  street: `"nodes": [
    { "id": "one", "type": "instance", "scene": "scenes/cart", "overrides": [{ "node": "wheel", "color": "#111111" }] },
    { "id": "two", "type": "instance", "scene": "scenes/cart", "position": [0, 0, 5] },
    { "id": "kerb", "type": "group", "position": [1, 1, 1] }
  ],
  "clips": [{ "id": "blink", "tracks": [${track('two/hub', 'visible', 'false')}] }]`,
};

export function workshop() {
  const project = sampleProject();
  const fileOf = (name) => `demo/scenes/${name}.json`;
  const added = Object.entries(BODIES).map(([name, body]) => {
    const text = `{\n  "$schema": "${schemaPathFor(fileOf(name), 'scene')}",\n  "version": 1,\n  ${body}\n}\n`;
    return [fileOf(name), name === 'street' ? text.replaceAll('\n', '\r\n') : text];
  });
  project.replaceFiles('Add the scenes', new Map([...project.files, ...added]));
  project.markSaved(project.files);
  const scenes = new OpenScenes(project, new Selection(project));
  const open = (file) => scenes.of(file);
  const [lamp, cart, street] = ['lamp', 'cart', 'street'].map((name) => open(fileOf(name)));
  return { project, open, lamp, cart, street, errors: () => errorsOf(project) };
}

export const idsOf = (scene) => writtenNodes(scene).map(({ id }) => id);
export const fieldsOf = (scene, id) => outlineOf(scene).find(id)?.fields;
export const tracksOf = ({ project, file }) =>
  project.document(file).source.clips?.flatMap(({ id, tracks }) => tracks.map(({ node }) => `${id} ${node}`));
export const worldOf = (scene, id) =>
  worldMatrix(outlineOf(scene).find(id)).elements.map((part) => Number(part.toFixed(3)) + 0);
