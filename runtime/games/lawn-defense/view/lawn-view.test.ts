import { InstancedMesh } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { readContentFolder } from '../../../../cli/content-folder.ts';
import { Pipeline } from '../../../content/pipeline.ts';
import { Drawing } from '../../../scene/drawing.ts';
import { ModelLibrary } from '../../../scene/model-library.ts';
import { createSurfaces } from '../../../scene/surfaces.ts';
import { Run } from '../../../sim/run.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { CameraRig } from '../../../stage/camera-rig.ts';
import { game } from '../game.ts';
import { addZombie } from '../rules/arrivals.ts';
import { battleOf } from '../rules/battle.ts';
import { attackOf } from '../rules/boss.ts';
import { kill } from '../rules/damage.ts';
import { dropSun } from '../rules/drops.ts';
import { addPlant } from '../rules/planting.ts';
import { zombiesComing } from '../rules/waves.ts';
import { LawnView } from './lawn-view.ts';

const report = new Pipeline(new Map([[game.id, game]])).check(await readContentFolder('content'));
const catalog = report.folders.get(game.id)?.catalog;
if (!catalog) throw new Error('The shipped content is not valid.');
const library = new ModelLibrary(catalog);

const setUp = (level, width = 1280, height = 720) => {
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(library);
  const camera = new CameraRig();
  camera.resize(width, height);
  const layers = vi.spyOn(drawing, 'addLayer');
  const view = new LawnView({ drawing, camera, setCatalog: () => {} });
  const [tiles, live] = layers.mock.results.map(({ value }) => value);
  const run = new Run(game, catalog, { level, seed: '1' });
  run.onEvent = (event) => view.onEvent(event);
  const battle = battleOf(run.content, run.state, run.onEvent);
  const present = (marks = {}, alpha = 1) =>
    view.present(
      run,
      { allowed: true, digging: false, ...marks },
      { alpha, seconds: (run.tick + alpha) * TICK_SECONDS },
    );
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      run.step(1);
      present();
    }
  };
  const shown = (name) =>
    Array.from({ length: live.placements.length }, (_, index) => live.placements.at(index)).filter(
      ({ scene }) => scene.startsWith(`scenes/${name}`),
    );
  const zombie = (type, lane, x) => Object.assign(addZombie(battle, type, lane, 1), { x });
  present();
  return { drawing, camera, view, tiles, run, battle, present, play, shown, zombie };
};

const clipsOf = ({ clips }) =>
  Object.fromEntries(
    Array.from({ length: clips.length }, (_, index) => [clips.at(index).name, clips.at(index).seconds]),
  );
const cellsOf = (placements) =>
  placements.map(({ position }) => [Math.floor(position.z), Math.floor(position.x)]);

function meshesOf(drawing) {
  const meshes = [];
  drawing.update();
  drawing.scene.traverseVisible((object) => object instanceof InstancedMesh && meshes.push(object));
  return meshes;
}

describe('the camera', () => {
  it.each([
    ['3-1', 1280, 720],
    ['3-1', 390, 844],
    ['5-1', 1280, 720],
    ['5-1', 390, 844],
  ])(
    'keeps each cell of %s clear of the interface at %i × %i, and picks it there',
    (level, width, height) => {
      const { view, battle, present } = setUp(level, width, height);
      view.insets = { top: 120, right: 10, bottom: 90, left: 60 };
      present();
      for (let y = 0.5; y < battle.laneCount; y++) {
        for (let x = 0.5; x < 9; x++) {
          const seen = view.screenPointOf({ x, y });
          expect(
            Math.min(seen.x - 60, width - 10 - seen.x, seen.y - 120, height - 90 - seen.y),
          ).toBeGreaterThan(0);
          expect(view.pick(seen.x, seen.y)).toEqual({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
        }
      }
      const [house, street] = [0, 9].map((x) => view.screenPointOf({ x, y: 2.5 }));
      expect(width > height ? street.x - house.x : house.y - street.y).toBeGreaterThan(300);
    },
  );
});

describe('plants', () => {
  it('seats a rider and the ghost of one on their carrier, and lowers both with the roof', () => {
    const { run, battle, present, shown } = setUp('5-1');
    run.state.plants = [];
    for (const column of [0, 7]) addPlant(battle, 'flower-pot', 0, column);
    addPlant(battle, 'sunflower', 0, 0);
    present({ cell: { lane: 0, column: 7 }, ghost: 'sunflower' });
    const [low, high] = shown('plants/flower-pot').map(({ position }) => position.y);
    const [rider, ghost] = shown('plants/sunflower');
    expect([low, high]).toEqual([expect.closeTo(-4.5 * 0.12), expect.closeTo(0)]);
    expect(rider.position.y - low).toBeGreaterThan(0.1);
    expect(ghost.position.y).toBeCloseTo(rider.position.y - low);
    expect([rider.opacity, ghost.opacity < 1]).toEqual([1, true]);
  });

  it('lets mushrooms sleep by day only', () => {
    const sleeps = ['1-2', '2-1'].map((level) => {
      const { battle, present, shown } = setUp(level);
      addPlant(battle, 'puff-shroom', 0, 0);
      present();
      return 'sleep' in clipsOf(shown('plants/puff-shroom')[0]);
    });
    expect(sleeps).toEqual([true, false]);
  });

  it('sends a lob over an arc', () => {
    const { run, battle, play, shown, zombie } = setUp('1-2');
    addPlant(battle, 'cabbage-pult', 0, 0);
    zombie('bucket', 0, 7);
    while (run.state.lobs.length === 0) play(1);
    const heights = [];
    for (; run.state.lobs.length > 0; play(1)) heights.push(shown('shots/cabbage')[0].position.y);
    expect(Math.max(...heights)).toBeGreaterThan(Math.max(heights[0], heights.at(-1)) + 1.5);
  });

  it('leaves no shot hanging in the air once the run is over', () => {
    const { run, battle, play, present, shown, zombie } = setUp('1-2');
    addPlant(battle, 'peashooter', 0, 0);
    zombie('bucket', 0, 7);
    while (shown('shots/pea').length === 0) play(1);
    run.state.phase = 'won';
    present();
    expect(shown('shots/pea')).toEqual([]);
  });
});

describe('zombies', () => {
  it('draws one between its last two ticks', () => {
    const { run, present, shown, zombie } = setUp('1-2');
    const walker = zombie('football', 1, 8);
    present();
    run.step(1);
    present({}, 0.25);
    expect(shown('zombies/football')[0].position.x).toBeCloseTo(8 + (walker.x - 8) / 4, 6);
  });

  it('leaves a body for a while, charred by a blast and flat under a mower, and none in a stomach', () => {
    const { battle, play, shown, zombie } = setUp('1-2');
    for (const death of ['shot', 'blast', 'mown', 'swallowed']) kill(battle, zombie('basic', 1, 5), death);
    play(5);
    const bodies = shown('zombies/').map(({ tintShare, scale }) => [tintShare > 0, scale.y < scale.x]);
    expect(bodies).toEqual([
      [false, false],
      [true, false],
      [false, true],
    ]);
    play(150);
    expect(shown('zombies/')).toEqual([]);
  });

  it('hides one in the fog until a lantern clears it', () => {
    const { battle, play, shown, zombie } = setUp('4-3');
    zombie('bucket', 2, 8.9);
    play(1);
    const puffs = shown('field/fog').length;
    expect(shown('zombies/')).toEqual([]);
    addPlant(battle, 'plantern', 2, 6);
    play(100);
    expect(shown('zombies/')).toHaveLength(1);
    expect(shown('field/fog').length).toBeLessThan(puffs - 9);
  });

  it('marks the plant that a raider wants, comes down on it, and carries it up', () => {
    const { battle, play, shown } = setUp('1-2');
    addPlant(battle, 'sunflower', 2, 3);
    const raider = addZombie(battle, 'bungee', 0, 1);
    play(1);
    expect([cellsOf(shown('marks/raid')), shown('zombies/bungee')]).toEqual([[[2, 3]], []]);
    while (raider.activity !== 'lift') play(1);
    play(25);
    expect(shown('plants/sunflower')[0].position.y).toBeGreaterThan(1);
  });

  it('shows every announced type in the street while cards are chosen, and then no longer', () => {
    const { view, battle, present, shown } = setUp('4-5');
    view.scene = 'choosing';
    present();
    const scenes = zombiesComing(battle).map((type) => battle.zombie(type).scene);
    expect(new Set(shown('zombies/').map(({ scene }) => scene))).toEqual(new Set(scenes));
    view.scene = 'battle';
    present();
    expect(shown('zombies/')).toEqual([]);
  });
});

describe('the boss', () => {
  it('signals every attack on the ground, on just the cells that it will strike', () => {
    const { battle, play, shown } = setUp('5-5');
    const boss = addZombie(battle, 'zomboss', 0, 1);
    const { health, does } = battle.zombie('zomboss');
    const marks = { crush: 'danger', throw: 'danger', roll: 'path', summon: 'summons' };
    const signalled = new Set();
    boss.damage = health - 1;
    play(1);
    for (const turn of does.boss.phases.at(-1).attacks.keys()) {
      Object.assign(boss, { activity: 'stand', activitySeconds: 100 }).fight.turn = turn;
      play(2);
      const { type } = attackOf(battle, boss);
      const { firstLane, lastLane, firstColumn, lastColumn } = boss.fight.target;
      const cells = cellsOf(shown(`marks/${marks[type]}`));
      const from = type === 'summon' ? lastColumn : firstColumn;
      expect([cells[0], cells.at(-1)]).toEqual([
        [firstLane, from],
        [lastLane, lastColumn],
      ]);
      signalled.add(type);
    }
    expect(signalled.size).toBe(4);
  });

  it('falls to fireworks, and its prize is seen before it is swept up', () => {
    const { view, run, battle, play, shown } = setUp('5-5');
    run.state.wave = battle.waves.rows.length;
    addZombie(battle, 'zomboss', 0, 1).damage = Infinity;
    play(1);
    const showAfter = (seconds) => {
      view.present(run, { allowed: false, digging: false }, { alpha: 1, seconds });
      return ['zombies/zomboss', 'effects/firework', 'loot/'].map((name) => shown(name).length > 0);
    };
    expect([run.state.phase, run.state.drops]).toEqual(['won', []]);
    expect(showAfter(1)).toEqual([true, true, true]);
    expect(showAfter(10)).toEqual([false, false, false]);
  });
});

describe('sun', () => {
  it('is picked where it shows as it falls, and flies to the counter', () => {
    const { camera, view, run, battle, present, shown } = setUp('2-1');
    dropSun(battle, 25, null);
    present();
    const [{ x, y }] = run.state.drops;
    const seen = camera.project(shown('loot/sun')[0].position);
    expect(view.pick(seen.x, seen.y).y).toBeLessThan(y - 2);
    expect(view.pickDrop(seen.x, seen.y)).toEqual({ x, y });

    run.send({ type: 'collect', x, y });
    present();
    let last = seen;
    for (const sunTarget = { x: 50, y: 40 }; shown('loot/sun').length > 0; present({ sunTarget })) {
      last = camera.project(shown('loot/sun')[0].position);
      run.step(1);
    }
    expect(Math.hypot(last.x - 50, last.y - 40)).toBeLessThan(Math.hypot(seen.x - 50, seen.y - 40) / 8);
  });
});

describe('the whole lawn', () => {
  it('stands still under reduced motion while nothing happens', () => {
    const { drawing, view, battle, play } = setUp('4-3');
    addPlant(battle, 'wall-nut', 0, 0);
    const poseAfter = (ticks) => {
      play(ticks);
      return meshesOf(drawing).map(({ instanceMatrix, count }) =>
        instanceMatrix.array.slice(0, count * 16).reduce((sum, value) => sum + value),
      );
    };
    expect(poseAfter(7)).not.toEqual(poseAfter(7));
    view.reducedMotion = true;
    expect(poseAfter(7)).toEqual(poseAfter(7));
  });

  it('writes the tiles once, and empties the stage for a menu', () => {
    const { drawing, view, tiles, present, play, shown } = setUp('1-2');
    drawing.update();
    play(2);
    expect([tiles.changed, tiles.placements.length]).toEqual([false, 45]);
    view.scene = { backdrop: 'scenes/backdrops/greenhouse' };
    present();
    expect([tiles.placements.length, shown('')]).toEqual([0, []]);
  });

  it('sways the cast of the title scene, and keeps its lights', () => {
    const { drawing, view, play } = setUp('1-2');
    view.scene = { backdrop: 'scenes/backdrops/title' };
    const poseAfter = (ticks) => {
      play(ticks);
      return meshesOf(drawing).map(({ instanceMatrix }) =>
        instanceMatrix.array.reduce((sum, value) => sum + value),
      );
    };
    const [first, light] = [poseAfter(1), drawing.scene.children.at(-1)];
    expect(poseAfter(9)).not.toEqual(first);
    expect(drawing.scene.children.at(-1)).toBe(light);
  });

  it('would stay within 100 draw calls with every node of every scene on screen, and any plant in hand', () => {
    const { drawing, run } = setUp('1-2');
    const [all, hand] = [drawing.addLayer(), drawing.addLayer()];
    const reveal = (placement) => {
      for (const { node } of library.model(placement.scene).joints) placement.show(node.id, true);
    };
    for (const [name] of catalog.all('lawn-defense/scene')) reveal(all.place(name));
    for (const { scene } of run.content.plants.values()) reveal(hand.place(scene).ghost(0.5));
    const calls = meshesOf(drawing).reduce((sum, { castShadow }) => sum + (castShadow ? 2 : 1), 0);
    expect(calls).toBeGreaterThan(0);
    expect(calls).toBeLessThanOrEqual(100);
  });
});
