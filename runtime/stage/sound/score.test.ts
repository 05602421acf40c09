import fc from 'fast-check';
import { expect, it } from 'vitest';
import { notesBetween } from './score.ts';

const tune = (tracks, more = {}) => ({
  beatsPerBar: 4,
  swing: 0,
  loops: true,
  tracks: tracks.map((bars) => ({ bars })),
  ...more,
});
const played = (...args) =>
  notesBetween(...args).map(({ beat, beats, semitones }) => [beat, beats, semitones]);

it('counts pitches from A4, and plays "x" as it is written', () => {
  const notes = notesBetween(tune([['A4 x C4 C#5 Bb3 A2+E3']]), 0, 4);
  expect(notes.map(({ semitones }) => semitones)).toEqual([0, 0, -9, 4, -11, -24, -17]);
});

it('shares a bar evenly among its steps, holds over a bar line, and holds nothing after a rest', () => {
  expect(played(tune([['A4 B4', '- . - . . . . x']]), 0, 8)).toEqual([
    [0, 2, 0],
    [2, 2.5, 2],
    [7.5, 0.5, 0],
  ]);
});

it('swings the middle of a beat and leaves the beats in place', () => {
  expect(played(tune([['x x x x']], { beatsPerBar: 2, swing: 0.25 }), 0, 2)).toEqual([
    [0, 0.75, 0],
    [0.75, 0.25, 0],
    [1, 0.75, 0],
    [1.75, 0.25, 0],
  ]);
});

it('repeats a short track, starts every track again together, and ends unless it loops', () => {
  const tracks = [
    ['.', '.', '.'],
    ['A4', 'B4'],
  ];
  const pitches = (loops) => notesBetween(tune(tracks, { loops }), 0, 20).map(({ semitones }) => semitones);
  expect(pitches(true)).toEqual([0, 2, 0, 0, 2]);
  expect(pitches(false)).toEqual([0, 2, 0]);
});

it('plays each note once, however time is cut up', () => {
  const waltz = tune([['C4 - E4', 'G4 x x . x'], ['C2']], { beatsPerBar: 3, swing: 0.1 });
  const cuts = fc.array(
    fc.oneof(fc.integer({ min: 0, max: 20 }), fc.double({ min: 0, max: 20, noNaN: true })),
  );
  fc.assert(
    fc.property(cuts, (inner) => {
      const beats = [0, ...inner.toSorted((a, b) => a - b), 20];
      expect(beats.slice(1).flatMap((to, index) => played(waltz, beats[index], to))).toEqual(
        played(waltz, 0, 20),
      );
    }),
    { seed: 1 },
  );
});
