// The toolbar above a table and the status line under it.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { X } from 'lucide';
import { sumOf } from '../../runtime/sim/sums.ts';
import { sheetMenuButton } from '../sheets/sheet-actions.ts';
import { actionButton } from '../shell/action.ts';
import { filterBox } from '../ui/filter-box.ts';
import { iconButton } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { cellActions, chooseColumns, storeSort } from './cell-actions.ts';
import { cellsOf } from './cell-edits.ts';
import type { GridHost } from './grid-host.ts';
import { addRow, rowActions, rowReferenceActions } from './row-actions.ts';
import type { Range, Sheet } from './sheet.ts';

const TOTAL = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });

export function renderToolbar(host: GridHost): TemplateResult {
  const { editor, sheet } = host;
  const onFilterKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    if (sheet.cursor.row < 0) sheet.select(sheet.cursor);
    host.grid?.focus();
  };
  return html`<div class="toolbar table-bar" @pointerdown=${() => editor.selection.activate(sheet.file)}>
    ${rowActions.map((action) => actionButton(editor, action, action === addRow ? 'Add row' : undefined))}
    <span class="divider"></span>${rowReferenceActions.map((action) => actionButton(editor, action))}
    <span class="divider"></span>${cellActions.map((action) => actionButton(editor, action))}
    <span class="table-filter" title="Words, or comparisons such as cost >= 100" @keydown=${onFilterKey}>
      ${filterBox('Filter rows', sheet.filter, (text) => sheet.filterBy(text))}
    </span>
    ${actionButton(editor, chooseColumns)}${sheetMenuButton(editor)}
  </div>`;
}

function totalsOf({ data }: Sheet, { rows, columns }: Range): TemplateResult | undefined {
  const values = cellsOf({ rows, columns: columns.filter(({ isNumeric }) => isNumeric) })
    .map((cell) => data.valueOf(cell))
    .filter((value) => typeof value === 'number');
  if (values.length < 2) return undefined;
  const sum = sumOf(values);
  const totals = {
    Sum: sum,
    Mean: sum / values.length,
    Least: values.reduce((a, b) => Math.min(a, b)),
    Most: values.reduce((a, b) => Math.max(a, b)),
  };
  return html`${Object.entries(totals).map(([name, value]) => html`<span>${name} <strong>${TOTAL.format(value)}</strong> </span>`)}`;
}

function hintFor({ rows, columns }: Range): string {
  const [column] = columns;
  if (rows.length === 0 || !column?.isNumeric) return '';
  if (column.computed) return `Worked out by the game. In a sum or a filter it is ${column.name}.`;
  return `Type a number, *1.1, +10% or round(${column.name} * 1.12 ^ index)`;
}

export function renderStatus({ editor, sheet }: GridHost, range: Range): TemplateResult {
  const { sort, shown, data, filterFault } = sheet;
  const part = shown.length < data.rows.length ? `${shown.length.toLocaleString('en')} of ` : '';
  const chosen = range.rows.length > 1 ? `, ${range.rows.length.toLocaleString('en')} chosen` : '';
  const sorted =
    sort &&
    html`<span class="sorted" @pointerdown=${() => editor.selection.activate(sheet.file)}>
      Sorted by ${sort.column.title.toLowerCase()} ${actionButton(editor, storeSort, 'Store order')}
      ${iconButton(X, 'Back to the order of the file', () => sheet.sortBy(undefined))}
    </span>`;
  return html`<div class="table-status muted">
    <span>${part}${counted(data.rows.length, 'row')}${chosen}</span>${sorted}
    <span class="clip grow ${filterFault ? 'fault' : ''}" title=${filterFault}
      >${filterFault || (sort ? '' : hintFor(range))}</span
    >
    <span class="totals" role="status">${totalsOf(sheet, range)}</span>
  </div>`;
}
