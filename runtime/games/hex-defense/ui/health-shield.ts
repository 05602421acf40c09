import { html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

const OUTLINE = 'M24 2 44 8V26C44 39 35 48 24 54 13 48 4 39 4 26V8Z';
const FIELD = { top: 2, height: 52 };
/** They open one after another as health falls, the first with the first hurt. */
const CRACKS = [
  'M33 5 29 13 32 18 27 24',
  'M4 21 13 24 15 30 22 29 27 24',
  'M27 24 28 33 23 39 26 45 24 53M28 33 36 35 40 41',
  'M15 30 11 40M32 18 39 21 44 19M15 5 18 14 13 24',
];

/** A shield whose colour drains and whose face cracks. Each hurt makes a new one, which shakes as it comes. */
export function healthShield(label: string, share: number): unknown {
  const cracks = CRACKS.slice(0, Math.ceil((1 - share) * CRACKS.length));
  return keyed(
    share,
    html`<span
      class="shield ${share < 1 ? 'hurt' : ''}"
      role="meter"
      aria-label=${label}
      aria-valuenow=${Math.ceil(100 * share)}
    >
      <svg viewBox="0 0 48 56" aria-hidden="true">
        <clipPath id="hex-shield"><path d=${OUTLINE} /></clipPath>
        <path class="iron" d=${OUTLINE} />
        <g clip-path="url(#hex-shield)">
          <rect class="life" width="48" height="56" y=${FIELD.top + (1 - share) * FIELD.height} />
          <rect class="shade" x="24" width="24" height="56" />
        </g>
        <path class="rim" d=${OUTLINE} />
        ${cracks.map((crack) => svg`<path class="crack" d=${crack} />`)}
      </svg>
    </span>`,
  );
}
