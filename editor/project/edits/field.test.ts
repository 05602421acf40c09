import { describe, expect, it } from 'vitest';
import { memberTag } from '../../../runtime/content/schema.ts';
import { asMember } from './blank.ts';
import { Field } from './field.ts';
import { blankContext, ListEditor } from './lists.ts';
import type { Project } from '../project.ts';
import { errorsOf, sampleProject, textOf } from '../sample-project.fixture.ts';
import { summarize } from '../summary.ts';

function fieldAt(project: Project, name: string, ...path: (string | number)[]): Field {
  return path.reduce((field, step) => field.child(step), Field.root(project, `demo/${name}.json`));
}

describe('a field', () => {
  it('shows its default, and is written on its row’s line in the schema’s order', () => {
    const project = sampleProject();
    const weight = fieldAt(project, 'loot', 'rows', 0, 'entries', 1, 'weight');
    expect([weight.value, weight.isWritten]).toEqual([1, false]);
    const before = textOf(project, 'loot');
    weight.set(4);
    expect(textOf(project, 'loot')).toBe(before.replace('"jade", "count"', '"jade", "weight": 4, "count"'));
    expect(project.history.labels).toEqual(['Set weight of chest']);
  });

  it('writes the rest of a default vector with the part that is set', () => {
    const project = sampleProject();
    fieldAt(project, 'scenes/lamp', 'nodes', 0, 'scale', 1).set(3);
    expect(textOf(project, 'scenes/lamp')).toContain('"scale": [1, 3, 1]');
  });

  it('edits several rows at once, and reverts each to its own saved value', () => {
    const project = sampleProject();
    const opacity = () => fieldAt(project, 'gems', 'rows').members([0, 1]).child('opacity');
    expect(opacity().isMixed).toBe(true);
    opacity().set(0.2);
    expect([opacity().values, opacity().isChanged]).toEqual([[0.2, 0.2], true]);
    opacity().revert();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('is not marked as changed because a member was added above it', () => {
    const project = sampleProject();
    new ListEditor(project, { file: 'demo/gems.json', path: ['rows'] }).add(0);
    new ListEditor(project, { file: 'demo/loot.json', path: ['rows', 0, 'entries'] }).add(0);
    for (const list of [fieldAt(project, 'gems', 'rows'), fieldAt(project, 'loot', 'rows', 0, 'entries')]) {
      expect(list.children.map(({ isChanged }) => isChanged)).toEqual([true, false, false]);
    }
  });

  it('renames when it is an id, there and back', () => {
    const project = sampleProject();
    fieldAt(project, 'gems', 'rows', 0, 'id').set('garnet');
    expect(textOf(project, 'loot')).toContain('garnet');
    fieldAt(project, 'gems', 'rows', 0, 'id').revert();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('has the problems of the values inside it, and not those of its neighbours', () => {
    const project = sampleProject();
    fieldAt(project, 'loot', 'rows', 0, 'entries', 0, 'item').set('rubi');
    expect(
      fieldAt(project, 'loot', 'rows', 0, 'entries').children.map(({ problems }) => problems.length),
    ).toEqual([1, 0]);
  });

  it('keeps what two members of a union share when its type is switched', () => {
    const project = sampleProject();
    const node = fieldAt(project, 'scenes/lamp', 'nodes', 1);
    const mesh = node.schema.oneOf?.find((member) => memberTag(member) === 'mesh') ?? {};
    node.set(asMember(mesh, node.value, blankContext(project, node)));
    expect(textOf(project, 'scenes/lamp')).toContain(
      '{ "id": "bulb", "type": "mesh", "parent": "post", "material": "ruby" }',
    );
    expect(errorsOf(project)).toEqual([]);
  });

  it('is summed up on one line', () => {
    const { schema, value } = fieldAt(sampleProject(), 'loot', 'rows', 0, 'entries');
    expect(summarize(schema, value)).toBe('ruby weight 3; jade ×2');
  });
});
