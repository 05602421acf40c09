import { describe, expect, it } from 'vitest';
import { riggedBox } from '../../../runtime/content/glb/glb.fixture.ts';
import { errorsOf } from '../../project/sample-project.fixture.ts';
import { animated, CLIPS } from './animator.fixture.ts';
import { deleteClip, duplicateClip, toggleLoop } from './clip-commands.ts';
import { onTrackKey } from './timeline-keys.ts';
import { chosenKeys } from './tracks.ts';

describe('the gizmo', () => {
  it('writes keys only while a clip is shown', () => {
    const { animator, scene } = animated();
    expect(scene.onPosedEdit).toBeUndefined();
    animator.seek(0.25);
    expect(scene.viewing.pose).toEqual({ clip: 'hop', seconds: 0.25 });
    expect(scene.onPosedEdit).toBeDefined();
    animator.leave();
    expect([scene.viewing.pose, scene.onPosedEdit]).toEqual([undefined, undefined]);
  });

  it('keys a node at the playhead, starting a new track from its rest, which stays', () => {
    const { animator, gizmo, keys } = animated();
    animator.seek(0.25);
    gizmo('hat', { position: [3, 1, 0] });
    expect(keys('hat', 'position')).toEqual([
      [0, [0, 1, 0]],
      [0.25, [3, 1, 0]],
    ]);
    expect(animator.nodes.get('hat').position).toEqual([0, 1, 0]);
  });

  it('moves a node that no clip can move at rest', () => {
    const { animator, gizmo } = animated();
    animator.seek(0.25);
    gizmo('sun', { position: [3, 1, 0] });
    expect(animator.nodes.get('sun').position).toEqual([3, 1, 0]);
    expect(animator.tracks).toHaveLength(2);
  });

  it('stops keying when an undo takes the clip away', () => {
    const { animator, scene, project } = animated();
    duplicateClip(animator);
    expect(scene.viewing.pose.clip).toBe('hop-2');
    project.undo();
    expect([scene.viewing.pose, scene.onPosedEdit]).toEqual([undefined, undefined]);
  });

  it('goes on keying a clip that is renamed', () => {
    const { animator, scene, project } = animated();
    animator.seek(0.5);
    project.edit('Rename', [{ file: scene.file, op: 'set', path: ['clips', 0, 'id'], value: 'leap' }]);
    expect(scene.viewing.pose).toEqual({ clip: 'leap', seconds: 0.5 });
  });
});

describe('playing', () => {
  it('stops at the end, and starts again from the beginning', () => {
    const { animator } = animated();
    animator.play();
    animator.advance(1.25);
    expect([animator.playhead, animator.isPlaying]).toEqual([1, false]);
    animator.play();
    expect([animator.playhead, animator.isPlaying]).toEqual([0, true]);
  });

  it('wraps a loop, whose last keys can still be posed', () => {
    const { animator, scene } = animated();
    toggleLoop(animator);
    animator.play();
    animator.advance(1.25);
    expect([animator.playhead, animator.isPlaying]).toEqual([0.25, true]);
    animator.seek(1);
    expect(scene.viewing.pose.seconds).toBeCloseTo(1);
    expect(scene.viewing.pose.seconds).toBeLessThan(1);
  });
});

it('refits the timeline only when the clip outgrows it, and never after a zoom', () => {
  const { animator, project, scene } = animated();
  const spanAt = (value) => {
    project.edit('Length', [{ file: scene.file, op: 'set', path: ['clips', 0, 'length'], value }]);
    return animator.scale.span;
  };
  expect([1, 1.1, 5, 2].map(spanAt)).toEqual([1.2, 1.2, 6, 6]);
  animator.zoom(2);
  expect(spanAt(10)).toBe(3);
});

describe('clips from elsewhere', () => {
  const LAMP = ', { "id": "lamp", "type": "instance", "scene": "scenes/lamp" }';

  it("shows an instance's clip, and keys it in a part of the scene's own", () => {
    const { animator, project, gizmo, keys } = animated('', LAMP);
    expect(animator.clip).toMatchObject({ id: 'idle', instanced: [{ tracks: [{ node: 'lamp/post' }] }] });
    animator.seek(0);
    gizmo('lamp/bulb', { scale: [2, 2, 2] });
    expect(keys('lamp/bulb', 'scale')).toEqual([[0, [2, 2, 2]]]);
    expect(animator.isPosing).toBe(true);
    expect(errorsOf(project)).toEqual([]);
    deleteClip(animator);
    expect([animator.clip.id, animator.clip.own]).toEqual(['idle', undefined]);
  });

  it("lists a model file's clips under the game's names, and will not key one whose name is no id", async () => {
    const hero =
      ', { "id": "hero", "type": "model", "file": "assets/hero.glb", "clips": { "run": "Rig|Run" } }';
    const { animator, project, gizmo } = animated(CLIPS, hero);
    const bytes = await riggedBox({ clips: ['Rig|Run', 'Rig|Bow'] });
    project.replaceFiles('Import', new Map([...project.files, ['demo/assets/hero.glb', bytes]]));
    expect(animator.clips.map(({ id, seconds, loop }) => [id, seconds, loop])).toEqual([
      ['hop', 1, false],
      ['run', 1, true],
      ['Rig|Bow', 1, true],
    ]);
    animator.open('Rig|Bow');
    expect(() => gizmo('hero', { scale: [2, 2, 2] })).toThrow('A clip cannot be called "Rig|Bow"');
  });
});

it('reaches every key by keyboard, both keys of a jump too', () => {
  const { animator } = animated();
  const press = (key, shiftKey = false) => {
    onTrackKey(animator, { key, shiftKey });
    return chosenKeys(animator.tracks).map(({ time, value }) => `${time} ${String(value)}`);
  };
  expect(press('ArrowRight')).toEqual(['0 0,0,0']);
  expect(press('ArrowRight', true)).toEqual(['0 0,0,0', '0.5 0,2,0']);
  press('ArrowDown');
  expect(press('ArrowRight')).toEqual(['0.5 false']);
  expect(press('ArrowRight')).toEqual(['0.5 true']);
  expect(press('ArrowLeft')).toEqual(['0.5 false']);
});
