import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Plus, TriangleAlert } from 'lucide';
import { listAt, toPointer } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { isError } from '../../runtime/content/problem.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import type { ChanceBonus } from '../../runtime/sim/game.ts';
import { deadEntries } from '../analysis/loot/odds-faults.ts';
import { amountText } from '../analysis/loot/odds-wording.ts';
import { useList } from '../files/uses.ts';
import { Field } from '../project/edits/field.ts';
import { captionOf, usesOf } from '../project/references.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Destination } from '../shell/editor.ts';
import type { DocumentView } from '../shell/views.ts';
import { addRow, rowActions, rowReferenceActions } from '../table/row-actions.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { entriesSection } from './entries-section.ts';
import { chanceBonuses, lootBook, savedLootBook } from './loot-book.ts';
import type { LootContext } from './loot-context.ts';
import { oddsSection } from './odds-section.ts';
import { relatedSection } from './related-section.ts';
import { tableChooser, tableList } from './table-list.ts';
import './test-roll.ts';
import './loot.css';

const ROLLS_AT_FIRST = 10;
const ROLLS: Schema = { title: 'Number of rolls', type: 'integer', minimum: 1, maximum: 1_000_000 };
const TABLE_ACTIONS = [...rowActions, ...rowReferenceActions].filter(({ id }) =>
  ['table.add', 'table.duplicate', 'table.delete', 'table.rename'].includes(id),
);

/** One loot table at a time: its entries to tune, and what they come to. */
@customElement('loot-view')
export class LootView extends EditorElement implements DocumentView {
  file = '';
  @state() private rolls = ROLLS_AT_FIRST;
  /** An index of `#bonuses`, or -1. */
  @state() private bonus = -1;
  /** Kept through errors, during which the game cannot be asked. */
  #bonuses: ChanceBonus[] = [];
  readonly #open = new Set<string>();

  get #row(): number {
    return this.editor.selection.rowsOf(this.file).at(-1) ?? 0;
  }

  async reveal({ path = [] }: Destination): Promise<void> {
    const row = path[0] === 'rows' && typeof path[1] === 'number' ? path[1] : this.#row;
    this.editor.selection.selectRows(this.file, [row]);
    await this.#focusEntry(['rows', row, 'entries', path[3] ?? 0]);
  }

  async #focusEntry(path: Path): Promise<void> {
    await this.updateComplete;
    const places = [...this.querySelectorAll<HTMLElement>('[data-place]')].filter(
      ({ dataset }) => dataset.place === this.file + toPointer(path),
    );
    // A table may be unfolded in several places, and the work stays in the one that has the focus.
    const list = document.activeElement?.closest('.loot-nested');
    const place = places.find((each) => list?.contains(each)) ?? places[0];
    const bar = place?.querySelector<EditorElement>('odds-bar');
    await bar?.updateComplete;
    const control = bar?.checkVisibility() ? '.odds-bar' : '.drop';
    (place?.querySelector<HTMLElement>(control) ?? place ?? this.querySelector('button'))?.focus();
  }

  #bonusChooser(): TemplateResult | '' {
    if (this.#bonuses.length === 0) return '';
    const title = ({ perk, factor }: ChanceBonus): string => {
      const name =
        perk &&
        `${captionOf(this.editor.project, this.file, 'string', perk.name) ?? perk.name} ${perk.level}`;
      return `${name ?? 'No perk'} (×${amountText(factor)})`;
    };
    const choose = ({ target }: Event): void => {
      if (target instanceof HTMLSelectElement) this.bonus = target.selectedIndex - 1;
    };
    return html`<select
      class="input"
      aria-label="Odds under a perk"
      title="Odds under a perk"
      @change=${choose}
    >
      <option>Chances as written</option>
      ${this.#bonuses.map((bonus, index) => html`<option .selected=${index === this.bonus}>${title(bonus)}</option>`)}
    </select>`;
  }

  #sections(table: Field): TemplateResult {
    const { editor, file } = this;
    const { project } = editor;
    const factor = this.#bonuses[this.bonus]?.factor;
    const [id, book] = [String(table.child('id').value), lootBook(project, file, factor)];
    const context: LootContext = {
      editor,
      file,
      id,
      book,
      isOpen: (key) => this.#open.has(key),
      setOpen: (key, isOpen) => {
        this.#open[isOpen ? 'add' : 'delete'](key);
        this.requestUpdate();
      },
      focusEntry: (path) => this.#focusEntry(path),
    };
    // An id that is there twice would show the other row's odds.
    const fault = table.child('id').problems.find(isError)?.message ?? book.faultOf(id);
    const dead = fault ? [] : deadEntries(book.tables, id);
    const rolls = Field.detached(project, ROLLS, [this.rolls], ([value]) => {
      this.rolls = typeof value === 'number' ? value : ROLLS_AT_FIRST;
    });
    const uses = usesOf(project, file, [table.path]);
    const results = fault
      ? html`<p class="banner" role="status">
          ${icon(TriangleAlert)}<span>The odds cannot be worked out. ${fault}</span>
        </p>`
      : [oddsSection(context, rolls, savedLootBook(project, file, factor), dead), relatedSection(context)];
    return html`<div class="loot-column">${entriesSection(context, table, dead)}</div>
      <div class="loot-column results">${results}</div>
      <div class="loot-column">
        ${fault ? '' : html`<test-roll .editor=${editor} .context=${context}></test-roll>`}
        <section class="loot-uses" aria-label="Who rolls it">
          <header>
            <h2>Who rolls it <span class="muted">${uses.length}</span></h2>
          </header>
          ${uses.length > 0 ? useList(editor, uses) : html`<p class="fault warning">Nothing rolls ${id}, so none of it drops.</p>`}
        </section>
      </div>`;
  }

  protected override render(): TemplateResult {
    const { editor, file } = this;
    if (listAt(editor.project.document(file)?.source, 'rows').length === 0) {
      return html`<div class="empty">
        <p>This file has no loot tables yet.</p>
        <button type="button" class="button" @click=${() => editor.run(addRow)}>
          ${icon(Plus)}Add a table
        </button>
      </div>`;
    }
    this.#bonuses = chanceBonuses(editor.project, file) ?? this.#bonuses;
    const row = this.#row;
    const actions = TABLE_ACTIONS.map((action) =>
      iconButton(action.icon ?? Plus, action.label.replace(/rows?/, 'table'), () => {
        editor.selection.selectRows(file, [row]);
        editor.run(action);
      }),
    );
    return html`<div class="toolbar">
        ${tableChooser(editor, file, row)}${actions}<span class="grow"></span>${this.#bonusChooser()}
      </div>
      <div class="loot-body">
        ${tableList(editor, file, row)}
        <div class="scroll loot-sheet">
          ${this.#sections(Field.root(editor.project, file).child('rows').child(row))}
        </div>
      </div>`;
  }
}
