import { expect, it, vi } from 'vitest';
import { HeldInput } from './held-input.ts';

it('holds an action until the last of its keys lets go', () => {
  const input = new HeldInput(() => {});
  input.hold('KeyW', 'up');
  input.hold('ArrowUp', 'up');
  input.release('KeyW');
  expect(input.isHeld('up')).toBe(true);
  input.release('ArrowUp');
  expect(input.isHeld('up')).toBe(false);
});

it('tells of a change, but not of a key that repeats or was never held', () => {
  const onChange = vi.fn();
  const input = new HeldInput(onChange);
  input.hold('Space', 'claw');
  input.hold('Space', 'claw');
  input.release('KeyQ');
  expect(onChange).toHaveBeenCalledTimes(1);
});

it('drops keys, fingers and the stick together', () => {
  const input = new HeldInput(() => {});
  input.hold(7, 'claw');
  input.tilt(1, 0);
  input.drop();
  expect([input.isHeld('claw'), input.stick]).toEqual([false, { x: 0, y: 0 }]);
});
