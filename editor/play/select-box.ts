import type { TemplateResult } from 'lit';
import type { Editor } from '../shell/editor.ts';
import { selectBox as plainSelectBox } from '../ui/select.ts';

/** For a choice that may be refused. */
export function selectBox(
  editor: Editor,
  label: string,
  options: readonly (readonly [value: string, text: string])[],
  current: string,
  choose: (value: string) => unknown,
): TemplateResult {
  return plainSelectBox(label, options, current, (value) => editor.attempt(() => choose(value)));
}
