import { Box3, InstancedMesh, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { readContentFolder } from '../../../../cli/content-folder.ts';
import { Pipeline } from '../../../content/pipeline.ts';
import { Drawing } from '../../../scene/drawing.ts';
import type { Layer } from '../../../scene/layer.ts';
import { ModelLibrary } from '../../../scene/model-library.ts';
import { createSurfaces } from '../../../scene/surfaces.ts';
import { Run } from '../../../sim/run.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { CameraRig } from '../../../stage/camera-rig.ts';
import { game } from '../game.ts';
import { distanceToBox } from '../rules/geometry.ts';
import { layoutOf } from '../rules/layout.ts';
import { CityView } from './city-view.ts';
import type { Sight } from './city-view.ts';
import { dressCity } from './dressed-city.ts';
import { drawStillCity } from './still-city.ts';

const report = new Pipeline(new Map([[game.id, game]])).check(await readContentFolder('content'));
const shipped = report.folders.get(game.id)?.catalog;
if (!shipped) throw new Error('The shipped content is not valid.');

const SPONSOR = { wordmark: 'Acme', color: '#ffd23f' };

function placementsOf(...layers: Layer[]) {
  return layers.flatMap(({ placements }) =>
    Array.from({ length: placements.length }, (_, at) => placements.at(at)),
  );
}

const setUp = (sight: Partial<Sight> = {}, [width, height] = [1280, 720]) => {
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(new ModelLibrary(shipped));
  const camera = new CameraRig();
  camera.resize(width, height);
  const addLayer = vi.spyOn(drawing, 'addLayer');
  const view = new CityView({ drawing, camera, setCatalog: () => {} });
  const layers: Layer[] = addLayer.mock.results.map(({ value }) => value);
  const run = new Run(game, shipped, { seed: '1' });
  run.onEvent = (event) => view.onEvent(event);
  let idleSeconds = 0;
  /** Draws a frame, after letting this much view time pass with no tick. */
  const present = (wait = 0) => {
    const { catalog, content, state, setup } = run;
    const seconds = run.tick * TICK_SECONDS + (idleSeconds += wait);
    view.present({
      catalog,
      content,
      state,
      setup,
      alpha: 1,
      seconds,
      screen: 'round',
      reducedMotion: false,
      ...sight,
    });
  };
  const shown = (scene: string) => placementsOf(...layers).filter((placed) => placed.scene.includes(scene));
  present();
  return { drawing, camera, view, run, layers, present, shown, layout: layoutOf(run.content, run.state) };
};

/** A quarter of a second after the first building fell. */
function atFirstCollapse(sight: Partial<Sight> = {}) {
  const scene = setUp(sight);
  const bot = scene.run.createBot('casual');
  while (scene.run.state.destroyed === 0) scene.run.step(1, bot);
  scene.present();
  scene.present(0.25);
  return scene;
}

describe('the still city', () => {
  const { drawing, run, layout } = setUp();
  const layer = drawing.addLayer();
  drawStillCity(layer, dressCity(run.content, layout, SPONSOR));

  it('gives every part the id of its node', () => {
    const nodes = [layout.platform, ...layout.buildings, ...layout.cars, ...layout.decor];
    expect(new Set(placementsOf(layer).map(({ id }) => id))).toEqual(new Set(nodes.map(({ id }) => id)));
  });

  it('keeps every part of a building inside its collider', () => {
    const outside = layout.buildings.flatMap(({ id, collider }) =>
      placementsOf(layer).filter((part) => {
        if (part.id !== id) return false;
        const { min, max } = drawing.measure(part, new Box3());
        return distanceToBox(collider, min) > 0.001 || distanceToBox(collider, max) > 0.001;
      }),
    );
    expect(outside.map(({ scene }) => scene)).toEqual([]);
  });
});

describe('the sponsor', () => {
  it('shows nowhere when there is none', () => {
    expect(setUp().shown('sponsor')).toEqual([]);
  });

  it('has a sculpture, two roof signs, a shopfront and three cars', () => {
    const { shown } = setUp({ sponsor: SPONSOR });
    const counts = ['sculpture', 'roof-sign', 'workshop', 'car-sign'].map(
      (scene) => shown(`sponsor/${scene}`).length,
    );
    expect(counts).toEqual([1, 2, 1, 3]);
    for (const sign of shown('sponsor')) expect(sign.contentOf('wordmark')).toBe('Acme');
  });

  it('shows a logo in place of the wordmark', () => {
    const [sign] = setUp({ sponsor: { ...SPONSOR, logo: 'assets/logo.svg' } }).shown('sponsor');
    expect([sign?.contentOf('logo'), sign?.contentOf('wordmark')]).toEqual(['assets/logo.svg', undefined]);
  });
});

describe('the camera', () => {
  it.each([
    [1280, 720, 38],
    [800, 800, 44],
    [390, 844, 51],
  ])('keeps the monster near the middle of %i × %i, through %i°', (width, height, degrees) => {
    const { camera, view, run, present } = setUp({}, [width, height]);
    expect(camera.active).toMatchObject({ fov: expect.closeTo(degrees) });
    const bot = run.createBot('expert');
    for (let frame = 0; frame < 60; frame++) {
      run.step(10, bot);
      present();
      const { x, y } = view.screenPointOf(run.state.monster);
      expect(Math.max(Math.abs(x / width - 0.5), Math.abs(y / height - 0.5))).toBeLessThan(0.35);
    }
  });

  it('follows the same at any frame rate', () => {
    const [slow, fast] = [2, 30].map((frames) => {
      const { camera, run, present } = setUp();
      run.state.monster.x += 10;
      for (let frame = 0; frame < frames; frame++) present(0.3 / frames);
      return camera.active.position.x;
    });
    expect(slow).toBeCloseTo(fast ?? NaN);
    expect(slow).toBeGreaterThan(setUp().camera.active.position.x + 1);
  });

  it('puts the waiting monster in the free space beside the menu', () => {
    const { view, layout } = setUp({ screen: 'home', freeArea: { x: 0.75, y: 0.5 } });
    expect(view.screenPointOf(layout.home).x).toBeCloseTo(0.75 * 1280);
  });

  it('fades the building that hides the monster, until it no longer does', () => {
    const { run, layout, present, shown } = setUp();
    const tallest = layout.buildings.reduce((a, b) => (b.height > a.height ? b : a));
    const faded = () => [
      ...new Set(shown('building/').flatMap(({ id, opacity }) => (opacity < 1 ? [id] : []))),
    ];
    Object.assign(run.state.monster, { x: tallest.x - 4, z: tallest.z - 4 });
    present(5);
    expect(faded()).toContain(tallest.id);
    Object.assign(run.state.monster, { x: 21, z: 21 });
    present(5);
    expect(faded()).toEqual([]);
  });
});

describe('a round', () => {
  it('answers a collapse with its score, dust and debris, and leaves rubble', () => {
    const { view, run, layout, present, shown } = atFirstCollapse();
    const fallen = layout.buildings[run.state.buildings.findIndex(({ health }) => health === 0)];
    const storeys = () => shown('storey').filter(({ id }) => id === fallen?.id);
    expect(shown('big-points')[0]?.contentOf('words')).toBe(`+${180 + 50 * (fallen?.height ?? 0)}`);
    expect(shown('chunk')).not.toEqual([]);
    expect(storeys()).not.toEqual([]);
    expect(view.busy).toBe(true);

    present(5);
    expect(storeys()).toEqual([]);
    expect(shown('heap').map(({ id }) => id)).toEqual([fallen?.id]);
    expect(shown('effects/')).toEqual([]);
    expect(view.busy).toBe(false);
  });

  it('drops debris and the kick under reduced motion, and keeps the score', () => {
    const { shown } = atFirstCollapse({ reducedMotion: true });
    expect(shown('chunk')).toEqual([]);
    expect(shown('big-points')).toHaveLength(1);

    const kickOf = (reducedMotion: boolean) => {
      const { camera, run, present } = setUp({ reducedMotion });
      const before = new Vector3().copy(camera.active.position);
      run.send({ type: 'stomp' });
      present();
      present(0.17);
      return Math.abs(camera.active.position.y - before.y);
    };
    expect(kickOf(true)).toBeCloseTo(0);
    expect(kickOf(false)).toBeGreaterThan(0.1);
  });

  it('shows the health that the marked building has left', () => {
    const { run, layout, present, shown } = setUp();
    const bot = run.createBot('casual');
    while (run.state.score === 0) run.step(1, bot);
    present();
    const pips = shown('hints/pip');
    expect(pips).toHaveLength(layout.buildings[run.state.marked ?? -1]?.health ?? 0);
    expect(pips.filter(({ clips }) => clips.length > 0)).toHaveLength(1);
  });

  it('rewrites only what moves while nothing is struck', () => {
    const { drawing, present, layers } = setUp();
    drawing.update();
    present(0.1);
    expect(layers.map(({ changed }) => changed)).toEqual([false, false, false, true]);
  });

  it('catches up with a whole round between two frames', () => {
    const { run, view, present, shown } = setUp();
    run.step(5000, run.createBot('expert'));
    present();
    present(5);
    expect(shown('heap')).toHaveLength(run.state.destroyed);
    expect(view.busy).toBe(false);
  });

  it('would stay within 80 draw calls with every scene on screen, and every building faded too', () => {
    const { drawing } = setUp();
    const layer = drawing.addLayer();
    for (const [name] of shipped.all('monster-block/scene')) {
      layer.place(name);
      if (/building|roofs|sponsor/.test(name)) layer.place(name).ghost(0.5);
    }
    drawing.update();
    let calls = 0;
    drawing.scene.traverseVisible((object) => {
      if (object instanceof InstancedMesh) calls += object.castShadow ? 2 : 1;
    });
    expect(calls).toBeGreaterThan(0);
    expect(calls).toBeLessThanOrEqual(80);
  });
});
