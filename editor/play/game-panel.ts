import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { Dices, Gamepad2, Maximize2, TriangleAlert, X } from 'lucide';
import type { Severity } from '../../runtime/content/problem.ts';
import { TICKS_PER_SECOND } from '../../runtime/sim/time.ts';
import { actionButton, shortcutsLabel } from '../shell/action.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { listenForKeys } from '../shell/keys.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { play as playAction, restart, setupOptions } from './play-actions.ts';
import { SPEEDS } from './play-session.ts';

const SEED_RANGE = 1_000_000;

function playerAddress(): string {
  return `index.html?preview=1${new URLSearchParams(location.search).get('test') === '1' ? '&test=1' : ''}`;
}

function clock(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The real player page, in a frame. */
@customElement('game-panel')
export class GamePanel extends EditorElement {
  protected override sources(): Source[] {
    return [this.editor.project.changed, this.editor.play.changed];
  }

  #onLoad({ target }: Event): void {
    const { play } = this.editor;
    const page = target instanceof HTMLIFrameElement ? target.contentWindow : null;
    if (!page || !play.frame) return;
    listenForKeys(this.editor, page);
    void play.attach(play.frame, page.dioramaPreview);
  }

  #select(
    label: string,
    options: readonly (readonly [value: string, text: string])[],
    current: string,
    choose: (value: string) => void,
  ): TemplateResult {
    const onChange = ({ target }: Event): unknown =>
      target instanceof HTMLSelectElement && this.editor.attempt(() => choose(target.value));
    return html`<select class="input" aria-label=${label} title=${label} @change=${onChange}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
    </select>`;
  }

  #renderSetup(): TemplateResult {
    const { editor } = this;
    const { play, project, docks } = editor;
    const games = [...project.games.keys()].filter((id) => project.report.folders.has(id));
    const setSeed = (seed: string): unknown => editor.attempt(() => play.setUp({ seed }));
    return html`<div class="toolbar">
      ${
        games.length > 1
          ? this.#select(
              'Game',
              games.map((id) => [id, id]),
              play.gameId,
              (id) => play.chooseGame(id),
            )
          : ''
      }
      ${this.#select(
        'Level',
        play.levels.map((id) => [id, id]),
        play.setup.level ?? play.levels[0] ?? '',
        (level) => play.setUp({ level }),
      )}
      <label class="input seed"
        ><span class="muted">Seed</span>
        <input
          .value=${play.setup.seed}
          spellcheck="false"
          autocomplete="off"
          @change=${({ target }: Event) => target instanceof HTMLInputElement && setSeed(target.value)}
        />
      </label>
      ${iconButton(Dices, 'Another seed', () => setSeed(String(Math.floor(Math.random() * SEED_RANGE))))}
      ${actionButton(editor, setupOptions)}<span class="grow"></span>
      ${iconButton(Maximize2, 'Maximize or restore the game', () => docks.toggleMaximized('game'))}
    </div>`;
  }

  #renderStatus(): TemplateResult {
    const { play } = this.editor;
    const { status } = play;
    const bots = Object.keys(play.game?.bots ?? {}).map((bot) => [bot, `Bot: ${bot}`] as const);
    const ending =
      status?.outcome && `${status.outcome.result === 'won' ? 'Won' : 'Lost'}, score ${status.outcome.score}`;
    const waiting = play.frame && !play.failure ? 'Starting…' : 'Stopped';
    const state = status
      ? (ending ?? (status.crash ? 'Crashed' : status.paused ? 'Paused' : 'Running'))
      : waiting;
    // Not a banner: errors come and go with every few keys of JSON, and the game must not jump each time.
    const behind = html`<button
      class="button behind"
      title="Content has errors, so the game keeps its last good version. Show them."
      @click=${() => this.editor.docks.focus('problems')}
    >
      ${icon(TriangleAlert, 'warning')}<span class="clip" role="status">Errors: on last good content</span>
    </button>`;
    const fromWave = html`<button
      class="button"
      title="A bot plays the waves before it. Click to play from the start again."
      @click=${() => this.editor.attempt(() => play.setUp({ fromWave: undefined }))}
    >
      From wave ${play.setup.fromWave}${icon(X)}
    </button>`;
    return html`<div class="toolbar run-status">
      ${this.#select('Who plays', [['', 'You play'], ...bots], play.bot ?? '', (bot) => play.setBot(bot || undefined))}
      ${this.#select(
        'Speed',
        SPEEDS.map((speed) => [String(speed), `×${speed}`]),
        String(play.speed),
        (speed) => play.setSpeed(Number(speed)),
      )}
      ${play.setup.fromWave ? fromWave : ''} ${play.frame && play.isBehind ? behind : ''}
      <span class="muted clip grow count" data-state=${state}
        >${state}${status && ` · ${clock(status.tick)} · tick ${status.tick}`}</span
      >
    </div>`;
  }

  #renderNotice(): TemplateResult | '' {
    const { editor } = this;
    const { status, failure } = editor.play;
    const notice = (tone: Severity, text: string, buttons: unknown): TemplateResult =>
      html`<div class="banner ${tone}" role="status">
        ${icon(TriangleAlert)}<span class="grow">${text}</span>${buttons}
      </div>`;
    const button = (text: string, run: () => unknown): TemplateResult =>
      html`<button class="button" @click=${() => editor.attempt(run)}>${text}</button>`;
    const restartButton = actionButton(editor, restart, 'Restart');
    const crash = failure ?? status?.crash;
    if (crash) return notice('error', `The game has stopped: ${crash}`, restartButton);
    return status?.stale
      ? notice('warning', status.stale, [button('Replay', () => editor.play.replay()), restartButton])
      : '';
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { frame } = editor.play;
    const idle = html`<div class="empty">
      ${icon(Gamepad2)}<span>The game runs here, and takes your edits as you make them.</span>
      ${actionButton(editor, playAction, 'Play')}<span>${shortcutsLabel(playAction)}</span>
    </div>`;
    return html`${this.#renderSetup()}${this.#renderNotice()}
      <div class="stage">
        ${frame ? keyed(frame, html`<iframe title="Game" src=${playerAddress()} data-main @load=${this.#onLoad}></iframe>`) : idle}
      </div>
      ${this.#renderStatus()}`;
  }
}
