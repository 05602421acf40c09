import { guard } from 'lit/directives/guard.js';
import { createElement } from 'lucide';
import type { IconNode } from 'lucide';

/** A decorative icon for a Lit template. */
export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { class: 'icon', 'aria-hidden': 'true' }));
}
