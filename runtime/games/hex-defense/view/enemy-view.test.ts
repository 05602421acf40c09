import { describe, expect, it, vi } from 'vitest';
import { readContentFolder } from '../../../../cli/content-folder.ts';
import { Pipeline } from '../../../content/pipeline.ts';
import { Drawing } from '../../../scene/drawing.ts';
import { ModelLibrary } from '../../../scene/model-library.ts';
import { Placement } from '../../../scene/placement.ts';
import { createSurfaces } from '../../../scene/surfaces.ts';
import { Run } from '../../../sim/run.ts';
import { CameraRig } from '../../../stage/camera-rig.ts';
import { game } from '../game.ts';
import { fullHealth } from '../rules/damage.ts';
import { startWave } from '../rules/waves.ts';
import { FieldView } from './field-view.ts';

const files = [...(await readContentFolder('content'))].filter(([name]) => name.startsWith(`${game.id}/`));
const catalog = new Pipeline(new Map([[game.id, game]])).check(new Map(files)).folders.get(game.id).catalog;
const library = new ModelLibrary(catalog);

describe('an enemy', () => {
  const run = new Run(game, catalog, { seed: '1' });

  it.each([...run.content.enemies.values()])(
    '$id loses a part with each fifth of its health',
    ({ scene }) => {
      const model = library.model(scene);
      const stages = [0.1, 0.3, 0.5, 0.7, 0.9].map((wear) => {
        model.pose(new Placement().reset(scene).play('wear', wear));
        return model.meshes.filter(({ shown }) => shown);
      });
      const loses = stages
        .slice(1)
        .map((parts, before) => stages[before].some((part) => !parts.includes(part)));
      expect(loses).toEqual([true, true, true, true]);
    },
  );

  it('sheds debris once for a stage of wear, and topples when it is killed', () => {
    const drawing = new Drawing(createSurfaces());
    drawing.useLibrary(library);
    const layers = vi.spyOn(drawing, 'addLayer');
    const view = new FieldView({ drawing, camera: new CameraRig(), setCatalog: () => {} });
    const placed = vi.spyOn(layers.mock.results.at(-1).value, 'place');
    const playing = (clip, seconds) => {
      placed.mockClear();
      view.present(catalog, run.content, run.state, {}, { alpha: 1, seconds });
      return placed.mock.results.filter(({ value }) => value.secondsOf(clip) !== undefined).length;
    };
    run.onEvent = (event) => view.onEvent(event);
    startWave(run.content, run.state, run.onEvent);
    while (run.state.enemies.length === 0) run.step(1);
    const [walker] = run.state.enemies;
    const debrisAt = (wear, seconds) => {
      walker.damageTaken = wear * fullHealth(run.content, walker);
      return playing('shed', seconds);
    };
    expect([debrisAt(0, 0), debrisAt(0.1, 0.1), debrisAt(0.25, 0.2), debrisAt(0.3, 0.3)]).toEqual([
      0, 0, 1, 1,
    ]);
    expect(debrisAt(0.3, 5)).toBe(0);

    walker.damageTaken = Infinity;
    run.step(1);
    expect([playing('fall', 5.1), playing('fall', 10)]).toEqual([1, 0]);
  });
});
