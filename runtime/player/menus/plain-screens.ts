import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { Check, Download, Play, RotateCcw, Undo2, Upload, Users } from 'lucide';
import type { PlayerString } from '../../content/player-strings.ts';
import type { Menu } from './menu.ts';
import {
  button,
  choose,
  languageChoice,
  leaveButton,
  levelChoice,
  muteButton,
  pickSaveFile,
  toolRow,
} from './menu-parts.ts';

function heading(text: string, look = ''): unknown {
  return html`<h1 class=${look}>${text}</h1>`;
}

function seedLine(menu: Menu): unknown {
  return html`<p class="seed">${menu.text('menu.seed', { seed: menu.session.run.setup.seed })}</p>`;
}

function figures(menu: Menu, given: [string, string | number | undefined][]): unknown {
  const { strings, beat } = menu.session;
  const lines = [...given, [menu.text('result.beat'), beat] as const].filter(
    ([, value]) => value !== undefined,
  );
  if (lines.length === 0) return nothing;
  return html`<dl>
    ${lines.map(
      ([label, value]) =>
        html`<dt>${label}</dt>
          <dd>${typeof value === 'number' ? strings.figure(value) : value}</dd>`,
    )}
  </dl>`;
}

export function pauseScreen(menu: Menu): unknown {
  return html`${heading(menu.text('pause.title'))} ${seedLine(menu)} ${figures(menu, [])}
    <div class="choices">
      ${button(Play, menu.text('pause.resume'), menu.resume, 'primary')}
      ${button(RotateCcw, menu.text('menu.restart'), menu.retry)} ${levelChoice(menu)}
    </div>
    ${toolRow(menu)}`;
}

export function resultScreen(menu: Menu): unknown {
  const { run } = menu.session;
  const { result = 'lost', score } = run.outcome() ?? {};
  const best = menu.text(menu.page?.isRecord ? 'result.record' : 'result.best');
  return html`${heading(menu.text(`result.${result}`), result)} ${seedLine(menu)}
    ${figures(menu, [
      [menu.text('result.score'), score],
      [best, menu.best],
    ])}
    <div class="choices">
      ${button(RotateCcw, menu.text('menu.restart'), menu.retry, 'primary')} ${levelChoice(menu)}
    </div>
    ${toolRow(menu)}`;
}

export function crashScreen(menu: Menu): unknown {
  return html`${heading(menu.text('fault.crash', { error: menu.session.crash ?? '' }), 'sentence')}
    <div class="choices">${button(RotateCcw, menu.text('menu.restart'), menu.retry, 'primary')}</div>
    ${toolRow(menu)}`;
}

export function noGraphicsScreen(menu: Menu): unknown {
  return html`${heading(menu.text('fault.graphics-lost'), 'sentence')}
    <div class="tools">
      ${button(Download, menu.text('menu.save-replay'), menu.saveReplay)} ${leaveButton(menu)}
    </div>`;
}

function saveButtons(menu: Menu): unknown {
  const { page, session } = menu;
  if (!page) return nothing;
  const { progress, profiles: dialog } = page;
  const name = dialog?.profiles.nameOf(progress.profile);
  const importFile = (): void =>
    pickSaveFile((file) => progress.importFile(file).then(() => session.changed()));
  const restore = (): unknown => progress.restoreBackup().then(() => session.changed());
  return [
    // A home screen has a button of its own, where a change of player ends no round.
    dialog && !session.hasHome ? button(Users, menu.text('profile.title'), dialog.open) : nothing,
    button(Download, menu.text('settings.export'), () => progress.exportFile(name)),
    button(Upload, menu.text('settings.import'), importFile),
    progress.hasBackup ? button(Undo2, menu.text('settings.restore'), restore) : nothing,
  ];
}

function settingSwitch(
  menu: Menu,
  name: 'reducedMotion' | 'numbers',
  label: PlayerString,
  isOn: boolean,
): unknown {
  return html`<label for=${name}>${menu.text(label)}</label>
    <input
      id=${name}
      type="checkbox"
      role="switch"
      .checked=${live(isOn)}
      @change=${() => choose(menu, { [name]: !isOn })}
    />`;
}

export function settingsScreen(menu: Menu): unknown {
  const { loudness, reducedMotion, choices } = menu.session.parts.settings;
  const setVolume = ({ target }: Event): unknown =>
    target instanceof HTMLInputElement && choose(menu, { volume: target.valueAsNumber, muted: false });
  return html`${heading(menu.text('settings.title'))}
    <div class="settings">
      <span>${menu.text('settings.language')}</span>${languageChoice(menu)}
      <label for="volume">${menu.text('settings.volume')}</label>
      <div>
        <input
          id="volume"
          type="range"
          max="1"
          step="0.05"
          .value=${live(String(loudness))}
          @input=${setVolume}
        />
        ${muteButton(menu)}
      </div>
      ${settingSwitch(menu, 'reducedMotion', 'settings.reduced-motion', reducedMotion)}
      ${menu.session.presenter?.offersNumbers ? settingSwitch(menu, 'numbers', 'settings.numbers', choices.numbers === true) : nothing}
    </div>
    <div class="choices">
      ${saveButtons(menu)}
      ${button(Check, menu.text('settings.done'), () => menu.showSettings(false), 'primary')}
    </div>`;
}
