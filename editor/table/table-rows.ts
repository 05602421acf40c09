import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellLook } from './cells.ts';
import type { Cell } from './column.ts';
import { ROW_LAYOUT } from './grid-geometry.ts';
import type { Range, Sheet } from './sheet.ts';

export interface RowsContext {
  sheet: Sheet;
  range: Range;
  cursorId: string;
  /** Given while the cursor's cell is being edited. */
  renderEntry: ((cell: Cell) => unknown) | undefined;
}

interface CellState {
  isFirst: boolean;
  isCursor: boolean;
  isInRange: boolean;
  hasFillHandle: boolean;
}

const GRIP = html`<span class="grip" title="Drag to reorder" aria-hidden="true"></span>`;
const FILL_HANDLE = html`<span class="fill-handle" title="Drag to fill down" aria-hidden="true"></span>`;

function renderCell(
  { sheet, cursorId, renderEntry }: RowsContext,
  cell: Cell,
  { isFirst, isCursor, isInRange, hasFillHandle }: CellState,
): TemplateResult {
  const { name, isNumeric, computed } = cell.column;
  const { classes, title, content } = cellLook(sheet.data, cell);
  const isEditing = isCursor && renderEntry;
  const layout = isEditing ? 'editing' : typeof content === 'string' ? 'plain' : '';
  return html`<div
    role=${isFirst ? 'rowheader' : 'gridcell'}
    id=${isCursor ? cursorId : nothing}
    title=${title || nothing}
    class=${['cell', classes, isNumeric && 'numeric', isCursor && 'cursor', layout].filter(Boolean).join(' ')}
    data-column=${name}
    aria-selected=${isInRange}
    aria-readonly=${computed ? 'true' : nothing}
  >
    ${isEditing ? renderEntry(cell) : isFirst ? [GRIP, content] : hasFillHandle ? [content, FILL_HANDLE] : content}
  </div>`;
}

export function renderRows(context: RowsContext): unknown {
  const { sheet, range } = context;
  const { columns, cursor, shown, data, surroundings } = sheet;
  const chosen = new Set(range.rows);
  const corner =
    chosen.size === 1
      ? range.columns.findLast(({ name, computed }) => name !== 'id' && !computed)
      : undefined;
  const figures = columns.filter(({ computed }) => computed);

  const renderRow = (row: number | undefined, place: number): TemplateResult => {
    // After a deletion the virtualizer asks once more for the rows that were there.
    if (row === undefined || row >= data.rows.length) return html``;
    const isChosen = chosen.has(row);
    const cell = (column: Cell['column'], across: number): TemplateResult =>
      renderCell(
        context,
        { row, column },
        {
          isFirst: across === 0,
          isCursor: place === cursor.row && across === cursor.column,
          isInRange: isChosen && range.columns.includes(column),
          hasFillHandle: isChosen && column === corner,
        },
      );
    // An edit draws only the rows that it has changed.
    const values = figures.map((column) => data.valueOf({ row, column }));
    const sources = [data.rows[row], row, columns, surroundings, isChosen && range, ...values];
    return html`<div
      role="row"
      class="row ${place === cursor.row && context.renderEntry ? 'in-hand' : ''}"
      data-index=${row}
      aria-rowindex=${place + 2}
      aria-selected=${isChosen}
    >
      ${guard(sources, () => columns.map(cell))}
    </div>`;
  };
  return virtualize({
    items: shown,
    layout: ROW_LAYOUT,
    renderItem: renderRow,
    keyFunction: (_, place) => place,
  });
}
