import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { RefreshCw } from 'lucide';
import { Catalog } from '../../runtime/content/catalog.ts';
import { PLAYER_FOLDER } from '../../runtime/content/files.ts';
import { isSameList } from '../../runtime/content/memo.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { checkedLog } from '../../runtime/sim/replay.ts';
import { Strings } from '../../runtime/stage/strings.ts';
import type { RunResult } from '../analysis/batch.ts';
import { sideUnder } from '../analysis/what-if.ts';
import type { SideResult } from '../analysis/what-if.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { listOf } from '../ui/dialogs.ts';
import { iconButton } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { clock, commandWords, figure, figuresOf, RESULT_WORDS, whatIfSentence } from './run-words.ts';
import { selectBox } from './select-box.ts';

/** A dragged number makes an edit on every frame. */
const SETTLE_MILLISECONDS = 250;

/** The result, the time and the score, which stand above the refusals. */
const MAIN_ROWS = 3;

function headOf(title: string): TemplateResult {
  const titles = [title, 'As played', 'Edited', 'Change'];
  return html`<thead>
    <tr>
      ${titles.map((text) => html`<th scope="col">${text}</th>`)}
    </tr>
  </thead>`;
}

interface Answer {
  before: SideResult;
  after: SideResult;
  endTick: number;
}

/** The run as it was played, beside the same commands under the edited content. It follows edits. */
@customElement('what-if-view')
export class WhatIfView extends EditorElement {
  @state() private answer: Answer | undefined;
  @state() private fault: string | undefined;
  @state() private isBusy = true;
  #finisher: string | undefined;
  #asked: unknown[] = [];
  #work = new AbortController();
  #timer: number | undefined;

  protected override sources(): Source[] {
    return [this.editor.project.changed, this.editor.play.changed];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancel();
    this.#asked = [];
  }

  protected override willUpdate(): void {
    const { play } = this.editor;
    const bots = Object.keys(play.game?.bots ?? {});
    this.#finisher ??= play.bot ?? bots.find((bot) => bot === 'casual') ?? bots[0] ?? '';
    const asked = [play.catalogOf(), this.#finisher, JSON.stringify(play.status?.setup), play.viewing];
    if (isSameList(this.#asked, asked)) return;
    this.#asked = asked;
    this.#ask();
  }

  #cancel(): void {
    window.clearTimeout(this.#timer);
    this.#work.abort();
  }

  #ask(): void {
    this.#cancel();
    const { signal } = (this.#work = new AbortController());
    const settle = (answer?: Answer, fault?: string): void => {
      if (!signal.aborted) Object.assign(this, { answer, fault, isBusy: false });
    };
    this.isBusy = true;
    this.#timer = window.setTimeout(
      () => void this.#play(signal).then(settle, (error: unknown) => settle(undefined, messageOf(error))),
      SETTLE_MILLISECONDS,
    );
  }

  async #play(signal: AbortSignal): Promise<Answer | undefined> {
    const { preview, game } = this.editor.play;
    const latest = this.editor.play.catalogOf();
    if (!preview || !game || !latest) return undefined;
    const { setup, log, endTick } = preview.record(true);
    const documents = preview.startingDocuments();
    const played = { documents, log: checkedLog(game, new Catalog(game.id, documents), log), endTick };
    const question = { game: game.id, setup, finisher: this.#finisher || undefined };
    const sides = await browserPool.run('what-if', question, [played, sideUnder(latest.documents, played)], {
      signal,
    });
    const [before, after] = sides.map((side) => {
      if (!side.ok) throw new Error(side.error);
      return side.value;
    });
    return before && after && { before, after, endTick };
  }

  #renderRows(before: RunResult, after: RunResult): TemplateResult[] {
    const row = (name: string, was: string, is: string, change = ''): TemplateResult =>
      html`<tr class=${was === is ? 'same' : ''}>
        <th scope="row">${name}</th>
        <td>${was}</td>
        <td>${is}</td>
        <td>${change}</td>
      </tr>`;
    const ofEnded = ({ result }: RunResult, text: string): string => (result === 'timeout' ? '–' : text);
    const ended = [before, after].filter(({ result }) => result !== 'timeout').length;
    const figures = (ended > 0 ? figuresOf(before, after) : []).map(([name, was, is]) => {
      const change = ended === 2 && was !== is ? figure(is - was, 'exceptZero') : '';
      return row(name, ofEnded(before, figure(was)), ofEnded(after, figure(is)), change);
    });
    return [
      row('result', RESULT_WORDS[before.result], RESULT_WORDS[after.result]),
      row('time', ofEnded(before, clock(before.ticks)), ofEnded(after, clock(after.ticks))),
      ...figures,
    ];
  }

  #renderAnswer({ before, after, endTick }: Answer): TemplateResult {
    const { editor } = this;
    const { play } = editor;
    const strings = new Strings(
      [PLAYER_FOLDER, play.gameId].flatMap((folder) => play.catalogOf(folder) ?? []),
    );
    const lines = after.refused.map(
      ({ tick, command, refusal }) =>
        [`${clock(tick)} · tick ${tick} · ${commandWords(command)}`, strings.reason(refusal)] as const,
    );
    const rows = this.#renderRows(before.result, after.result);
    const seek = (index: number): unknown =>
      editor.attempt(() => play.preview?.seek(after.refused[index]?.tick ?? 0));
    const playedOn = `The commands end at ${clock(endTick)}. ${this.#finisher ? `The ${this.#finisher} bot plays` : 'Nobody plays'} the rest.`;
    return html`<p role="status"><strong>${whatIfSentence(before, after)}</strong></p>
      ${before.playedOn || after.playedOn ? html`<p class="muted">${playedOn}</p>` : ''}
      ${after.unreached > 0 ? html`<p class="muted">It ends before its last ${counted(after.unreached, 'command')}.</p>` : ''}
      <div class="what-if-parts">
        <table class="outcomes">
          ${headOf('Outcome')}
          <tbody>
            ${rows.slice(0, MAIN_ROWS)}
          </tbody>
        </table>
        ${
          lines.length > 0
            ? html`<section class="refusals">
                <h3>Now refused</h3>
                ${listOf(lines, seek)}
              </section>`
            : ''
        }
        ${
          rows.length > MAIN_ROWS
            ? html`<table class="outcomes">
                ${headOf('Figure')}
                <tbody>
                  ${rows.slice(MAIN_ROWS)}
                </tbody>
              </table>`
            : ''
        }
      </div>`;
  }

  protected override render(): TemplateResult {
    const { editor, answer, fault, isBusy } = this;
    const bots = Object.keys(editor.play.game?.bots ?? {}).map((bot) => [bot, `Then bot: ${bot}`] as const);
    const choose = (bot: string): void => {
      this.#finisher = bot;
      this.requestUpdate();
    };
    return html`<div class="toolbar">
        ${selectBox(editor, 'Who plays after the last command', [['', 'Then nobody'], ...bots], this.#finisher ?? '', choose)}
        ${iconButton(RefreshCw, 'Compare again, with the latest commands', () => this.#ask())}
        <span class="muted clip grow">${isBusy ? 'Playing both…' : ''}</span>
        <button
          class="button"
          title="Play these commands in the game, under the edited content"
          @click=${() => editor.attempt(() => editor.play.replay())}
        >
          Show edited run
        </button>
      </div>
      <div class="scroll what-if" tabindex="0" role="group" aria-label="Outcomes" aria-busy=${isBusy}>
        ${fault ? html`<p class="fault" role="alert">${fault}</p>` : answer && this.#renderAnswer(answer)}
      </div>`;
  }
}
