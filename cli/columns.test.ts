import { expect, it } from 'vitest';
import { labelled } from './columns.ts';

it('keeps a long name apart from its value', () => {
  expect(labelled(Object.entries({ wave: 15, 'damage.TOWER_LIGHTHOUSE': 78849 }))).toEqual([
    '  wave                     15',
    '  damage.TOWER_LIGHTHOUSE  78849',
  ]);
});
