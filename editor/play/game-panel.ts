import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Dices, Gamepad2, Info, Maximize2, TriangleAlert, X } from 'lucide';
import { localName } from '../../runtime/content/files.ts';
import type { Severity } from '../../runtime/content/problem.ts';
import { openDropped } from '../files/desktop-files.ts';
import { describePlace } from '../project/references.ts';
import { actionButton, shortcutsLabel } from '../shell/action.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { listenForKeys } from '../shell/keys.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { pick } from '../ui/picker.ts';
import { definitionsOf } from './definitions.ts';
import {
  goOn,
  openReplay,
  pickThing,
  play as playAction,
  remote,
  restart,
  saveReplay,
  setupOptions,
  whatIf,
} from './play-actions.ts';
import { SPEEDS } from './play-session.ts';
import './run-timeline.ts';
import { selectBox } from './select-box.ts';

const SEED_RANGE = 1_000_000;
/** With less room above a drawer, a game's interface would cover its field, so the page is scaled down. */
const LEAST_HEIGHT = 480;
/** The games are laid out for a small phone and no less, so a narrower panel scales the page down too. */
const LEAST_WIDTH = 360;

function playerAddress(): string {
  return `index.html?preview=1${new URLSearchParams(location.search).get('test') === '1' ? '&test=1' : ''}`;
}

/** The real player page, in a frame. */
@customElement('game-panel')
export class GamePanel extends EditorElement {
  /** The room that the game has. */
  @state() private room = { width: 0, height: 0 };
  readonly #sizer = new ResizeObserver(([stage]) => stage && (this.room = stage.contentRect));

  protected override firstUpdated(): void {
    for (const stage of this.querySelectorAll('.stage')) this.#sizer.observe(stage);
  }

  protected override sources(): Source[] {
    return [this.editor.project.changed, this.editor.play.changed];
  }

  #onLoad({ target }: Event): void {
    const { play } = this.editor;
    const page = target instanceof HTMLIFrameElement ? target.contentWindow : null;
    if (!page || !play.frame) return;
    listenForKeys(this.editor, page);
    // The frame takes the drops that land on it, and would leave the game to show the file.
    page.addEventListener('dragover', (event) => event.preventDefault());
    page.addEventListener('drop', (event) => {
      event.preventDefault();
      openDropped(this.editor, [...(event.dataTransfer?.files ?? [])]);
    });
    void play.attach(play.frame, page.dioramaPreview);
  }

  async #pick({ clientX, clientY }: MouseEvent): Promise<void> {
    const { editor } = this;
    const { play, project, output } = editor;
    const frame = this.querySelector('iframe');
    if (!frame) return;
    const { left, top, width } = frame.getBoundingClientRect();
    const scale = frame.clientWidth / width;
    const thing = play.preview?.thingAt((clientX - left) * scale, (clientY - top) * scale);
    if (!thing) return output.tell('There is nothing at that point.');
    play.look({ isPicking: false });
    const places = definitionsOf(project, play.gameId, play.status?.setup.level ?? '', thing);
    const choices = places.map((value) => ({
      value,
      label: describePlace(project, value) || 'Its model',
      detail: localName(value.file),
    }));
    const chosen = choices.length > 1 ? await pick({ label: 'Open which definition?', choices }) : choices[0];
    if (chosen) editor.open(chosen.value);
  }

  #frameStyle(): Record<string, string | number> {
    const { width, height } = this.room;
    const { drawer, screen: chosen } = this.editor.play.looking;
    const fit = Math.min(width / LEAST_WIDTH, drawer ? height / LEAST_HEIGHT : 1);
    const isCramped = fit > 0 && fit < 1;
    const screen =
      chosen ?? (isCramped && { width: Math.round(width / fit), height: Math.round(height / fit) });
    if (!screen) return {};
    const scale = Math.min(1, width / screen.width, height / screen.height);
    return { width: `${screen.width}px`, height: `${screen.height}px`, scale };
  }

  #renderTools(): TemplateResult {
    const { editor } = this;
    const { status, looking } = editor.play;
    const drawers = {
      'what-if': html`<what-if-view .editor=${editor}></what-if-view>`,
      remote: html`<remote-view .editor=${editor}></remote-view>`,
    };
    return html`<div class="toolbar run-bar">
        ${actionButton(editor, whatIf, 'What if')}${actionButton(editor, remote, 'Remote')}${actionButton(editor, pickThing)}
        <span class="grow"></span>${actionButton(editor, openReplay)}${actionButton(editor, saveReplay)}
      </div>
      ${status && looking.drawer && drawers[looking.drawer]}`;
  }

  #renderSetup(): TemplateResult {
    const { editor } = this;
    const { play, project, docks } = editor;
    const present = [...project.games.keys()].filter((id) => project.report.folders.has(id));
    const games = [...present, ...project.remoteGames].toSorted();
    const setSeed = (seed: string): unknown => editor.attempt(() => play.setUp({ seed }));
    return html`<div class="toolbar">
      ${
        games.length > 1
          ? selectBox(
              this.editor,
              'Game',
              games.map((id) => [id, id]),
              play.gameId,
              (id) => project.fetchGames([id]).then(() => play.chooseGame(id)),
            )
          : ''
      }
      ${selectBox(
        this.editor,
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
    const isRecorded = status !== undefined && status.tick < status.endTick;
    const pace = isRecorded ? 'Replaying' : 'Running';
    const waiting = play.frame && !play.failure ? 'Starting…' : 'Stopped';
    const stateWords = status
      ? (ending ?? (status.crash ? 'Crashed' : status.paused ? 'Paused' : pace))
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
      ${selectBox(this.editor, 'Who plays', [['', 'You play'], ...bots], play.bot ?? '', (bot) => play.setBot(bot || undefined))}
      ${selectBox(
        this.editor,
        'Speed',
        SPEEDS.map((speed) => [String(speed), `×${speed}`]),
        String(play.speed),
        (speed) => play.setSpeed(Number(speed)),
      )}
      ${isRecorded ? actionButton(this.editor, goOn, 'Go on') : ''} ${play.setup.fromWave ? fromWave : ''}
      ${play.frame && play.isBehind ? behind : ''}
      <span class="muted clip grow count" data-state=${stateWords}
        >${stateWords}${status && ` · tick ${status.tick}`}</span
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
    if (status?.stale)
      return notice('warning', status.stale, [button('Replay', () => editor.play.replay()), restartButton]);
    const { content, remark = content && `Playing on ${content.label}.` } = editor.play.viewing ?? {};
    if (!status || !remark) return '';
    return html`<div class="banner" role="status">
      ${icon(Info)}<span class="grow">${remark}${status.isPinned ? ' Edits do not reach it.' : ''}</span>
      ${status.isPinned ? button('Use my edits', () => editor.play.replay()) : ''}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { frame, status, looking } = editor.play;
    const cover = html`<div
      class="pick-cover"
      @click=${(event: MouseEvent) => editor.attempt(() => this.#pick(event))}
    >
      <span>Click a thing to open its definition</span>
    </div>`;
    const idle = html`<div class="empty">
      ${icon(Gamepad2)}<span>The game runs here, and takes your edits as you make them.</span>
      ${actionButton(editor, playAction, 'Play')}<span>${shortcutsLabel(playAction)}</span>
    </div>`;
    return html`${this.#renderSetup()}${this.#renderNotice()}
      <div class="stage">
        ${frame ? keyed(frame, html`<iframe title="Game" src=${playerAddress()} style=${styleMap(this.#frameStyle())} data-main @load=${this.#onLoad}></iframe>`) : idle}
        ${status && looking.isPicking ? cover : ''}
      </div>
      <div class="toolbar run-bar"><run-timeline .editor=${editor}></run-timeline></div>
      ${this.#renderStatus()}${this.#renderTools()}`;
  }
}
