import { expect, it } from 'vitest';
import { snapTo, stepFrom, TimeScale } from './time-scale.ts';

it.each([
  [0.25, 0.05, 0.01],
  [1, 0.1, 0.02],
  [1.6, 0.2, 0.05],
  [345, 50, 10],
])('fits a clip of %s with a number each %s and a tick each %s', (seconds, markSeconds, stepSeconds) => {
  const scale = new TimeScale(seconds);
  expect([scale.markSeconds, scale.stepSeconds]).toEqual([markSeconds, stepSeconds]);
  expect(scale.extent).toBe(scale.span);
  expect(scale.marks.at(-1)).toBeGreaterThanOrEqual(seconds);
});

it('keeps the ruler short however far it is zoomed in', () => {
  const scale = new TimeScale(3600, 1e-9);
  expect(scale.extent).toBeGreaterThan(3600);
  expect(scale.marks.length).toBeLessThan(1000);
});

it('snaps to a tidy time', () => {
  expect(snapTo(0.29, 0.1)).toBe(0.3);
});

it('steps to the next tick from a tick, and from between two', () => {
  expect([0.3, 0.31, 0.39].map((time) => stepFrom(time, 0.1, 1))).toEqual([0.4, 0.4, 0.4]);
  expect([0.4, 0.31, 0.39].map((time) => stepFrom(time, 0.1, -1))).toEqual([0.3, 0.3, 0.3]);
  expect(stepFrom(0.0333, 1 / 30, 1)).toBe(0.0667);
});
