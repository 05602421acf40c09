import { InstancedMesh } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { readContentFolder } from '../../../../cli/content-folder.ts';
import type { Catalog } from '../../../content/catalog.ts';
import { Pipeline } from '../../../content/pipeline.ts';
import { Drawing } from '../../../scene/drawing.ts';
import { ModelLibrary } from '../../../scene/model-library.ts';
import { createSurfaces } from '../../../scene/surfaces.ts';
import { Run } from '../../../sim/run.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { CameraRig } from '../../../stage/camera-rig.ts';
import { game } from '../game.ts';
import { boardOf } from '../rules/board.ts';
import { newTower, replaced, revise } from '../rules/plan.ts';
import { isAttacker, statsOf } from '../rules/tower-stats.ts';
import { FieldView } from './field-view.ts';

const report = new Pipeline(new Map([[game.id, game]])).check(await readContentFolder('content'));
const shipped = report.folders.get(game.id)?.catalog;
if (!shipped) throw new Error('The shipped content is not valid.');

function setUp(catalog: Catalog, level = 'island') {
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(new ModelLibrary(catalog));
  const camera = new CameraRig();
  camera.resize(1280, 720);
  const layers = vi.spyOn(drawing, 'addLayer');
  const view = new FieldView({ drawing, camera, setCatalog: () => {} });
  const run = new Run(game, catalog, { seed: '1', level });
  const bot = run.createBot('casual');
  run.onEvent = (event) => view.onEvent(event);
  const present = () =>
    view.present(run.catalog, run.content, run.state, {}, { alpha: 1, seconds: run.tick * TICK_SECONDS });
  const playUntil = (isReached: () => boolean) => {
    while (!isReached() && !run.outcome()) run.step(1, bot);
    present();
  };
  present();
  return { drawing, view, run, present, playUntil, layers: layers.mock.results.map(({ value }) => value) };
}

const scenesIn = ({ placements }) =>
  Array.from({ length: placements.length }, (_, index) => placements.at(index).scene);

describe('the field', () => {
  it('cuts the walls that a channel crosses, and no others', () => {
    const { run, present, layers } = setUp(shipped, 'keep');
    const stones = () =>
      scenesIn(layers[1]).flatMap((scene, index) =>
        scene === 'scenes/field/wall-stone' ? layers[1].placements.at(index).id : [],
      );
    expect(stones()).toEqual([]);

    const { towerAt, layout } = boardOf(run.content, run.state);
    const isFree = (cell) => layout.heights.has(cell) && !towerAt.has(cell);
    const wall = [...towerAt.keys()].find((cell) => isFree(cell - 1) && isFree(cell + 1));
    const miners = [wall - 1, wall + 1].map((cell) => newTower(cell, run.content.rules.round.miner));
    revise(run.state, replaced(run.state.plan, [], miners));
    present();
    // The channel takes the middle row of the three.
    expect(stones()).toEqual(Array(6).fill(wall));
  });

  it('stands still between waves under reduced motion', () => {
    const { drawing, view, run, present } = setUp(shipped);
    const poseAfter = (ticks: number) => {
      run.step(ticks);
      present();
      drawing.update();
      const poses: number[] = [];
      drawing.scene.traverseVisible((object) => {
        if (object instanceof InstancedMesh)
          poses.push(
            object.instanceMatrix.array.slice(0, object.count * 16).reduce((sum, value) => sum + value),
          );
      });
      return poses;
    };
    expect(poseAfter(7)).not.toEqual(poseAfter(7));
    view.reducedMotion = true;
    expect(poseAfter(7)).toEqual(poseAfter(7));
  });

  it('picks every open hex at its own screen point', () => {
    const { view, run } = setUp(shipped);
    const { layout, open } = boardOf(run.content, run.state);
    const cells = [...layout.heights.keys()].filter((cell) => open[cell]);
    const picked = cells.map((cell) => view.screenPointOf({ cell })).map(({ x, y }) => view.pick(x, y).cell);
    expect(picked).toEqual(cells);
    expect(view.pick(1, 1)).toEqual({});
  });

  it("picks an enemy, and a tower's hex by its body", () => {
    const { view, run, playUntil } = setUp(shipped);
    playUntil(() => (run.state.enemies[0]?.distance ?? 0) > 3);
    const enemy = run.state.enemies[0]?.id ?? 0;
    const heart = view.screenPointOf({ enemy });
    expect(view.pick(heart.x, heart.y).enemy).toBe(enemy);

    const towers = run.state.plan.towers.filter((tower) => isAttacker(statsOf(run.content, tower)));
    const cell = Math.max(...towers.map((tower) => tower.cell));
    const foot = view.screenPointOf({ cell });
    const above = Array.from({ length: 60 }, (_, pixels) => foot.y - pixels);
    const reachOn = (field: FieldView) => above.filter((y) => field.pick(foot.x, y).cell === cell).length;
    // The same map with nothing built on it.
    expect(reachOn(view)).toBeGreaterThan(reachOn(setUp(shipped).view));
  });

  it("dresses a map in its mood's scenes", () => {
    const placedOn = (level: string) => {
      const { layers } = setUp(shipped, level);
      return new Set(layers.flatMap(scenesIn));
    };
    const { moods, field } = shipped.document('look', 'hex-defense/look');
    const mood = moods.find(({ map }) => map === 'scenes/caldera');
    const [island, caldera] = [placedOn('island'), placedOn('caldera')];
    for (const part of ['ground', 'growth', 'weather'] as const) {
      expect(island).toContain(field[part]);
      expect(caldera).toContain(mood?.[part]);
      expect(caldera).not.toContain(field[part]);
    }
  });

  it('sends a chain of runes from a checkpoint that an enemy reaches, until it arrives', () => {
    const { view, run, present, layers } = setUp(shipped);
    const [, cell, next] = boardOf(run.content, run.state).layout.waypoints;
    const { chainLink } = shipped.document('look', 'hex-defense/look').field;
    const linksAfter = (ticks: number) => {
      run.step(ticks);
      present();
      return layers.flatMap(scenesIn).filter((scene) => scene === chainLink).length;
    };
    view.onEvent({ type: 'checkpoint', enemy: 1, cell, next });
    linksAfter(1);
    expect(linksAfter(15)).toBeGreaterThan(1);
    expect(linksAfter(250)).toBe(0);
  });

  it('rewrites only what moves when a table is edited', () => {
    const { drawing, run, present, layers } = setUp(shipped);
    drawing.update();
    expect(
      run.edit(shipped.with({ towers: structuredClone(shipped.find('towers') ?? null) })),
    ).toBeUndefined();
    present();
    expect(layers).toMatchObject([{ changed: false }, { changed: false }, { changed: true }]);
  });

  it('would stay within 100 draw calls with every node of every scene on screen', () => {
    const { drawing } = setUp(shipped);
    const layer = drawing.addLayer();
    for (const [name] of shipped.all('hex-defense/scene')) {
      const placement = layer.place(name);
      for (const { node } of drawing.library?.model(name)?.joints ?? []) placement.show(node.id, true);
    }
    drawing.update();
    let calls = 0;
    drawing.scene.traverseVisible((object) => {
      if (object instanceof InstancedMesh) calls += object.castShadow ? 2 : 1;
    });
    expect(calls).toBeGreaterThan(0);
    expect(calls).toBeLessThanOrEqual(100);
  });
});
