// A small scene with clips, and an animator on it.
import { schemaPathFor } from '../../../runtime/content/schema.ts';
import { sampleProject, textOf } from '../../project/sample-project.fixture.ts';
import { Signal } from '../../project/signal.ts';
import { OpenScene } from '../open-scene.ts';
import { Animator } from './animator.ts';
import { keyName } from './tracks.ts';

export const CLIPS = `,
  "clips": [
    // Played on a hit.
    {
      "id": "hop",
      "tracks": [
        {
          "node": "body",
          "property": "position",
          "keys": [
            { "time": 0, "value": [0, 0, 0] },
            { "time": 0.50, "value": [0, 2, 0] }, // the top
            { "time": 1, "value": [0, 0, 0] }
          ]
        },
        { "node": "hat", "property": "visible", "keys": [{ "time": 0.5, "value": false }, { "time": 0.5, "value": true }] }
      ]
    }
  ]`;

export function animated(clips = CLIPS, moreNodes = '') {
  const project = sampleProject();
  const file = 'demo/scenes/toy.json';
  const text = `{
  "$schema": "${schemaPathFor(file, 'scene')}",
  "version": 1,
  "nodes": [
    { "id": "body", "type": "mesh", "material": "jade" },
    { "id": "hat", "type": "mesh", "material": "ruby", "parent": "body", "position": [0, 1, 0] },
    { "id": "sun", "type": "light" }${moreNodes}
  ]${clips}
}
`;
  project.replaceFiles('Add the toy', new Map([...project.files, [file, text]]));
  const scene = new OpenScene(project, file, new Signal());
  const animator = new Animator(scene);
  const keysOf = (node, property) =>
    animator.tracks.find((track) => track.node === node && track.property === property)?.keys;
  return {
    project,
    scene,
    animator,
    text: () => textOf(project, 'scenes/toy'),
    /** Each key as its time and its value. */
    keys: (node, property) => keysOf(node, property)?.map(({ time, value }) => [time, value]),
    /** By row and index. */
    choose: (...places) =>
      animator.choose(places.map(([row, index]) => keyName(row, animator.tracks[row]?.keys ?? [], index))),
    gizmo: (node, fields) => project.edit('Move', scene.onPosedEdit([[node, fields]])),
  };
}
