import { describe, expect, it } from 'vitest';
import { deleteNodes } from '../edits/delete-nodes.ts';
import { workshop } from '../edits/workshop.fixture.ts';
import { addNode } from '../node-edits.ts';
import { outlineOf } from '../outline.ts';
import { dropSpotAt } from './drop-spot.ts';
import { sourceBehind } from './source-behind.ts';
import { problemMarks, rangeOf, rowsInSight, treeRows } from './tree-rows.ts';

const rowsOf = (scene, folds = {}, filter = '') =>
  treeRows(outlineOf(scene), new Map(Object.entries(folds)), filter);
const drawn = (rows) => rows.slice(1).map(({ id, depth }) => `${depth} ${id}`);

describe('the lines of the tree', () => {
  it('starts with instances folded and all else unfolded', () => {
    const { cart } = workshop();
    expect(drawn(rowsOf(cart))).toEqual(['1 body', '2 wheel', '3 hub', '1 light', '1 hook']);
    expect(drawn(rowsOf(cart, { body: false, light: true }))).toEqual([
      '1 body',
      '1 light',
      '2 light/post',
      '3 light/bulb',
      '1 hook',
    ]);
  });

  it('filters by name and type, and shows the way to each match', () => {
    expect(drawn(rowsOf(workshop().street, {}, 'TOW marker'))).toEqual([
      '1 one',
      '2 one/hook',
      '1 two',
      '2 two/hook',
    ]);
  });

  it('ends a range at the line that was clicked', () => {
    expect(rangeOf(rowsOf(workshop().cart), 'light', 'wheel')).toEqual(['light', 'hub', 'wheel']);
  });

  it('keeps only the lines in sight, and the cursor’s, of 5,000', () => {
    const rows = Array.from({ length: 5000 }, (_, index) => ({ id: `n${index}` }));
    const shown = rowsInSight(rows, 3000, 30, 7).map(([, index]) => index);
    expect(shown).toEqual(expect.arrayContaining([7, 3000, 3030]));
    expect(shown.length).toBeLessThan(50);
  });

  it('drops before, into or after a line, and at the top level below the last', () => {
    const { cart } = workshop();
    const berths = [4.1, 4.5, 4.9, 1.9, 9].map((lines) => dropSpotAt(cart, rowsOf(cart), lines).berth);
    expect(berths).toEqual([
      { before: 'light' },
      { parent: 'light' },
      { before: 'hook' },
      { parent: 'body', before: 'wheel' },
      {},
    ]);
  });

  it('finds the scene that writes a node two instances down', () => {
    const { street, lamp } = workshop();
    expect(sourceBehind(street, outlineOf(street).find('one/light/bulb'))).toEqual({
      file: lamp.file,
      id: 'bulb',
    });
  });
});

describe('problems in the tree', () => {
  it('marks the node at fault, and the nodes that carry it', () => {
    const { project, cart } = workshop();
    project.edit('Break', [{ file: cart.file, op: 'set', path: ['nodes', 2, 'material'], value: 'opal' }]);
    const { own, inside } = problemMarks(cart);
    expect([[...own.keys()], [...inside.keys()]]).toEqual([['hub'], ['wheel', 'body']]);
  });

  it('marks each instance of a loop, and lets one be deleted', () => {
    const { project, lamp, cart, errors } = workshop();
    project.edit('Loop', addNode(lamp, 'loop', { type: 'instance', scene: 'scenes/cart' }).edits);
    expect(problemMarks(lamp).own.get('loop')[0].message).toContain('contains itself');
    expect(problemMarks(cart).own.get('light')[0].message).toContain('contains itself');
    deleteNodes(lamp, ['loop']);
    expect(errors()).toEqual([]);
  });

  it('still lists nodes that are their own ancestors', () => {
    const { project, cart } = workshop();
    project.edit('Loop', [{ file: cart.file, op: 'set', path: ['nodes', 0, 'parent'], value: 'hub' }]);
    expect(rowsOf(cart)).toHaveLength(6);
    expect([...problemMarks(cart).own.keys()]).toEqual(['body']);
  });
});
