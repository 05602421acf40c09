import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Level } from '../../../content/generated/types.ts';
import type { Menu } from '../../../player/menus/menu.ts';
import { cornersOf } from '../rules/geometry.ts';
import { readLayout } from '../rules/layout.ts';
import type { Building, Layout } from '../rules/layout.ts';
import type { MonsterHost } from './host.ts';

/** Its buildings from above, which is enough to tell one layout from another. */
function plan({ platform, buildings }: Layout): unknown {
  const side = Math.max(platform.width, platform.depth);
  const block = ({ collider, node }: Building): unknown =>
    svg`<polygon points=${cornersOf(collider)
      .flatMap(({ x, z }) => [x, z])
      .join(' ')} fill=${node.color} />`;
  return html`<svg
    aria-hidden="true"
    viewBox="${platform.x - side / 2} ${platform.z - side / 2} ${side} ${side}"
  >
    ${buildings.map(block)}
  </svg>`;
}

/** Nothing while the game has one layout. */
export function layoutChoice({ run, strings }: MonsterHost, menu: Menu): unknown {
  const { content, setup } = run;
  if (content.levels.size < 2) return nothing;
  const option = ({ id, name, scene }: Level): unknown => html`
    <label>
      <input
        type="radio"
        name="level"
        .checked=${live(id === setup.level)}
        @change=${() => menu.owner.restart({ level: id }, 'home')}
      />
      ${guard([run.catalog, scene, setup.seed], () => plan(readLayout(content, scene, setup.seed)))}
      <span>${strings.text(name)}</span>
    </label>
  `;
  return html`<fieldset class="layouts">
    <legend>${menu.text('menu.level')}</legend>
    <div>${[...content.levels.values()].map(option)}</div>
  </fieldset>`;
}
