import type { Catalog } from '../content/catalog.ts';
import { PLAYER_FOLDER } from '../content/files.ts';
import { BadRelease, BASE_LANGUAGE } from '../content/release.ts';
import type { Release } from '../content/release.ts';
import { stringsPack } from '../content/release-format.ts';
import type { GameCard } from '../content/release-format.ts';
import { games } from '../games/registry.ts';
import type { AnyGame } from '../sim/game.ts';
import type { Settings } from '../stage/settings.ts';
import type { Strings } from '../stage/strings.ts';
import { setAddress } from './link.ts';
import { showNotice } from './notices.ts';
import { loadContent } from './page-content.ts';
import type { PageContent } from './page-content.ts';

function languagesOf(release: Release): string[] {
  const folder = stringsPack(PLAYER_FOLDER, '');
  return release.paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
}

/** `zh-CN` and `ZH_cn` are both `zh`. */
export function languageOf(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0] ?? '';
}

/** What the page has loaded of one release: the player's content, and that of the game in the link. It emits `change`. */
export class Site extends EventTarget {
  readonly player: Catalog;
  /** Undefined if the link names no game that this release has. */
  readonly catalog: Catalog | undefined;
  readonly languages: string[];
  strings: Strings;
  /** Whether every game would now start with no network. */
  worksOffline = false;
  #wantedLanguage: string;

  private constructor(
    readonly release: Release,
    readonly game: AnyGame | undefined,
    readonly settings: Settings,
    readonly cards: GameCard[],
    { player, catalog, strings }: PageContent,
  ) {
    super();
    [this.player, this.catalog] = [player, catalog];
    this.languages = languagesOf(release);
    this.strings = strings;
    this.#wantedLanguage = strings.language;
  }

  /** In the language of the link, else the one last chosen, else the browser's. It loads whole or not at all. */
  static async open(
    release: Release,
    game: AnyGame | undefined,
    settings: Settings,
    linked = '',
  ): Promise<Site> {
    const wanted = [linked, settings.choices.language ?? '', ...navigator.languages].map(languageOf);
    const language = wanted.find((code) => languagesOf(release).includes(code)) ?? BASE_LANGUAGE;
    const [cards, content] = await Promise.all([release.cards(), loadContent(release, game, language)]);
    const known = cards.filter(({ id }) => Object.hasOwn(games, id));
    return new Site(release, game, settings, known, content);
  }

  /** The folder of the page's game, or the player's for the launcher. */
  get page(): string {
    return this.catalog?.folder ?? PLAYER_FOLDER;
  }

  async setLanguage(language: string): Promise<void> {
    this.#wantedLanguage = language;
    try {
      const { strings } = await loadContent(this.release, this.game, language);
      if (language !== this.#wantedLanguage) return;
      this.strings = strings;
      this.dispatchEvent(new Event('change'));
      // The address carries the choice only where the browser will not keep it.
      const lang = this.settings.choose({ language }) ? undefined : language;
      setAddress({ lang });
    } catch (error) {
      if (!(error instanceof BadRelease)) throw error;
      showNotice(error.message);
    }
  }

  setWorksOffline(): void {
    this.worksOffline = true;
    this.dispatchEvent(new Event('change'));
  }

  /** Tells the player that a parameter of the link was passed over. */
  reject(name: string, value: string): void {
    showNotice(this.strings.text('notice.bad-link', { name, value }));
  }
}
