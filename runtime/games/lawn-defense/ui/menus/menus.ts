import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { isSameList } from '../../../../content/memo.ts';
import { messageOf } from '../../../../content/message-of.ts';
import { showNotice } from '../../../../player/notices.ts';
import type { MenuScreen } from '../../../../player/presentation.ts';
import { campaignOf } from '../../career/campaign.ts';
import { offersAt } from '../../career/upgrades.ts';
import type { LawnScene } from '../../view/lawn-view.ts';
import { cardChoiceScreen, hasCardChoice } from '../card-choice.ts';
import { lookIn, textOf } from '../host.ts';
import type { LawnHost } from '../host.ts';
import { campaignMap } from './campaign-map.ts';
import type { Desk, Place, Screen } from './desk.ts';
import './menus.css';
import { PLACES } from './places.ts';
import type { Listing } from './places.ts';
import { changeProfile, profileOf } from './profile.ts';
import { resultPage } from './result.ts';
import { frameTitle, titlePage } from './title.ts';
import { workshop } from './workshop.ts';

/** The button that led here has gone, so the new page takes the focus. In a frame that would scroll the page around it. */
function takeFocus(page: Element | undefined): void {
  queueMicrotask(() => {
    if (!document.hasFocus()) return;
    const first =
      page?.querySelector('[data-first]') ?? page?.querySelector('.primary') ?? page?.querySelector('button');
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  });
}

/** One at a time: Lit calls a `ref` that two elements share on every render, and the focus could never move. */
function turnTo(key: unknown, page: unknown): unknown {
  return keyed(key, html`<div class="leaf" ${ref(takeFocus)}>${page}</div>`);
}

/** The page that offers the run's level. */
function homeOf({ run }: LawnHost): string {
  return campaignOf(run.content).some(({ id }) => id === run.setup.level) ? 'map' : 'modes';
}

/** The screens around the battle: title, campaign map, workshop, result, and those of `places.ts`. */
export class Menus {
  #host: LawnHost;
  #place: Place;
  /** A run passes through its home screen on its way to the round, and no page need be built for that. */
  #isStarting = false;
  /** The place that is open. It has no screen until its module has come. */
  #visit: { listing: Listing; screen?: Screen } | undefined;
  #lastDesk: { sources: unknown[]; desk: Desk } | undefined;

  constructor(host: LawnHost) {
    this.#host = host;
    this.#place = { page: 'title', inWorkshop: false, tab: 'breeding', level: host.run.setup.level };
  }

  /** A run that takes the place of another was asked for on a page of levels or in battle, so that page is its home. */
  follow(host: LawnHost): void {
    this.#host = host;
    // Unless it comes with another save, which starts on the title.
    const page = host.menu.page?.profiles?.profiles.isSeating ? 'title' : homeOf(host);
    this.#place = { ...this.#place, page, inWorkshop: false, level: undefined };
    this.#leave();
  }

  /** What the view shows behind the menus. */
  get scene(): LawnScene {
    const { page, inWorkshop } = this.#place;
    const { backdrops } = lookIn(this.#host);
    if (inWorkshop && this.#host.menu.session.screen !== 'round') return { backdrop: backdrops.workshop };
    // The pause key resumes from anywhere.
    if (inWorkshop) this.#place = { ...this.#place, inWorkshop: false };
    if (!this.#host.atHome) {
      this.#leave();
      return 'battle';
    }
    if (page === 'cards') return 'choosing';
    const { listing, screen } = this.#visit ?? {};
    return {
      backdrop: backdrops[(screen && listing?.backdrop) ?? 'title'],
      draw: (live, frame) => (screen ? screen.draw?.(this.#desk, live, frame) : frameTitle(this.#host)),
    };
  }

  readonly home = this.over((menu) => {
    const { page } = this.#place;
    if (this.#isStarting) return nothing;
    const listing = PLACES.find(({ id }) => id === page);
    if (listing) {
      const screen = this.#enter(listing);
      return screen ? this.#show((desk) => screen.page(desk)) : nothing;
    }
    if (page !== 'cards') return this.#show(page === 'map' ? campaignMap : titlePage);
    const back = (): void => this.#go({ page: homeOf(this.#host), level: this.#host.run.setup.level });
    return cardChoiceScreen(this.#host, menu, back);
  });

  readonly result = this.over(() => this.#show(resultPage));

  /** Lets the workshop open over a screen. */
  over(screen: MenuScreen): MenuScreen {
    return (menu) =>
      this.#place.inWorkshop
        ? turnTo('workshop', this.#show(workshop))
        : turnTo(this.#visit?.screen ?? this.#place.page, screen(menu));
  }

  /** The battle waits meanwhile. The editor's preview has no pause screen to open it over. */
  readonly openWorkshop = (): void => {
    const { clock, menu } = this.#host;
    this.#place = { ...this.#place, inWorkshop: menu.page !== undefined, bought: undefined };
    clock.setPaused(true);
  };

  /** A fresh run, with what has been bought since the last, by way of the card choice if it has one. */
  #start(level: string): void {
    const { menu } = this.#host;
    this.#isStarting = true;
    menu.owner.restart({ level }, 'home');
    this.#isStarting = false;
    if (hasCardChoice(this.#host)) this.#go({ page: 'cards' });
    else menu.play();
  }

  #go(changes: Partial<Place>): void {
    this.#place = { ...this.#place, bought: undefined, ...changes };
    if (this.#visit?.listing.id !== this.#place.page) this.#leave();
    this.#host.menu.session.changed();
  }

  #enter(listing: Listing): Screen | undefined {
    if (!this.#visit) void this.#open(listing);
    return this.#visit?.screen;
  }

  async #open(listing: Listing): Promise<void> {
    const visit = { listing };
    this.#visit = visit;
    try {
      const { open } = await listing.load();
      if (this.#visit !== visit) return;
      this.#visit = { listing, screen: open(this.#desk) };
      this.#go({});
    } catch (error) {
      showNotice(textOf(this.#host, 'place.failed', { error: messageOf(error) }));
      this.#go({ page: 'title' });
    }
  }

  #leave(): void {
    const screen = this.#visit?.screen;
    this.#visit = undefined;
    screen?.close?.();
  }

  /** The same desk for as long as nothing on it differs. */
  get #desk(): Desk {
    const [host, place] = [this.#host, this.#place];
    const { menu, run, strings } = host;
    const { content } = run;
    const { progress, profiles, account, isRecord } = menu.page ?? {};
    const { muted } = menu.session.parts.settings.choices;
    const sources = [
      host,
      host.stage.skin,
      strings,
      content,
      place,
      progress?.save,
      account?.settlement,
      isRecord,
      muted,
      profiles?.profiles.entries,
      place.page === 'title' && profiles?.accounts?.syncing.state.type,
    ];
    const last = this.#lastDesk;
    if (last && isSameList(last.sources, sources)) return last.desk;
    const profile = profileOf(host);
    const desk: Desk = {
      host,
      menu,
      content,
      profile,
      place,
      offers: offersAt('workshop', content, profile),
      text: (id, values) => textOf(host, id, values),
      go: (changes) => this.#go(changes),
      start: (level) => this.#start(level),
      refresh: () => this.#go({}),
      now: () => Date.now(),
      change: (edit) => changeProfile(host, edit),
    };
    this.#lastDesk = { sources, desk };
    return desk;
  }

  /** The home screen is asked for on every frame, and a page is only built when something in it differs. */
  #show(page: (desk: Desk) => unknown): unknown {
    const desk = this.#desk;
    return guard([desk], () => page(desk));
  }
}

const menusByStage = new WeakMap<LawnHost['stage'], Menus>();

/** Choosing a level replaces the run, and with it the presenter. The menus stay, as the stage does. */
export function menusFor(host: LawnHost): Menus {
  const known = menusByStage.get(host.stage);
  known?.follow(host);
  const menus = known ?? new Menus(host);
  menusByStage.set(host.stage, menus);
  return menus;
}
