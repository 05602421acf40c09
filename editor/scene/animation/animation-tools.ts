import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Check, ChevronDown, Clapperboard, EllipsisVertical, Pause, TriangleAlert } from 'lucide';
import { actionButton, menuItems } from '../../shell/action.ts';
import type { Action } from '../../shell/action.ts';
import { EditorElement } from '../../shell/editor-element.ts';
import type { Source } from '../../shell/editor-element.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { showMenu } from '../../ui/menu.ts';
import type { OpenScene } from '../open-scene.ts';
import { ANIMATION_MENU, clipActions, playheadActions, timelineActions } from './animation-actions.ts';
import type { Animator } from './animator.ts';
import { keyFields, lengthField, playheadField } from './clip-fields.ts';
import { animatorOf, pickClip } from './commands.ts';
import './animation.css';
import './clip-timeline.ts';

const STEPS: [label: string, seconds: number | undefined][] = [
  ['Auto', undefined],
  ['0.01 s', 0.01],
  ['30 fps', 1 / 30],
  ['0.05 s', 0.05],
  ['0.1 s', 0.1],
  ['0.25 s', 0.25],
  ['1 s', 1],
];
/** A page that was hidden or stalled goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The dock for one scene. It shows a pose only for as long as it is in sight itself. */
@customElement('animation-tools')
export class AnimationTools extends EditorElement {
  scene!: OpenScene;
  #frame: number | undefined;
  #hadFocus = false;

  get #animator(): Animator {
    return animatorOf(this.scene);
  }

  protected override sources(): Source[] {
    return [
      this.editor.project.changed,
      this.editor.scenes.changed,
      this.#animator.changed,
      this.#animator.moved,
    ];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A dock that is only being moved is back in the page at once.
    queueMicrotask(() => this.isConnected || this.#animator.leave());
  }

  protected override firstUpdated(): void {
    this.dataset.scope = 'animation';
    this.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.contains(document.activeElement);
  }

  protected override updated(): void {
    // Done, Stop and a key's fields go away under the keyboard, which then stays in the dock.
    const focused = document.activeElement;
    if (this.#hadFocus && (!this.contains(focused) || focused?.matches(':disabled'))) this.focusInside();
    if (this.#animator.isPlaying && this.#frame === undefined) this.#tick(performance.now());
  }

  #tick(last: number): void {
    this.#frame = requestAnimationFrame(() => {
      const [animator, now] = [this.#animator, performance.now()];
      this.#frame = undefined;
      if (!animator.isPlaying) return;
      animator.advance(Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS));
      this.#tick(now);
    });
  }

  /** Escape backs out: from a field to the timeline, then from the chosen keys, then from the pose. */
  #onKeyDown({ key, target, defaultPrevented }: KeyboardEvent): void {
    if (key !== 'Escape' || defaultPrevented) return;
    if (target instanceof HTMLInputElement) this.focusInside();
    else if (this.#animator.hasChosen) this.#animator.choose([]);
    else this.#animator.leave();
  }

  #showSteps(anchor: Element): Promise<void> {
    const animator = this.#animator;
    const items = STEPS.map(([label, fixedStep]) => ({
      label,
      icon: fixedStep === animator.fixedStep ? Check : undefined,
      run: () => animator.adjust({ fixedStep, isSnapping: true }),
    }));
    return showMenu(anchor, 'Time step', [items]);
  }

  #toolbar(animator: Animator): TemplateResult {
    const { editor } = this;
    const buttons = (...actions: Action[]): TemplateResult[] =>
      actions.map((action) => actionButton(editor, action));
    const at =
      (open: (anchor: Element) => unknown) =>
      ({ currentTarget }: Event) =>
        currentTarget instanceof Element && open(currentTarget);
    const { back, play, stop, on } = playheadActions;
    const { snap, zoomOut, zoomIn, fit } = timelineActions;
    const id = animator.clip?.id ?? '';
    const step =
      STEPS.find(([, seconds]) => seconds !== undefined && seconds === animator.fixedStep)?.[0] ??
      `${animator.stepSeconds} s`;
    return html`<div class="toolbar">
      <div class="clip-choice">
        <button
          class="input chooser"
          aria-haspopup="listbox"
          aria-label="Clip: ${id}"
          title="Choose a clip (C)"
          @click=${at((anchor) => pickClip(animator, anchor))}
        >
          ${icon(Clapperboard)}<span class="clip grow">${id}</span>${icon(ChevronDown)}
        </button>
        ${buttons(clipActions.add)}
        ${iconButton(EllipsisVertical, 'Animation menu', (button) => void showMenu(button, 'Animation', menuItems(editor, ANIMATION_MENU)))}
      </div>
      ${buttons(back, animator.isPlaying ? { ...play, icon: Pause } : play, stop, on)}
      ${playheadField(editor, animator)}<span class="muted">of</span>${lengthField(editor, animator)}
      ${buttons(clipActions.loop)}
      <span class="grow"></span>
      ${buttons(snap)}
      <button
        class="input chooser time-step"
        aria-haspopup="menu"
        aria-label="Time step: ${step}"
        title="Time step"
        @click=${at((anchor) => this.#showSteps(anchor))}
      >
        <span class="clip grow">${step}</span>${icon(ChevronDown)}
      </button>
      <span class="divider"></span>${buttons(zoomOut, zoomIn, fit)}
    </div>`;
  }

  #foot(animator: Animator): TemplateResult {
    const { editor } = this;
    const hint = animator.isPosing
      ? 'The gizmo keys a node at the playhead. The inspector edits it at rest.'
      : 'The scene is at rest. Play or scrub to pose it.';
    return html`<div class="toolbar key-bar">
      ${animator.hasChosen ? keyFields(editor, animator) : html`<span class="muted clip">${hint}</span>`}
      <span class="grow"></span>
      <span class="keying" role="status"
        >${animator.isPosing ? html`<span class="clip">Keying ${animator.clip?.id}</span>` : ''}</span
      >
      ${animator.isPosing ? actionButton(editor, { ...playheadActions.stop, icon: undefined }, 'Done') : ''}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const animator = this.#animator;
    const { fault } = this.scene.resolution;
    this.toggleAttribute('data-keying', animator.isPosing);
    if (fault !== undefined)
      return html`<p class="empty" role="status" tabindex="-1" data-main>
        ${icon(TriangleAlert, 'warning')}${fault}
      </p>`;
    if (!animator.clip) {
      return html`<div class="empty">
        ${icon(Clapperboard)}
        <p>This scene has no clips. A clip moves, colours and hides nodes over time.</p>
        ${actionButton(editor, clipActions.add, 'New clip…')}
      </div>`;
    }
    return html`${this.#toolbar(animator)}
      <clip-timeline .editor=${editor} .animator=${animator}></clip-timeline>
      ${this.#foot(animator)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'animation-tools': AnimationTools;
  }
}
