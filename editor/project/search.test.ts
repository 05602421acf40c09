import { describe, expect, it } from 'vitest';
import { Project } from './project.ts';
import { sampleProject } from './sample-project.fixture.ts';
import { searchContent } from './search.ts';

const GEMS = 'demo/gems.json';

describe('a search of all content', () => {
  it('says each field that holds the text in words, with scenes last', () => {
    const matches = searchContent(sampleProject(), 'RUBY', 10);
    expect(matches.slice(0, 2)).toEqual([
      { file: GEMS, path: ['rows', 0, 'id'], excerpt: 'ruby id' },
      {
        file: 'demo/loot.json',
        path: ['rows', 0, 'entries', 0, 'item'],
        excerpt: 'chest entry 1 item: ruby',
      },
    ]);
    expect(matches.at(-1)?.file).toMatch(/^demo\/scenes\//);
  });

  it('finds a field by its name, and lists it once', () => {
    expect(searchContent(sampleProject(), 'opacity', 10)).toEqual([
      { file: GEMS, path: ['rows', 1, 'opacity'], excerpt: 'jade opacity: 0.5' },
    ]);
    expect(searchContent(sampleProject(), '0', 99).filter(({ file }) => file === GEMS)).toHaveLength(3);
  });

  it('gives a line for a comment, and for text that spans a name and its value', () => {
    expect(searchContent(sampleProject(), 'COMMON one.', 10)).toEqual([
      { file: GEMS, line: 5, excerpt: '// The common one.' },
    ]);
    expect(searchContent(sampleProject(), '"opacity": 0.5', 10)).toMatchObject([{ file: GEMS, line: 7 }]);
  });

  it('looks into a file that does not parse', () => {
    const project = new Project(new Map(), new Map([[GEMS, '{\n  "rows": [ruby\n']]));
    expect(searchContent(project, 'ruby', 10)).toEqual([{ file: GEMS, line: 2, excerpt: '"rows": [ruby' }]);
  });

  it('takes the text literally, and stops at the most that is asked for', () => {
    expect(searchContent(sampleProject(), '.*', 10)).toEqual([]);
    expect(searchContent(sampleProject(), 'e', 3)).toHaveLength(3);
  });
});
