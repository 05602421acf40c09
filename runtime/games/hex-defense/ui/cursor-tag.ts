import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Route } from 'lucide';
import { icon } from '../../../stage/icon.ts';
import { siteRefusal } from '../rules/building.ts';
import type { Controls } from './controls.ts';
import { marksOf } from './marks.ts';

/** Over the hex that a draft would take: what it would add to the route, or why it cannot stand there. */
export function cursorTag(controls: Controls): unknown {
  const { host, board, cursor } = controls;
  if (!controls.wouldPlaceOn(cursor)) return nothing;
  const refusal = siteRefusal(board, cursor);
  const gain = (marksOf(controls).route?.length ?? board.route.cells.length) - board.route.cells.length;
  const point = controls.screenPointOf({ cell: cursor });
  if (!point || (!refusal && gain === 0)) return nothing;
  return html`<p
    class="cursor-tag ${refusal ? 'danger' : 'good'}"
    aria-hidden="true"
    style=${styleMap({ '--x': `${point.x}px`, '--y': `${point.y}px` })}
  >
    ${refusal ? host.strings.reason(refusal) : html`${icon(Route)}+${gain}`}
  </p>`;
}
