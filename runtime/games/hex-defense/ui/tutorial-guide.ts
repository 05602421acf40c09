import { html, nothing, render } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { ArrowBigDown, Check, ChevronRight } from 'lucide';
import { leaveFocusWithGame } from '../../../player/menus/menu-parts.ts';
import { icon } from '../../../stage/icon.ts';
import type { Lesson } from '../generated/types.ts';
import type { Point } from '../rules/events.ts';
import type { Cell } from '../rules/grid.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import type { HexHost } from './host.ts';
import './styles/tutorial.css';
import { lessonsOf, Tutorial } from './tutorial.ts';
import type { Teaching } from './tutorial.ts';

const PANELS: Record<NonNullable<Lesson['frames']>, string> = {
  player: '.panel.player',
  wave: '.panel.wave',
  ore: '.panel.ore',
};

/** The card keeps this far from the hex that it points at. */
const CLEARANCE_PIXELS = 56;
const RING_PIXELS = 16;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function placed({ x, y, width, height }: Box): unknown {
  return styleMap({ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function covers(element: Element, { x, y }: Point, margin: number): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

/** Tests and the editor's preview get no tutorial unasked, nor does anyone who has finished a run. */
function isNewcomer({ menu }: HexHost): boolean {
  const save = menu.page?.progress.save;
  if (!save || menu.session.parts.held) return false;
  return save.progress.tutorialDone !== true && Object.keys(save.records).length === 0;
}

/** Shows the tutorial over the interface: a card, and a pointer at the hex or the button to use. */
export class TutorialGuide {
  readonly #layer = Object.assign(document.createElement('div'), { className: 'hex-tutorial' });
  #tutorial: Tutorial | undefined;
  #cursorLedTo: Cell | undefined;
  #cameraLedTo: Cell | undefined;

  constructor(private readonly controls: Controls) {
    this.#layer.addEventListener('mousedown', leaveFocusWithGame);
    if (isNewcomer(controls.host)) this.start();
  }

  start(): void {
    this.#tutorial = new Tutorial();
  }

  get #teaching(): Teaching | undefined {
    return this.#tutorial?.teaching(this.controls.content, this.controls.state);
  }

  /** Enter turns a page, and the first arrow key takes the cursor straight to the hex that is meant. */
  onAction(action: string): boolean {
    const { lesson, cell } = this.#teaching ?? {};
    if (!lesson || this.controls.pending) return false;
    const canEndBuild = this.#boxOf('[data-action="end-build"]') !== undefined;
    if (lesson.isRead && action === 'end-build' && !canEndBuild) this.#tutorial?.markRead(lesson);
    else if (
      action.startsWith('cursor-') &&
      !lesson.isRead &&
      cell !== undefined &&
      cell !== this.#cursorLedTo
    )
      this.controls.cursor = this.#cursorLedTo = cell;
    else return false;
    this.controls.host.redraw();
    return true;
  }

  /** It measures the interface, so it comes after that is drawn. */
  present(): void {
    const { host, content, state, book } = this.controls;
    if (this.#tutorial?.isOver(content, state)) this.#finish();
    const teaching = book.open ? undefined : this.#teaching;
    if (!teaching) return this.#layer.remove();
    if (!this.#layer.isConnected) {
      host.overlay.append(this.#layer);
      // The card can be measured, and moved off its hex, only once it is drawn.
      host.redraw();
    }
    const { lesson } = teaching;
    const frame = lesson.frames && this.#boxOf(PANELS[lesson.frames]);
    const room = this.#boxOf('.room') ?? host.overlay.getBoundingClientRect();
    this.#bringIntoView(teaching.cell, room);
    const target = this.#targetOf(teaching);
    render(
      html`${frame ? html`<i class="frame" style=${placed(frame)}></i>` : nothing}
        <div class="stand ${this.#wouldCover(room, target) ? 'low' : ''}" style=${placed(room)}>
          ${this.#card(lesson)}
        </div>
        ${target ? html`<i class="pointer ${target.width > 0 ? 'frame' : 'spot'}" style=${placed(target)}>${icon(ArrowBigDown)}</i>` : nothing}`,
      this.#layer,
    );
  }

  #finish(): void {
    const { host } = this.controls;
    this.#tutorial = undefined;
    void host.menu.page?.progress.change((save) => ({
      ...save,
      progress: { ...save.progress, tutorialDone: true },
    }));
    host.redraw();
  }

  #boxOf(selector: string): Box | undefined {
    const box = this.controls.host.overlay.querySelector(`.hex-hud ${selector}`)?.getBoundingClientRect();
    return box?.width ? box : undefined;
  }

  /** On a small screen, a hex may lie past the edge or under a panel. The camera goes to it once. */
  #bringIntoView(cell: Cell | undefined, room: Box): void {
    if (cell === undefined || cell === this.#cameraLedTo) return;
    this.#cameraLedTo = cell;
    const { host, screenPointOf } = this.controls;
    const point = screenPointOf({ cell });
    if (!point) return;
    const panels = [...host.overlay.querySelectorAll('.hex-hud .panel:not(.unit)')];
    const isHidden =
      !covers(host.overlay, point, -RING_PIXELS) || panels.some((panel) => covers(panel, point, RING_PIXELS));
    if (!isHidden) return;
    host.stage.camera.pan(room.x + room.width / 2 - point.x, room.y + room.height / 2 - point.y);
    host.redraw();
  }

  /** The hex until it is selected, and then the button. */
  #targetOf({ lesson: { button }, cell }: Teaching): Box | undefined {
    const { controls } = this;
    if (controls.pending) return undefined;
    if (cell === undefined || controls.group.includes(cell))
      return button && this.#boxOf(`[data-action="${button}"]`);
    const point = controls.screenPointOf({ cell });
    return point && { ...point, width: 0, height: 0 };
  }

  #wouldCover(room: Box, target: Box | undefined): boolean {
    const card = this.#layer.querySelector('.lesson')?.getBoundingClientRect();
    if (!card || !target) return false;
    const isBeside = target.x < card.left - CLEARANCE_PIXELS || target.x > card.right + CLEARANCE_PIXELS;
    return !isBeside && target.y < room.y + Math.min(card.height + CLEARANCE_PIXELS, room.height / 2);
  }

  #howTo({ isRead, hex, button }: Lesson): string | undefined {
    const { host, state, usesTouch } = this.controls;
    if (usesTouch)
      return hex && !isRead && state.phase === 'build' ? textOf(host, 'tutorial.tap') : undefined;
    const key = button && host.keyFor(button);
    const parts = [
      hex && !isRead && textOf(host, 'tutorial.cursor', { key: host.keyFor('click') ?? '' }),
      key && textOf(host, 'tutorial.key', { key }),
    ];
    return parts.filter(Boolean).join(' ');
  }

  #card(lesson: Lesson): unknown {
    const { host, content, usesTouch } = this.controls;
    const lessons = lessonsOf(content);
    const index = lessons.indexOf(lesson);
    const isLast = lesson === lessons.at(-1);
    const howTo = this.#howTo(lesson);
    const turnPage = (): void => {
      this.#tutorial?.markRead(lesson);
      host.redraw();
    };
    const next = html`<button class="button primary" @click=${turnPage}>
      ${textOf(host, isLast ? 'tutorial.done' : 'tutorial.next')}
      ${usesTouch ? icon(isLast ? Check : ChevronRight) : html`<kbd>${host.keyFor('end-build')}</kbd>`}
    </button>`;
    return html`<section
      class="lesson ${lesson.isRead ? '' : 'task'}"
      aria-label=${textOf(host, 'tutorial.title')}
      data-lesson=${lesson.id}
    >
      <div aria-live="polite">
        <h2>${host.strings.text(lesson.title)}</h2>
        <p>${host.strings.text(lesson.text)}</p>
        ${howTo ? html`<p class="how">${howTo}</p>` : nothing}
      </div>
      <footer>
        <span class="steps" aria-hidden="true">
          ${lessons.map((_, step) => html`<i class=${step <= index ? 'done' : ''}></i>`)}
        </span>
        ${isLast ? nothing : html`<button class="skip" @click=${() => this.#finish()}>${textOf(host, 'tutorial.skip')}</button>`}
        ${lesson.isRead ? next : nothing}
      </footer>
    </section>`;
  }
}
