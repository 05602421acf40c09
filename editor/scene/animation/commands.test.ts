import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refused } from '../../project/refused.ts';
import { renameId } from '../../project/edits/rename.ts';
import { errorsOf } from '../../project/sample-project.fixture.ts';
import { animated, CLIPS } from './animator.fixture.ts';
import { newClipEdits } from './clip-edits.ts';
import * as commands from './commands.ts';
import { changeChosen, dropChosen, stretch } from './tracks.ts';

describe('keying the selected nodes', () => {
  it('keys the tracks that a node has with what they show', () => {
    const { animator, scene, keys } = animated();
    scene.look({ selected: ['body'] });
    animator.seek(0.25);
    commands.keySelectedNodes(animator);
    expect(keys('body', 'position')[1]).toEqual([0.25, [0, 1, 0]]);
    expect(animator.tracks).toHaveLength(2);
  });

  it('keys the whole transform of a node that has none', () => {
    const { animator, scene } = animated(', "clips": [{ "id": "nod", "tracks": [] }]');
    scene.look({ selected: ['hat'] });
    commands.keySelectedNodes(animator);
    expect(animator.tracks.map(({ property, keys }) => [property, keys[0].value])).toEqual([
      ['position', [0, 1, 0]],
      ['rotation', [0, 0, 0]],
      ['scale', [1, 1, 1]],
    ]);
  });

  it('says why a node cannot be keyed, and keys none', () => {
    const { animator, scene, text } = animated();
    const before = text();
    scene.look({ selected: ['hat', 'sun'] });
    expect(() => commands.keySelectedNodes(animator)).toThrow('sun cannot be keyed');
    expect(text()).toBe(before);
  });
});

it("starts a colour track from the material's colour", () => {
  const { animator, keys } = animated();
  commands.keyProperty(animator, { node: 'hat', property: 'color' });
  expect(keys('hat', 'color')).toEqual([[0, '#ff0000']]);
});

it('pastes the keys of one track onto the current track, if it has their property', () => {
  const { animator, choose, keys } = animated();
  choose([0, 1]);
  commands.copyKeys(animator);
  commands.keyProperty(animator, { node: 'hat', property: 'position' });
  animator.seek(2);
  commands.pasteKeys(animator);
  expect(keys('hat', 'position')).toEqual([
    [0, [0, 1, 0]],
    [2, [0, 2, 0]],
  ]);
});

it('duplicates keys past themselves when the playhead is among them', () => {
  const { animator, choose, keys } = animated();
  animator.adjust({ fixedStep: 0.25 });
  choose([0, 1], [0, 2]);
  animator.seek(1);
  commands.duplicateKeys(animator);
  expect(keys('body', 'position').map(([time]) => time)).toEqual([0, 0.5, 1, 1.25, 1.75]);
});

it('takes the playhead along with a key that is moved by keyboard', () => {
  const { animator, choose, keys } = animated();
  animator.adjust({ fixedStep: 0.25 });
  choose([0, 1]);
  animator.seek(0.5);
  commands.nudgeKeys(animator, 1);
  expect([keys('body', 'position')[1], animator.playhead]).toEqual([[0.75, [0, 2, 0]], 0.75]);
  animator.seek(0);
  commands.nudgeKeys(animator, -1);
  expect([keys('body', 'position')[1], animator.playhead]).toEqual([[0.5, [0, 2, 0]], 0]);
});

describe('the text', () => {
  it("changes only in a moved key's time, and its comment goes with it", () => {
    const { animator, choose, text } = animated();
    const before = text();
    choose([0, 1]);
    animator.edit('Move', dropChosen(animator.tracks, 0.25));
    expect(text()).toBe(before.replace('0.50', '0.75'));
    animator.edit('Move', dropChosen(animator.tracks, 1));
    expect(text()).toMatch(/"time": 1, .*\n *\{ "time": 1.75, "value": \[0, 2, 0\] \} \/\/ the top/);
  });

  it('gives each track of a new clip a line', () => {
    const { animator, project, scene, text, gizmo } = animated('');
    project.edit('Add', newClipEdits(project, scene.file, { id: 'nod', length: 1 }));
    animator.open('nod');
    gizmo('hat', { scale: [2, 2, 2], visible: false });
    expect(text()).toContain(`
  "clips": [
    {
      "id": "nod",
      "length": 1,
      "tracks": [
        { "node": "hat", "property": "scale", "keys": [{ "time": 0, "value": [2, 2, 2] }] },
        { "node": "hat", "property": "visible", "keys": [{ "time": 0, "value": false }] }
      ]
    }
  ]
`);
  });

  it('takes no second clip of one name', () => {
    const { project, scene } = animated();
    expect(() => newClipEdits(project, scene.file, { id: 'hop' })).toThrow('There is a clip "hop" already.');
  });
});

describe('any clip edits', () => {
  const small = fc.nat(3);
  const seconds = fc.nat(8).map((quarters) => quarters / 4);
  const node = fc.constantFrom('body', 'hat');
  const property = fc.constantFrom('position', 'rotation', 'scale', 'visible', 'color');
  const named = fc.constantFrom(
    commands.addKey,
    commands.deleteKeys,
    commands.deleteTrack,
    commands.cutKeys,
    commands.pasteKeys,
    commands.duplicateKeys,
    commands.chooseAll,
    commands.toggleLoop,
    commands.duplicateClip,
    commands.deleteClip,
    (animator) => commands.nudgeKeys(animator, -1),
  );
  /** An edit whose result the file must then hold. */
  const reshaping =
    (change) =>
    ({ animator }) => {
      const plain = (tracks) =>
        tracks.map(({ node: id, keys }) => [id, keys.map(({ time, value, ease }) => [time, value, ease])]);
      const tracks = change(animator.tracks);
      animator.edit('Edit', tracks);
      expect(plain(animator.tracks)).toEqual(plain(tracks));
    };
  const operation = fc.oneof(
    {
      weight: 3,
      arbitrary: named.map(
        (command) =>
          ({ animator }) =>
            command(animator),
      ),
    },
    fc.tuple(node, property).map(
      ([id, key]) =>
        ({ animator }) =>
          commands.keyProperty(animator, { node: id, property: key }),
    ),
    fc.tuple(node, small).map(
      ([id, x]) =>
        ({ animator, gizmo }) =>
          animator.isPosing && gizmo(id, { position: [x, 1, 0], scale: [1, x, 1] }),
    ),
    small.map(
      (n) =>
        ({ project, scene }) =>
          project.edit('Add', newClipEdits(project, scene.file, { id: `clip${n}` })),
    ),
    small.map(
      (n) =>
        ({ animator: { place }, project }) =>
          place && renameId(project, place, `clip${n}`),
    ),
    seconds.map((time) => reshaping((tracks) => dropChosen(tracks, time - 1))),
    fc
      .constantFrom('in', 'hold', undefined)
      .map((ease) => reshaping((tracks) => changeChosen(tracks, () => ({ ease })))),
    fc.constant(reshaping((tracks) => stretch(tracks, 0.5))),
  );
  const gesture = fc.record({
    operation,
    seconds,
    row: small,
    chosen: fc.array(fc.tuple(small, small), { maxLength: 6 }),
  });

  it('are a step each at most, leave the scene sound, and are undone to the same bytes', () => {
    let steps = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(CLIPS, CLIPS, ''),
        fc.array(gesture, { minLength: 4, maxLength: 14 }),
        (clips, gestures) => {
          const sample = animated(clips);
          const { animator, project, text } = sample;
          const texts = [text()];
          for (const { operation: run, seconds: time, row, chosen } of gestures) {
            animator.seek(time);
            animator.adjust({ row });
            sample.choose(...chosen);
            try {
              run(sample);
            } catch (error) {
              if (!(error instanceof Refused)) throw error;
              expect(text()).toBe(texts.at(-1));
            }
            if (text() !== texts.at(-1)) texts.push(text());
            expect(project.history.position).toBe(texts.length);
            expect(errorsOf(project)).toEqual([]);
          }
          steps += texts.length - 1;
          for (const expected of texts.toReversed()) {
            expect(text()).toBe(expected);
            project.undo();
          }
        },
      ),
      { seed: 4, numRuns: 200 },
    );
    expect(steps).toBeGreaterThan(400);
  });
});
