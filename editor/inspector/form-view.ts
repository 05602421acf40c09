import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Field } from '../project/edits/field.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Destination } from '../shell/editor.ts';
import type { DocumentView } from '../shell/views.ts';
import './field-form.ts';
import type { FieldForm } from './field-form.ts';

/** A document that has no rows. */
@customElement('form-view')
export class FormView extends EditorElement implements DocumentView {
  file = '';

  reveal({ path = [] }: Destination): Promise<void> | undefined {
    return this.querySelector<FieldForm>('field-form')?.reveal(path);
  }

  protected override render(): TemplateResult {
    return html`<field-form
      .editor=${this.editor}
      .field=${Field.root(this.editor.project, this.file)}
    ></field-form>`;
  }
}
