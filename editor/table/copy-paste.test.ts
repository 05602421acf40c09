import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textOf } from '../project/sample-project.fixture.ts';
import { readBlock, writeBlock } from './block-text.ts';
import { copyRange, pasteText } from './copy-paste.ts';
import { sampleSheet } from './sample-sheet.fixture.ts';

describe('a block on the clipboard', () => {
  it('comes back as it went', () => {
    const cell = fc.string({
      unit: fc.constantFrom('a', '1', '"', "'", '=', '-', '\t', '\n', ' ', '豆'),
      maxLength: 5,
    });
    const blocks = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(blocks, (block) => {
        expect(readBlock(writeBlock(block))).toEqual(block);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('is read with the line ends of Excel and the bare quotes of Google Sheets', () => {
    expect(readBlock('"two\r\nlines"\t\r\n"Hi" she said\t5" nail\r\n')).toEqual([
      ['two\nlines', ''],
      ['"Hi" she said', '5" nail'],
    ]);
  });

  it('holds no formula', () => {
    expect(writeBlock([['=A1', '+5 sun', '-2.5']])).toBe("'=A1\t'+5 sun\t-2.5");
  });
});

describe('pasting', () => {
  it('changes nothing where a table is pasted over itself', () => {
    const { sheet, select, steps } = sampleSheet();
    select('id', 0, 3, 'note');
    pasteText(sheet, copyRange(sheet));
    expect(steps()).toEqual([]);
  });

  it('spreads from the corner, in one step, and chooses what it wrote', () => {
    const { sheet, select, values, steps } = sampleSheet();
    select('surface', 1);
    pasteText(sheet, 'Metal\t0,25\r\nveil\t75%\r\n');
    expect(values('opacity')).toEqual([0.2, 0.25, 0.75, 0.4]);
    expect(copyRange(sheet)).toBe('metal\t0.25\nveil\t0.75');
    expect(steps()).toEqual(['Paste 2 columns of 2 rows']);
  });

  it('repeats a block that fits the range a whole number of times', () => {
    const { sheet, select, values } = sampleSheet();
    select('opacity', 0, 3);
    pasteText(sheet, '0.1\n0.9');
    expect(values('opacity')).toEqual([0.1, 0.9, 0.1, 0.9]);
  });

  it('adds the rows that run past the end, when they bring their ids', () => {
    const { sheet, select, values, steps } = sampleSheet();
    select('id', 3);
    pasteText(sheet, 'gem-9\t#111111\n007\t#222222');
    expect(values('id').slice(3)).toEqual(['gem-9', '007']);
    expect(values('color').slice(3)).toEqual(['#111111', '#222222']);
    expect(steps()).toEqual(['Paste 2 rows']);
  });

  it('takes a nested number beside its unchanged list', () => {
    const { project, sheet, select } = sampleSheet('loot');
    select('id', 0, 0, 'note');
    pasteText(sheet, copyRange(sheet).replace('\t3\t', '\t8\t'));
    expect(textOf(project, 'loot')).toContain('{ "item": "ruby", "weight": 8 }');
  });

  it.each([
    ['opacity', 0, '0.1\nhalf', 'jade, Opacity: "half" is not a number'],
    ['opacity', 3, '0.1\n0.2', 'runs 1 row past the end'],
    ['note', 0, 'a\tb', 'there is room for 1'],
    ['id', 3, 'gem-9\nruby', 'Line 2 of the block has the id "ruby"'],
    ['id', 3, 'opal\t#111111\nonyx\tblack', 'onyx, Colour:'],
    ['id', 3, 'gem-9\nno good!', 'no good!, Id:'],
  ])('is refused whole at %s, row %i: %j', (column, row, text, cause) => {
    const { project, sheet, select, steps } = sampleSheet();
    const before = textOf(project, 'gems');
    select(column, row);
    expect(() => pasteText(sheet, text)).toThrow(cause);
    expect([textOf(project, 'gems'), steps()]).toEqual([before, []]);
  });
});
