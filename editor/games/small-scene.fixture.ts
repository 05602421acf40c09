// A game's small content in a project, with its scene `map` open and that game's tools at hand.
import { schemaPathFor } from '../../runtime/content/schema.ts';
import { formatExpanded } from '../project/text/json-format.ts';
import { Project } from '../project/project.ts';
import { Signal } from '../project/signal.ts';
import { OpenScene } from '../scene/open-scene.ts';

/** Every part of the look is the same empty model. */
function plainLook(schema) {
  if (schema.type === 'object') {
    const { properties, required = [] } = schema;
    // A default may name a scene that small content lacks.
    const isWritten = ([key, part]) =>
      required.includes(key) || ('default' in part && (part.type === 'object' || part['x-ref']));
    const written = Object.entries(properties).filter(isWritten);
    return Object.fromEntries(written.map(([key, part]) => [key, plainLook(part)]));
  }
  if (schema.type === 'array') return [plainLook(schema.items)];
  if (schema['x-ref']) return 'model';
  return schema.type === 'string'
    ? '#808080'
    : Math.min(schema.maximum ?? 1000, Math.max(schema.type === 'integer' ? 1 : 0.5, schema.minimum ?? 0));
}

export function smallProject(game, small) {
  const look = {
    ...plainLook(game.schemas[`${game.id}/look`].schema),
    $schema: schemaPathFor(`${game.id}/look.json`, `${game.id}/look`),
    version: 1,
  };
  small.game.kinds.look = ['look'];
  const files = Object.entries({ ...small, look }).map(([name, value]) => [
    `${game.id}/${name}.json`,
    formatExpanded(value, { indent: '', lineEnd: '\n' }),
  ]);
  return new Project(new Map([[game.id, game]]), new Map(files));
}

/** `pointAt` turns a cell of the game, and whether Shift is held, into a pointer. */
export function openSmallScene(game, small, sceneTools, pointAt) {
  const project = smallProject(game, small);
  const scene = new OpenScene(project, `${game.id}/map.json`, new Signal());
  const tools = sceneTools(scene);
  const stroke = (brush, [first, ...rest], shift = false) => {
    const drag = tools
      .brushes()
      .find(({ id }) => id === brush)
      .press(pointAt(first, shift), Symbol());
    for (const cell of rest) drag(pointAt(cell, shift));
  };
  return {
    project,
    scene,
    tools,
    stroke,
    node: (id) => project.document(scene.file).source.nodes.find((node) => node.id === id),
    problems: () =>
      project.folder(scene.file).problems.map(({ pointer, message }) => `${pointer} ${message}`),
    figures: () => Object.fromEntries(tools.figures()),
    drag(id, cells) {
      const gesture = Symbol();
      for (const cell of cells) tools.handleOf(id).moveTo(pointAt(cell), gesture);
    },
  };
}
