import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { childOf } from '../../runtime/content/pointer.ts';
import { widgetFor } from '../inspector/widgets.ts';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile, rowsHavePictures } from '../pictures/subjects.ts';
import type { Field } from '../project/edits/field.ts';
import { summarize, summaryParts } from '../project/summary.ts';
import { worstOf } from '../ui/marks.ts';
import type { Cell } from './column.ts';
import type { TableData } from './table-data.ts';

const MOST_CHIPS = 16;
const FIGURE = new Intl.NumberFormat('en', { maximumFractionDigits: 2, useGrouping: false });

export interface CellLook {
  classes: string;
  title: string;
  /** Plain text gets no element of its own. */
  content: unknown;
}

function chip(field: Field, { name, detail } = summaryParts(field.schema, field.value)): TemplateResult {
  return html`<span class="chip ${worstOf(field.problems)}" data-chip=${field.pointer}
    >${name}${detail ? html`<span class="muted">${detail}</span>` : ''}</span
  >`;
}

function nestedSummary(field: Field): unknown {
  if (field.value === undefined) return '';
  if (!Array.isArray(field.value)) return chip(field);
  const members = field.value.slice(0, MOST_CHIPS).map((_, index) => field.child(index));
  const parts = members.map(({ schema, value }) => summaryParts(schema, value));
  const chips = members.map((member, index) => {
    const { name = '', detail = '' } = parts[index] ?? {};
    // What a chip shares with the one before it is said once, which leaves room for what differs.
    return chip(member, { name: detail && name === parts[index - 1]?.name ? '' : name, detail });
  });
  return html`<span class="chips">${chips}</span>`;
}

export function figure(value: number): string {
  return FIGURE.format(value);
}

/** The id's cell stays in view, so it stands for the whole row: its picture, its note, its faults and changes. */
function idLook(field: Field, row: Field): CellLook {
  const { project, file, problems } = row;
  const note = childOf(row.value, 'note');
  const picture = rowsHavePictures(project, file) ? filePicture(project, picturedFile(project, row)) : '';
  const remarks = [...problems.map(({ message }) => message), ...(typeof note === 'string' ? [note] : [])];
  return {
    classes: [worstOf(problems), row.isChanged ? 'changed' : '', note ? 'noted' : ''].join(' '),
    title: remarks.join('\n') || summarize(field.schema, field.value),
    content: html`${picture}<span class="clip">${widgetFor(field)?.display(field)}</span>`,
  };
}

export function cellLook(data: TableData, cell: Cell): CellLook {
  if (cell.column.computed) {
    const value = data.valueOf(cell);
    return { classes: 'computed', title: '', content: typeof value === 'number' ? figure(value) : '–' };
  }
  const field = data.fieldOf(cell);
  if (!field) return { classes: 'absent', title: '', content: '' };
  const { problems, parent } = field;
  if (field.isId && parent) return idLook(field, parent);
  const widget = widgetFor(field);
  const shown = widget ? widget.display(field) : nestedSummary(field);
  const owner = cell.column.within ? `${parent?.shape.title ?? cell.column.within}: ` : '';
  return {
    classes: [worstOf(problems), field.isChanged ? 'changed' : '', field.isWritten ? '' : 'default'].join(
      ' ',
    ),
    title: problems.map(({ message }) => message).join('\n') || owner + summarize(field.schema, field.value),
    content: widget && typeof shown !== 'string' ? html`<span class="clip">${shown}</span>` : shown,
  };
}
