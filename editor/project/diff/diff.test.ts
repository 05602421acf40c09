import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { revertDifference } from './diff-revert.ts';
import { diffContent } from './diff.ts';
import { movePath } from '../edits/file-operations.ts';
import { editAtRandom, scripts } from '../random-edits.fixture.ts';
import { renameId } from '../edits/rename.ts';
import { errorsOf, sampleProject, textOf } from '../sample-project.fixture.ts';

const [GEMS, LOOT, LAMP] = ['demo/gems.json', 'demo/loot.json', 'demo/scenes/lamp.json'];
const ENTRIES = ['rows', 0, 'entries'];

const linesOf = (project) => diffContent(project.saved, project.report);
const wordsOf = (project) => linesOf(project).map(({ words }) => words);

function after(file, ...edits) {
  const project = sampleProject();
  project.edit(
    'Edit',
    edits.map((edit) => ({ file, ...edit })),
  );
  return project;
}

describe('a difference in words', () => {
  it('says where a value is, what it was, and how to take it back', () => {
    const path = [...ENTRIES, 0, 'weight'];
    expect(linesOf(after(LOOT, { op: 'set', path, value: 5 }))).toMatchObject([
      {
        words: 'chest ruby weight: 3 → 5',
        file: LOOT,
        pointer: '/rows/0/entries/0/weight',
        before: 3,
        after: 5,
        revert: { edit: { op: 'set', file: LOOT, path, value: 3 } },
      },
    ]);
  });

  it('calls a row what players call it, and a value that was left out its default', () => {
    const levels = after('demo/levels.json', { op: 'set', path: ['rows', 0, 'scene'], value: 'scenes/lamp' });
    expect(wordsOf(levels)).toEqual(['Demo scene: scenes/yard → scenes/lamp']);
    const opacity = (value) => wordsOf(after(GEMS, { op: 'set', path: ['rows', 0, 'opacity'], value }));
    expect(opacity(0.2)).toEqual(['ruby opacity: 1 → 0.2']);
    expect(opacity(1)).toEqual(['ruby opacity: the default → 1']);
  });

  it('matches rows by id and entries by what they hold, wherever they have gone', () => {
    const rows = after(
      GEMS,
      { op: 'insert', path: ['rows', 0], value: { id: 'opal', color: '#ffffff' } },
      { op: 'remove', path: ['rows', 1] },
      { op: 'set', path: ['rows', 1, 'opacity'], value: 0.75 },
    );
    expect(wordsOf(rows)).toEqual(['opal added', 'jade opacity: 0.5 → 0.75', 'ruby removed']);
    const entries = after(
      LOOT,
      { op: 'move', path: [...ENTRIES, 1], to: 0 },
      { op: 'set', path: [...ENTRIES, 1, 'weight'], value: 9 },
    );
    expect(wordsOf(after(LOOT, { op: 'remove', path: [...ENTRIES, 0] }))).toEqual([
      'chest entry removed: ruby weight 3',
    ]);
    expect(wordsOf(entries)).toEqual(['chest jade moved: place 2 → 1', 'chest ruby weight: 3 → 9']);
  });

  it('knows a renamed row and a renamed file, and takes each back with its uses', () => {
    const project = sampleProject();
    renameId(project, { file: GEMS, path: ['rows', 1] }, 'beryl');
    movePath(project, LAMP, 'demo/scenes/props/light.json');
    expect(wordsOf(project)).toEqual([
      'Material renamed: jade → beryl',
      'chest entry 2 item: jade → beryl',
      'File renamed: demo/scenes/lamp.json → demo/scenes/props/light.json',
      'post scene: scenes/lamp → scenes/props/light',
    ]);
    for (const line of linesOf(project)) if (line.kind === 'renamed') revertDifference(project, line);
    expect([project.dirtyFiles, errorsOf(project)]).toEqual([[], []]);
  });

  it('has a line for each file that it cannot look into, and each goes back to the byte', () => {
    const project = sampleProject();
    project.markSaved(new Map(project.files).set('demo/assets/a.png', Uint8Array.of(1)));
    const files = new Map(project.files)
      .set('demo/assets/a.png', Uint8Array.of(2))
      .set('demo/assets/b.png', Uint8Array.of(3))
      .set(GEMS, `// Shiny.\n${textOf(project, 'gems')}`)
      .set(LOOT, '{');
    files.delete('demo/ru.json');
    project.replaceFiles('Edit', files);
    expect(wordsOf(project)).toEqual([
      'demo/assets/a.png replaced',
      'demo/assets/b.png added',
      'demo/gems.json changed in its comments or layout only',
      'demo/loot.json changed, and does not parse',
      'demo/ru.json removed',
    ]);
    for (const line of linesOf(project)) revertDifference(project, line);
    expect(project.dirtyFiles).toEqual([]);
  });
});

it('reverting every line, in any order, restores the values and then the bytes', () => {
  const targets = fc.constantFrom([GEMS, 'rows'], [LOOT, 'rows'], [LAMP, 'nodes'], [LAMP, 'clips']);
  fc.assert(
    fc.property(
      targets,
      scripts,
      scripts,
      fc.infiniteStream(fc.nat()),
      ([file, list], grow, script, picks) => {
        const project = sampleProject();
        editAtRandom(project, file, [list], grow, 'old');
        project.markSaved(project.files);
        editAtRandom(project, file, [list], script);
        const valueLines = () => linesOf(project).filter(({ pointer }) => pointer !== '');
        // A line that is taken back may change which of two like entries counts as which, but never for long.
        for (let turns = 2 * valueLines().length; turns > 0 && valueLines().length > 0; turns--) {
          const lines = valueLines();
          project.edit('Revert', [lines[picks.next().value % lines.length].revert.edit]);
        }
        expect(project.document(file).source).toEqual(project.savedValue(file));
        for (const line of linesOf(project)) revertDifference(project, line);
        expect(project.dirtyFiles).toEqual([]);
      },
    ),
    { seed: 6, numRuns: 100 },
  );
});
