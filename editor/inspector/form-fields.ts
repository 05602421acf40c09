import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { Plus } from 'lucide';
import { blankValue } from '../project/edits/blank.ts';
import type { Field } from '../project/edits/field.ts';
import { blankContext } from '../project/edits/lists.ts';

import { summarize } from '../project/summary.ts';
import { icon } from '../ui/icon.ts';
import { worstOf } from '../ui/marks.ts';
import { askKey } from './field-menu.ts';
import { foldButton, helpOf, offerHelp, offerMenu, problemLines, revertButton } from './field-parts.ts';
import type { FormContext } from './form-context.ts';
import { renderList } from './list-section.ts';
import { captionFor, unionType, widgetFor } from './widgets.ts';
import type { Widget } from './widgets.ts';

function fillIn(field: Field): void {
  field.set(blankValue(field.schema, blankContext(field.project, field)));
}

function plainField(context: FormContext, field: Field, widget: Widget): TemplateResult {
  const { schema, title } = field;
  const caption = schema['x-ref'] === 'string' ? captionFor(field) : undefined;
  return html`<div
    class="field ${field.isChanged ? 'changed' : ''}"
    data-pointer=${field.pointer}
    @pointerover=${offerHelp(field)}
    @focusin=${offerHelp(field)}
    @contextmenu=${offerMenu(context, field)}
  >
    <span class="label" title=${helpOf(field) || title}>${title}</span>
    <div class="control">${widget.control(field, { editor: context.editor, label: title })}</div>
    ${revertButton(context, field)}${caption ? html`<span class="caption muted clip" title=${caption}>${caption}</span>` : ''}${problemLines(field, true)}
  </div>`;
}

function objectBody(context: FormContext, field: Field): TemplateResult {
  const addButton = (text: string, run: () => unknown): TemplateResult =>
    html`<button type="button" class="add" @click=${() => context.editor.attempt(run)}>
      ${icon(Plus)}${text}
    </button>`;
  if (field.value === undefined) return addButton(`Add ${field.title.toLowerCase()}`, () => fillIn(field));
  const isMap = field.shape.additionalProperties && !field.shape.properties;
  const addKey = (): unknown => askKey(field, `Add to ${field.title}`, '', (key) => fillIn(field.child(key)));
  return html`${renderObject(context, field)}${isMap ? addButton(`Add to ${field.title.toLowerCase()}`, addKey) : ''}`;
}

function section(context: FormContext, field: Field): TemplateResult {
  const { schema, value, title } = field;
  const isOpen = context.isOpen(field, true);
  const remark = field.isMixed
    ? 'Mixed'
    : !isOpen
      ? summarize(schema, value)
      : Array.isArray(value)
        ? value.length
        : '';
  const text = html`<span class="name ${worstOf(field.problems)}" title=${helpOf(field)}>${title}</span
    ><span class="muted clip">${remark}</span>`;
  const body = (): TemplateResult =>
    schema.type === 'array' ? renderList(context, field) : objectBody(context, field);
  return html`<div
    class="section"
    role="group"
    aria-label=${title}
    data-pointer=${field.pointer}
    @pointerover=${offerHelp(field)}
    @focusin=${offerHelp(field)}
    @contextmenu=${offerMenu(context, field)}
  >
    <div class="section-head">${foldButton(context, field, isOpen, text)}${revertButton(context, field)}</div>
    ${problemLines(field, !isOpen)}
    ${isOpen ? html`<div class=${schema.type === 'array' ? 'list' : 'nested'}>${body()}</div>` : ''}
  </div>`;
}

export function renderObject(
  context: FormContext,
  owner: Field,
  fields: readonly Field[] = owner.children,
): TemplateResult {
  const type = html`<div class="field">
    <span class="label">Type</span>
    <div class="control">
      ${owner.schema.oneOf && unionType.control(owner, { editor: context.editor, label: 'Type' })}
    </div>
  </div>`;
  // Several rows cannot share an id.
  const shown = fields.filter(
    (field) => context.passesFilter(field) && !(field.isId && field.paths.length > 1),
  );
  return html`${owner.schema.oneOf ? type : ''}${shown.map((field) => {
    const widget = widgetFor(field);
    return widget ? plainField(context, field, widget) : section(context, field);
  })}`;
}
