import { describe, expect, it } from 'vitest';
import { bake } from '../../../../editor/project/bake.ts';
import { Project } from '../../../../editor/project/project.ts';
import { riggedBox } from '../../../content/glb/glb.fixture.ts';
import { game } from '../game.ts';
import { building, smallDocuments } from '../small-game.fixture.ts';
import { footprintBaker } from './footprint-baker.ts';

const MODEL = 'monster-block/assets/hero.glb';
const FOOTPRINTS = 'monster-block/footprints.json';
const box = await riggedBox();

/** The small game with the lizard alone, drawn from a GLB and with only a footprint that belongs to nobody. */
function projectWith(bytes, { clips = {}, bone = 'SpineTop' } = {}) {
  const documents = smallDocuments([building('hut', 0, 12)]);
  documents.characters.rows.length = 1;
  documents.footprints.rows.length = 1;
  documents.footprints.rows[0].id = 'gone';
  documents.model.nodes = [
    { id: 'body', type: 'model', file: 'assets/hero.glb', rotation: [0, -90, 0], height: 1, clips },
    { id: 'hand', type: 'marker', parent: 'body', bone },
  ];
  const files = Object.entries(documents).map(([name, value]) => [
    `monster-block/${name}.json`,
    JSON.stringify(value, undefined, 2),
  ]);
  return new Project(new Map([[game.id, game]]), new Map([...files, [MODEL, bytes]]));
}

const bakeIn = (project) => bake(project, { game: game.id, baker: footprintBaker });
const problemsOf = (project) =>
  project.folder(MODEL).problems.map(({ severity, message }) => `${severity}: ${message}`);

async function baked(bytes, options) {
  const project = projectWith(bytes, options);
  await bakeIn(project);
  return project;
}

/** The least and the most of the outline, sideways and then forwards, in heights. */
function extentOf(project) {
  const { outline } = project.document(FOOTPRINTS).value.rows[0];
  return [0, 1].flatMap((axis) => {
    const values = outline.map((corner) => corner[axis]);
    return [Math.min(...values), Math.max(...values)].map((value) => Number(value.toFixed(2)));
  });
}

describe('validation', () => {
  it.each([
    [{ isSkinned: false }, {}, /^error: lizard: assets\/hero.glb has no skin/],
    [{ clips: ['idle', 'attack'] }, {}, /^error: .* has no clip "run"\. .* Choose .*idle.*attack/],
    [{ clips: ['idle', 'Armature|Run', 'attack'] }, {}, /no clip "run".* Did you mean "Armature\|Run"\?$/],
    [{}, { clips: { run: 'rum' } }, /^error: body: .* has no clip "rum"\. Did you mean "run"\?$/],
    [{ size: [0.1, 2, 0.1] }, {}, /^error: .* has odd proportions: 0.1 by 0.1 on the ground, and 2 high/],
    [{ size: [3, 1, 1] }, {}, /^error: .* has odd proportions: 3 by 1 on the ground, and 1 high/],
    [{}, { bone: 'Paw' }, /^warning: hand stays still, because .* has no bone "Paw"/],
  ])('finds the one fault of the model %j in the scene %j', async (model, scene, message) => {
    expect(problemsOf(await baked(await riggedBox(model), scene))).toEqual([expect.stringMatching(message)]);
  });

  it('asks for a bake when a character has no footprint', () => {
    expect(problemsOf(projectWith(box))).toContainEqual(
      expect.stringMatching(/lizard has no footprint.*diorama footprints/),
    );
  });

  it('warns of a stale footprint once the file or the node has changed, until the next bake', async () => {
    const project = await baked(box);
    const wider = await riggedBox({ size: [1, 2, 1.2] });
    for (const change of [
      () => project.replaceFiles('Replace', new Map([...project.files, [MODEL, wider]])),
      () =>
        project.edit('Turn', [
          { file: 'monster-block/model.json', op: 'set', path: ['nodes', 0, 'rotation'], value: [0, 0, 0] },
        ]),
    ]) {
      change();
      expect(problemsOf(project)).toEqual([expect.stringMatching(/^warning: .* of lizard is stale/)]);
      await bakeIn(project);
      expect(problemsOf(project)).toEqual([]);
    }
  });
});

describe('a bake', () => {
  const names = { idle: 'Breathe', run: 'Walk', attack: 'Bow' };

  it('takes in the reach of a user’s own model, with its own names for the clips', async () => {
    const project = await baked(await riggedBox({ clips: Object.values(names) }), { clips: names });
    expect(problemsOf(project)).toEqual([]);
    // Bowing, a top corner swings through hypot(0.5, 1) of the box's height of 2.
    expect(extentOf(project)).toEqual([-0.25, 0.25, -0.25, 0.56]);
  });

  it('leaves out a clip that the game never plays', async () => {
    const project = await baked(await riggedBox({ clips: ['idle', 'run', 'attack', 'dance'] }));
    expect(extentOf(project)).toEqual([-0.25, 0.25, -0.25, 0.25]);
  });

  it('is one step to undo, and none when nothing has changed', async () => {
    const project = projectWith(box);
    expect(await bakeIn(project)).toEqual({ file: FOOTPRINTS, changed: ['lizard', 'gone'] });
    expect(await bakeIn(project)).toEqual({ file: FOOTPRINTS, changed: [] });
    expect(project.history.labels).toEqual(['Bake footprints']);
    project.undo();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('names a file that it cannot read, as validation does, and changes nothing', async () => {
    const project = projectWith(box.slice(0, 500));
    expect(problemsOf(project)).toContainEqual(
      expect.stringMatching(/^error: body: .*hero.glb is cut short/),
    );
    await expect(bakeIn(project)).rejects.toThrow(/^Nothing was baked\. lizard: .*hero.glb is cut short/);
    expect(project.dirtyFiles).toEqual([]);
  });
});
