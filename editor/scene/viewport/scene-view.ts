import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CircleAlert } from 'lucide';
import { folderOf } from '../../../runtime/content/files.ts';
import { messageOf } from '../../../runtime/content/message-of.ts';
import { isError } from '../../../runtime/content/problem.ts';
import { editorGames } from '../../games/registry.ts';
import { EditorElement } from '../../shell/editor-element.ts';
import type { Source } from '../../shell/editor-element.ts';
import type { Destination } from '../../shell/editor.ts';
import { themeChanged } from '../../shell/theme.ts';
import type { DocumentView } from '../../shell/views.ts';
import { icon } from '../../ui/icon.ts';
import { counted } from '../../ui/wording.ts';
import { revealNode } from '../reveal-node.ts';
import { settingsChanged, shownViewports } from './settings.ts';
import { studioOf } from './studio.ts';
import { renderToolbar } from './toolbar.ts';
import { ViewportCanvas } from './viewport-canvas.ts';
import { Viewport } from './viewport.ts';

declare global {
  interface HTMLElementTagNameMap {
    'scene-view': SceneView;
  }
}

/** A scene in 3D, with its toolbar. */
@customElement('scene-view')
export class SceneView extends EditorElement implements DocumentView {
  file = '';
  @state() canvas: ViewportCanvas | undefined;
  @state() private startFault = '';
  #starting: Promise<void> | undefined;
  #stopFollowing: (() => void) | undefined;

  async reveal(destination: Destination): Promise<void> {
    const { editor, file } = this;
    await this.#starting;
    await this.updateComplete;
    if (await revealNode(editor, destination)) return;
    // A place that is no node, such as a syntax error, can be shown only as text.
    if (destination.line !== undefined || destination.path?.length)
      editor.open({ ...destination, file, view: 'json' });
    else this.focusInside();
  }

  protected override sources(): Source[] {
    return [...super.sources(), this.editor.scenes.changed, settingsChanged, themeChanged];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.dataset.scope = 'scene';
    this.#starting ??= this.#start().catch((error: unknown) => {
      this.startFault = `The 3D view cannot start. ${messageOf(error)}`;
    });
    this.#follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFollowing?.();
  }

  async #start(): Promise<void> {
    const { editor, file } = this;
    const scene = editor.scenes.of(file);
    const game = await editorGames[folderOf(file)]?.();
    const studio = studioOf(editor.project);
    const viewport = new Viewport(scene, game?.sceneTools(scene), (folder) => studio.mediaOf(folder));
    this.canvas = new ViewportCanvas(editor, viewport, studio);
    this.#follow();
  }

  /** Listens, while it is on the page, for what changes the picture and nothing around it. */
  #follow(): void {
    const { canvas, file } = this;
    if (!canvas || !this.isConnected) return;
    const sizes = new ResizeObserver(canvas.redraw);
    sizes.observe(canvas.element);
    const stops = [
      canvas.viewport.scene.posed.listen(canvas.redraw),
      canvas.studio.changed.listen(() => canvas.redrawPicture()),
    ];
    shownViewports.set(file, canvas);
    this.#stopFollowing = () => {
      sizes.disconnect();
      for (const stop of stops) stop();
      shownViewports.delete(file);
    };
  }

  protected override updated(): void {
    this.canvas?.redraw();
  }

  #faultBanner({ fault, staged }: Viewport): unknown {
    if (fault === undefined) return nothing;
    const { project } = this.editor;
    const problem =
      project.problemsIn(this.file).find(isError) ?? project.folder(this.file)?.problems.find(isError);
    return html`<p class="banner error" role="status">
      ${icon(CircleAlert)}
      <span
        ><strong
          >${staged ? 'This is the last picture without errors.' : 'This scene cannot be drawn.'}</strong
        >
        ${problem?.message ?? fault}</span
      >
    </p>`;
  }

  #brushBar({ brush }: Viewport): unknown {
    if (!brush) return nothing;
    return html`<div class="brush-bar" role="group" aria-label="Brush">
      <strong>${brush.label}</strong>${brush.options?.(() => this.requestUpdate())}
      <span class="muted hint">${brush.hint}</span>
    </div>`;
  }

  #foot({ workingTools, staged, scene }: Viewport): TemplateResult {
    const { selected, pose } = scene.viewing;
    const figures = workingTools?.figures?.() ?? [];
    const selection = selected.length > 1 ? `${selected.length.toLocaleString('en')} selected` : selected[0];
    const facts = [
      pose && `Posed by ${pose.clip}`,
      selection,
      staged && counted(staged.model.joints.length, 'node'),
    ];
    return html`<div class="viewport-foot">
      <dl>
        ${figures.map(
          ([label, value]) =>
            html`<div>
              <dt class="muted">${label}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      <span class="muted clip">${facts.filter(Boolean).join(' · ')}</span>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { canvas } = this;
    if (!canvas) return html`<p class="empty" role="status">${this.startFault || 'Loading…'}</p>`;
    const { viewport } = canvas;
    return html`${renderToolbar(this.editor, viewport)}
      <div class="viewport-frame">
        ${canvas.element}
        <div class="viewport-notes">${this.#faultBanner(viewport)}${this.#brushBar(viewport)}</div>
      </div>
      ${this.#foot(viewport)}`;
  }
}
