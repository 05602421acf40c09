import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { createElement } from 'lucide';
import type { IconNode } from 'lucide';

/** Decoration only: the control around it carries the name. */
export function icon(shape: IconNode, tone = ''): TemplateResult {
  return html`${guard([shape, tone], () => createElement(shape, { class: `icon ${tone}`, 'aria-hidden': 'true' }))}`;
}

export function iconButton(
  shape: IconNode,
  label: string,
  onClick: (button: HTMLElement) => void,
): TemplateResult {
  const click = ({ currentTarget }: Event): void => {
    if (currentTarget instanceof HTMLElement) onClick(currentTarget);
  };
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label} @click=${click}>
    ${icon(shape)}
  </button>`;
}
