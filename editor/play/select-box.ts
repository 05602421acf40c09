import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor } from '../shell/editor.ts';

export function selectBox(
  editor: Editor,
  label: string,
  options: readonly (readonly [value: string, text: string])[],
  current: string,
  choose: (value: string) => void,
): TemplateResult {
  const onChange = ({ target }: Event): unknown =>
    target instanceof HTMLSelectElement && editor.attempt(() => choose(target.value));
  return html`<select class="input" aria-label=${label} title=${label} @change=${onChange}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
  </select>`;
}
