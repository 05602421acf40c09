import { html, nothing, render } from 'lit';
import { Dices, Download, LayoutGrid, Play, RotateCcw } from 'lucide';
import type { IconNode } from 'lucide';
import type { PlayerString } from '../content/player-strings.ts';
import { recordReplay, replayFileName } from '../sim/replay.ts';
import { download } from '../stage/download.ts';
import { icon } from '../stage/icon.ts';
import type { Session } from './session.ts';

export interface MenuOptions {
  restart(): void;
  /** Given on the player's own page. In the editor's preview, the editor has these controls. */
  page?: { release: string; beat: number | undefined; newMap(): void; leave(): void };
}

type Screen = 'pause' | 'result' | 'crash';

function screenOf(session: Session, { page }: MenuOptions): Screen | undefined {
  if (session.crash !== undefined) return 'crash';
  if (session.run.outcome()) return 'result';
  return session.paused && page ? 'pause' : undefined;
}

function menu(session: Session, options: MenuOptions, screen: Screen): unknown {
  const { run, strings } = session;
  const { page } = options;
  const text = (id: PlayerString, values?: Record<string, string>): string => strings.text(id, values);
  const button = (shape: IconNode, label: string, press: () => void): unknown =>
    html`<button class="button" @click=${press}>${icon(shape)} ${label}</button>`;
  const saveReplay = (): void => {
    const replay = recordReplay(run, page?.release);
    download(replayFileName(replay), new Blob([JSON.stringify(replay)], { type: 'application/json' }));
  };

  const outcome = screen === 'result' ? run.outcome() : undefined;
  const result = outcome && session.presenter?.result?.();
  const figure = (value: number): string => value.toLocaleString(strings.language);
  const lines = outcome ? [[text('result.score'), figure(outcome.score)], ...(result?.lines ?? [])] : [];
  if (page?.beat !== undefined) lines.push([text('result.beat'), figure(page.beat)]);
  return html`
    <h1 id="menu-title" class=${outcome?.result ?? screen}>
      ${outcome ? text(`result.${outcome.result}`) : screen === 'crash' ? text('fault.crash', { error: session.crash ?? '' }) : text('pause.title')}
    </h1>
    <p class="seed">${text('menu.seed', { seed: run.setup.seed })}</p>
    ${
      lines.length > 0
        ? html`<dl>
            ${lines.map(
              ([label, value]) =>
                html`<dt>${label}</dt>
                  <dd>${value}</dd>`,
            )}
          </dl>`
        : nothing
    }
    <div class="choices">
      ${screen === 'pause' ? button(Play, text('pause.resume'), () => session.setPaused(false)) : nothing}
      ${result?.goOn ? button(Play, result.goOn.label, result.goOn.run) : nothing}
      ${button(RotateCcw, text('menu.restart'), options.restart)}
      ${page ? button(Dices, text('menu.new-map'), page.newMap) : nothing}
      ${button(Download, text('menu.save-replay'), saveReplay)}
      ${page ? button(LayoutGrid, text('menu.games'), page.leave) : nothing}
    </div>
  `;
}

/** The pause, result and crash screens. A modal dialog holds the focus and gives it back. */
export function attachMenu(session: Session, options: MenuOptions): void {
  const dialog = session.parts.screen.appendChild(
    Object.assign(document.createElement('dialog'), { className: 'menu' }),
  );
  dialog.setAttribute('aria-labelledby', 'menu-title');
  const update = (): void => {
    const screen = screenOf(session, options);
    session.inputBlocked = screen !== undefined;
    if (!screen) return dialog.close();
    render(menu(session, options, screen), dialog);
    // Opening a dialog takes the focus, which in the preview must stay with what the designer is typing.
    if (!options.page) dialog.open = true;
    else if (!dialog.open) dialog.showModal();
  };
  dialog.addEventListener('cancel', (event) => {
    event.preventDefault();
    session.setPaused(false);
  });
  session.events.addEventListener('change', update);
  update();
}
