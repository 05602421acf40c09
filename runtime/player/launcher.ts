import { html, nothing, render } from 'lit';
import { CircleCheck, Play, Wrench } from 'lucide';
import { BASE_LANGUAGE } from '../content/release.ts';
import type { GameCard } from '../content/release-format.ts';
import { releaseAssets } from '../stage/assets.ts';
import { icon } from '../stage/icon.ts';
import { linkWith } from './link.ts';
import { languageSelect } from './menus/menu-parts.ts';
import type { Site } from './site.ts';

// `diorama build --no-editor` copies pages that were built in this mode.
const HAS_EDITOR = import.meta.env.MODE !== 'player';

/** It needs the player's own content and one small pack of cards: no game's code or tables. */
export function showLauncher(site: Site): void {
  const { release, cards, player, strings } = site;
  const { title, tagline, order } = player.document('launcher', 'launcher');
  const rank = ({ id }: GameCard): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const translated = (texts: Record<string, string>): string =>
    texts[strings.language] ?? texts[BASE_LANGUAGE] ?? '';
  const card = ({ id, picture, ...texts }: GameCard): unknown => html`
    <li>
      <a class="card" href=${linkWith(location.search, { game: id })}>
        ${picture ? html`<img alt="" src=${releaseAssets(release).url(picture)} />` : nothing}
        <div>
          <h2>${translated(texts.title)}</h2>
          <p>${translated(texts.tagline)}</p>
          <span class="button primary">${icon(Play)} ${strings.text('launcher.play')}</span>
        </div>
      </a>
    </li>
  `;
  const setLanguage = (code: string): Promise<void> => site.setLanguage(code);
  site.addEventListener('change', () => showLauncher(site), { once: true });
  document.documentElement.lang = strings.language;
  document.title = strings.text(title);
  render(
    html`
      <main class="launcher">
        <h1>${strings.text(title)}</h1>
        <p>${strings.text(tagline)}</p>
        <ul>
          ${cards.toSorted((a, b) => rank(a) - rank(b)).map(card)}
        </ul>
        <div class="tools">
          ${languageSelect(strings.text('settings.language'), site.languages, strings.language, setLanguage)}
          ${HAS_EDITOR ? html`<a class="button" href="editor.html">${icon(Wrench)} ${strings.text('launcher.editor')}</a>` : nothing}
        </div>
        <p class="offline" role="status">
          ${site.worksOffline ? html`${icon(CircleCheck)} ${strings.text('launcher.offline')}` : nothing}
        </p>
      </main>
    `,
    document.body,
  );
}
