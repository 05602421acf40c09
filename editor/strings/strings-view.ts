import './strings.css';
import '../inspector/value-input.ts';
import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowUpToLine, Plus, TriangleAlert } from 'lucide';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { Field } from '../project/edits/field.ts';
import { StringSheet } from '../project/edits/string-sheet.ts';
import type { Fault, Language } from '../project/edits/string-sheet.ts';
import { SETTLE_EVENT } from '../shell/action.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Destination } from '../shell/editor.ts';
import type { DocumentView } from '../shell/views.ts';
import { filterBox } from '../ui/filter-box.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { addString } from './add-string.ts';

const MOST_FRAMES = 60;

/** Every language of a game side by side, whichever of their files is open. */
@customElement('strings-view')
export class StringsView extends EditorElement implements DocumentView {
  file = '';
  @state() private filter = '';
  /** Kept while texts are edited, so that a row stays under the hand once it is mended. */
  @state() private order: string[] | undefined;
  #sheet!: StringSheet;
  #source: unknown;
  #counts: Record<Fault['type'], number> = { missing: 0, braces: 0 };
  /** The folder as the last edit in a cell left it. */
  #ownEdit: unknown;
  /** The virtualizer keeps heights by index, so each visit and each new order gets a new one. */
  #visits = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#visits++;
  }

  reveal({ path = [] }: Destination): void {
    const id = path[0] === 'rows' ? childOf(this.#ownRows[Number(path[1])], 'id') : undefined;
    if (typeof id !== 'string') return this.focusInside();
    const column = this.#sheet.languages.findIndex(({ strings }) => strings.get(id)?.file === this.file);
    void this.#goTo(id, Math.max(0, column));
  }

  get #ownRows(): unknown[] {
    return listAt(this.editor.project.document(this.file)?.source, 'rows');
  }

  #sort(filter: string): void {
    this.filter = filter;
    this.order = undefined;
  }

  async #goTo(id: string, column: number): Promise<void> {
    if (!this.order?.includes(id)) this.#sort('');
    await this.updateComplete;
    // Rows differ in height and are drawn some frames after a scroll, so a far one is closed in on.
    for (let frame = 0; frame < MOST_FRAMES && this.isConnected; frame++) {
      const box = this.querySelectorAll<HTMLTextAreaElement>(`[data-id="${CSS.escape(id)}"] textarea`)[
        column
      ];
      if (box?.closest<HTMLElement>('[data-id]')?.style.transform) {
        box.focus();
        return box.select();
      }
      this.#scrollTowards(id);
      await new Promise(requestAnimationFrame);
    }
  }

  #scrollTowards(id: string): void {
    const { order = [] } = this;
    const [scroller, drawn] = [this.querySelector('.strings'), this.querySelector<HTMLElement>('[data-id]')];
    if (!scroller || !drawn?.style.transform) return;
    const rowsAway = order.indexOf(id) - order.indexOf(drawn.dataset.id ?? '');
    const offset = drawn.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    scroller.scrollTop += offset + (rowsAway * scroller.scrollHeight) / order.length;
  }

  #write(id: string, language: Language, text: unknown): void {
    this.#sheet.write(id, language, typeof text === 'string' ? text : '');
    this.#ownEdit = this.editor.project.folder(this.file);
  }

  /** A row that scrolls out of the page takes its box along, so what has been typed there is kept first. */
  #onRangeChanged({ first, last }: Event & { first: number; last: number }): void {
    const box = this.querySelector('textarea:focus');
    const index = this.order?.indexOf(box?.closest<HTMLElement>('[data-id]')?.dataset.id ?? '') ?? -1;
    if (index < first || index > last) box?.dispatchEvent(new Event(SETTLE_EVENT));
  }

  #onKeyDown(event: KeyboardEvent, index: number, column: number): void {
    const { key, target, shiftKey } = event;
    if (!(target instanceof HTMLTextAreaElement) || shiftKey) return;
    if (key === 'Escape') return this.focusInside();
    const isDown = key === 'Enter' || (key === 'ArrowDown' && target.selectionEnd === target.value.length);
    const isUp = key === 'ArrowUp' && target.selectionStart === 0;
    const next = this.order?.[index + (isDown ? 1 : -1)];
    if ((!isDown && !isUp) || next === undefined) return;
    event.preventDefault();
    void this.#goTo(next, column);
  }

  /** The inspector shows the open file's row, with its note and its uses. */
  #select(id: string): void {
    const index = this.#ownRows.findIndex((row) => childOf(row, 'id') === id);
    this.editor.selection.selectRows(this.file, index < 0 ? [] : [index]);
  }

  async #add(): Promise<void> {
    const id = await addString(this.#sheet);
    if (id !== undefined) await this.#goTo(id, 0);
  }

  protected override willUpdate(): void {
    const source = this.editor.project.folder(this.file);
    if (source !== this.#source) {
      const sheet = new StringSheet(this.editor.project, this.file);
      const count = (type: Fault['type']): number =>
        sheet.ids.filter((id) => sheet.hasFault(id, type)).length;
      if (source !== this.#ownEdit || sheet.ids.length !== this.#sheet.ids.length) this.order = undefined;
      [this.#source, this.#sheet] = [source, sheet];
      this.#counts = { missing: count('missing'), braces: count('braces') };
    }
    this.order ??= this.#sheet.ordered(this.filter);
  }

  #renderCell(id: string, index: number, language: Language, column: number): TemplateResult {
    const { editor } = this;
    const label = `${id} in ${language.name}`;
    const fault = this.#sheet.faultOf(id, language);
    const own = language.strings.get(id);
    const isChanged =
      own && Field.root(editor.project, own.file).child('rows').child(own.index).child('text').isChanged;
    const field = Field.detached(
      editor.project,
      { type: 'string', title: label, 'x-widget': 'multiline' },
      [own?.text ?? ''],
      ([text]) => this.#write(id, language, text),
    );
    return html`<div
      role="cell"
      class="${fault?.type ?? ''} ${isChanged ? 'changed' : ''}"
      @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, index, column)}
    >
      <value-input lang=${language.code} .editor=${editor} .field=${field} .label=${label}></value-input>
      ${fault ? html`<span class="fault warning">${icon(TriangleAlert)}${fault.message}</span>` : ''}
    </div>`;
  }

  #renderHead({ name, strings }: Language): TemplateResult {
    const { ids } = this.#sheet;
    return html`<div role="columnheader">
      ${name}
      <span class="muted">${strings.size.toLocaleString('en')} of ${ids.length.toLocaleString('en')}</span>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { editor, file, filter, order = [] } = this;
    const { languages, ids, unreadable } = this.#sheet;
    const { missing, braces } = this.#counts;
    const selected = childOf(this.#ownRows[editor.selection.rowsOf(file).at(-1) ?? -1], 'id');
    const renderItem = (id: string | undefined, index: number): TemplateResult =>
      id === undefined
        ? html``
        : html`<div
            role="row"
            class="string-row ${id === selected ? 'selected' : ''}"
            data-id=${id}
            aria-rowindex=${index + 2}
            @focusin=${() => this.#select(id)}
          >
            <div role="rowheader" @click=${() => this.#goTo(id, 0)}>
              ${id.split(/(?<=\.)/).map((part) => html`${part}<wbr />`)}
            </div>
            ${languages.map((language, column) => this.#renderCell(id, index, language, column))}
          </div>`;
    const faults = [missing > 0 && `${missing} missing`, braces > 0 && `${braces} with faulty braces`].filter(
      Boolean,
    );
    return html`<div class="toolbar">
        <button class="button" @click=${() => editor.attempt(() => this.#add())}>
          ${icon(Plus)}Add string
        </button>
        ${filterBox('Filter strings', filter, (text) => this.#sort(text))}
        ${iconButton(ArrowUpToLine, 'Put the missing ones first again', () => this.#sort(filter))}
        <span class="fault warning clip" role="status">${faults.join(', ')}</span>
        <span class="muted grow count clip"
          >${filter && `${order.length} of `}${counted(ids.length, 'string')}</span
        >
      </div>
      ${unreadable.map((name) => html`<p class="banner">${icon(TriangleAlert)}${name} cannot be read, so its texts are not here. See Problems.</p>`)}
      ${keyed(
        `${this.#visits} ${order.join(' ')}`,
        html`<div
          class="scroll strings"
          role="table"
          aria-label="Strings"
          aria-rowcount=${order.length + 1}
          style="--languages: ${languages.length}"
        >
          <div role="row" class="string-row head" aria-rowindex="1">
            <div role="columnheader">Id</div>
            ${languages.map((language) => this.#renderHead(language))}
          </div>
          <div role="rowgroup" class="string-rows" @rangeChanged=${this.#onRangeChanged}>
            ${virtualize({ items: order, keyFunction: (id) => id, renderItem })}
          </div>
        </div>`,
      )}`;
  }

  override focusInside(): void {
    this.querySelector<HTMLElement>('.filter-box input')?.focus();
  }
}
