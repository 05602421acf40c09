import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ListTree } from 'lucide';
import { EditorElement } from '../../shell/editor-element.ts';
import { loadFaultOf } from '../../shell/load-fault.ts';
import { icon } from '../../ui/icon.ts';
import type { SceneTree } from './scene-tree.ts';

/** The Scene dock. Its tree is loaded when the first scene opens. */
@customElement('scene-panel')
export class ScenePanel extends EditorElement {
  @state() private loadFault = '';
  @state() private isLoaded = false;
  #loading: Promise<unknown> | undefined;

  async tree(): Promise<SceneTree | null> {
    await this.updateComplete;
    await this.#loading;
    await this.updateComplete;
    const tree = this.querySelector<SceneTree>('scene-tree');
    await tree?.updateComplete;
    return tree;
  }

  override focusInside(): void {
    void this.tree().then(() => super.focusInside());
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const scene = editor.scenes.current;
    if (!scene || this.loadFault) {
      return html`<p class="empty" tabindex="-1" data-main>
        ${icon(ListTree)}${this.loadFault || 'Open a scene to see its nodes.'}
      </p>`;
    }
    this.#loading ??= import('./scene-tree.ts').then(
      () => (this.isLoaded = true),
      (error: unknown) => {
        this.loadFault = loadFaultOf('The tree', error);
      },
    );
    // An element that is defined late is connected before it has its properties.
    if (!this.isLoaded) return html`<p class="empty" role="status">Loading…</p>`;
    return html`<scene-tree .editor=${editor} .scene=${scene}></scene-tree>`;
  }
}
