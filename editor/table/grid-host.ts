import type { Path } from '../../runtime/content/pointer.ts';
import type { Editor } from '../shell/editor.ts';
import type { Sheet } from './sheet.ts';

export const ROW_PX = 28;

/** The Table view, as its keys, its pointer and its commands see it. */
export interface GridHost extends HTMLElement {
  editor: Editor;
  sheet: Sheet;
  /** While the cell under the cursor is being edited: the key that began it, or an empty string. */
  editing: string | undefined;
  readonly grid: HTMLElement | null;
  readonly cursorElement: Element;
  /** Starts to edit the range, from the cell under the cursor. */
  edit(typed: string): void;
  inspect(path: Path): Promise<void>;
}
