import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { lookup } from 'mrmime';
import { encodeFile } from '../../runtime/content/files.ts';
import type { FileData } from '../project/change.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { DocumentView } from '../shell/views.ts';
import { counted } from '../ui/wording.ts';

/** A file that cannot be edited here: an asset, or a document that is in the wrong folder or is not text. */
@customElement('bytes-view')
export class BytesView extends EditorElement implements DocumentView {
  file = '';
  #picture: { data: FileData; url: string } | undefined;

  reveal(): void {
    this.focusInside();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#dropPicture();
  }

  #dropPicture(): void {
    if (this.#picture) URL.revokeObjectURL(this.#picture.url);
    this.#picture = undefined;
  }

  protected override willUpdate(): void {
    const data = this.editor.project.files.get(this.file);
    const type = lookup(this.file);
    if (data === this.#picture?.data) return;
    this.#dropPicture();
    if (!data || !type?.startsWith('image/')) return;
    this.#picture = {
      data,
      url: URL.createObjectURL(new Blob([new Uint8Array(encodeFile(data))], { type })),
    };
  }

  protected override render(): TemplateResult {
    const { project } = this.editor;
    return html`<figure class="bytes" tabindex="-1" data-main>
      ${this.#picture ? html`<img src=${this.#picture.url} alt=${this.file} />` : ''}
      ${project.problemsIn(this.file).map(({ message }) => html`<p class="fault">${message}</p>`)}
      <figcaption class="muted">
        ${counted(encodeFile(project.files.get(this.file) ?? '').length, 'byte')}
      </figcaption>
    </figure>`;
  }
}
