import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowHelper, Color, GridHelper, Vector3 } from 'three';
import type { Bounds } from '../../runtime/content/glb/rig.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import type { Layer } from '../../runtime/scene/layer.ts';
import { attachGestures } from '../../runtime/stage/input/gestures.ts';
import { evenLight } from '../../runtime/stage/picture.ts';
import { Stage } from '../../runtime/stage/stage.ts';
import { modelNode } from '../project/assets/model-scene.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { themeChanged } from '../shell/theme.ts';
import { stageFile } from './staging.ts';

/** Every model is scaled so that its longest side is 1. */
const VIEW = { from: new Vector3(1.2, 0.8, 2.4), fieldOfView: 34 };
const FLOOR = { side: 1.4, squares: 8 };
const KEY_PIXELS = 30;
const KEYS: Record<string, ((camera: Stage['camera']) => void) | undefined> = {
  ArrowLeft: (camera) => camera.orbit(-KEY_PIXELS, 0),
  ArrowRight: (camera) => camera.orbit(KEY_PIXELS, 0),
  ArrowUp: (camera) => camera.orbit(0, -KEY_PIXELS),
  ArrowDown: (camera) => camera.orbit(0, KEY_PIXELS),
  '+': (camera) => camera.zoom(1),
  '=': (camera) => camera.zoom(1),
  '-': (camera) => camera.zoom(-1),
  f: (camera) => camera.reset(),
};

/** A stage with a floor, and an arrow on it towards +Z, where a model should face. */
class Turntable {
  readonly stage = new Stage(document.createElement('canvas'));
  readonly #floor = new GridHelper(FLOOR.side, FLOOR.squares, 0xffffff, 0xffffff);
  readonly #arrow = new ArrowHelper(
    new Vector3(0, 0, 1),
    new Vector3(0, 0.002, 0),
    FLOOR.side / 2,
    0,
    0.12,
    0.06,
  );

  constructor() {
    const { stage } = this;
    const moving = (move: () => void): void => {
      move();
      stage.onChange?.();
    };
    stage.drawing.scene.add(...evenLight(), this.#floor, this.#arrow);
    attachGestures(
      stage.canvas,
      {
        drag: (_press, _at, { x, y }) => moving(() => stage.camera.orbit(x, y)),
        pinch: ({ factor, at }) => moving(() => stage.camera.magnify(factor, at)),
        wheel: (steps) => moving(() => stage.camera.zoom(steps)),
      },
      new AbortController().signal,
    );
  }

  takeColors(style: CSSStyleDeclaration): void {
    this.stage.drawing.scene.background = new Color(style.getPropertyValue('--well'));
    this.#floor.material.color.set(style.getPropertyValue('--edge'));
    this.#arrow.setColor(style.getPropertyValue('--accent'));
  }
}

/** A browser has few graphics contexts, so a preview that leaves the page hands its own on. */
const spares: Turntable[] = [];

/** A GLB as the game draws it, to look at from any side. */
@customElement('model-preview')
export class ModelPreview extends EditorElement {
  @property() file = '';
  @property({ attribute: false }) bounds!: Bounds;
  /** By its name in the file. It plays for as long as it is given. */
  @property({ attribute: false }) clip: string | undefined;
  /** In degrees, about Y. */
  @property({ attribute: false }) turn = 0;
  @state() private fault = '';
  readonly #resizes = new ResizeObserver(() => {
    this.#shown?.turntable.stage.resize(this.clientWidth, this.clientHeight);
    this.requestUpdate();
  });
  #shown: { turntable: Turntable; layer: Layer } | undefined;
  #scene: string | undefined;
  #clipStartMs = 0;
  #isFrameDue = false;

  protected override sources(): Source[] {
    return [this.editor.project.changed, themeChanged];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    try {
      const turntable = spares.pop() ?? new Turntable();
      turntable.stage.onChange = () => this.#redraw();
      turntable.stage.onAssetFault = () => (this.fault = 'The game cannot draw this file. Export it again.');
      this.#shown = { turntable, layer: turntable.stage.drawing.addLayer() };
      this.#resizes.observe(this);
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    const turntable = this.#shown?.turntable;
    this.#shown = this.#scene = undefined;
    if (!turntable) return;
    turntable.stage.onChange = turntable.stage.onAssetFault = undefined;
    turntable.stage.clear();
    turntable.stage.canvas.remove();
    spares.push(turntable);
  }

  #redraw(): void {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      if (!this.#shown || this.#scene === undefined) return;
      const { turntable, layer } = this.#shown;
      layer.clear();
      const placement = layer.place(this.#scene);
      if (this.clip !== undefined) placement.play(this.clip, (performance.now() - this.#clipStartMs) / 1000);
      turntable.stage.render();
      if (this.clip !== undefined) this.#redraw();
    });
  }

  #onKeyDown(event: KeyboardEvent): void {
    const move = event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[event.key];
    if (!move || !this.#shown) return;
    event.preventDefault();
    move(this.#shown.turntable.stage.camera);
    this.#redraw();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('clip')) this.#clipStartMs = performance.now();
    if (!this.#shown || !this.isConnected) return;
    const { stage } = this.#shown.turntable;
    const { min, max } = this.bounds;
    const longest = Math.max(max[0] - min[0], max[1] - min[1], max[2] - min[2]) || 1;
    // A little under its middle, which keeps the arrow in sight.
    const middle = new Vector3(0, ((max[1] - min[1]) / longest) * 0.42, 0);
    const nodes = [
      { id: 'table', type: 'group', rotation: [0, this.turn, 0] },
      {
        ...modelNode(this.file),
        parent: 'table',
        position: [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2].map((part) => -part / longest),
        scale: min.map(() => 1 / longest),
      },
    ];
    try {
      const isNew = changed.has('bounds') || this.#scene === undefined;
      this.#scene = stageFile(stage, this.editor.project, this.file, nodes);
      if (isNew) this.fault = '';
    } catch (error) {
      this.#scene = undefined;
      this.fault = messageOf(error);
    }
    const narrowness = Math.max(1, stage.camera.size.height / stage.camera.size.width);
    stage.camera.steer({
      position: middle.clone().addScaledVector(VIEW.from, narrowness),
      target: middle,
      fieldOfView: VIEW.fieldOfView,
    });
    this.#shown.turntable.takeColors(getComputedStyle(this));
    this.#redraw();
  }

  protected override updated(): void {
    // By hand, since Lit would not put back a canvas that it takes to be there still.
    const canvas = this.#shown?.turntable.stage.canvas;
    if (canvas && !canvas.parentNode) this.firstElementChild?.append(canvas);
  }

  protected override render(): TemplateResult {
    return html`<div
        role="application"
        tabindex="0"
        aria-label="Model. Arrows orbit, plus and minus zoom, F resets."
        @keydown=${this.#onKeyDown}
      ></div>
      <p class=${this.fault ? 'fault' : 'muted'}>
        ${this.fault || 'Drag to orbit, scroll to zoom. The arrow points forward, to +Z.'}
      </p>`;
  }
}
