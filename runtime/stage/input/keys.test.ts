import { expect, it } from 'vitest';
import { actionsFor, keyLabel } from './keys.ts';

const bindings = [
  { action: 'cancel', keys: ['Escape'] },
  { action: 'pause', keys: ['F9', 'Escape'] },
  { action: 'keep', keys: ['KeyK'] },
  { action: 'click', keys: ['Space'] },
  { action: 'add', keys: ['Shift+Space'] },
];

it('reads keys by position, and lists every action on one in order', () => {
  expect(actionsFor(bindings, { code: 'KeyK', key: 'л' })).toEqual(['keep']);
  expect(actionsFor(bindings, { code: 'Escape' })).toEqual(['cancel', 'pause']);
});

it('prefers a binding with Shift, ignores Shift otherwise, and leaves Ctrl to the browser', () => {
  expect(actionsFor(bindings, { code: 'Space', shiftKey: true })).toEqual(['add']);
  expect(actionsFor(bindings, { code: 'KeyK', shiftKey: true })).toEqual(['keep']);
  expect(actionsFor(bindings, { code: 'KeyK', ctrlKey: true })).toEqual([]);
});

it('names a key as its cap does', () => {
  expect(['keep', 'pause', 'unbound'].map((action) => keyLabel(bindings, action))).toEqual([
    'K',
    'F9',
    undefined,
  ]);
});
