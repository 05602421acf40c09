import './changes.css';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  ArrowUpDown,
  ChevronDown,
  CircleCheck,
  Copy,
  Minus,
  Pencil,
  Plus,
  TextCursorInput,
  Undo2,
} from 'lucide';
import type { IconNode } from 'lucide';
import { revertDifference } from '../project/diff/diff-revert.ts';
import { diffContent } from '../project/diff/diff.ts';
import type { Difference } from '../project/diff/diff.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { filterBox } from '../ui/filter-box.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { indexAfterKey } from '../ui/list-keys.ts';
import { counted } from '../ui/wording.ts';
import { chooseBaseline, savedBaseline, withAssets } from './baseline.ts';
import type { Baseline } from './baseline.ts';

const PAGE_SIZE = 200;
const ICONS: Record<Difference['kind'], IconNode> = {
  changed: Pencil,
  added: Plus,
  removed: Minus,
  moved: ArrowUpDown,
  renamed: TextCursorInput,
};

@customElement('changes-list')
export class ChangesList extends EditorElement {
  @state() private chosen: Baseline | undefined;
  @state() private filter = '';
  @state() private shown = PAGE_SIZE;
  /** The line that Tab stops at. */
  @state() private cursor = 0;

  protected override sources(): Source[] {
    return [this.editor.project.changed];
  }

  #goTo({ file, kind, revert }: Difference): void {
    if (!('edit' in revert)) return this.editor.open({ file });
    // What has been removed is nowhere, so go to what held it.
    const { path } = revert.edit;
    this.editor.open({ file, path: kind === 'removed' ? path.slice(0, -1) : path });
  }

  async #revert(line: Difference): Promise<void> {
    revertDifference(this.editor.project, await withAssets(this.editor, line));
    await this.updateComplete;
    if (!this.contains(document.activeElement)) this.focusInside();
  }

  async #copy(lines: readonly Difference[]): Promise<void> {
    await navigator.clipboard.writeText(lines.map(({ words }) => words).join('\n'));
    this.editor.output.tell(`Copied ${counted(lines.length, 'line')}.`);
  }

  async #chooseBaseline(): Promise<void> {
    this.chosen = (await chooseBaseline(this.editor, this.querySelector('.baseline') ?? this)) ?? this.chosen;
  }

  #onKeyDown(event: KeyboardEvent, index: number): void {
    const items = this.querySelectorAll('.change');
    const next = indexAfterKey(event.key, index, items.length);
    if (next === undefined || !(event.target instanceof Element)) return;
    event.preventDefault();
    items[next]
      ?.querySelector<HTMLElement>(event.target.matches('.line') ? '.line' : '.icon-button')
      ?.focus();
  }

  #renderLine(line: Difference, index: number, isStop: boolean): TemplateResult {
    const { kind, file, words, parts } = line;
    const { subject, remark, from, to } = parts;
    const tabindex = isStop ? 0 : -1;
    return html`<li
      class="change ${kind}"
      @focusin=${() => (this.cursor = index)}
      @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, index)}
    >
      <button
        class="icon-button"
        tabindex=${tabindex}
        title="Revert"
        aria-label="Revert ${words}"
        @click=${() => this.editor.attempt(() => this.#revert(line))}
      >
        ${icon(Undo2)}
      </button>
      <button
        class="line"
        tabindex=${tabindex}
        title=${words}
        ?data-main=${isStop}
        @click=${() => this.#goTo(line)}
      >
        ${icon(ICONS[kind])}
        <span class="grow words"
          ><strong>${subject}</strong
          >${remark && ` ${remark}`}${to && ': '}${from && html`<span class="from">${from}</span> → `}${to && html`<span class="to">${to}</span>`}</span
        >
        <span class="muted clip">${subject === file ? '' : file}</span>
      </button>
    </li>`;
  }

  #renderLines(lines: readonly Difference[]): TemplateResult {
    const page = lines.slice(0, this.shown);
    const stop = Math.min(this.cursor, page.length - 1);
    const hidden = lines.length - page.length;
    return html`<ul class="scroll lines" aria-label="Changes">
      ${page.map((line, index) => this.#renderLine(line, index, index === stop))}
      ${hidden > 0 ? html`<li><button class="line muted" @click=${() => (this.shown += PAGE_SIZE)}>Show more of the other ${hidden}</button></li>` : ''}
    </ul>`;
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { name, files = editor.project.saved } = this.chosen ?? savedBaseline(editor);
    const all = diffContent(files, editor.project.report);
    const wanted = this.filter.trim().toLowerCase();
    const lines = all.filter(({ file, words }) => `${words} ${file}`.toLowerCase().includes(wanted));
    const nothing =
      all.length > 0
        ? 'No change matches the filter.'
        : html`${icon(CircleCheck, 'good')}Nothing differs from ${name}.`;
    return html`<div class="toolbar">
        <button
          class="button baseline"
          aria-haspopup="dialog"
          @click=${() => editor.attempt(() => this.#chooseBaseline())}
        >
          Since ${name}${icon(ChevronDown)}
        </button>
        ${filterBox('Filter changes', this.filter, (text) => (this.filter = text))}
        <span class="muted grow count clip"
          >${wanted && `${lines.length} of `}${counted(all.length, 'change')} in
          ${counted(new Set(all.map(({ file }) => file)).size, 'file')}</span
        >
        ${iconButton(Copy, 'Copy as text', () => editor.attempt(() => this.#copy(lines)))}
      </div>
      ${lines.length > 0 ? this.#renderLines(lines) : html`<p class="empty" tabindex="-1" data-main>${nothing}</p>`}`;
  }
}
