import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { actionButton, menuItems } from '../../shell/action.ts';
import { EditorElement } from '../../shell/editor-element.ts';
import type { Source } from '../../shell/editor-element.ts';
import { followDrag } from '../../ui/drag.ts';
import { showMenu } from '../../ui/menu.ts';
import { anchorOf } from '../../ui/place-popup.ts';
import { keyActions, trackActions, ZOOM_STEP } from './animation-actions.ts';
import type { Animator } from './animator.ts';
import { chosenLabel, keyProperty } from './key-commands.ts';
import { onRulerKey, onTrackKey } from './timeline-keys.ts';
import { borrowedRows, keyId, ownRows } from './track-rows.ts';
import { allowedShift, chosenNames, dropChosen, tidy } from './tracks.ts';
import './clip-timeline.css';

const WHEEL_NOTCH_PX = 100;
/** Kept between the playhead and the edge that it is scrolled to. */
const MARGIN_PX = 24;

function closest({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function isCommand({ ctrlKey, metaKey }: MouseEvent): boolean {
  return ctrlKey || metaKey;
}

/** The ruler and the tracks. A moving playhead changes one style and renders nothing. */
@customElement('clip-timeline')
export class ClipTimeline extends EditorElement {
  animator!: Animator;
  /** How far the chosen keys are being dragged. They are written on release. */
  @state() private shift = 0;
  @state() private box: DOMRect | undefined;
  /** The moment that a zoom keeps in its place. */
  #pivot: { seconds: number; clientX: number } | undefined;
  #span = 0;

  protected override sources(): Source[] {
    const { editor, animator } = this;
    const playhead = { listen: () => animator.moved.listen(() => this.#followPlayhead()) };
    return [editor.project.changed, editor.scenes.changed, animator.changed, playhead];
  }

  #part(selector: string): HTMLElement {
    return this.querySelector(selector) ?? this;
  }

  #secondsAt(clientX: number): number {
    const { left, width } = this.#part('.ruler').getBoundingClientRect();
    return ((clientX - left) / width) * this.animator.scale.extent;
  }

  #xOf(seconds: number): number {
    const { left, width } = this.#part('.ruler').getBoundingClientRect();
    return left + (seconds / this.animator.scale.extent) * width;
  }

  #placePlayhead(): void {
    const seconds = String(tidy(this.animator.playhead));
    for (const mark of this.querySelectorAll<HTMLElement>('.playhead'))
      mark.style.setProperty('--at', seconds);
    this.#part('.ruler').ariaValueNow = seconds;
  }

  #followPlayhead(): void {
    const { scale, playhead } = this.animator;
    if (playhead > scale.extent) return this.animator.zoom(scale.span / playhead / ZOOM_STEP);
    this.#placePlayhead();
    const x = this.#xOf(playhead);
    const [left, right] = [
      this.#part('.track-name').getBoundingClientRect().right,
      this.getBoundingClientRect().right,
    ];
    if (x < left) this.#part('.scroll').scrollLeft += x - left - MARGIN_PX;
    else if (x > right - MARGIN_PX) this.#part('.scroll').scrollLeft += x - right + MARGIN_PX;
  }

  protected override willUpdate(): void {
    const { scale, playhead } = this.animator;
    if (this.hasUpdated && scale.span !== this.#span) {
      const clientX = this.#part('.playhead').getBoundingClientRect().left;
      this.#pivot ??= { seconds: playhead, clientX };
    }
    this.#span = scale.span;
  }

  protected override updated(): void {
    this.#placePlayhead();
    if (this.#pivot) this.#part('.scroll').scrollLeft += this.#xOf(this.#pivot.seconds) - this.#pivot.clientX;
    this.#pivot = undefined;
  }

  #onWheel(event: WheelEvent): void {
    if (!isCommand(event)) return;
    event.preventDefault();
    this.#pivot = { seconds: this.#secondsAt(event.clientX), clientX: event.clientX };
    this.animator.zoom(ZOOM_STEP ** (-event.deltaY / WHEEL_NOTCH_PX));
  }

  #scrub(press: PointerEvent): void {
    if (press.button !== 0) return;
    const { animator } = this;
    const seek = (event: PointerEvent): void =>
      animator.seek(
        Math.min(animator.snap(this.#secondsAt(event.clientX), isCommand(event)), animator.scale.extent),
      );
    seek(press);
    followDrag(press, { move: seek, end() {} });
  }

  #onPress(press: PointerEvent): void {
    const { animator } = this;
    const row = Number(closest(press, '[data-row]')?.dataset.row);
    const track = animator.tracks[row];
    const { key: name, index } = closest(press, '[data-key]')?.dataset ?? {};
    const key = track?.keys[Number(index)];
    if (track) animator.adjust({ row });
    if (key && name) this.#pressKey(press, name, key.time);
    else if (!closest(press, '.track-name')) this.#pressGround(press);
    else if (track && animator.nodes.has(track.node)) animator.scene.look({ selected: [track.node] });
  }

  #pressKey(press: PointerEvent, name: string, time: number): void {
    const { animator, editor } = this;
    const before = chosenNames(animator.tracks);
    const isAdding = press.shiftKey || isCommand(press);
    if (!before.has(name)) animator.choose(isAdding ? [...before, name] : [name]);
    const grabbed = this.#secondsAt(press.clientX);
    followDrag(press, {
      move: (event) => {
        const wanted = animator.snap(time + this.#secondsAt(event.clientX) - grabbed, isCommand(event));
        this.shift = allowedShift(animator.tracks, wanted - time);
      },
      end: (dropped) => {
        const tracks = dropChosen(animator.tracks, this.shift);
        this.shift = 0;
        if (dropped) editor.attempt(() => animator.edit(chosenLabel('Move', animator), tracks));
      },
      click() {
        if (!isAdding) {
          animator.choose([name]);
          animator.seek(time);
        } else if (before.delete(name)) animator.choose(before);
      },
    });
  }

  #pressGround(press: PointerEvent): void {
    const { animator } = this;
    const before = chosenNames(animator.tracks);
    const kept = press.shiftKey || isCommand(press) ? [...before] : [];
    const grid = this.#part('.tracks');
    const start = grid.getBoundingClientRect();
    const [startX, startY] = [press.clientX - start.left, press.clientY - start.top];
    followDrag(press, {
      move: ({ clientX, clientY }) => {
        const { left, top, width, height } = grid.getBoundingClientRect();
        const [x, y] = [Math.min(clientX - left, width), Math.min(clientY - top, height)];
        const box = new DOMRect(startX, startY, x - startX, y - startY);
        const inside = [...grid.querySelectorAll<HTMLElement>('[data-key]')].filter((key) => {
          const rect = key.getBoundingClientRect();
          const [keyX, keyY] = [rect.left + rect.width / 2 - left, rect.top + rect.height / 2 - top];
          return keyX >= box.left && keyX <= box.right && keyY >= box.top && keyY <= box.bottom;
        });
        this.box = box;
        animator.choose([...kept, ...inside.flatMap(({ dataset }) => dataset.key ?? [])]);
      },
      end: (dropped) => {
        this.box = undefined;
        if (!dropped) animator.choose(before);
      },
      click: () => animator.choose(kept),
    });
  }

  #addKey(event: MouseEvent, seconds: number): void {
    const { animator } = this;
    const track = animator.tracks[Number(closest(event, '[data-row]')?.dataset.row)];
    if (track) this.editor.attempt(() => keyProperty(animator, track, Math.max(0, seconds)));
    this.focusInside();
  }

  #onDoubleClick(event: MouseEvent): void {
    if (!closest(event, '[data-key], .track-name'))
      this.#addKey(event, this.animator.snap(this.#secondsAt(event.clientX)));
  }

  #onMenu(event: MouseEvent): void {
    event.preventDefault();
    const groups = [Object.values(keyActions), Object.values(trackActions)];
    void showMenu(anchorOf(event), 'Keys', menuItems(this.editor, groups));
  }

  async #onTrackKey(event: KeyboardEvent): Promise<void> {
    if (event.key === 'Enter')
      this.parentElement?.querySelector<HTMLInputElement>('.key-bar input')?.select();
    if (!onTrackKey(this.animator, event)) return;
    event.preventDefault();
    await this.updateComplete;
    this.querySelector('.current .track-name')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #ruler(): TemplateResult {
    const { animator, editor } = this;
    const { extent, marks } = animator.scale;
    return html`<div
      class="track ruler-row"
      @pointerdown=${(press: PointerEvent) => closest(press, '.track-name') || this.#scrub(press)}
    >
      <div class="track-name">
        ${actionButton(editor, trackActions.add, 'Track')}${actionButton(editor, trackActions.keyNodes, 'Key selected')}
      </div>
      <div
        class="lane ruler"
        role="slider"
        tabindex="0"
        aria-label="Playhead"
        aria-valuemin="0"
        aria-valuemax=${tidy(extent)}
        @keydown=${(event: KeyboardEvent) => onRulerKey(animator, event) && event.preventDefault()}
      >
        ${marks.map((mark) => html`<span class="mark" style=${styleMap({ '--at': mark })}>${mark}</span>`)}
        <span class="playhead"></span>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { animator, box } = this;
    const { scale, tracks, row, clip } = animator;
    const rows = [...ownRows(animator, this.shift), ...borrowedRows(animator)];
    const keys = tracks[row]?.keys ?? [];
    const cursor = keys.findIndex((key) => key.isChosen && key.time === animator.playhead);
    const active = cursor >= 0 ? keyId(row, cursor) : tracks[row] ? `track-${row}` : '';
    const times = {
      '--extent': scale.extent,
      '--zoom': scale.extent / scale.span,
      '--mark': scale.markSeconds,
      '--step': scale.stepSeconds,
    };
    const hint = html`<div role="row" class="no-tracks">
      <p role="gridcell" class="muted">
        No tracks yet. Put the playhead somewhere and move a node in the viewport, or add a track.
      </p>
    </div>`;
    return html`<div class="scroll" @wheel=${this.#onWheel}>
      <div class="sheet" style=${styleMap(times)}>
        ${this.#ruler()}
        <div class="sheet-body">
          <div class="lane backdrop">
            <span class="past-end" style=${styleMap({ '--at': clip?.seconds ?? 0 })}></span>
          </div>
          <div
            class="tracks"
            role="grid"
            tabindex="0"
            data-main
            aria-label="Tracks"
            aria-multiselectable="true"
            aria-activedescendant=${active}
            @pointerdown=${this.#onPress}
            @click=${(event: MouseEvent) => closest(event, '[data-add-key]') && this.#addKey(event, animator.playhead)}
            @dblclick=${this.#onDoubleClick}
            @contextmenu=${this.#onMenu}
            @keydown=${this.#onTrackKey}
          >
            ${rows.length > 0 ? rows : hint}
          </div>
          <div class="lane overlay"><span class="playhead"></span></div>
          ${box ? html`<span class="box" style=${styleMap({ left: `${box.left}px`, top: `${box.top}px`, width: `${Math.abs(box.width)}px`, height: `${Math.abs(box.height)}px` })}></span>` : ''}
        </div>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'clip-timeline': ClipTimeline;
  }
}
