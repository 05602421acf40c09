import type { TemplateResult } from 'lit';
import type { Path } from '../../runtime/content/pointer.ts';
import type { Field } from '../project/edits/field.ts';
import type { Editor } from '../shell/editor.ts';

/** What the parts of a form need from the form. */
export interface FormContext {
  editor: Editor;
  isOpen(field: Field, atFirst: boolean): boolean;
  setOpen(field: Field, isOpen: boolean): void;
  /** How many members of a long list are shown. */
  shownOf(list: Field): number;
  showMore(list: Field): void;
  /** Whether the filter lets it through. */
  passesFilter(field: Field): boolean;
  /** Some or all of the fields of an object, under its type if it is a union. */
  renderObject(owner: Field, fields?: readonly Field[]): TemplateResult;
  /** Unfolds the way to a value and gives it the focus. */
  reveal(path: Path): Promise<void>;
}
