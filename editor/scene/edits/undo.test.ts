import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refused } from '../../project/refused.ts';
import { branchesOf, nodeSchema, outlineOf } from '../outline.ts';
import { createNode, renameNode, revertOverrides, toggleVisible } from './change-nodes.ts';
import { copyNodes, cutNodes, duplicateNodes, pasteNodes } from './copy-nodes.ts';
import { deleteNodes } from './delete-nodes.ts';
import { makeLocal } from './make-local.ts';
import { moveNodes, nudgeNodes } from './move-nodes.ts';
import { nodeField } from './node-field.ts';
import { placeFile } from './place-file.ts';
import { saveBranch } from './save-branch.ts';
import { workshop } from './workshop.fixture.ts';

const inspected = ({ scene, ids, open }, key) =>
  nodeField(scene, outlineOf(scene).findAll(ids), open).child(key);

const EDITS = {
  add: ({ scene, own, number }) =>
    createNode(scene, nodeSchema(scene, ['group', 'mesh', 'text'][number % 3]), { parent: own }),
  instance: ({ scene, other, own }) => placeFile(scene, other.file, { parent: own }),
  rename: ({ scene, ids, text }) => renameNode(scene, ids[0], text),
  reidentify: (step) => inspected({ ...step, ids: [step.own] }, 'id').set(`node-${step.number}`),
  duplicate: ({ scene, ids }) => duplicateNodes(scene, ids),
  paste: ({ scene, other, ids }) => pasteNodes(other, copyNodes(scene, ids)),
  cut: ({ scene, ids }) => scene.project.inOneStep(() => pasteNodes(scene, cutNodes(scene, ids))),
  delete: ({ scene, ids }) => deleteNodes(scene, ids),
  hide: ({ scene, ids }) => toggleVisible(scene, ids),
  reparent: ({ scene, ids, own }) => moveNodes(scene, ids, { parent: own }),
  nudge: ({ scene, ids, number }) => nudgeNodes(scene, ids, ['up', 'down', 'in', 'out'][number % 4]),
  move: (step) =>
    inspected(step, 'position')
      .child(step.number % 3)
      .set(step.number),
  revert: ({ scene, ids }) => revertOverrides(scene, ids),
  branch: ({ scene, own, number }) => saveBranch(scene, own, `demo/scenes/branch-${number}.json`),
  local: ({ scene }) =>
    makeLocal(scene, outlineOf(scene).written.find(({ type }) => type === 'instance')?.id),
};

const steps = fc.array(
  fc.record({
    name: fc.constantFrom(...Object.keys(EDITS)),
    scenes: fc.tuple(fc.nat(2), fc.nat(2)),
    picks: fc.array(fc.nat(99), { minLength: 1, maxLength: 3 }),
    number: fc.nat(999),
    text: fc.string({ unit: 'grapheme', maxLength: 5 }),
  }),
  { minLength: 6, maxLength: 20 },
);

it('undoes any sequence of scene edits byte for byte, each in one step that leaves the content sound', () => {
  const made = new Set();
  const property = fc.property(steps, (sequence) => {
    const { project, open, lamp, cart, street, errors } = workshop();
    const start = project.history.position;
    const states = [project.files];
    for (const { name, scenes, picks, number, text } of sequence) {
      const [scene, other] = scenes.map((index) => [lamp, cart, street][index]);
      const { roots, written } = outlineOf(scene);
      const all = branchesOf(roots);
      if (all.length === 0) continue;
      const ids = [...new Set(picks.map((pick) => all[pick % all.length].id))];
      try {
        EDITS[name]({ scene, other, ids, own: written[number % written.length].id, number, text, open });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        expect(project.files).toBe(states.at(-1));
      }
      if (project.files !== states.at(-1)) {
        made.add(name);
        states.push(project.files);
      }
      expect(project.history.position).toBe(start + states.length - 1);
      expect(errors()).toEqual([]);
    }
    for (const files of states.toReversed().slice(1)) {
      project.undo();
      expect(project.files).toEqual(files);
    }
    project.jumpTo(start + states.length - 1);
    expect(project.files).toEqual(states.at(-1));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(made).toEqual(new Set(Object.keys(EDITS)));
});
