import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Sparkles } from 'lucide';
import type { Menu } from '../../../player/menus/menu.ts';
import { icon } from '../../../stage/icon.ts';
import type { SponsorDocument, SponsorTexts } from '../generated/types.ts';
import { sponsorOf } from '../view/dressed-city.ts';
import { portraitOf } from './host.ts';
import type { MonsterHost } from './host.ts';

type Placement = 'header_logo' | 'hero_create' | 'pause_create' | 'result_create' | 'footer_logo';

export function sponsorTexts({ texts }: SponsorDocument, language: string): SponsorTexts {
  return Object.entries(texts).find(([code]) => code === language)?.[1] ?? texts.en;
}

/** The sponsor's links and card. With no sponsor in content, each is nothing. */
export class Sponsor {
  readonly #sponsor: SponsorDocument | undefined;

  constructor(
    private readonly host: MonsterHost,
    private readonly menu: Menu,
  ) {
    this.#sponsor = sponsorOf(host.run.catalog);
  }

  logo(placement: 'header_logo' | 'footer_logo'): unknown {
    return this.#link(placement, 'credit', ({ logo, wordmark }, { credit }) => [
      placement === 'footer_logo' ? credit : nothing,
      logo ? html`<img alt=${wordmark} src=${this.host.assetUrl(logo)} />` : html`<b>${wordmark}</b>`,
    ]);
  }

  createButton(placement: Placement): unknown {
    return this.#link(
      placement,
      'button create',
      (_sponsor, { create }) => html`${icon(Sparkles)}<span>${create}</span>`,
    );
  }

  card(): unknown {
    const { host } = this;
    if (!this.#sponsor) return nothing;
    const { headline, pitch } = sponsorTexts(this.#sponsor, host.strings.language);
    const characters = [...host.run.content.characters.values()].slice(0, 3);
    return html`<section class="sponsor-card" style=${styleMap({ '--card': this.#sponsor.cardColor })}>
      <div class="thumbnails">
        ${characters.map((each) => html`<img alt="" src=${portraitOf(host, each)} />`)}
      </div>
      <h2>${headline}</h2>
      <p>${pitch}</p>
      ${this.createButton('pause_create')}
    </section>`;
  }

  #link(
    placement: Placement,
    look: string,
    body: (sponsor: SponsorDocument, texts: SponsorTexts) => unknown,
  ): unknown {
    const sponsor = this.#sponsor;
    if (!sponsor) return nothing;
    const address = new URL(sponsor.address);
    address.searchParams.set('utm_content', placement);
    const onClick = (): void => {
      this.host.clock.setPaused(true);
      this.menu.track('sponsor_click', { placement });
    };
    return html`<a
      class=${look}
      style=${styleMap({ '--create': sponsor.color })}
      href=${address.href}
      target="_blank"
      rel="noopener sponsored"
      @click=${onClick}
      >${body(sponsor, sponsorTexts(sponsor, this.host.strings.language))}</a
    >`;
  }
}
