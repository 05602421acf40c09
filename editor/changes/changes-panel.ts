import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messageOf } from '../project/refused.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';

/** The Changes dock as the first download has it. Its list is loaded when it first comes to the front. */
@customElement('changes-panel')
export class ChangesPanel extends EditorElement {
  @state() private list: EditorElement | undefined;
  @state() private loadFault = '';

  protected override sources(): Source[] {
    return [];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // While the layout is built, every dock passes through the page.
    queueMicrotask(() => this.isConnected && void this.#load());
  }

  override focusInside(): void {
    void this.#load().then(async () => {
      await this.updateComplete;
      await this.list?.updateComplete;
      super.focusInside();
    });
  }

  async #load(): Promise<void> {
    try {
      const { ChangesList } = await import('./changes-list.ts');
      this.list ??= Object.assign(new ChangesList(), { editor: this.editor });
    } catch (error) {
      this.loadFault = `The Changes dock could not be loaded. Check the connection and reload. (${messageOf(error)})`;
    }
  }

  protected override render(): EditorElement | TemplateResult {
    return this.list ?? html`<p class="empty" role="status">${this.loadFault || 'Loading…'}</p>`;
  }
}
