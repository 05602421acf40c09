import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { EditorElement } from './editor-element.ts';
import type { Source } from './editor-element.ts';
import type { Editor } from './editor.ts';
import { loadFaultOf } from './load-fault.ts';

/** A panel as the first download has it. Its view is loaded when it first comes to the front. */
export function lazyPanel(
  tag: string,
  load: (editor: Editor) => Promise<EditorElement>,
): new () => EditorElement {
  class LazyPanel extends EditorElement {
    @state() private view: EditorElement | undefined;
    @state() private loadFault = '';
    #loading: Promise<void> | undefined;

    protected override sources(): Source[] {
      return [];
    }

    override connectedCallback(): void {
      super.connectedCallback();
      // While the layout is built, every dock passes through the page.
      queueMicrotask(() => this.isConnected && (this.#loading ??= this.#load()));
    }

    override focusInside(): void {
      void (this.#loading ??= this.#load()).then(async () => {
        await this.updateComplete;
        await this.view?.updateComplete;
        this.view?.focusInside();
      });
    }

    async #load(): Promise<void> {
      const { editor } = this;
      try {
        this.view = Object.assign(await load(editor), { editor });
      } catch (error) {
        this.loadFault = loadFaultOf('This panel', error);
      }
    }

    protected override render(): EditorElement | TemplateResult {
      return this.view ?? html`<p class="empty" role="status">${this.loadFault || 'Loading…'}</p>`;
    }
  }
  customElements.define(tag, LazyPanel);
  return LazyPanel;
}
