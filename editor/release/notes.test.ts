import { describe, expect, it } from 'vitest';
import { draftNotes } from './notes.ts';

const titleOf = (folder: string) => folder.toUpperCase();
const change = (folder: string, words: string) => ({ file: `${folder}/units.json`, words });

describe('drafted notes', () => {
  it('give each game a paragraph, and a lone change one line', () => {
    const changes = [
      change('dice', 'Sides: 6 → 8'),
      change('cards', 'Joker added'),
      change('dice', 'Cup removed'),
    ];
    expect(draftNotes(changes, titleOf)).toBe('DICE\n- Sides: 6 → 8\n- Cup removed\n\nCARDS: Joker added');
  });

  it('count the changes that they leave out', () => {
    const changes = Array.from({ length: 15 }, (_, index) => change('dice', `Face ${index + 1} added`));
    expect(draftNotes(changes, titleOf).split('\n').slice(-2)).toEqual([
      '- Face 12 added',
      '- and 3 more changes',
    ]);
  });
});
