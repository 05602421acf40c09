import { describe, expect, it } from 'vitest';
import { outlineOf } from '../outline.ts';
import { nodeField } from './node-field.ts';
import { fieldsOf, tracksOf, workshop } from './workshop.fixture.ts';

function inspecting() {
  const shop = workshop();
  const field = (scene, ...ids) => nodeField(scene, outlineOf(scene).findAll(ids), shop.open);
  return { ...shop, field };
}

const keysOf = (field) => field.children.map(({ key }) => key);

describe('the field of selected nodes', () => {
  it('edits what nodes of different types share, in one step', () => {
    const { project, cart, field } = inspecting();
    const both = field(cart, 'wheel', 'hook');
    expect(keysOf(both)).toEqual(['id', 'name', 'position', 'rotation', 'scale', 'visible']);
    expect(both.child('position').isMixed).toBe(true);
    both.child('position').child(1).set(7);
    expect([fieldsOf(cart, 'wheel').position, fieldsOf(cart, 'hook').position]).toEqual([
      [1, 7, 0],
      [0, 7, 4],
    ]);
    expect(project.history.labels.slice(1)).toEqual(['Set position of 2 nodes']);
  });

  it('offers only what can be overridden inside an instance', () => {
    const { street, field } = inspecting();
    const placing = ['position', 'rotation', 'scale', 'visible'];
    expect(keysOf(field(street, 'two/wheel'))).toEqual([...placing, 'material', 'color']);
    expect(keysOf(field(street, 'two/body'))).toEqual([...placing, 'color']);
  });

  it('writes a whole vector as an override, beside nodes of the scene’s own', () => {
    const { street, field } = inspecting();
    field(street, 'one/wheel', 'two/wheel', 'two/light/post', 'kerb').child('position').child(2).set(9);
    field(street, 'two/wheel').child('position').child(1).set(8);
    expect(fieldsOf(street, 'one').overrides).toEqual([
      { node: 'wheel', position: [1, 0, 9], color: '#111111' },
    ]);
    expect(fieldsOf(street, 'two').overrides).toEqual([
      { node: 'wheel', position: [1, 8, 9] },
      { node: 'light/post', position: [0, 0, 9] },
    ]);
    expect(fieldsOf(street, 'kerb').position).toEqual([1, 1, 9]);
  });

  it('marks an override even when it is saved, and reverts it to the source', () => {
    const { project, street, field } = inspecting();
    expect(
      field(street, 'one/wheel')
        .children.filter(({ isChanged }) => isChanged)
        .map(({ key }) => key),
    ).toEqual(['color']);
    field(street, 'two/hub').child('color').set('#222222');
    expect(field(street, 'two/hub').child('color').savedValue).toBe('#0000ff');
    field(street, 'two/hub').child('color').revert();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('keeps a node selected, and its uses true, when its id changes', () => {
    const { cart, street, field } = inspecting();
    cart.look({ selected: ['hub'] });
    field(cart, 'hub').child('id').set('axle');
    expect(cart.viewing.selected).toEqual(['axle']);
    expect(tracksOf(street)).toEqual(['blink two/axle']);
  });

  it('refuses a source that holds this scene', () => {
    const { cart, field } = inspecting();
    expect(() => field(cart, 'light').child('scene').set('scenes/street')).toThrow('cannot contain itself');
  });
});
