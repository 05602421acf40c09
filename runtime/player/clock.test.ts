import { expect, it } from 'vitest';
import { Clock } from './clock.ts';

function ticksIn(seconds, framesPerSecond, settings = {}) {
  const clock = Object.assign(new Clock(), settings);
  let ticks = 0;
  for (let frame = 0; frame < seconds * framesPerSecond; frame++) ticks += clock.advance(1 / framesPerSecond);
  return ticks + clock.alpha;
}

it.each([30, 60, 144, 240])('gives fifty ticks a second at %i frames', (rate) => {
  expect(ticksIn(10, rate)).toBeCloseTo(500);
});

it('gives more or fewer ticks at another speed, and none while paused', () => {
  expect(ticksIn(10, 60, { speed: 16 })).toBeCloseTo(8000);
  expect(ticksIn(10, 60, { speed: 0.25 })).toBeCloseTo(125);
  expect(ticksIn(10, 60, { paused: true })).toBe(0);
});

it('does not race to catch up after a stall', () => {
  expect(new Clock().advance(60)).toBe(25);
});
