import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { encodeFile, isAssetFile, isRemote } from '../../runtime/content/files.ts';
import { assetKind } from '../project/asset-kinds.ts';
import { assetUrl } from '../scene/project-assets.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { DocumentView } from '../shell/views.ts';
import { counted } from '../ui/wording.ts';

/** A file that cannot be edited here: an asset, or a document that is in the wrong folder or is not text. */
@customElement('bytes-view')
export class BytesView extends EditorElement implements DocumentView {
  file = '';

  reveal(): void {
    this.focusInside();
  }

  protected override render(): TemplateResult {
    const {
      editor: { project },
      file,
    } = this;
    const data = project.files.get(file);
    const isImage = data && isAssetFile(file) && assetKind(file) === 'image';
    return html`<figure class="bytes" tabindex="-1" data-main>
      ${isImage ? html`<img src=${assetUrl(project, file)} alt=${file} />` : ''}
      ${project.problemsIn(file).map(({ message }) => html`<p class="fault">${message}</p>`)}
      <figcaption class="muted">
        ${isRemote(data) ? '' : counted(encodeFile(data ?? '').length, 'byte')}
      </figcaption>
    </figure>`;
  }
}
