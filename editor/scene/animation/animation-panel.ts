import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Clapperboard } from 'lucide';
import { isSceneSchema } from '../../../runtime/content/link.ts';
import { EditorElement } from '../../shell/editor-element.ts';
import { fileChoice, pickInAllGames } from '../../shell/finders.ts';
import { loadFaultOf } from '../../shell/load-fault.ts';
import { icon } from '../../ui/icon.ts';

/** The Animation dock as the first download has it. Its tools are loaded once it has a scene to show. */
@customElement('animation-panel')
export class AnimationPanel extends EditorElement {
  @state() private isLoaded = false;
  @state() private loadFault = '';

  override focusInside(): void {
    void this.#load().then(async () => {
      await this.updateComplete;
      await this.querySelector('animation-tools')?.updateComplete;
      await this.querySelector('clip-timeline')?.updateComplete;
      super.focusInside();
    });
  }

  async #load(): Promise<void> {
    if (!this.editor.scenes.current) return;
    try {
      await import('./animation-tools.ts');
      this.isLoaded = true;
    } catch (error) {
      this.loadFault = loadFaultOf('The Animation dock', error);
    }
  }

  #openScene(): Promise<void> {
    const { editor } = this;
    const { project } = editor;
    return pickInAllGames(editor, 'Open a scene', () =>
      [...project.files.keys()]
        .filter((file) => isSceneSchema(project.document(file)?.schemaName))
        .map((file) => fileChoice(editor, file)),
    );
  }

  protected override willUpdate(): void {
    if (this.isConnected && !this.isLoaded && !this.loadFault) void this.#load();
  }

  protected override render(): unknown {
    const { editor } = this;
    const scene = editor.scenes.current;
    if (!scene) return this.#noScene();
    if (!this.isLoaded) return html`<p class="empty" role="status">${this.loadFault || 'Loading…'}</p>`;
    return keyed(scene, html`<animation-tools .editor=${editor} .scene=${scene}></animation-tools>`);
  }

  #noScene(): TemplateResult {
    return html`<div class="empty">
      ${icon(Clapperboard)}
      <p>Clips belong to scenes. Open one to play its clips and to key its nodes.</p>
      <button class="button" @click=${() => this.#openScene()}>Open a scene…</button>
    </div>`;
  }
}
