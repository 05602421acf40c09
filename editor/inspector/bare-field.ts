// Fields for views that lay them out themselves.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile } from '../pictures/subjects.ts';
import type { Field } from '../project/edits/field.ts';
import { helpOf } from './field-parts.ts';
import { textOf } from './text-entry.ts';
import { captionFor, referredBy, widgetFor } from './widgets.ts';
import type { WidgetContext } from './widgets.ts';

/** A reference by its picture and the name that players know. A click chooses another. */
export function picturedReference(field: Field, { editor, label }: WidgetContext): TemplateResult {
  const { project } = field;
  const name = captionFor(field) ?? textOf(field);
  const choose = ({ currentTarget }: Event): unknown =>
    currentTarget instanceof Element &&
    editor.attempt(() => widgetFor(field)?.activate?.(field, currentTarget, ''));
  return html`<button
    type="button"
    class="input pictured ${field.problems.length > 0 ? 'invalid' : ''}"
    aria-haspopup="listbox"
    aria-label="${label}: ${name}"
    title=${textOf(field)}
    @click=${choose}
  >
    ${filePicture(project, picturedFile(project, referredBy(field)))}<span class="clip">${name}</span>
  </button>`;
}

/** A field's control without its label, marked when it has changed. */
export function bareField(
  field: Field,
  context: WidgetContext,
  control = widgetFor(field)?.control,
): TemplateResult {
  return html`<div class="part ${field.isChanged ? 'changed' : ''}" title=${helpOf(field)}>
    ${control?.(field, context)}
  </div>`;
}
