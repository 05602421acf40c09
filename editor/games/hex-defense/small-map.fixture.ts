// The rules' small game in a project, with its map open and a pointer that looks straight down.
import { Ray, Vector3 } from 'three';
import { game } from '../../../runtime/games/hex-defense/game.ts';
import { xOf, yOf } from '../../../runtime/games/hex-defense/rules/grid.ts';
import { cell, smallDocuments } from '../../../runtime/games/hex-defense/small-game.fixture.ts';
import { schemaPathFor } from '../../../runtime/content/schema.ts';
import { formatExpanded } from '../../project/json-format.ts';
import { Project } from '../../project/project.ts';
import { Signal } from '../../project/signal.ts';
import { OpenScene } from '../../scene/open-scene.ts';
import { mapOf } from './open-map.ts';
import { sceneTools } from './scene-tools.ts';

/** Every part of the look is the same empty model. */
function plainLook(schema) {
  if (schema.type === 'object')
    return Object.fromEntries(schema.required.map((key) => [key, plainLook(schema.properties[key])]));
  if (schema['x-ref']) return 'model';
  return schema.type === 'string' ? '#808080' : Math.max(0.5, schema.minimum ?? 0);
}

export function pointAt([q, r], shift = false) {
  const origin = new Vector3(xOf(cell(q, r)), 50, yOf(cell(q, r)));
  return { ray: new Ray(origin, new Vector3(0, -1, 0)), hit: undefined, shift };
}

export function smallMap(change = (_documents) => {}) {
  const look = {
    ...plainLook(game.schemas['hex-defense/look'].schema),
    $schema: schemaPathFor('hex-defense/look.json', 'hex-defense/look'),
    version: 1,
  };
  const documents = { ...smallDocuments(), look };
  documents.game.kinds.look = ['look'];
  change(documents);
  const files = Object.entries(documents).map(([name, value]) => [
    `hex-defense/${name}.json`,
    formatExpanded(value, { indent: '', lineEnd: '\n' }),
  ]);
  const project = new Project(new Map([[game.id, game]]), new Map(files));
  const scene = new OpenScene(project, 'hex-defense/map.json', new Signal());
  const tools = sceneTools(scene);
  const stroke = (brush, [first, ...rest], shift = false) => {
    const drag = tools
      .brushes()
      .find(({ id }) => id === brush)
      .press(pointAt(first, shift), Symbol());
    for (const hex of rest) drag(pointAt(hex, shift));
  };
  return {
    project,
    scene,
    tools,
    stroke,
    map: () => mapOf(scene),
    node: (id) => project.document(scene.file).source.nodes.find((node) => node.id === id),
    problems: () =>
      project.folder(scene.file).problems.map(({ pointer, message }) => `${pointer} ${message}`),
    figures: () => Object.fromEntries(tools.figures()),
    drag(id, hexes) {
      const gesture = Symbol();
      for (const hex of hexes) tools.handleOf(id).moveTo(pointAt(hex), gesture);
    },
  };
}
