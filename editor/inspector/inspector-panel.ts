import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Ellipsis, MousePointerClick, Rows3 } from 'lucide';
import { childOf, isRecord } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { useList } from '../files/uses.ts';
import { Field } from '../project/edits/field.ts';
import { usesLeftBy } from '../project/references.ts';
import { selectedNodes } from '../scene/outline.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { fileIcon, isTable } from '../shell/views.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { baseName } from '../ui/wording.ts';
import './field-form.ts';
import type { FieldForm } from './field-form.ts';
import { showFieldMenu } from './field-menu.ts';
import { renderNodes } from './node-inspector.ts';

/** The chosen rows or nodes of the open document, or with none what there is to say of the open file. */
@customElement('inspector-panel')
export class InspectorPanel extends EditorElement {
  async reveal(path: Path): Promise<void> {
    await this.updateComplete;
    await this.querySelector<FieldForm>('field-form')?.reveal(path);
  }

  override focusInside(): void {
    if (this.querySelector('field-form')) void this.reveal([]);
    else super.focusInside();
  }

  protected override sources(): Source[] {
    return [...super.sources(), this.editor.scenes.changed];
  }

  /** Escape leads back to the cell or the scene that was being looked into. */
  #onKeyDown(event: KeyboardEvent): void {
    const { docks, selection } = this.editor;
    if (event.key === 'Escape' && !event.defaultPrevented && selection.file) void docks.focus(selection.file);
  }

  #usedBy(file: string, paths: readonly Path[]): TemplateResult {
    const uses = usesLeftBy(this.editor.project, file, paths);
    return html`<div class="used-by">
      <h3>Used by <span class="muted">${uses.length}</span></h3>
      ${uses.length > 0 ? useList(this.editor, uses) : html`<p class="muted aside">No other content refers to this.</p>`}
    </div>`;
  }

  #renderFile(file: string): TemplateResult {
    const { project } = this.editor;
    const { schema } = project.document(file) ?? {};
    return html`<div class="toolbar subject">
        ${icon(fileIcon(project, file))}
        <h2 class="clip">${baseName(file)}</h2>
        <span class="muted">${schema?.title}</span>
      </div>
      <div class="scroll">
        <p class="muted aside" ?hidden=${!schema}>
          ${schema?.description}
          ${isTable(project.document(file)) ? 'Choose a row to see all of its fields.' : ''}
          ${this.editor.scenes.current ? 'Select a node to see its fields.' : ''}
        </p>
        ${this.#usedBy(file, [[]])}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { file, rows } = editor.selection;
    if (file === undefined)
      return html`<p class="empty">${icon(MousePointerClick)}Open a table and choose a row.</p>`;
    const scene = editor.scenes.current;
    if (scene && selectedNodes(scene).length > 0)
      return renderNodes(editor, scene, (event) => this.#onKeyDown(event));
    const field = Field.root(editor.project, file).child('rows').members(rows);
    if (rows.length === 0 || !field.values.every(isRecord)) return this.#renderFile(file);
    const name = rows.length > 1 ? `${rows.length} rows` : childOf(field.value, 'id');
    return html`<div class="toolbar subject">
        ${icon(Rows3)}
        <h2 class="clip">${name}</h2>
        <span class="muted clip grow">${field.schema.title}</span>
        ${iconButton(Ellipsis, 'Copy, paste or revert the row', (button) => showFieldMenu(editor, field, button))}
      </div>
      <field-form
        .editor=${editor}
        .field=${field}
        .footer=${this.#usedBy(file, field.paths)}
        @keydown=${this.#onKeyDown}
      ></field-form>`;
  }
}
