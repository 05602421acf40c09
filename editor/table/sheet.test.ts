import { describe, expect, it } from 'vitest';
import { textOf } from '../project/sample-project.fixture.ts';
import { clearRange, enterNumbers, fillDown, storeOrder } from './cell-edits.ts';
import { sampleSheet } from './sample-sheet.fixture.ts';

describe('an entry on a range', () => {
  it('changes every number in one step, defaults included', () => {
    const { sheet, select, values, steps } = sampleSheet();
    select('opacity', 0, 3);
    enterNumbers(sheet, '*0.7');
    expect(values('opacity')).toEqual([0.14, 0.35, 0.7, 0.28]);
    expect(steps()).toEqual(['Set opacity of 4 rows']);
  });

  it('counts from the top of what is shown, and leaves hidden rows alone', () => {
    const { sheet, select, values } = sampleSheet();
    sheet.filterBy('opacity > 0.2');
    select('opacity', 2, 0);
    enterNumbers(sheet, 'index / 10');
    expect(values('opacity')).toEqual([0, 0.1, 0.2]);
    sheet.filterBy('');
    expect(values('opacity')).toEqual([0.2, 0, 0.1, 0.2]);
  });

  it('changes nothing when one cell refuses, and names that cell', () => {
    const { sheet, select, steps } = sampleSheet();
    select('opacity', 0, 3);
    expect(() => enterNumbers(sheet, '+10%')).toThrow('gem-10, Opacity: Opacity must be at most 1.');
    select('color', 0, 1, 'opacity');
    expect(() => clearRange(sheet)).toThrow('ruby, Colour: Every row needs');
    expect(steps()).toEqual([]);
  });

  it('reaches nested numbers, by column and by name', () => {
    const { project, sheet, select } = sampleSheet('loot');
    select('weight2', 0);
    enterNumbers(sheet, 'weight * 2');
    expect(textOf(project, 'loot')).toMatch(/"item": "jade".*"weight": 6/);
  });
});

it('fills down from the first row, or into one row from the row above, and never an id', () => {
  const { sheet, select, values } = sampleSheet();
  select('id', 1, 2, 'note');
  fillDown(sheet);
  select('opacity', 3);
  fillDown(sheet);
  expect(values('id')).toEqual(['ruby', 'jade', 'gem-10', 'gem-9']);
  expect(values('note')).toEqual([undefined, 'rare', 'rare', undefined]);
  expect(values('opacity')).toEqual([0.2, 0.5, 0.5, 0.5]);
});

describe('sorting and filtering', () => {
  it('leave the file alone until the order is stored, hidden rows and all', () => {
    const { sheet, values, steps } = sampleSheet();
    for (const column of sheet.columns.slice(0, 1)) sheet.cycleSort(column);
    sheet.filterBy('GEM');
    expect(values('id')).toEqual(['gem-9', 'gem-10']);
    expect(steps()).toEqual([]);
    storeOrder(sheet);
    sheet.filterBy('');
    expect(sheet.sort).toBeUndefined();
    expect(values('id')).toEqual(['gem-9', 'gem-10', 'jade', 'ruby']);
  });

  it('put blank cells last in both directions', () => {
    const { sheet, values } = sampleSheet();
    for (const direction of ['ascending', 'descending'] as const) {
      for (const column of sheet.columns.slice(-1)) sheet.sortBy({ column, direction });
      expect(values('id')).toEqual(['jade', 'ruby', 'gem-10', 'gem-9']);
    }
  });

  it.each([
    ['rare', ['jade']],
    ['opacity<=40% surface != glow', ['ruby']],
    ['surface=Matte gem', ['gem-10']],
  ])('keep the rows that match %s', (filter, ids) => {
    const { sheet, values } = sampleSheet();
    sheet.filterBy(filter);
    expect(values('id')).toEqual(ids);
  });

  it('let go of a row that they hide, and say what a filter has wrong', () => {
    const { sheet, select } = sampleSheet();
    select('id', 0, 1);
    sheet.filterBy('jade');
    expect(sheet.selection.rows).toEqual([1]);
    sheet.filterBy('opacty > 1');
    expect(sheet.filterFault).toContain('Did you mean "opacity"?');
  });
});
