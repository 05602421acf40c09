import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { clamp } from '../../runtime/sim/portable-math.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { counted } from '../ui/wording.ts';
import { clock } from './run-words.ts';
import { marksPath, SLOTS, tickAfterKey } from './timeline-marks.ts';

/** A slider over the whole run, with its commands and live edits marked. */
@customElement('run-timeline')
export class RunTimeline extends EditorElement {
  /** Where the thumb is, until the game has caught up with it. */
  @state() private wanted: number | undefined;

  protected override sources(): Source[] {
    return [this.editor.project.changed, this.editor.play.changed];
  }

  /** A drag asks for more moments than can be drawn, so only the last of each frame is. */
  #seek(tick: number): void {
    const { editor } = this;
    if (this.wanted === undefined) {
      requestAnimationFrame(() => {
        editor.attempt(() => editor.play.preview?.seek(this.wanted ?? 0));
        this.wanted = undefined;
      });
    }
    this.wanted = tick;
  }

  protected override render(): TemplateResult {
    const { status, preview } = this.editor.play;
    const { command = [], edit = [] } = preview?.marks() ?? {};
    const endTick = status?.endTick ?? 0;
    const tick = this.wanted ?? status?.tick ?? 0;
    const onKey = (event: KeyboardEvent): void => {
      const next = tickAfterKey(event, tick, [...command, ...edit]);
      if (next === undefined) return;
      event.preventDefault();
      this.#seek(clamp(next, 0, endTick));
    };
    return html`<span class="count">${clock(tick)}</span>
      <div class="rail" style="--played: ${tick / Math.max(1, endTick)}">
        <svg viewBox="0 0 ${SLOTS} 1" preserveAspectRatio="none" aria-hidden="true">
          <path class="commands" d=${marksPath(command, endTick)} />
          <path class="edits" d=${marksPath(edit, endTick)} />
        </svg>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext="${clock(tick)} of ${clock(endTick)}, tick ${tick}"
          title="${counted(command.length, 'command')} (thin marks), ${counted(edit.length, 'live edit')} (amber). ← → a second, with Shift a tick, with Ctrl a mark."
          max=${endTick}
          .value=${live(String(tick))}
          ?disabled=${!status}
          @input=${({ target }: Event) => target instanceof HTMLInputElement && this.#seek(target.valueAsNumber)}
          @keydown=${onKey}
        />
      </div>
      <span class="count muted">${clock(endTick)}</span>`;
  }
}
