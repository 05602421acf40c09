import { describe, expect, it } from 'vitest';
import { riggedBox } from '../../../../runtime/content/glb/glb.fixture.ts';
import { detailsOf } from '../../../../runtime/content/glb/model-details.ts';
import { game } from '../../../../runtime/games/monster-block/game.ts';
import { building, smallDocuments } from '../../../../runtime/games/monster-block/small-game.fixture.ts';
import { Project } from '../../../project/project.ts';
import { castCharacter, INDEX, readCandidate, suggest } from './casting.ts';
import { guessClips, guessHand } from './guesses.ts';

const [OLD, MINE] = ['monster-block/assets/old.glb', 'monster-block/assets/My Hero.glb'];
const old = await riggedBox();
/** In centimetres. Its punch bows it towards +X. */
const mine = await riggedBox({ size: [20, 180, 20], clips: ['Rig|Breathe', 'Rig|Sprint', 'Rig|Punch'] });

function projectWith(bytes = mine, characters = 1) {
  const documents = smallDocuments([building('hut', 0, 12)]);
  documents.characters.rows.length = documents.footprints.rows.length = characters;
  documents.characters.rows[0].height = 2;
  documents.model.nodes = [
    {
      id: 'body',
      type: 'model',
      file: 'assets/old.glb',
      fallback: 'assets/old.glb',
      rotation: [0, 90, 0],
      clips: { run: 'idle' },
    },
    { id: 'hand', type: 'marker', parent: 'body', bone: 'Root', position: [1, 1, 1] },
  ];
  const files = Object.entries(documents).map(([name, value]) => [
    `monster-block/${name}.json`,
    JSON.stringify(value, undefined, 2),
  ]);
  const project = new Project(new Map([[game.id, game]]), new Map([...files, [OLD, old], [MINE, bytes]]));
  const character = documents.characters.rows[0].id;
  const cast = (changes = {}) =>
    castCharacter(project, { character, file: MINE, ...suggest(project, MINE), ...changes });
  const sourceOf = (name) => project.document(`monster-block/${name}.json`).source;
  return { project, character, cast, sourceOf };
}

describe('giving a character a model', () => {
  it('maps its clips, turns it and bakes its footprint in heights, as one step', async () => {
    const { project, character, cast, sourceOf } = projectWith();
    const before = project.files;
    await cast({ turn: -90, hand: 'Spine.Top' });
    expect(sourceOf('model').nodes).toEqual([
      {
        id: 'body',
        type: 'model',
        file: 'assets/My Hero.glb',
        rotation: [0, -90, 0],
        height: 1,
        clips: { idle: 'Rig|Breathe', run: 'Rig|Sprint', attack: 'Rig|Punch' },
      },
      { id: 'hand', type: 'marker', parent: 'body', bone: 'Spine.Top' },
    ]);
    // Its upper half, bowed flat, reaches half a height forwards.
    expect(Math.max(...sourceOf('footprints').rows[0].outline.map(([, ahead]) => ahead))).toBeCloseTo(0.5, 1);
    expect(project.folder(INDEX).problems).toEqual([]);
    expect(project.history.labels).toEqual([`Give ${character} the model My Hero.glb`]);
    project.undo();
    expect(project.files).toEqual(before);
  });

  it('leaves a scene that another character shares, and writes a new one', async () => {
    const { project, character, cast, sourceOf } = projectWith(mine, 2);
    await cast();
    expect(sourceOf('characters').rows.map(({ scene }) => scene)).toEqual([
      `scenes/characters/${character}`,
      'model',
    ]);
    expect(project.isDirty('monster-block/model.json')).toBe(false);
    expect(sourceOf(`scenes/characters/${character}`).nodes).toMatchObject([
      { file: 'assets/My Hero.glb', height: 1 },
    ]);
  });

  it('changes nothing while a required clip is not chosen, or when the bake fails', async () => {
    const { project, cast } = projectWith();
    await expect(cast({ clips: { idle: 'Rig|Breathe' } })).rejects.toThrow(
      'No clip is chosen for "run" or "attack"',
    );
    project.transact('Delete', [{ type: 'delete', file: 'monster-block/footprints.json' }]);
    await expect(cast()).rejects.toThrow('Nothing was baked');
    expect([project.history.labels, project.dirtyFiles]).toEqual([
      ['Delete'],
      ['monster-block/footprints.json'],
    ]);
  });

  it.each([
    [{ isSkinned: false }, 'has no skin'],
    [{ clips: [] }, 'has no clips'],
    [{ size: [9, 1, 1] }, 'has odd proportions'],
  ])('refuses a model made with %j', async (options, fault) => {
    const { project } = projectWith(await riggedBox(options));
    expect(() => readCandidate(project, MINE)).toThrow(`My Hero.glb ${fault}`);
  });
});

describe('suggestions', () => {
  it('come from a scene that already shows the model', () => {
    expect(suggest(projectWith().project, OLD)).toEqual({
      turn: 90,
      hand: 'Root',
      clips: { idle: 'idle', run: 'idle', attack: 'attack' },
    });
  });

  it('find clips by their words, and prefer the plainest', () => {
    const names = [
      'Drunk',
      'Walk',
      'Armature|RunLeft',
      'Armature|Run',
      'Run_Carry',
      'Standing Idle',
      'heavyPunch2',
    ];
    expect(guessClips(names)).toEqual({
      idle: 'Standing Idle',
      run: 'Armature|Run',
      'carry-run': 'Run_Carry',
      attack: 'heavyPunch2',
    });
  });

  it.each([
    [['rig:LeftHand', 'rig:RightHandThumb1', 'rig:RightHand'], 'rig:RightHand'],
    [['hand.L', 'hand.R'], 'hand.R'],
    [['Spine'], undefined],
  ])('find the hand among %j', (bones, hand) => {
    expect(guessHand(bones)).toBe(hand);
  });
});

it('counts a model’s triangles and lists its bones and clips', () => {
  expect(detailsOf(old)).toEqual({
    triangles: 3,
    textures: 0,
    bones: ['Root', 'Spine.Top'],
    clips: ['idle', 'run', 'attack'].map((name) => ({ name, seconds: 1 })),
  });
});
