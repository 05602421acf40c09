import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { MenuScreen } from '../../../../player/presentation.ts';
import { career } from '../../career/career.ts';
import type { LawnScene } from '../../view/lawn-view.ts';
import { cardChoiceScreen, hasCardChoice } from '../card-choice.ts';
import { textOf } from '../host.ts';
import type { LawnHost } from '../host.ts';
import { campaignMap } from './campaign-map.ts';
import type { Desk, Place } from './desk.ts';
import './menus.css';
import { resultPage } from './result.ts';
import { titlePage } from './title.ts';
import { workshop } from './workshop.ts';

/** The button that led here has gone, so the new page takes the focus. In a frame that would scroll the page around it. */
function takeFocus(page: Element | undefined): void {
  queueMicrotask(() => {
    if (!document.hasFocus()) return;
    const first = page?.querySelector('[data-first]') ?? page?.querySelector('.primary');
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  });
}

/** One at a time: Lit calls a `ref` that two elements share on every render, and the focus could never move. */
function turnTo(name: string, page: unknown): unknown {
  return keyed(name, html`<div class="leaf" ${ref(takeFocus)}>${page}</div>`);
}

/** The screens around the battle: title, campaign map, workshop and result. */
export class Menus {
  #host: LawnHost;
  #place: Place;
  /** A run passes through its home screen on its way to the round, and no page need be built for that. */
  #isStarting = false;

  constructor(host: LawnHost) {
    this.#host = host;
    this.#place = { page: 'title', inWorkshop: false, tab: 'breeding', level: host.run.setup.level };
  }

  /** A run that takes the place of another was asked for on the map or in battle, so its home is the map. */
  follow(host: LawnHost): void {
    this.#host = host;
    this.#place = { ...this.#place, page: 'map', inWorkshop: false, level: undefined };
  }

  /** What the view shows behind the menus. */
  get scene(): LawnScene {
    const { page, inWorkshop } = this.#place;
    if (inWorkshop && this.#host.menu.session.screen !== 'round')
      return { backdrop: 'scenes/backdrops/greenhouse' };
    // The pause key resumes from anywhere.
    if (inWorkshop) this.#place = { ...this.#place, inWorkshop: false };
    if (!this.#host.atHome) return 'battle';
    return page === 'cards' ? 'choosing' : { backdrop: 'scenes/backdrops/title' };
  }

  readonly home = this.over((menu) => {
    const { page } = this.#place;
    if (this.#isStarting) return nothing;
    if (page !== 'cards') return this.#show(page === 'title' ? titlePage : campaignMap);
    const back = (): void => this.#go({ page: 'map', level: this.#host.run.setup.level });
    return cardChoiceScreen(this.#host, menu, back);
  });

  readonly result = this.over(() => this.#show(resultPage));

  /** Lets the workshop open over a screen. */
  over(screen: MenuScreen): MenuScreen {
    return (menu) =>
      this.#place.inWorkshop
        ? turnTo('workshop', this.#show(workshop))
        : turnTo(this.#place.page, screen(menu));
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
    this.#host.menu.session.changed();
  }

  /** The home screen is asked for on every frame, and a page is only built when something in it differs. */
  #show(page: (desk: Desk) => unknown): unknown {
    const [host, place] = [this.#host, this.#place];
    const { menu, run } = host;
    const { content } = run;
    const { progress, account, isRecord } = menu.page ?? {};
    const { muted } = menu.session.parts.settings.choices;
    const build = (): unknown => {
      const profile = career.read(progress?.save?.progress ?? {});
      return page({
        host,
        menu,
        content,
        profile,
        place,
        offers: career.offers(content, profile),
        text: (id, values) => textOf(host, id, values),
        go: (changes) => this.#go(changes),
        start: (level) => this.#start(level),
      });
    };
    const sources = [
      host,
      host.strings,
      content,
      place,
      progress?.save,
      account?.settlement,
      isRecord,
      muted,
    ];
    return guard(sources, build);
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
