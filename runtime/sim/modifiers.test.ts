import { expect, it } from 'vitest';
import { applyModifiers } from './modifiers.ts';

const unit = Object.freeze({ id: 'pea', seconds: 1, damage: 10, behaviours: [{ type: 'slow', seconds: 2 }] });
const modifier = (type, stat, value, units = []) => ({ type, stat, value, units });

it('sets, then adds, then multiplies, in whatever order they are listed', () => {
  const modifiers = [
    modifier('multiply', 'damage', 2),
    modifier('add', 'damage', 5),
    modifier('set', 'damage', 20),
  ];
  expect(applyModifiers(unit, modifiers).damage).toBe(50);
  expect(applyModifiers(unit, modifiers.toReversed()).damage).toBe(50);
});

it('changes only the units that it names', () => {
  expect(
    applyModifiers(unit, [modifier('add', 'damage', 5, ['nut']), modifier('add', 'damage', 1, ['pea'])])
      .damage,
  ).toBe(11);
});

it('reaches a stat everywhere by its name, and in one behaviour by its full name', () => {
  expect(applyModifiers(unit, [modifier('add', 'seconds', 1)])).toMatchObject({
    seconds: 2,
    behaviours: [{ seconds: 3 }],
  });
  expect(applyModifiers(unit, [modifier('add', 'slow.seconds', 1)])).toMatchObject({
    seconds: 1,
    behaviours: [{ seconds: 3 }],
  });
  expect(unit.behaviours[0].seconds).toBe(2);
});

it('modifies a behaviour that another modifier grants', () => {
  const grant = { type: 'grant', units: [], behaviour: { type: 'burn', damage: 3 } };
  expect(applyModifiers(unit, [modifier('multiply', 'damage', 2), grant]).behaviours[1]).toEqual({
    type: 'burn',
    damage: 6,
  });
});
