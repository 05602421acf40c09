import { LitElement } from 'lit';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Editor } from './editor.ts';

export interface Source {
  listen(listener: () => void): () => void;
}

/** A part of the editor. It renders into the light DOM, which dockview, Monaco and the shared styles need. */
export class EditorElement extends LitElement {
  @property({ attribute: false }) editor!: Editor;
  #stops: (() => void)[] | undefined;

  /** What it renders again for. */
  protected sources(): Source[] {
    return [this.editor.project.changed, this.editor.selection.changed];
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A hidden tab is out of the page, and has missed what happened meanwhile.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.#stops ?? []) stop();
    this.#stops = undefined;
  }

  protected override update(changed: PropertyValues): void {
    // Not on connecting: an element that is defined after it is in the page has no properties until now.
    if (this.isConnected)
      this.#stops ??= this.sources().map((source) => source.listen(() => this.requestUpdate()));
    super.update(changed);
  }

  /** Puts the focus where work in it starts. */
  focusInside(): void {
    (
      this.querySelector<HTMLElement>('[data-main]') ??
      this.querySelector<HTMLElement>('input, button:enabled')
    )?.focus();
  }
}
