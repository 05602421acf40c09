// What the sections of the Loot view share.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { ChevronDown, ChevronRight, CircleSlash2, Dices, Package } from 'lucide';
import type { Path } from '../../runtime/content/pointer.ts';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile } from '../pictures/subjects.ts';
import { captionOf, targetOf } from '../project/references.ts';
import type { Editor } from '../shell/editor.ts';
import { icon } from '../ui/icon.ts';
import type { Drop } from './entry-edits.ts';
import type { LootBook } from './loot-book.ts';

const LINES_AT_FIRST = 60;

export interface LootContext {
  editor: Editor;
  file: string;
  /** Of the chosen table. */
  id: string;
  /** Under the chosen perk. */
  book: LootBook;
  isOpen(key: string): boolean;
  setOpen(key: string, isOpen: boolean): void;
  /** Gives the focus to the entry at a path, or else to the button that adds one to the list there. */
  focusEntry(path: Path): Promise<void>;
}

export function dropPicture(
  { editor: { project }, file }: LootContext,
  { item, table }: Drop,
): TemplateResult {
  if (item === undefined) return filePicture(project, undefined, table === undefined ? CircleSlash2 : Dices);
  return filePicture(project, picturedFile(project, targetOf(project, file, 'item', item)), Package);
}

/** What players call an item, unless its id says the same. */
export function itemCaption({ editor, file }: LootContext, item: string): string | undefined {
  const caption = captionOf(editor.project, file, 'item', item);
  return caption?.toLowerCase() === item.toLowerCase() ? undefined : caption;
}

export function dropName({ item, table }: Drop): string {
  return item ?? table ?? 'Nothing';
}

export function dropLabel(context: LootContext, drop: Drop, remark = ''): TemplateResult {
  const caption = drop.item === undefined ? undefined : itemCaption(context, drop.item);
  return html`${dropPicture(context, drop)}<span
      class="clip"
      title=${[dropName(drop), caption, remark].filter(Boolean).join(' ')}
      >${dropName(drop)} <span class="muted">${caption} ${remark}</span></span
    >`;
}

/** Without a label it keeps the room of one. */
export function twisty(context: LootContext, key: string, label: string | undefined): TemplateResult {
  if (label === undefined) return html`<span class="twisty"></span>`;
  const isOpen = context.isOpen(key);
  return html`<button
    type="button"
    class="icon-button twisty"
    aria-label=${label}
    title=${label}
    aria-expanded=${isOpen}
    @click=${() => context.setOpen(key, !isOpen)}
  >
    ${icon(isOpen ? ChevronDown : ChevronRight)}
  </button>`;
}

/** The start of a long list, and a button for the rest. */
export function shortened<Line>(
  context: LootContext,
  key: string,
  lines: readonly Line[],
): [readonly Line[], unknown] {
  if (lines.length <= LINES_AT_FIRST || context.isOpen(`all ${key}`)) return [lines, ''];
  const more = html`<button type="button" class="add" @click=${() => context.setOpen(`all ${key}`, true)}>
    Show the other ${lines.length - LINES_AT_FIRST}
  </button>`;
  return [lines.slice(0, LINES_AT_FIRST), more];
}
