import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { Dices, Download, LayoutGrid, Settings2, Video, Volume2, VolumeX } from 'lucide';
import type { IconNode } from 'lucide';
import { chooseFiles } from '../../stage/choose-files.ts';
import type { Choices } from '../../stage/settings.ts';
import { icon } from '../../stage/icon.ts';
import type { Menu } from './menu.ts';
import { showNotice } from '../notices.ts';

export function button(shape: IconNode, label: string, press: () => unknown, look = ''): unknown {
  return html`<button class="button ${look}" @click=${press}>${icon(shape)}<span>${label}</span></button>`;
}

export function iconButton(shape: IconNode, label: string, press: () => unknown): unknown {
  return html`<button class="button square" aria-label=${label} title=${label} @click=${press}>
    ${icon(shape)}
  </button>`;
}

/** A clicked button must not keep the focus, or Enter and Space would press it again and never reach the game. */
export function leaveFocusWithGame(event: MouseEvent): void {
  event.preventDefault();
  window.focus();
}

function select(
  label: string,
  options: [value: string, text: string][],
  current: string,
  choose: (value: string) => unknown,
): unknown {
  const onChange = ({ target }: Event): unknown =>
    target instanceof HTMLSelectElement && choose(target.value);
  return html`<select class="button" aria-label=${label} title=${label} @change=${onChange}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
  </select>`;
}

/** Each language under its own name, so that anyone can find theirs. */
export function languageSelect(
  label: string,
  codes: string[],
  current: string,
  choose: (code: string) => unknown,
): unknown {
  const nameOf = (code: string): string => {
    const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
    return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
  };
  return select(
    label,
    codes.map((code) => [code, nameOf(code)]),
    current,
    choose,
  );
}

export function pickSaveFile(take: (file: File) => unknown): void {
  void chooseFiles({ accept: '.json' }).then(([file]) => file && take(file));
}

export function choose(menu: Menu, changes: Partial<Choices>): void {
  if (!menu.session.parts.settings.choose(changes)) showNotice(menu.text('settings.not-kept'));
}

export function languageChoice(menu: Menu): unknown {
  const { owner, session } = menu;
  return languageSelect(menu.text('settings.language'), owner.languages(), session.strings.language, (code) =>
    owner.setLanguage(code),
  );
}

export function muteButton(menu: Menu): unknown {
  const { muted } = menu.session.parts.settings.choices;
  const label = menu.text(muted ? 'settings.unmute' : 'settings.mute');
  return iconButton(muted ? VolumeX : Volume2, label, () => choose(menu, { muted: !muted }));
}

export function settingsButton(menu: Menu): unknown {
  return iconButton(Settings2, menu.text('settings.title'), () => menu.showSettings(true));
}

export function leaveButton(menu: Menu): unknown {
  return menu.page ? iconButton(LayoutGrid, menu.text('menu.games'), menu.page.leave) : nothing;
}

export function newMapButton(menu: Menu): unknown {
  return menu.page && menu.seedMatters
    ? iconButton(Dices, menu.text('menu.new-map'), menu.page.newMap)
    : nothing;
}

/** The small buttons at the foot of a pause or result screen. */
export function toolRow(menu: Menu): unknown {
  return html`<div class="tools">
    ${muteButton(menu)} ${settingsButton(menu)}
    ${iconButton(Download, menu.text('menu.save-replay'), menu.saveReplay)} ${newMapButton(menu)}
    ${leaveButton(menu)}
  </div>`;
}

/** Nothing while the game has one level. */
export function levelChoice(menu: Menu): unknown {
  const { run, strings } = menu.session;
  const levels = [...run.catalog.rows('level', 'levels').values()];
  if (levels.length < 2) return nothing;
  return select(
    menu.text('menu.level'),
    levels.map(({ id, name }) => [id, strings.text(name)]),
    run.setup.level,
    (level) => menu.owner.restart({ level }, 'home'),
  );
}

export function videoButton(menu: Menu, name: string): unknown {
  const video = menu.page?.video() ?? 'video.held';
  if (typeof video === 'string') return html`<p class="aside">${menu.text(video)}</p>`;
  const ending = video.type.includes('mp4') ? 'mp4' : 'webm';
  return button(Video, menu.text('menu.save-video'), () => menu.export('video', `${name}.${ending}`, video));
}

export function linkField(menu: Menu): unknown {
  const selectAll = ({ target }: Event): unknown => target instanceof HTMLInputElement && target.select();
  return menu.linkToCopy === undefined
    ? nothing
    : html`<label class="link-field">
        ${menu.text('share.by-hand')}<input readonly .value=${menu.linkToCopy} @focus=${selectAll} />
      </label>`;
}
