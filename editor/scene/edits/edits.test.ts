import { describe, expect, it } from 'vitest';
import { nodeSchema, nodeSchemas } from '../outline.ts';
import { createNode, renameNode, revertOverrides, toggleLocked, toggleVisible } from './change-nodes.ts';
import { copyNodes, cutNodes, duplicateNodes, pasteNodes } from './copy-nodes.ts';
import { deleteNodes, usesElsewhere } from './delete-nodes.ts';
import { makeLocal } from './make-local.ts';
import { moveNodes, nudgeNodes } from './move-nodes.ts';
import { placeFile } from './place-file.ts';
import { saveBranch } from './save-branch.ts';
import { fieldsOf, idsOf, tracksOf, workshop, worldOf } from './workshop.fixture.ts';

describe('adding and naming', () => {
  it('adds a sound node of each type that needs no file, and selects it', () => {
    const { cart, errors } = workshop();
    const members = nodeSchemas(cart).filter(({ title }) => title !== 'Model' && title !== 'Instance');
    for (const member of members) createNode(cart, member, { parent: 'body' });
    createNode(cart, nodeSchema(cart, 'group'));
    expect(idsOf(cart)).toHaveLength(6 + members.length);
    expect(cart.viewing.selected).toEqual(['group-2']);
    expect(errors()).toEqual([]);
  });

  it('renames a node and leaves its id, and takes the name out when it is cleared', () => {
    const { cart } = workshop();
    renameNode(cart, 'wheel', ' <b>"Left"</b> ');
    renameNode(cart, 'hook', '');
    expect(fieldsOf(cart, 'wheel').name).toBe('<b>"Left"</b>');
    expect(fieldsOf(cart, 'hook')).not.toHaveProperty('name');
  });

  it('refuses a scene that would contain itself, directly, through others or by a paste', () => {
    const { project, lamp, cart, street } = workshop();
    expect(() => placeFile(cart, cart.file)).toThrow('scenes/cart → scenes/cart');
    expect(() => placeFile(lamp, street.file)).toThrow(
      'scenes/lamp → scenes/street → scenes/cart → scenes/lamp',
    );
    expect(() => pasteNodes(lamp, copyNodes(street, ['one']))).toThrow('cannot contain itself');
    expect(project.dirtyFiles).toEqual([]);
  });
});

describe('hiding and locking', () => {
  it('hides a node inside an instance by an override, and leaves none when it is shown again', () => {
    const { project, street } = workshop();
    toggleVisible(street, ['two/wheel', 'kerb']);
    expect(fieldsOf(street, 'two').overrides).toEqual([{ node: 'wheel', visible: false }]);
    expect(fieldsOf(street, 'kerb').visible).toBe(false);
    toggleVisible(street, ['two/wheel', 'kerb']);
    expect(project.dirtyFiles).toEqual([]);
  });

  it('locks without changing a file', () => {
    const { project, cart } = workshop();
    toggleLocked(cart, ['wheel', 'hook']);
    toggleLocked(cart, ['hook']);
    expect([...cart.viewing.locked]).toEqual(['wheel']);
    expect(project.dirtyFiles).toEqual([]);
  });
});

describe('copying', () => {
  it('puts a duplicate of a whole branch after its original, once however much of it is selected', () => {
    const { cart } = workshop();
    duplicateNodes(cart, ['hub', 'wheel', 'hook']);
    expect(idsOf(cart)).toEqual(['body', 'wheel', 'hub', 'wheel-2', 'hub-2', 'light', 'hook', 'hook-2']);
    expect([fieldsOf(cart, 'wheel-2').parent, fieldsOf(cart, 'hub-2').parent]).toEqual(['body', 'wheel-2']);
    expect(fieldsOf(cart, 'hook-2').name).toBe('Tow hook-2');
    expect(cart.viewing.selected).toEqual(['wheel-2', 'hook-2']);
  });

  it('pastes into another scene at the same place in the world, with the tracks', () => {
    const { cart, street, errors } = workshop();
    pasteNodes(street, copyNodes(cart, ['wheel']), 'kerb');
    expect(fieldsOf(street, 'wheel').parent).toBe('kerb');
    expect(worldOf(street, 'hub')).toEqual(worldOf(cart, 'hub'));
    expect(tracksOf(street)).toEqual(['blink two/hub', 'roll wheel']);
    expect(errors()).toEqual([]);
  });

  it('gives a cut node its id and its tracks back', () => {
    const { cart } = workshop();
    pasteNodes(cart, cutNodes(cart, ['wheel']), 'hook');
    expect(fieldsOf(cart, 'wheel').parent).toBe('hook');
    expect(tracksOf(cart)).toEqual(['roll wheel']);
  });
});

describe('deleting', () => {
  it('takes along what a node carries, and its tracks and overrides in every scene', () => {
    const { cart, street, errors } = workshop();
    expect(usesElsewhere(cart, ['wheel']).map(({ path }) => path[0])).toEqual(['nodes', 'clips']);
    deleteNodes(cart, ['wheel']);
    expect(idsOf(cart)).toEqual(['body', 'light', 'hook']);
    expect([tracksOf(cart), tracksOf(street)]).toEqual([[], []]);
    expect(fieldsOf(street, 'one')).not.toHaveProperty('overrides');
    expect(errors()).toEqual([]);
  });

  it('says how to change a node that belongs to an instance', () => {
    expect(() => deleteNodes(workshop().street, ['one/wheel'])).toThrow(
      'Open the source, or make one local.',
    );
  });
});

describe('moving', () => {
  it('keeps the place in the world under a turned and scaled parent, and on the way out again', () => {
    const { cart } = workshop();
    const before = worldOf(cart, 'hook');
    moveNodes(cart, ['hook'], { parent: 'body' });
    expect(fieldsOf(cart, 'hook')).toMatchObject({
      position: [-2, 0, -5],
      rotation: [0, -90, 0],
      scale: [0.5, 0.5, 0.5],
    });
    expect(worldOf(cart, 'hook')).toEqual(before);
    nudgeNodes(cart, ['hook'], 'out');
    expect(fieldsOf(cart, 'hook')).toEqual({
      id: 'hook',
      type: 'marker',
      name: 'Tow hook',
      position: [0, 0, 4],
    });
  });

  it('reorders a branch with its comments', () => {
    const { project, cart } = workshop();
    nudgeNodes(cart, ['body'], 'down');
    expect(idsOf(cart)).toEqual(['light', 'body', 'wheel', 'hub', 'hook']);
    expect(project.files.get(cart.file)).toMatch(/"light".*\n.*Turned and twice as large.\n.*"body"/);
  });

  it('refuses to put a node inside itself, and makes no step of a move that goes nowhere', () => {
    const { project, cart } = workshop();
    expect(() => moveNodes(cart, ['body'], { parent: 'hub' })).toThrow('cannot go inside');
    moveNodes(cart, ['light'], { before: 'hook' });
    nudgeNodes(cart, ['body'], 'up');
    expect(project.history.position).toBe(1);
  });
});

describe('instances', () => {
  it('saves a branch as a scene that looks the same, and tracks and overrides follow it', () => {
    const { project, open, cart, street, errors } = workshop();
    const before = worldOf(cart, 'hub');
    saveBranch(cart, 'body', 'demo/scenes/parts/body.json');
    expect(idsOf(open('demo/scenes/parts/body.json'))).toEqual(['wheel', 'hub']);
    expect(worldOf(cart, 'body/hub')).toEqual(before);
    expect([tracksOf(cart), tracksOf(street)]).toEqual([['roll body/wheel'], ['blink two/body/hub']]);
    expect(fieldsOf(street, 'one/body/wheel').color).toBe('#111111');
    expect(errors()).toEqual([]);
    project.undo();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('does not save a branch over a file', () => {
    const { cart, lamp } = workshop();
    expect(() => saveBranch(cart, 'body', lamp.file)).toThrow(lamp.file);
  });

  it('makes an instance local with its overrides and clips, and leaves the other instance be', () => {
    const { street, errors } = workshop();
    const before = worldOf(street, 'one/hub');
    makeLocal(street, 'one');
    expect(fieldsOf(street, 'one').type).toBe('group');
    expect(fieldsOf(street, 'one.wheel').color).toBe('#111111');
    expect(fieldsOf(street, 'one.light').type).toBe('instance');
    expect(worldOf(street, 'one.hub')).toEqual(before);
    expect(tracksOf(street)).toEqual(['blink two/hub', 'roll one.wheel']);
    expect(errors()).toEqual([]);
  });

  it.each([
    ['wheel', 'one.wheel', undefined],
    ['light/bulb', 'one.light', 'bulb'],
  ])('keeps a marker on %s when its instance is made local', (bone, parent, boneAfter) => {
    const { street, project, errors } = workshop();
    const value = { id: 'hat', type: 'marker', parent: 'one', bone };
    project.edit('Add a hat', [{ file: street.file, op: 'set', path: ['nodes', 2], value }]);
    makeLocal(street, 'one');
    expect(fieldsOf(street, 'hat')).toEqual({ ...value, parent, bone: boneAfter });
    expect(errors()).toEqual([]);
  });

  it('reverts the overrides of a node or of a whole instance', () => {
    const { street } = workshop();
    toggleVisible(street, ['one/hub', 'two/hub', 'two/hook']);
    revertOverrides(street, ['one/wheel', 'two']);
    expect(fieldsOf(street, 'one').overrides).toEqual([{ node: 'hub', visible: false }]);
    expect(fieldsOf(street, 'two')).not.toHaveProperty('overrides');
  });
});
