import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CueSheet } from '../../stage/sound/cue-sheet.ts';
import { barsOf } from '../../stage/sound/score.ts';
import { catalog } from './shipped.fixture.ts';

const sheet = new CueSheet([catalog]);

it('has a cue for every type of event that the rules declare', () => {
  const source = readFileSync(new URL('rules/events.ts', import.meta.url), 'utf8');
  const types = [...source.matchAll(/type:([^;]+);/g)].flatMap(([, union]) => union.match(/[a-z-]+/g));
  const cued = new Set(catalog.document('cues', 'cues').rows.map(({ event }) => event));
  expect(types).toEqual(expect.arrayContaining(['planted', 'vaulted', 'breached']));
  expect(types.filter((type) => !cued.has(type))).toEqual([]);
});

it('plays the theme of each biome, the boss’s in the last level, and the day’s in a level that names none', () => {
  const levels = ['1-1', '2-3', '3-5', '4-2', '5-4', '5-5', 'new'];
  const themes = levels.map((level) => sheet.find({ type: 'round', level }).music.tune.id);
  expect(themes).toEqual(['day', 'night', 'pool', 'fog', 'roof', 'boss', 'day']);
});

it('cuts no track short where its tune loops', () => {
  for (const tune of catalog.rows('music', 'music').values())
    expect(tune.tracks.filter(({ bars }) => barsOf(tune) % bars.length > 0)).toEqual([]);
});

it.each(['day', 'night', 'pool', 'fog', 'roof', 'boss'])(
  'gives %s 16 bars, three voices and a second section',
  (id) => {
    const tune = catalog.rows('music', 'music').get(id);
    const voices = tune.tracks.filter(({ bars }) => /[A-G]/.test(bars.join(' ')));
    // Eight bars are a section of their own in a voice where most of them differ from its first eight.
    const movingOn = (start) =>
      voices.filter(
        ({ bars }) => bars.slice(start, start + 8).filter((bar, at) => bar !== bars[at]).length > 4,
      );
    expect(barsOf(tune)).toBeGreaterThanOrEqual(16);
    expect(Math.max(movingOn(8).length, movingOn(16).length)).toBeGreaterThanOrEqual(3);
  },
);
