import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A choice among a few. An option is its value, or its value and its text. */
export function selectBox(
  label: string,
  options: readonly (string | readonly [value: string, text: string])[],
  current: string,
  choose: (value: string) => unknown,
): TemplateResult {
  const onChange = ({ target }: Event): unknown =>
    target instanceof HTMLSelectElement && choose(target.value);
  return html`<select class="input" aria-label=${label} title=${label} @change=${onChange}>
    ${options.map((option) => {
      const [value, text] = typeof option === 'string' ? [option, option] : option;
      return html`<option value=${value} .selected=${live(value === current)}>${text}</option>`;
    })}
  </select>`;
}
