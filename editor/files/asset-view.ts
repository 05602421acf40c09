import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Play, Square } from 'lucide';
import { encodeFile, folderOf, isAssetFile, isRemote } from '../../runtime/content/files.ts';
import { BadGlb } from '../../runtime/content/glb/glb.ts';
import { detailsOf } from '../../runtime/content/glb/model-details.ts';
import { factsOf } from '../../runtime/content/glb/model-facts.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { modelActions } from '../games/registry.ts';
import { ASSET_FORMATS, assetKind, endingOf } from '../project/assets/asset-kinds.ts';
import { usesLeftBy } from '../project/references.ts';
import { assetUrl } from '../scene/project-assets.ts';
import { actionButton } from '../shell/action.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { DocumentView } from '../shell/views.ts';
import { icon } from '../ui/icon.ts';
import { baseName, counted, sizeInWords } from '../ui/wording.ts';
import { makeScene } from './file-actions.ts';

const FIGURE = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

type Fact = readonly [name: string, value: string];

/** An image or a model with its figures. Any other file that is not text shows its size and its problems. */
@customElement('asset-view')
export class AssetView extends EditorElement implements DocumentView {
  file = '';
  @state() private clip: string | undefined;
  @state() private pixels = '…';
  /** Why it cannot be shown, for as long as the file is this one. */
  @state() private failure: { data: unknown; message: string } | undefined;

  reveal(): void {
    this.focusInside();
  }

  /** On the view itself, since what it shows may still be loading. */
  override focusInside(): void {
    this.tabIndex = -1;
    this.focus({ focusVisible: false });
  }

  #fail(data: unknown, error: unknown): void {
    if (this.failure?.data !== data) this.failure = { data, message: messageOf(error) };
  }

  protected override willUpdate(): void {
    const { project } = this.editor;
    const data = project.files.get(this.file);
    if (this.failure?.data === data) return;
    if (isRemote(data)) project.bytesOf(this.file).catch((error: unknown) => this.#fail(data, error));
    if (assetKind(this.file) === 'model')
      import('../pictures/model-preview.ts').catch((error: unknown) => this.#fail(data, error));
  }

  #layOut(
    picture: TemplateResult,
    bytes: Uint8Array,
    facts: readonly Fact[],
    more: unknown = nothing,
  ): TemplateResult {
    const { editor, file } = this;
    const all: Fact[] = [
      ['Format', ASSET_FORMATS.get(endingOf(file))?.name ?? 'Unknown'],
      ['File size', sizeInWords(bytes.length)],
      ...facts,
      ['Used in', counted(usesLeftBy(editor.project, file, [[]]).length, 'place')],
    ];
    return html`<div class="asset">
      ${picture}
      <div
        class="asset-facts"
        role="group"
        aria-label="About ${baseName(file)}"
        tabindex="0"
        @pointerdown=${() => editor.selection.activate(file)}
        @focusin=${() => editor.selection.activate(file)}
      >
        ${editor.project.problemsIn(file).map(({ message }) => html`<p class="fault">${message}</p>`)}
        <dl>
          ${all.map(
            ([name, value]) =>
              html`<dt class="muted">${name}</dt>
                <dd>${value}</dd>`,
          )}
        </dl>
        ${more}
      </div>
    </div>`;
  }

  #renderImage(bytes: Uint8Array): TemplateResult {
    const onLoad = ({ target }: Event): void => {
      if (target instanceof HTMLImageElement)
        this.pixels = `${target.naturalWidth} × ${target.naturalHeight} pixels`;
    };
    const picture = html`<figure class="asset-image">
      <img
        src=${assetUrl(this.editor.project, this.file)}
        alt=${baseName(this.file)}
        draggable="false"
        @load=${onLoad}
        @error=${() => this.#fail(bytes, new Error(`${baseName(this.file)} is damaged: this browser cannot draw it.`))}
      />
    </figure>`;
    return this.#layOut(picture, bytes, [['Size', this.pixels]]);
  }

  #renderClip(name: string, seconds: number): TemplateResult {
    const isPlaying = name === this.clip;
    return html`<button
      class="line"
      title=${name}
      aria-pressed=${isPlaying}
      @click=${() => (this.clip = isPlaying ? undefined : name)}
    >
      ${icon(isPlaying ? Square : Play)}<span class="clip">${name}</span
      ><span class="muted">${FIGURE.format(seconds)}&nbsp;s</span>
    </button>`;
  }

  #renderModel(bytes: Uint8Array): TemplateResult {
    const { editor, file } = this;
    const [facts, details] = [factsOf(bytes), detailsOf(bytes)];
    const fault = ({ message }: BadGlb): TemplateResult => this.#renderFault(`${baseName(file)} ${message}`);
    if (facts instanceof BadGlb) return fault(facts);
    if (details instanceof BadGlb) return fault(details);
    const { bounds } = facts;
    const clip = facts.clips.find((name) => name === this.clip);
    const use = facts.isSkinned ? modelActions[folderOf(file)] : undefined;
    return this.#layOut(
      html`<model-preview .editor=${editor} .file=${file} .bounds=${bounds} .clip=${clip}></model-preview>`,
      bytes,
      [
        [
          'Size',
          ([0, 1, 2] as const).map((axis) => FIGURE.format(bounds.max[axis] - bounds.min[axis])).join(' × '),
        ],
        ['Triangles', details.triangles.toLocaleString('en')],
        ['Bones', String(details.bones.length)],
        ['Textures', String(details.textures)],
      ],
      html`${actionButton(editor, makeScene, makeScene.label)}${use && actionButton(editor, use, use.label)}
        <div role="group" aria-label="Clips">
          <h3>Clips <span class="muted">${details.clips.length}</span></h3>
          ${details.clips.map(({ name, seconds }) => this.#renderClip(name, seconds))}
        </div>`,
    );
  }

  #renderFault(message: string): TemplateResult {
    return html`<div class="empty">
      <p class="fault" role="alert">${message}</p>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { file, failure } = this;
    const data = this.editor.project.files.get(file);
    if (failure && failure.data === data) return this.#renderFault(failure.message);
    if (isRemote(data)) return html`<p class="empty" role="status">Loading…</p>`;
    const bytes = encodeFile(data ?? '');
    const kind = data !== undefined && isAssetFile(file) ? assetKind(file) : undefined;
    if (kind) return kind === 'model' ? this.#renderModel(bytes) : this.#renderImage(bytes);
    return this.#layOut(html`<p class="empty">This file cannot be shown.</p>`, bytes, []);
  }
}
