import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { childOf } from '../../runtime/content/pointer.ts';
import { widgetFor } from '../inspector/widgets.ts';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile } from '../pictures/subjects.ts';
import type { Field } from '../project/field.ts';
import { summarize, summaryParts } from '../project/summary.ts';
import { worstOf } from '../ui/marks.ts';
import { computedValue } from './columns.ts';
import type { Column } from './columns.ts';

const MOST_CHIPS = 16;
const FIGURE = new Intl.NumberFormat('en', { maximumFractionDigits: 2, useGrouping: false });

export interface CellLook {
  classes: string;
  title: string;
  content: unknown;
}

/** Undefined for a computed column, and for a field that this kind of row does not have. */
export function fieldOf(row: Field, { key }: Column): Field | undefined {
  return key !== undefined && row.shape.properties?.[key] ? row.child(key) : undefined;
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

export function cellLook(row: Field, column: Column): CellLook {
  const field = fieldOf(row, column);
  if (!field) {
    const value =
      column.computed && computedValue(row.project, row.file, column.computed, childOf(row.value, 'id'));
    return { classes: 'computed', title: '', content: value === undefined ? '–' : FIGURE.format(value) };
  }
  // The id's cell stays in view, so it stands for the faults of the whole row.
  const { problems } = field.isId ? row : field;
  const widget = widgetFor(field);
  const isChanged = field.isChanged || (field.isId && row.isChanged);
  const { project, file } = row;
  const picture = column.hasPictures ? filePicture(project, picturedFile(project, row)) : '';
  return {
    classes: [worstOf(problems), isChanged ? 'changed' : '', field.isWritten ? '' : 'default'].join(' '),
    title: problems.map(({ message }) => message).join('\n') || summarize(field.schema, field.value),
    content: widget
      ? html`${picture}<span class="clip">${widget.display(field)}</span>`
      : nestedSummary(field),
  };
}
