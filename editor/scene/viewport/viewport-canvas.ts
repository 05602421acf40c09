import { html, render } from 'lit';
import { ChevronDown } from 'lucide';
import { Memo } from '../../../runtime/content/memo.ts';
import { menuItems } from '../../shell/action.ts';
import type { Editor } from '../../shell/editor.ts';
import { writePreference } from '../../shell/preferences.ts';
import { isDark } from '../../shell/theme.ts';
import { icon } from '../../ui/icon.ts';
import { showMenu } from '../../ui/menu.ts';
import { anchorOf } from '../../ui/place-popup.ts';
import { placeFile } from '../edits/place-file.ts';
import { renderCompass } from './compass.ts';
import { Hand } from './hand.ts';
import { dragCamera, isNavigating, keyCamera, wheelCamera } from './navigation.ts';
import { Pen } from './pen.ts';
import { renderPins } from './pins.ts';
import { changeSettings, isShown, readJsonPreference } from './settings.ts';
import type { Side, ViewportControls } from './settings.ts';
import type { Studio } from './studio.ts';
import { cameraActions } from './viewport-actions.ts';
import { COMMON_OVERLAYS } from './viewport.ts';
import type { Viewport } from './viewport.ts';

const BACKGROUND = { dark: '#2b303b', light: '#c5ccd8' };
const LABEL =
  '3D view. Arrows orbit, Shift and arrows pan, plus and minus zoom. With a brush, arrows aim and Enter paints.';

function createContext(): CanvasRenderingContext2D {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/** A viewport on the page: its picture, what is drawn over that, and its pointer and keys. */
export class ViewportCanvas implements ViewportControls {
  readonly element = Object.assign(document.createElement('div'), { className: 'viewport' });
  /** How often it has drawn in 3D and over the picture, and how long the latest frame took, 3D drawing aside. */
  readonly drawn = { pictures: 0, overlays: 0, scriptMilliseconds: 0 };
  readonly #surface = Object.assign(document.createElement('div'), {
    className: 'surface',
    tabIndex: 0,
    role: 'application',
    ariaLabel: LABEL,
  });
  readonly #corners = document.createElement('div');
  readonly #picture = createContext();
  readonly #pen: Pen;
  readonly #hand: Hand;
  readonly #pictured = new Memo<void>();
  readonly #fitted = new Memo<void>();
  #graphicsVersion = 0;
  #frame: number | undefined;
  /** Until the designer does something, the camera keeps the whole scene in view as docks settle and files arrive. */
  #isFitting: boolean;

  constructor(
    private readonly editor: Editor,
    readonly viewport: Viewport,
    readonly studio: Studio,
  ) {
    this.#pen = new Pen(createContext(), viewport.camera);
    this.#hand = new Hand(editor, viewport, this.#surface, this.redraw);
    this.#isFitting = !viewport.camera.restore(readJsonPreference(this.#cameraKey));
    this.#surface.dataset.main = '';
    this.#surface.append(this.#picture.canvas, this.#pen.context.canvas);
    this.element.append(this.#surface, this.#corners);
    this.#listen();
  }

  get hasBrush(): boolean {
    return this.viewport.brush !== undefined;
  }

  get isWaitingToDraw(): boolean {
    return this.#frame !== undefined;
  }

  /** Asks for one frame. The 3D picture is drawn again only if it would differ. */
  readonly redraw = (): void => {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      if (this.element.isConnected && this.element.clientHeight > 0) this.#draw();
    });
  };

  /** For when the renderer has something new, such as a file. */
  redrawPicture(): void {
    this.#graphicsVersion++;
    this.redraw();
  }

  frameSelection(): void {
    this.viewport.frameSelection();
    this.#cameraMoved();
  }

  lookFrom(side: Side | 'opposite'): void {
    this.viewport.camera.lookFrom(side);
    this.#cameraMoved();
  }

  toggleProjection(): void {
    this.viewport.camera.toggleProjection();
    this.#cameraMoved();
  }

  get #cameraKey(): string {
    return `camera:${this.viewport.scene.file}`;
  }

  readonly #cameraMoved = (): void => {
    this.#isFitting = false;
    writePreference(this.#cameraKey, JSON.stringify(this.viewport.camera));
    this.redraw();
  };

  #listen(): void {
    const [surface, hand, { camera, scene }] = [this.#surface, this.#hand, this.viewport];
    surface.addEventListener('pointerdown', (press) => {
      // Leaving a text box keeps what was typed there, before the press acts on the scene.
      surface.focus({ focusVisible: false });
      press.preventDefault();
      this.#isFitting = false;
      if (isNavigating(press)) dragCamera(camera, press, surface, this.#cameraMoved);
      else hand.press(press);
    });
    surface.addEventListener('pointermove', (event) => hand.hover(event));
    surface.addEventListener('pointerleave', () => hand.hover(undefined));
    surface.addEventListener('dblclick', (event) => hand.goInside(event));
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      wheelCamera(camera, event, hand.pointOf(event));
      this.#cameraMoved();
    };
    surface.addEventListener('wheel', onWheel, { passive: false });
    surface.addEventListener('keydown', (event) => {
      if (hand.key(event)) this.#isFitting = false;
      else if (keyCamera(camera, event)) this.#cameraMoved();
      else if (event.key !== 'Escape') return;
      else if (this.hasBrush) changeSettings({ brush: undefined });
      else scene.look({ selected: [] });
      event.preventDefault();
    });
    surface.addEventListener('file-drop', (event) => {
      event.preventDefault();
      this.#isFitting = false;
      const position = this.viewport.landingAt(hand.pointOf(event.detail)).toArray();
      if (this.editor.attempt(() => placeFile(scene, event.detail.file, { position })))
        surface.focus({ focusVisible: false });
    });
  }

  #draw(): void {
    const start = performance.now();
    const { viewport, studio, element } = this;
    const { camera, staged } = viewport;
    const size = { x: element.clientWidth, y: element.clientHeight };
    if (!camera.size.equals(size)) camera.resize(size.x, size.y);
    if (this.#isFitting)
      this.#fitted.of([size.x, size.y, staged?.library.media?.files.version], () => viewport.takeFirstLook());

    const backdrop = {
      background: BACKGROUND[isDark() ? 'dark' : 'light'],
      hasGrid: isShown(COMMON_OVERLAYS.grid),
      hasFog: isShown(COMMON_OVERLAYS.fog),
    };
    let drawing = 0;
    this.#pictured.of(
      [staged, staged?.version, camera.version, this.#graphicsVersion, ...Object.values(backdrop)],
      () => {
        if (!staged) return;
        studio.prepare(staged);
        drawing -= performance.now();
        studio.draw(camera, backdrop, this.#picture);
        drawing += performance.now();
        this.drawn.pictures++;
      },
    );
    this.#drawOver();
    this.drawn.scriptMilliseconds = performance.now() - start - drawing;
  }

  #drawOver(): void {
    const { viewport, editor } = this;
    const [{ camera }, pen, { readout }] = [viewport, this.#pen, this.#hand];
    pen.clear();
    for (const overlay of viewport.workingTools?.overlays() ?? []) if (isShown(overlay)) overlay.draw(pen);
    viewport.outlines?.draw(pen);
    this.#hand.draw(pen);
    this.#surface.classList.toggle('painting', this.hasBrush);
    render(renderPins(viewport.pins, camera), this.#surface);
    const view = [camera.side, camera.isOrthographic ? 'orthographic' : 'perspective'].join(' ');
    const openViews = (event: MouseEvent): unknown =>
      showMenu(
        event.currentTarget instanceof Element ? event.currentTarget : anchorOf(event),
        'View',
        menuItems(editor, [cameraActions]),
      );
    render(
      html`<button type="button" class="chip view-name" aria-haspopup="menu" @click=${openViews}>
          <span>${view}</span>${icon(ChevronDown)}
        </button>
        ${renderCompass(camera, (side) => this.lookFrom(side))}
        ${readout && html`<output class="chip readout">${readout}</output>`}`,
      this.#corners,
    );
    this.drawn.overlays++;
  }
}
