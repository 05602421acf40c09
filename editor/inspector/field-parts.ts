// The small pieces that plain fields, sections and the members of lists share.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { ChevronDown, ChevronRight, RotateCcw } from 'lucide';
import { withArticle } from '../../runtime/content/wording.ts';
import type { Field } from '../project/edits/field.ts';
import { summarize } from '../project/summary.ts';
import { icon, iconButton } from '../ui/icon.ts';
import type { MenuItem } from '../ui/menu.ts';
import { anchorOf } from '../ui/place-popup.ts';
import { showFieldMenu } from './field-menu.ts';
import type { FormContext } from './form-context.ts';

export const HELP_EVENT = 'field-help';

/** The range and the default, in words. */
function factsOf({ schema, project, file }: Field): string {
  const kind = project.folder(file)?.kinds.get(schema['x-ref'] ?? '');
  const [least, most] = [schema.minimum, schema.maximum].map((limit) => limit?.toLocaleString('en'));
  const range = least && most && `From ${least} to ${most}${schema['x-unit'] ? ` ${schema['x-unit']}` : ''}.`;
  const fallback = summarize(schema, schema.default);
  return [kind && `Refers to ${withArticle(kind.noun)}.`, range, fallback && `Default: ${fallback}.`]
    .filter(Boolean)
    .join(' ');
}

export function helpOf(field: Field): string {
  return [field.shape.description ?? field.schema.description, factsOf(field)].filter(Boolean).join(' ');
}

/** A listener for the pointer and the focus, which tells the form whose help to show. */
export function offerHelp(field: Field): (event: Event) => void {
  return (event) => {
    if (event.currentTarget !== (event.target as Element).closest('[data-pointer]')) return;
    event.currentTarget?.dispatchEvent(new CustomEvent<Field>(HELP_EVENT, { detail: field, bubbles: true }));
  };
}

export function offerMenu(
  { editor }: FormContext,
  field: Field,
  own?: () => MenuItem[],
): (event: MouseEvent) => void {
  return (event) => {
    event.preventDefault();
    event.stopPropagation();
    showFieldMenu(editor, field, anchorOf(event), own?.());
  };
}

export function revertButton({ editor }: FormContext, field: Field): TemplateResult {
  if (!field.isChanged) return html`<span class="revert"></span>`;
  const saved = typeof field.savedValue === 'object' ? '' : summarize(field.schema, field.savedValue);
  const label = `Revert ${field.title}${saved && ` to ${saved}`}`;
  return html`<span class="revert"
    >${iconButton(RotateCcw, label, () => editor.attempt(() => field.revert()))}</span
  >`;
}

export function foldButton(
  context: FormContext,
  field: Field,
  isOpen: boolean,
  text: TemplateResult,
): TemplateResult {
  return html`<button
    type="button"
    class="fold"
    aria-expanded=${isOpen}
    @click=${() => context.setOpen(field, !isOpen)}
  >
    ${icon(isOpen ? ChevronDown : ChevronRight)}${text}
  </button>`;
}

/** With `deep`, those of the values inside it too: for a field whose parts are not shown. */
export function problemLines(field: Field, deep: boolean): TemplateResult[] {
  const own = field.problems.filter(({ pointer }) => deep || pointer === field.pointer);
  return own.slice(0, 3).map(({ message, severity }) => html`<p class="fault ${severity}">${message}</p>`);
}
