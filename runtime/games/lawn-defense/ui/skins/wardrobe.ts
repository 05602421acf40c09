import { html, nothing } from 'lit';
import { Check } from 'lucide';
import type { Skin } from '../../../../content/generated/types.ts';
import { skinsOf } from '../../../../content/skins.ts';
import { icon } from '../../../../stage/icon.ts';
import type { Desk, Screen } from '../menus/desk.ts';
import { placePage } from '../menus/parts.ts';
import { picture } from '../pictures.ts';
import { wearSkin } from './choice.ts';
import './wardrobe.css';

function card({ host }: Desk, skin: Skin): unknown {
  const isWorn = skin.id === host.stage.skin?.id;
  return html`<button
    class="paper"
    aria-pressed=${isWorn}
    ?data-first=${isWorn}
    @click=${() => wearSkin(host, () => skin.id)}
  >
    ${skin.picture === undefined ? nothing : picture(host, skin.picture, { idle: 0 })}
    <b>${host.strings.text(skin.name)}</b>
    <span class="note">${host.strings.text(skin.about)}</span>
    ${isWorn ? html`<span class="tick">${icon(Check)}</span>` : nothing}
  </button>`;
}

/** The cards keep to the foot of the page, so that the garden behind shows the choice. */
export function open(): Screen {
  return {
    page: (desk) =>
      placePage(
        desk,
        { look: 'wardrobe', title: 'skins.title' },
        html`<div class="rail wood">
          ${[...skinsOf(desk.content.catalog).values()].map((skin) => card(desk, skin))}
        </div>`,
      ),
  };
}
