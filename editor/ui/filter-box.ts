import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { ListFilter } from 'lucide';
import { icon } from './icon.ts';

export function filterBox(label: string, value: string, onInput: (text: string) => void): TemplateResult {
  return html`<label class="filter-box input grow">
    ${icon(ListFilter)}
    <input
      type="search"
      aria-label=${label}
      placeholder=${label}
      spellcheck="false"
      .value=${value}
      @input=${({ target }: Event) => target instanceof HTMLInputElement && onInput(target.value)}
    />
  </label>`;
}
