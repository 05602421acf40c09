import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { AXES } from './axes.ts';
import type { OrbitCamera } from './orbit-camera.ts';
import type { Side } from './settings.ts';

const RADIUS_PIXELS = 27;
const SIDES = { x: ['right', 'left'], y: ['top', 'bottom'], z: ['front', 'back'] } as const;

/** The world's axes as the camera sees them. A click on an end looks from there. */
export function renderCompass(camera: OrbitCamera, lookFrom: (side: Side) => void): TemplateResult {
  const toView = camera.active.quaternion.clone().invert();
  const ends = AXES.flatMap(({ name, direction, color }) =>
    SIDES[name].map((side, index) => {
      const isPositive = index === 0;
      const { x, y, z } = direction
        .clone()
        .applyQuaternion(toView)
        .multiplyScalar(isPositive ? RADIUS_PIXELS : -RADIUS_PIXELS);
      const spoke = { '--axis': color, width: `${Math.hypot(x, y)}px`, rotate: `${Math.atan2(-y, x)}rad` };
      const end = { '--axis': color, translate: `${x}px ${-y}px`, zIndex: Math.round(z + RADIUS_PIXELS) };
      return html`${isPositive ? html`<i style=${styleMap(spoke)}></i>` : ''}
        <button
          type="button"
          tabindex="-1"
          data-letter=${isPositive ? name : ''}
          aria-label="Look from the ${side}"
          title="Look from the ${side}"
          style=${styleMap(end)}
          @click=${() => lookFrom(side)}
        ></button>`;
    }),
  );
  return html`<div class="compass">${ends}</div>`;
}
