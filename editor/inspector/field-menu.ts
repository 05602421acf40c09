import {
  ArrowUpRight,
  ClipboardCopy,
  ClipboardPaste,
  Eraser,
  Link2,
  PencilLine,
  RotateCcw,
  Trash2,
} from 'lucide';
import { childOf, isRecord } from '../../runtime/content/pointer.ts';
import { quote } from '../../runtime/content/wording.ts';
import { numberItems } from '../balance/number-items.ts';
import { showUses } from '../files/uses.ts';
import type { Field } from '../project/edits/field.ts';
import { usesOf } from '../project/references.ts';
import { Refused } from '../project/refused.ts';
import type { Editor } from '../shell/editor.ts';
import { askText } from '../ui/dialogs.ts';
import { showMenu } from '../ui/menu.ts';
import type { MenuItem } from '../ui/menu.ts';
import type { Anchor } from '../ui/place-popup.ts';
import { fitsShape } from './text-entry.ts';
import { referredBy } from './widgets.ts';

function paste(field: Field, value: unknown): void {
  if (!fitsShape(field.schema, value))
    throw new Refused(`${field.title} cannot hold ${quote(value)} like the one that was copied.`);
  // What has an id keeps it, since other content may refer to it.
  field.setEach((old) =>
    isRecord(value) && childOf(old, 'id') !== undefined ? { ...value, id: childOf(old, 'id') } : value,
  );
}

/** Asks for a name that the map does not have yet. */
export function askKey(
  map: Field,
  title: string,
  value: string,
  apply: (key: string) => void,
): Promise<unknown> {
  return askText({
    title,
    label: 'Name',
    value,
    confirm: 'OK',
    submit(key) {
      if (key === '' || key === '__proto__') throw new Refused(`${quote(key)} cannot be a name.`);
      if (key !== value && childOf(map.value, key) !== undefined)
        throw new Refused(`${map.title} already has ${quote(key)}.`);
      apply(key);
    },
  });
}

function mapEntryItems(field: Field): MenuItem[] {
  const { parent, project, file, paths, title } = field;
  if (!parent?.shape.additionalProperties || parent.shape.properties) return [];
  const rename = (key: string): void =>
    project.edit(
      `Rename ${title} to ${key}`,
      paths.map((path) => ({ op: 'rename-key', file, path, key })),
    );
  return [
    { label: 'Rename…', icon: PencilLine, run: () => askKey(parent, `Rename ${title}`, title, rename) },
    { label: 'Delete', icon: Trash2, run: () => field.clear() },
  ];
}

function copyItems(editor: Editor, field: Field): MenuItem[] {
  return [
    {
      label: 'Copy value',
      icon: ClipboardCopy,
      disabled: field.value === undefined || field.isMixed,
      run: () => (editor.copied = { value: field.value }),
    },
    {
      label: 'Paste value',
      icon: ClipboardPaste,
      disabled: !editor.copied,
      run: () => editor.attempt(() => paste(field, editor.copied?.value)),
    },
  ];
}

export function fieldItems(editor: Editor, field: Field): MenuItem[] {
  const target = referredBy(field);
  return [
    {
      label: field.isOverride ? 'Revert to the source' : 'Revert to saved',
      icon: RotateCcw,
      disabled: !field.isChanged,
      run: () => editor.attempt(() => field.revert()),
    },
    {
      label: field.schema.default === undefined ? 'Clear' : 'Reset to default',
      icon: Eraser,
      disabled: !field.isOptional || !field.isWritten,
      run: () => field.clear(),
    },
    ...(target
      ? [
          {
            label: `Find uses of ${quote(field.value)}`,
            icon: Link2,
            run: () =>
              showUses(editor, String(field.value), usesOf(editor.project, target.file, [target.path])),
          },
          { label: `Go to ${quote(field.value)}`, icon: ArrowUpRight, run: () => editor.open(target) },
        ]
      : []),
    ...numberItems(editor, field),
  ];
}

export function showFieldMenu(
  editor: Editor,
  field: Field,
  anchor: Anchor,
  own: MenuItem[] = mapEntryItems(field),
): void {
  editor.attempt(() =>
    showMenu(anchor, field.title, [own, [...copyItems(editor, field), ...fieldItems(editor, field)]]),
  );
}
