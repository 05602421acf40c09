import { InstancedMesh } from 'three';
import { expect, it } from 'vitest';
import { Drawing } from '../../../scene/drawing.ts';
import { ModelLibrary } from '../../../scene/model-library.ts';
import { createSurfaces } from '../../../scene/surfaces.ts';
import { Run } from '../../../sim/run.ts';
import { CameraRig } from '../../../stage/camera-rig.ts';
import { cheatsOf } from '../career/cheats.ts';
import { treeOf } from '../career/tree.ts';
import { game } from '../game.ts';
import { addZombie } from '../rules/arrivals.ts';
import { battleOf } from '../rules/battle.ts';
import { kill } from '../rules/damage.ts';
import { catalog, content } from '../shipped.fixture.ts';
import { LawnView } from './lawn-view.ts';

const library = new ModelLibrary(catalog);

/** The count and the sum of places of all parts drawn: while a zombie walks, and a second after it falls. */
function drawn(word?: string) {
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(library);
  const view = new LawnView({ drawing, camera: new CameraRig(), setCatalog: () => {} });
  view.cheats = cheatsOf(content).filter((cheat) => cheat.word === word);
  const run = new Run(game, catalog, { level: '1-2', seed: '1' });
  const battle = battleOf(run.content, run.state, (event) => view.onEvent(event));
  const zombie = addZombie(battle, 'basic', 2, 1);
  const look = (seconds: number) => {
    view.present(run, { allowed: true, digging: false }, { alpha: 1, seconds });
    drawing.update();
    const seen = { parts: 0, pose: 0 };
    drawing.scene.traverseVisible((mesh) => {
      if (!(mesh instanceof InstancedMesh)) return;
      seen.parts += mesh.count;
      for (const value of mesh.instanceMatrix.array.subarray(0, 16 * mesh.count)) seen.pose += value;
    });
    return seen;
  };
  const walking = look(0);
  kill(battle, zombie, 'swallowed');
  run.state.zombies = [];
  look(0);
  return { walking, fallen: look(1) };
}

const plain = drawn();

it.each([
  ['mustache', { dressed: true, moved: true, leaves: false }],
  ['future', { dressed: true, moved: true, leaves: false }],
  ['daisies', { dressed: false, moved: false, leaves: true }],
  ['dance', { dressed: false, moved: true, leaves: false }],
  ['pinata', { dressed: true, moved: true, leaves: true }],
])('shows the cheat %s on the lawn, and the tree tells of it', (word, expected) => {
  const { walking, fallen } = drawn(word);
  expect({
    dressed: walking.parts > plain.walking.parts,
    moved: walking.pose !== plain.walking.pose,
    leaves: fallen.parts > plain.fallen.parts,
  }).toEqual(expected);
  expect(treeOf(content).rows.map(({ cheat }) => cheat)).toContain(word);
});
