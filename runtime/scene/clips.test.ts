import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import type { Track } from '../content/generated/types.ts';
import { clipTime, compileCurve, sampleCurve } from './clips.ts';

function sample(property: Track['property'], keys: [number, Track['keys'][number]['value']][], time: number) {
  const curve = compileCurve({ node: 'a', property, keys: keys.map(([at, value]) => ({ time: at, value })) });
  return sampleCurve(curve, time, new Vector3()).toArray();
}

describe('a curve', () => {
  const rise: [number, [number, number, number]][] = [
    [1, [0, 2, 0]],
    [3, [0, 6, 0]],
  ];

  it('runs straight from key to key', () => {
    expect(sample('position', rise, 1.5)).toEqual([0, 3, 0]);
  });

  it('holds its first key before it and its last key for ever after', () => {
    expect(sample('position', rise, -Infinity)).toEqual([0, 2, 0]);
    expect(sample('position', rise, 4)).toEqual([0, 6, 0]);
    expect(sample('position', rise, Infinity)).toEqual([0, 6, 0]);
  });

  it('jumps where two keys share a time', () => {
    expect(sample('position', [...rise, [3, [9, 0, 0]], [4, [9, 0, 0]]], 3)).toEqual([9, 0, 0]);
  });

  it.each([
    ['in', 1],
    ['out', 7],
    ['in-out', 2.5],
    ['hold', 0],
  ] as const)('leaves a key with the easing %s, and still meets the next', (ease, atQuarter) => {
    const curve = compileCurve({
      node: 'a',
      property: 'position',
      keys: [
        { time: 0, value: [0, 0, 0], ease },
        { time: 4, value: [16, 0, 0] },
      ],
    });
    expect([1, 4].map((time) => sampleCurve(curve, time, new Vector3()).x)).toEqual([atQuarter, 16]);
  });

  it('switches visibility exactly at a key', () => {
    const keys: [number, boolean][] = [
      [0, false],
      [2, true],
    ];
    expect(sample('visible', keys, 1.99)[0]).toBe(0);
    expect(sample('visible', keys, 2)[0]).toBe(1);
  });

  it('blends colours', () => {
    expect(
      sample(
        'color',
        [
          [0, '#ff0000'],
          [1, '#0000ff'],
        ],
        0.25,
      ),
    ).toEqual([0.75, 0, 0.25]);
  });
});

describe('the time in a clip', () => {
  it('wraps both ways in a loop', () => {
    expect(clipTime({ loop: true, seconds: 2 }, 5)).toBe(1);
    expect(clipTime({ loop: true, seconds: 2 }, -0.5)).toBe(1.5);
  });

  it('is left alone without a loop, or in a loop of no length', () => {
    expect(clipTime({ loop: false, seconds: 2 }, 5)).toBe(5);
    expect(clipTime({ loop: true, seconds: 0 }, 5)).toBe(5);
  });
});
