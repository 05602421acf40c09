// Adding, changing, moving and deleting entries, by menu and by key.
import { ArrowDown, ArrowUp, ArrowUpRight, Copy, FolderTree, RotateCcw, Trash2 } from 'lucide';
import { reachedFrom } from '../analysis/loot/odds-faults.ts';
import type { Field } from '../project/edits/field.ts';
import { ListEditor } from '../project/edits/lists.ts';
import { idsOfKind, targetOf } from '../project/references.ts';
import { keysLabel } from '../shell/action.ts';
import { askText } from '../ui/dialogs.ts';
import type { MenuItem } from '../ui/menu.ts';
import { pick } from '../ui/picker.ts';
import type { Choice } from '../ui/picker.ts';
import { dropOf, nestedName, nestEntry } from './entry-edits.ts';
import type { Drop } from './entry-edits.ts';
import { dropName, dropPicture, itemCaption } from './loot-context.ts';
import type { LootContext } from './loot-context.ts';

/** Offers every item, nothing, and each table that would make no loop. */
export async function chooseDrop(
  context: LootContext,
  table: Field,
  anchor: Element,
): Promise<Drop | undefined> {
  const { project, file } = table;
  const choice = (drop: Drop, detail: string | undefined): Choice<Drop> => ({
    value: drop,
    label: dropName(drop),
    detail,
    picture: () => dropPicture(context, drop),
  });
  const own = String(table.child('id').value);
  const choices = [
    ...idsOfKind(project, file, 'item').map((item) => choice({ item }, itemCaption(context, item))),
    ...idsOfKind(project, file, 'loot')
      .filter((id) => !reachedFrom(context.book.tables, id).has(own))
      .map((id) => choice({ table: id }, 'Loot table')),
    choice({}, 'An empty pick'),
  ];
  return (await pick({ label: 'Choose an item or a table', choices, anchor }))?.value;
}

export function rearrange(
  context: LootContext,
  entry: Field,
  operation: (list: ListEditor, at: number[]) => number[],
): void {
  const path = entry.path.slice(0, -1);
  context.editor.attempt(() => {
    const moved = operation(new ListEditor(entry.project, { file: entry.file, path }), [Number(entry.key)]);
    return context.focusEntry([...path, ...moved]);
  });
}

/** `foldKey` unfolds the entry once it holds a table. */
export function entryItems(context: LootContext, entry: Field, foldKey: string): MenuItem[][] {
  const { editor } = context;
  const drop = dropOf(entry);
  const target = targetOf(
    entry.project,
    entry.file,
    drop.table === undefined ? 'item' : 'loot',
    drop.item ?? drop.table ?? '',
  );
  const running = (operation: Parameters<typeof rearrange>[2]) => () => rearrange(context, entry, operation);
  const nest = (): unknown =>
    askText({
      title: `Nest ${dropName(drop)} in a new table`,
      label: 'Id',
      value: nestedName(entry),
      help: 'The odds stay as they are until you add to the new table.',
      confirm: 'Nest',
      submit(id) {
        nestEntry(entry, id);
        context.setOpen(foldKey, true);
      },
    });
  return [
    [
      { label: 'Duplicate', icon: Copy, run: running((list, at) => list.duplicate(at)) },
      {
        label: 'Move up',
        icon: ArrowUp,
        keys: keysLabel('Alt+ArrowUp'),
        run: running((list, at) => list.nudge(at, -1)),
      },
      {
        label: 'Move down',
        icon: ArrowDown,
        keys: keysLabel('Alt+ArrowDown'),
        run: running((list, at) => list.nudge(at, 1)),
      },
      { label: 'Nest in a new table…', icon: FolderTree, run: nest },
      { label: 'Delete', icon: Trash2, keys: 'Delete', run: running((list, at) => list.remove(at)) },
    ],
    [
      {
        label: 'Revert to saved',
        icon: RotateCcw,
        disabled: !entry.isChanged,
        run: () => editor.attempt(() => entry.revert()),
      },
      ...(target
        ? [{ label: `Go to ${dropName(drop)}`, icon: ArrowUpRight, run: () => editor.open(target) }]
        : []),
    ],
  ];
}

/** The keys of an entry's line, besides those that its bar and its boxes take. */
export function onEntryKey(context: LootContext, entry: Field, event: KeyboardEvent): void {
  const { key, altKey, target, currentTarget: line } = event;
  if (!(line instanceof Element && target instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
  const direction = key === 'ArrowUp' ? -1 : key === 'ArrowDown' ? 1 : undefined;
  const isOnBar = target.matches('.odds-bar');
  if (direction && altKey) rearrange(context, entry, (list, at) => list.nudge(at, direction));
  else if (key === 'Delete' && !target.matches('input'))
    rearrange(context, entry, (list, at) => list.remove(at));
  else if (direction && isOnBar) {
    const bars = [...(line.closest('section')?.querySelectorAll<HTMLElement>('.odds-bar') ?? [])];
    bars[bars.indexOf(target) + direction]?.focus();
  } else {
    // The box takes the focus in time to receive the digit.
    const box =
      isOnBar && /^([\d.(]|Enter|F2)$/.test(key)
        ? line.querySelector<HTMLInputElement>('.figure input')
        : null;
    box?.focus();
    return box?.select();
  }
  event.preventDefault();
}
