import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A dropdown among a brush's options. */
export function select<Value extends string | number>(
  label: string,
  options: (readonly [value: Value, text: string])[],
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const chosen = target instanceof HTMLSelectElement && options[target.selectedIndex];
    if (chosen) choose(chosen[0]);
  };
  return html`<select class="input" aria-label=${label} title=${label} @change=${onChange}>
    ${options.map(([value, text]) => html`<option .selected=${live(value === current)}>${text}</option>`)}
  </select>`;
}
