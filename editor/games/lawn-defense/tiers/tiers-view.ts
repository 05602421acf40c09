import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TriangleAlert } from 'lucide';
import { localName } from '../../../../runtime/content/files.ts';
import { textOf } from '../../../inspector/text-entry.ts';
import { captionFor, referredBy } from '../../../inspector/widgets.ts';
import { filePicture } from '../../../pictures/file-picture.ts';
import { Field } from '../../../project/edits/field.ts';
import { workingCatalog } from '../../../project/working-catalog.ts';
import { EditorElement } from '../../../shell/editor-element.ts';
import type { Destination } from '../../../shell/editor.ts';
import type { DocumentView } from '../../../shell/views.ts';
import { icon } from '../../../ui/icon.ts';
import { tierFigures } from './tier-figures.ts';
import { cost, figures, modifiers, portrait } from './tier-parts.ts';
import './tiers.css';

/** The chosen plant's tiers, side by side. */
@customElement('tiers-view')
export class TiersView extends EditorElement implements DocumentView {
  file = '';

  get #chosen(): number {
    return this.editor.selection.rowsOf(this.file).at(-1) ?? 0;
  }

  async reveal({ path = [] }: Destination): Promise<void> {
    this.editor.selection.selectRows(this.file, [Number(path[1] ?? this.#chosen)]);
    await this.updateComplete;
    this.focusInside();
    if (path.length > 2) await this.editor.docks.show('inspector').reveal(path);
  }

  #renderPlant(row: Field, index: number): TemplateResult {
    const { project, selection } = this.editor;
    const name = captionFor(row.child('name')) ?? textOf(row.child('id'));
    const isChosen = index === this.#chosen;
    return html`<label title=${name}>
      <input
        type="radio"
        name="plant of ${this.file}"
        aria-label=${name}
        ?data-main=${isChosen}
        .checked=${isChosen}
        @change=${() => selection.selectRows(this.file, [index])}
      />${filePicture(project, referredBy(row.child('scene'))?.file)}
    </label>`;
  }

  protected override render(): TemplateResult {
    const { editor, file } = this;
    const rows = Field.root(editor.project, file).child('rows').children;
    const row = rows[this.#chosen];
    if (!row) return html`<p class="empty">There are no plants to show.</p>`;
    const report = editor.project.folder(file);
    const catalog = report && workingCatalog(report);
    const name = localName(file);
    const plant = catalog?.find(name) && catalog.document(name, 'lawn-defense/plants').rows[this.#chosen];
    const resolved = plant ? tierFigures(plant, row.schema) : [];
    const changing = resolved.filter(({ values }) => new Set(values).size > 1);
    const steady = resolved.filter((each) => !changing.includes(each));
    const column = (_: Field, index: number): TemplateResult => {
      const tier = { editor, row, plant, number: index + 1 };
      return html`<div class="tier" role="group" aria-label="Tier ${tier.number}">
        ${portrait(tier)}${figures(tier, 'What changes', changing)}${modifiers(tier)}${cost(tier)}${figures(tier, 'At every tier', steady)}
      </div>`;
    };
    return html`<div class="tier-plants" role="radiogroup" aria-label="Plant">
        ${rows.map((each, index) => this.#renderPlant(each, index))}
      </div>
      <div class="banner" role="status" ?hidden=${plant !== undefined}>
        ${icon(TriangleAlert)}The figures cannot be worked out until this table’s errors are mended.
      </div>
      <div class="scroll">
        <div class="tiers">${[row, ...row.child('tiers').children].map(column)}</div>
      </div>`;
  }
}
