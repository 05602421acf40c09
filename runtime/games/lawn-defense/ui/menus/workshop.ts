import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Package, Sparkles, Sprout } from 'lucide';
import type { IconNode } from 'lucide';
import { rowOf } from '../../../../content/catalog.ts';
import { icon } from '../../../../stage/icon.ts';
import { breeding } from './breeding.ts';
import type { Desk, WorkshopTab } from './desk.ts';
import { barredPage, readyBadge } from './parts.ts';
import { perks } from './perks.ts';
import { store } from './store.ts';
import './workshop.css';

const TABS: { tab: WorkshopTab; shape: IconNode; panel: (desk: Desk) => unknown }[] = [
  { tab: 'breeding', shape: Sprout, panel: breeding },
  { tab: 'perks', shape: Sparkles, panel: perks },
  { tab: 'store', shape: Package, panel: store },
];

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function followArrows({ code, currentTarget }: KeyboardEvent): void {
  const step = ARROWS[code];
  if (!step || !(currentTarget instanceof Element)) return;
  const tabs = [...currentTarget.querySelectorAll('button')];
  const next = tabs.at((tabs.findIndex(({ ariaSelected }) => ariaSelected === 'true') + step) % tabs.length);
  next?.focus();
  next?.click();
}

export function workshop(desk: Desk): unknown {
  const { host, menu, content, offers, place, text, go } = desk;
  const tabOf = (offer: string): WorkshopTab =>
    content.plants.has(rowOf(content.recipes, offer).output.item) ? 'breeding' : 'perks';
  const tabs = TABS.map(({ tab, shape }) => {
    const isShown = tab === place.tab;
    return html`<button
      class="button"
      role="tab"
      aria-selected=${isShown ? 'true' : 'false'}
      tabindex=${isShown ? 0 : -1}
      ?data-first=${isShown}
      @click=${() => go({ tab })}
    >
      ${icon(shape)}<span>${text(`workshop.${tab}`)}</span>
      ${offers.some((offer) => tabOf(offer) === tab) ? readyBadge(desk) : nothing}
    </button>`;
  });
  const panel = html`<div
    class="wood ${place.tab}"
    role="tabpanel"
    tabindex="0"
    aria-label=${text(`workshop.${place.tab}`)}
  >
    ${TABS.find(({ tab }) => tab === place.tab)?.panel(desk)}
  </div>`;
  const isMidBattle = !host.atHome && !menu.session.run.outcome();
  return barredPage(
    desk,
    { look: 'workshop', title: text('workshop.title'), back: () => go({ inWorkshop: false }) },
    html`${isMidBattle ? html`<p class="waiting paper">${text('workshop.waiting')}</p>` : nothing}
      <div class="bench">
        <div role="tablist" @keydown=${followArrows}>${tabs}</div>
        ${keyed(place.tab, panel)}
      </div>`,
  );
}
