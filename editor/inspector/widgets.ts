// How each kind of plain value is shown and edited, in forms and in cells alike.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowUpRight, Check, ChevronDown } from 'lucide';
import { childOf, isRecord } from '../../runtime/content/pointer.ts';
import { memberTag } from '../../runtime/content/schema.ts';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile } from '../pictures/subjects.ts';
import { asMember } from '../project/edits/blank.ts';
import type { Field } from '../project/edits/field.ts';
import { blankContext } from '../project/edits/lists.ts';
import { captionOf, idsOfKind, targetOf } from '../project/references.ts';
import type { Place } from '../project/references.ts';
import type { Editor } from '../shell/editor.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { pick } from '../ui/picker.ts';
import type { Choice } from '../ui/picker.ts';
import { textOf } from './text-entry.ts';
import './play-button.ts';
import './value-input.ts';

export interface WidgetContext {
  editor: Editor;
  label: string;
  /** Given in a cell that is being edited: the key that began it, or an empty string. */
  startWith?: string;
  /** Takes what was typed, where that is for more than this field. */
  enter?: (text: string) => void;
}

export interface Widget {
  control(field: Field, context: WidgetContext): TemplateResult;
  /** What a cell shows while it is not being edited. */
  display(field: Field): TemplateResult | string;
  /** For a value that is chosen or switched: a cell does this in place of showing the control. */
  activate?(field: Field, anchor: Element, typed: string): unknown;
}

export function referredBy({ project, file, schema, value }: Field): Place | undefined {
  const kind = schema['x-ref'];
  return kind && typeof value === 'string' ? targetOf(project, file, kind, value) : undefined;
}

/** What players call the thing that a reference names. */
export function captionFor({ project, file, schema, value, isMixed }: Field): string | undefined {
  const kind = schema['x-ref'];
  return kind && typeof value === 'string' && !isMixed ? captionOf(project, file, kind, value) : undefined;
}

const entry: Widget = {
  control: (field, { editor, label, startWith, enter }) =>
    html`<value-input
      .editor=${editor}
      .field=${field}
      .label=${label}
      .startWith=${startWith}
      .enter=${enter}
    ></value-input>`,
  display: textOf,
};

const toggle: Widget = {
  control: (field, { editor, label }) =>
    html`<input
      type="checkbox"
      aria-label=${label}
      .checked=${live(field.value === true)}
      .indeterminate=${live(field.isMixed)}
      @change=${() => editor.attempt(() => field.set(field.isMixed || field.value !== true))}
    />`,
  display: ({ value }) =>
    html`<span class="tick" role="img" aria-label=${value === true ? 'yes' : 'no'}
      >${value === true ? icon(Check) : ''}</span
    >`,
  activate: (field) => field.set(field.value !== true),
};

/** One visit to the system's colour picker is one step. */
let colorGesture = Symbol('colour');

const color: Widget = {
  control(field, context) {
    const onInput = ({ target }: Event): unknown =>
      target instanceof HTMLInputElement &&
      context.editor.attempt(() => field.set(target.value, colorGesture));
    const shown = /^#[0-9a-f]{6}$/i.test(textOf(field)) ? textOf(field) : '#000000';
    return html`<input
        type="color"
        class=${field.value === undefined ? 'unset' : ''}
        aria-label="${context.label} picker"
        .value=${shown}
        @input=${onInput}
        @change=${() => (colorGesture = Symbol('colour'))}
      />${entry.control(field, context)}`;
  },
  display: (field) =>
    html`<span
        class="swatch"
        .style=${`background-color: ${/^#\w+$/.test(textOf(field)) ? textOf(field) : 'none'}`}
      ></span
      >${textOf(field)}`,
};

const AXES = ['X', 'Y', 'Z', 'W'];

const vector: Widget = {
  control(field, context) {
    if (!Array.isArray(field.value)) return entry.control(field, context);
    return html`${field.children.map(
      (part, index) =>
        html`<span class="axis" data-axis=${AXES[index] ?? index}>
          ${entry.control(part, { ...context, label: `${context.label} ${AXES[index]}`, startWith: index === 0 ? context.startWith : undefined })}
        </span>`,
    )}`;
  },
  display: (field) => textOf(field).replace(/^\[|\]$/g, ''),
};

function chooser(
  choicesOf: (field: Field) => Choice<unknown>[],
  display: (field: Field) => string,
  apply = (field: Field, value: unknown): void => field.set(value),
): Widget {
  const activate = async (field: Field, anchor: Element, query: string): Promise<void> => {
    const canBeNone = field.isOptional && field.schema.default === undefined;
    const choices = [...(canBeNone ? [{ value: undefined, label: 'None' }] : []), ...choicesOf(field)];
    const chosen = await pick({ label: `Choose: ${field.title}`, choices, anchor, query });
    if (chosen?.value !== undefined) apply(field, chosen.value);
    else if (chosen) field.clear();
  };
  return {
    activate,
    display,
    control(field, { editor, label }) {
      const text = field.isMixed && !field.schema.oneOf ? 'Mixed' : display(field) || '–';
      const open = ({ currentTarget }: Event, typed: string): unknown =>
        currentTarget instanceof Element && editor.attempt(() => activate(field, currentTarget, typed));
      const onKeyDown = (event: KeyboardEvent): void => {
        if (!/^\S$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        open(event, event.key);
      };
      return html`<button
        type="button"
        class="input chooser ${field.isWritten ? '' : 'default'} ${!field.schema.oneOf && field.problems.length > 0 ? 'invalid' : ''}"
        aria-haspopup="listbox"
        aria-label="${label}: ${text}"
        title=${text}
        @click=${(event: Event) => open(event, '')}
        @keydown=${onKeyDown}
      >
        <span class="clip ${text.includes('/') ? 'path' : ''}"><bdi>${text}</bdi></span>
        <span class="muted clip grow">${field.schema['x-ref'] === 'string' ? '' : captionFor(field)}</span
        >${icon(ChevronDown)}
      </button>`;
    },
  };
}

const option = chooser(
  ({ schema, value }) =>
    (schema.enum ?? []).map((each) => ({ value: each, label: String(each), isCurrent: each === value })),
  textOf,
);

const referenceChooser = chooser(({ project, file, schema, value }) => {
  const kind = schema['x-ref'] ?? '';
  const ids = idsOfKind(project, file, kind);
  const pictured = (id: string): string | undefined =>
    picturedFile(project, targetOf(project, file, kind, id));
  const hasPictures = ids.some(pictured);
  return ids.map((id) => ({
    value: id,
    label: id,
    picture: hasPictures ? () => filePicture(project, pictured(id)) : undefined,
    detail: captionOf(project, file, kind, id),
    isCurrent: id === value,
  }));
}, textOf);

const reference: Widget = {
  ...referenceChooser,
  display: (field) => (field.schema['x-ref'] === 'string' && captionFor(field)) || textOf(field),
  control(field, context) {
    const target = field.isMixed ? undefined : referredBy(field);
    return html`${referenceChooser.control(field, context)}${target ? iconButton(ArrowUpRight, `Go to ${textOf(field)}`, () => context.editor.open(target)) : ''}`;
  },
};

/** Switches a union to another of its members. */
export const unionType = chooser(
  ({ schema, value }) =>
    (schema.oneOf ?? []).map((member) => ({
      value: memberTag(member),
      label: member.title ?? memberTag(member),
      detail: member.description,
      isCurrent: memberTag(member) === childOf(value, 'type'),
    })),
  ({ shape, isMixed }) => (shape.oneOf ? (isMixed ? 'Mixed' : '') : (shape.title ?? memberTag(shape))),
  (field, tag) => {
    const member = field.schema.oneOf?.find((each) => memberTag(each) === tag) ?? {};
    const context = blankContext(field.project, { file: field.file, path: field.path.slice(0, -1) });
    field.setEach((old) => (childOf(old, 'type') === tag ? old : asMember(member, old, context)));
  },
);

/** For the id of a sound or a tune, and for a reference to one. */
function playable(plain: Widget): Widget {
  return {
    ...plain,
    control(field, context) {
      const canPlay = typeof field.value === 'string' && !field.isMixed && context.startWith === undefined;
      const button = html`<play-button .editor=${context.editor} .field=${field}></play-button>`;
      return html`${plain.control(field, context)}${canPlay ? button : ''}`;
    },
  };
}

const [playableId, playableReference] = [playable(entry), playable(reference)];

/** By `x-widget`. */
const BY_HINT: Readonly<Record<string, Widget>> = { color, vector };

/** Undefined for a list or an object, which has fields of its own. */
export function widgetFor({ schema, value }: Field): Widget | undefined {
  const hinted = BY_HINT[schema['x-widget'] ?? ''];
  if (hinted) return hinted;
  if (schema['x-widget'] === 'sound' || schema['x-widget'] === 'music')
    return schema['x-ref'] ? playableReference : playableId;
  if (schema['x-ref']) return reference;
  if (schema.enum) return option;
  if (schema.type === 'boolean') return toggle;
  if (schema.type === 'array' && (value === undefined || Array.isArray(value))) return undefined;
  if (schema.type === 'object' && (value === undefined || isRecord(value))) return undefined;
  return entry;
}
