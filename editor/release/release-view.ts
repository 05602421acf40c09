import './release.css';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { deskOf } from './desk.ts';
import { historyList } from './history-list.ts';
import { nextRelease } from './next-release.ts';

/** Packing takes a moment, so it waits for a pause in the editing. */
const PAUSE_MILLISECONDS = 300;

@customElement('release-view')
export class ReleaseView extends EditorElement {
  #timer: number | undefined;

  /** A build, a command or a copy to the host happens in another window. */
  readonly #readSite = (): void => void deskOf(this.editor).refresh();

  protected override sources(): Source[] {
    const { changed, targets } = deskOf(this.editor);
    return [this.editor.project.changed, changed, targets.changed];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('focus', this.#readSite);
    this.#readSite();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener('focus', this.#readSite);
    window.clearTimeout(this.#timer);
  }

  protected override updated(): void {
    window.clearTimeout(this.#timer);
    const desk = deskOf(this.editor);
    if (!desk.isFresh && !desk.isSurveying)
      this.#timer = window.setTimeout(this.#readSite, PAUSE_MILLISECONDS);
  }

  protected override render(): TemplateResult {
    const desk = deskOf(this.editor);
    return html`<div class="release-columns">${nextRelease(desk)}${historyList(desk)}</div>`;
  }
}
