import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { toPointer } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import type { Field } from '../project/edits/field.ts';
import { summarize } from '../project/summary.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { filterBox } from '../ui/filter-box.ts';
import { HELP_EVENT, helpOf, problemLines } from './field-parts.ts';
import type { FormContext } from './form-context.ts';
import { renderObject } from './form-fields.ts';
import { widgetFor } from './widgets.ts';

const PAGE_SIZE = 100;
const CONTROLS = 'input:not([type=color]), textarea, .chooser';

/** The fields of a document, a row or several rows, built from the schema. */
@customElement('field-form')
export class FieldForm extends EditorElement implements FormContext {
  @property({ attribute: false }) field!: Field;
  /** Left out, all of the field's children. */
  @property({ attribute: false }) only: readonly Field[] | undefined;
  /** Shown under the fields. */
  @property({ attribute: false }) footer: unknown;
  @state() private filter = '';
  readonly #open = new Map<string, boolean>();
  readonly #shown = new Map<string, number>();

  protected override sources(): Source[] {
    return [];
  }

  /** Relative to the row, so that folds stay as they are from one row to the next. */
  #foldKey(path: Path): string {
    return this.field.file + toPointer(path.slice(this.field.path.length));
  }

  isOpen(field: Field, atFirst: boolean): boolean {
    return this.#open.get(this.#foldKey(field.path)) ?? (atFirst || this.filter !== '');
  }

  setOpen(field: Field, isOpen: boolean): void {
    this.#open.set(this.#foldKey(field.path), isOpen);
    this.requestUpdate();
  }

  shownOf(list: Field): number {
    return this.#shown.get(this.#foldKey(list.path)) ?? PAGE_SIZE;
  }

  showMore(list: Field): void {
    this.#shown.set(this.#foldKey(list.path), this.shownOf(list) + PAGE_SIZE);
    this.requestUpdate();
  }

  passesFilter(field: Field): boolean {
    const wanted = this.filter.trim().toLowerCase();
    if (!wanted) return true;
    const has = (text: string): boolean => text.toLowerCase().includes(wanted);
    const isNamed = (each: Field | undefined): boolean =>
      each !== undefined &&
      each.path.length > this.field.path.length &&
      (has(each.title) || isNamed(each.parent));
    const holds = (each: Field): boolean =>
      has(each.title) ||
      (widgetFor(each) ? has(summarize(each.schema, each.value)) : each.children.some(holds));
    return isNamed(field) || holds(field);
  }

  renderObject(owner: Field, fields?: readonly Field[]): TemplateResult {
    return renderObject(this, owner, fields);
  }

  #elementAt(path: Path): HTMLElement | null {
    return this.querySelector(`[data-pointer="${CSS.escape(toPointer(path))}"]`);
  }

  async reveal(path: Path): Promise<void> {
    // The edit that this follows reaches the form through its parent, one update later.
    await this.parentElement?.closest<EditorElement>('inspector-panel, form-view')?.updateComplete;
    await this.updateComplete;
    for (let depth = this.field.path.length; depth < path.length && !this.#elementAt(path); depth++) {
      const key = this.#foldKey(path.slice(0, depth));
      this.filter = '';
      this.#open.set(key, true);
      this.#shown.set(key, Math.max(this.#shown.get(key) ?? PAGE_SIZE, Number(path[depth]) + 1 || 0));
      this.requestUpdate();
      await this.updateComplete;
    }
    const nearest =
      path.map((_, cut) => this.#elementAt(path.slice(0, path.length - cut))).find(Boolean) ??
      this.querySelector('.fields');
    await Promise.all(
      [...(nearest?.querySelectorAll<EditorElement>('value-input') ?? [])].map(
        (input) => input.updateComplete,
      ),
    );
    const control =
      nearest?.querySelector<HTMLElement>(CONTROLS) ?? nearest?.querySelector<HTMLElement>('.fold, button');
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  override focusInside(): void {
    void this.reveal([]);
  }

  /** Written straight into the page, so that moving the pointer renders no form. */
  #showHelp({ detail: field }: CustomEvent<Field>): void {
    const name = Object.assign(document.createElement('strong'), { textContent: field.title });
    this.querySelector('.help')?.replaceChildren(name, ` ${helpOf(field)}`);
  }

  protected override firstUpdated(): void {
    this.addEventListener(HELP_EVENT, (event) => event instanceof CustomEvent && this.#showHelp(event));
  }

  protected override render(): TemplateResult {
    const { field } = this;
    return html`<div class="toolbar">
        ${filterBox('Filter fields', this.filter, (text) => (this.filter = text))}
      </div>
      <div class="scroll">
        <div class="fields">${problemLines(field, false)}${this.renderObject(field, this.only)}</div>
        ${this.footer}
      </div>
      <p class="help muted"></p>`;
  }
}
