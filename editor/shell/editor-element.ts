import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Editor } from './editor.ts';

export interface Source {
  listen(listener: () => void): () => void;
}

/** A part of the editor. It renders into the light DOM, which dockview, Monaco and the shared styles need. */
export class EditorElement extends LitElement {
  @property({ attribute: false }) editor!: Editor;
  #stops: (() => void)[] = [];

  /** What it renders again for. */
  protected sources(): Source[] {
    return [this.editor.project.changed, this.editor.selection.changed];
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stops = this.sources().map((source) => source.listen(() => this.requestUpdate()));
    // A hidden tab is out of the page, and has missed what happened meanwhile.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.#stops) stop();
  }

  /** Puts the focus where work in it starts. */
  focusInside(): void {
    (
      this.querySelector<HTMLElement>('[data-main]') ??
      this.querySelector<HTMLElement>('input, button:enabled')
    )?.focus();
  }
}
