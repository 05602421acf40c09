import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { ArrowDown, ArrowUp, Copy, Plus, Trash2 } from 'lucide';
import { childOf } from '../../runtime/content/pointer.ts';
import { memberTag } from '../../runtime/content/schema.ts';
import { confirmDeletion } from '../files/uses.ts';
import type { Field } from '../project/edits/field.ts';
import { ListEditor } from '../project/edits/lists.ts';
import { usesLeftBy } from '../project/references.ts';
import { summaryParts } from '../project/summary.ts';
import { keysLabel } from '../shell/action.ts';
import { dragToReorder } from '../ui/drag.ts';
import { gripButton } from '../ui/grip.ts';
import { icon } from '../ui/icon.ts';
import { worstOf } from '../ui/marks.ts';
import type { MenuItem } from '../ui/menu.ts';
import { pick } from '../ui/picker.ts';
import { foldButton, helpOf, offerHelp, offerMenu, problemLines, revertButton } from './field-parts.ts';
import type { FormContext } from './form-context.ts';
import { widgetFor } from './widgets.ts';

const MOST_COLUMNS = 4;
const LEAST_COLUMNS = 3;
/** The members of a longer list start folded. */
const MOST_UNFOLDED = 3;

/**
 * For a list of small objects, the keys to show side by side on each member's line: those that are required or
 * in use, and the first number with a default, which is what gets tuned. The rest are a click away.
 */
function columnsOf(members: readonly Field[]): string[] {
  const [first] = members;
  const fields = first && !first.schema.oneOf && !widgetFor(first) ? first.children : [];
  const isSmall = (field: Field): boolean =>
    widgetFor(field) !== undefined && field.schema['x-widget'] !== 'vector';
  if (!fields.every(isSmall) || members.some(widgetFor)) return [];
  const tuned = fields.filter(({ schema }) => typeof schema.default === 'number');
  const used = fields.filter(
    (field) => !field.isOptional || members.some(({ value }) => childOf(value, field.key) !== undefined),
  );
  const least = [...new Set([...used, ...tuned, ...fields])].slice(0, LEAST_COLUMNS);
  const wanted =
    fields.length <= LEAST_COLUMNS || used.length < 2
      ? least
      : [...used.slice(0, 1), ...tuned.slice(0, 1), ...used];
  const shown = new Set([...new Set(wanted)].slice(0, MOST_COLUMNS));
  return fields.filter((field) => shown.has(field)).map(({ key }) => String(key));
}

function columnClass({ schema }: Field): string {
  return schema.type === 'string' ? 'part wide' : 'part';
}

function change(context: FormContext, list: Field, operation: (editor: ListEditor) => number[]): void {
  context.editor.attempt(() => {
    const [index] = operation(new ListEditor(list.project, { file: list.file, path: list.path }));
    return context.reveal(index === undefined ? list.path : [...list.path, index]);
  });
}

function memberItems(context: FormContext, list: Field, member: Field): MenuItem[] {
  if (list.paths.length > 1) return [];
  const at = [Number(member.key)];
  const remove = async (): Promise<void> => {
    const name = summaryParts(member.schema, member.value).name;
    const uses = usesLeftBy(list.project, list.file, [member.path]);
    if (await confirmDeletion(context.editor, name, uses))
      change(context, list, (editor) => editor.remove(at));
  };
  return [
    { label: 'Duplicate', icon: Copy, run: () => change(context, list, (editor) => editor.duplicate(at)) },
    {
      label: 'Move up',
      icon: ArrowUp,
      keys: keysLabel('Alt+ArrowUp'),
      run: () => change(context, list, (editor) => editor.nudge(at, -1)),
    },
    {
      label: 'Move down',
      icon: ArrowDown,
      keys: keysLabel('Alt+ArrowDown'),
      run: () => change(context, list, (editor) => editor.nudge(at, 1)),
    },
    { label: 'Delete', icon: Trash2, run: remove },
  ];
}

function part(context: FormContext, member: Field, field: Field): TemplateResult {
  return html`<div
    class="${columnClass(field)} ${field.isChanged ? 'changed' : ''}"
    data-pointer=${field.pointer}
    title=${helpOf(field)}
    @pointerover=${offerHelp(field)}
    @focusin=${offerHelp(field)}
    @contextmenu=${offerMenu(context, field)}
  >
    ${widgetFor(field)?.control(field, { editor: context.editor, label: `${member.title} ${field.title}` })}
  </div>`;
}

function renderMember(
  context: FormContext,
  list: Field,
  member: Field,
  columns: readonly string[],
  count: number,
): TemplateResult {
  const at = [Number(member.key)];
  const widget = widgetFor(member);
  const rest = widget ? [] : member.children.filter(({ key }) => !columns.includes(String(key)));
  const isOpen = !widget && context.isOpen(member, columns.length === 0 && count <= MOST_UNFOLDED);
  const canArrange = list.paths.length === 1;
  const menu = offerMenu(context, member, () => memberItems(context, list, member));
  const onGrab = (press: PointerEvent): void => {
    const members = (press.target as Element).closest('.members');
    if (members && canArrange)
      dragToReorder(press, members, (before) => change(context, list, (editor) => editor.move(at, before)));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!canArrange || !event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    event.stopPropagation();
    change(context, list, (editor) => editor.nudge(at, event.key === 'ArrowUp' ? -1 : 1));
  };
  const line = (): unknown => {
    if (widget)
      return html`<span class="ordinal muted">${Number(member.key) + 1}</span>
        <div class="part wide ${member.isChanged ? 'changed' : ''}">
          ${widget.control(member, { editor: context.editor, label: member.title })}
        </div>`;
    if (columns.length > 0) {
      const more = html`<span class="unseen">More of ${member.title}</span>`;
      return [
        columns.map((key) => part(context, member, member.child(key))),
        rest.length > 0 ? foldButton(context, member, isOpen, more) : '',
      ];
    }
    const { name, detail } = summaryParts(member.schema, member.value);
    const text = html`<span class="name ${worstOf(member.problems)}"
        >${member.isMixed ? member.title : name}</span
      ><span class="muted clip">${isOpen || member.isMixed ? '' : detail}</span>`;
    return foldButton(context, member, isOpen, text);
  };
  return html`<div
    class="member ${columns.length > 0 ? 'compact' : ''}"
    data-index=${member.key}
    data-pointer=${member.pointer}
    @keydown=${onKeyDown}
    @contextmenu=${menu}
    @pointerover=${offerHelp(member)}
    @focusin=${offerHelp(member)}
  >
    <div class="member-line">
      ${gripButton(member.title, onGrab, menu)} ${line()}${revertButton(context, member)}
    </div>
    ${problemLines(member, !isOpen)}
    ${isOpen ? html`<div class="nested">${context.renderObject(member, rest)}</div>` : ''}
  </div>`;
}

async function addMember(context: FormContext, list: Field, anchor: Element): Promise<void> {
  const choices = list.schema.items?.oneOf?.map((member) => ({
    value: member,
    label: member.title ?? memberTag(member),
    detail: member.description,
  }));
  const chosen = choices && (await pick({ label: 'Choose a type', choices, anchor }));
  if (!choices || chosen) change(context, list, (editor) => editor.add(editor.members.length, chosen?.value));
}

export function renderList(context: FormContext, list: Field): TemplateResult {
  const lengths = new Set(list.values.map((value) => (Array.isArray(value) ? value.length : 0)));
  if (lengths.size > 1)
    return html`<p class="muted aside">The chosen rows have lists of different lengths.</p>`;
  const all = list.children;
  const matching = all.filter((member) => context.passesFilter(member));
  const members = matching.slice(0, context.shownOf(list));
  const columns = columnsOf(members);
  const heads = columns.flatMap((key) => members[0]?.child(key) ?? []);
  const hasRest = columns.length < (members[0]?.children.length ?? 0);
  const onAdd = ({ currentTarget }: Event): unknown =>
    currentTarget instanceof Element && addMember(context, list, currentTarget);
  return html`${
      heads.length > 0
        ? html`<div class="member-line heads muted ${hasRest ? 'with-rest' : ''}" aria-hidden="true">
            ${heads.map((head) => html`<span class=${columnClass(head)} title=${head.title}><span class="clip">${head.title}</span></span>`)}
          </div>`
        : ''
    }
    <div class="members">
      ${members.map((member) => renderMember(context, list, member, columns, all.length))}
    </div>
    ${matching.length > members.length ? html`<button type="button" class="add" @click=${() => context.showMore(list)}>Show more of the other ${matching.length - members.length}</button>` : ''}
    ${
      list.paths.length === 1 && all.length < (list.schema.maxItems ?? Infinity)
        ? html`<button type="button" class="add" @click=${onAdd}>
            ${icon(Plus)}Add ${list.schema.items?.title?.toLowerCase() ?? 'entry'}
          </button>`
        : ''
    }`;
}
