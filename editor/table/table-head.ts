import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { ArrowDown, ArrowUp, ArrowUpDown, CornerDownRight, Sigma } from 'lucide';
import { icon } from '../ui/icon.ts';
import type { Column } from './column.ts';
import type { ColumnWidths } from './column-widths.ts';
import type { GridHost } from './grid-host.ts';
import { onHeadPress } from './grid-pointer.ts';

const SORT_ICONS = { ascending: ArrowUp, descending: ArrowDown, none: ArrowUpDown };

/** A press on a heading chooses its column. Its arrow sorts, as Alt+S does. */
export function renderHead(host: GridHost, widths: ColumnWidths, chosen: readonly Column[]): TemplateResult {
  const { sheet } = host;
  const heading = (column: Column, at: number): TemplateResult => {
    const { name, title, unit, help, isNumeric, computed, within } = column;
    const direction = sheet.sort?.column.name === name ? sheet.sort.direction : undefined;
    const onPress = (press: PointerEvent): void => {
      const target = press.target as HTMLElement;
      if (target.matches('.resizer')) widths.resize(press, column, target.parentElement?.offsetWidth ?? 0);
      else if (!target.closest('.sorter')) onHeadPress(host, press, at);
    };
    return html`<div
      role="columnheader"
      class="cell ${isNumeric ? 'numeric' : ''} ${chosen.includes(column) ? 'chosen' : ''}"
      aria-sort=${direction ?? nothing}
      title="${title} (${name})${help && `\n${help}`}"
      @pointerdown=${onPress}
    >
      ${computed ? icon(Sigma) : within ? icon(CornerDownRight) : ''}
      <span class="clip">${title} <span class="unit">${unit}</span></span>
      <span class="sorter" title="Sort" aria-hidden="true" @click=${() => sheet.cycleSort(column)}
        >${icon(SORT_ICONS[direction ?? 'none'])}</span
      >
      <span class="resizer"></span>
    </div>`;
  };
  return html`<div role="row" class="row head" aria-rowindex="1">${sheet.columns.map(heading)}</div>`;
}
