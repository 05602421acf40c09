import { describe, expect, it } from 'vitest';
import type { Gesture, Project } from './project.ts';
import { errorsOf, sampleProject, textOf } from './sample-project.fixture.ts';
import { Selection } from './selection.ts';

const LOOT = 'demo/loot.json';

function setWeight(project: Project, value: unknown, gesture?: Gesture) {
  project.edit(
    `Weight ${String(value)}`,
    [{ op: 'set', file: LOOT, path: ['rows', 0, 'entries', 0, 'weight'], value }],
    gesture,
  );
}

describe('history', () => {
  it('jumps to any step, and drops the undone ones at the next edit', () => {
    const project = sampleProject();
    for (const weight of [4, 5, 6]) setWeight(project, weight);
    project.jumpTo(1);
    expect(textOf(project, 'loot')).toContain('"weight": 4');
    setWeight(project, 9);
    expect(project.history).toEqual({ labels: ['Weight 4', 'Weight 9'], position: 2 });
  });

  it('makes one step of a gesture, and another of the next gesture', () => {
    const project = sampleProject();
    const [first, second] = [Symbol('first'), Symbol('second')];
    for (const weight of [4, 5, 6]) setWeight(project, weight, first);
    setWeight(project, 7, second);
    expect(project.history.labels).toEqual(['Weight 6', 'Weight 7']);
  });

  it('keeps no step for a cancelled gesture, or for an edit that changes nothing', () => {
    const project = sampleProject();
    const gesture = Symbol('scrub');
    setWeight(project, 3);
    setWeight(project, 8, gesture);
    project.cancel(gesture);
    expect(project.history.labels).toEqual([]);
    expect(project.dirtyFiles).toEqual([]);
  });

  it('applies nothing of a transaction that fails halfway', () => {
    const project = sampleProject();
    const twoSteps = () =>
      project.transact('Both', [
        { type: 'delete', file: LOOT },
        { type: 'create', file: 'demo/gems.json', data: '' },
      ]);
    expect(twoSteps).toThrow('demo/gems.json already exists.');
    expect(project.files).toBe(project.saved);
  });
});

describe('a file', () => {
  it('is dirty while it differs from the saved text, however it got there', () => {
    const project = sampleProject();
    setWeight(project, 4);
    expect(project.dirtyFiles).toEqual([LOOT]);
    setWeight(project, 3);
    expect(project.dirtyFiles).toEqual([]);
    project.markSaved(project.files);
    project.undo();
    expect(project.dirtyFiles).toEqual([LOOT]);
  });

  it('has its problems as soon as it is edited', () => {
    const project = sampleProject();
    expect(errorsOf(project)).toEqual([]);
    setWeight(project, -1);
    expect(project.problemsIn(LOOT)).toMatchObject([{ line: 8 }]);
  });
});

describe('a selection', () => {
  it('stays on its row when an undo moves the row', () => {
    const project = sampleProject();
    const selection = new Selection(project);
    project.edit('Move', [{ op: 'move', file: 'demo/gems.json', path: ['rows', 0], to: 1 }]);
    selection.selectRows('demo/gems.json', [1]);
    project.undo();
    expect(selection.rows).toEqual([0]);
  });
});
