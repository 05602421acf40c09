import { describe, expect, it } from 'vitest';
import { EventBacklog } from './event-backlog.ts';

function drained(count: number, elapsedSeconds: number, backlog = new EventBacklog<{ level: number }>()) {
  for (let level = 1; level <= count; level++) backlog.add({ level });
  const taken: [number, number][] = [];
  backlog.drain(elapsedSeconds, (event, age) => taken.push([event.level, age]));
  return taken;
}

describe('the backlog of events', () => {
  it('gives the events of an ordinary frame in order, as new, and once', () => {
    const backlog = new EventBacklog<{ level: number }>();
    expect(drained(2, 1 / 60, backlog)).toEqual([
      [1, 0],
      [2, 0],
    ]);
    expect(drained(0, 1 / 60, backlog)).toEqual([]);
  });

  it('keeps only the last of a long skip, aged by their place in it', () => {
    const taken = drained(10_000, 5000);
    expect(taken.length).toBeLessThan(500);
    expect(taken.slice(-2)).toEqual([
      [9999, 0.5],
      [10_000, 0],
    ]);
  });
});
