import { html, LitElement } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { IconNode } from 'lucide';
import { oncePer } from '../../runtime/content/memo.ts';
import { sameValue } from '../project/edits/field.ts';
import type { Project } from '../project/project.ts';
import { icon } from '../ui/icon.ts';
import { Gallery } from './gallery.ts';
import type { Frame, Pose } from './gallery.ts';
import { lull } from './lull.ts';

const galleryOf = oncePer((project: Project) => {
  const paint = async (file: string, pose?: Pose): Promise<string | undefined> =>
    (await import('./paint.ts')).paint(project, file, pose);
  return new Gallery(project, { paint, lull });
});

const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries)
    if (target instanceof FilePicture) target.setInSight(isIntersecting && target.isConnected);
});

/** A small picture of a scene, a model or an image. It is decoration: what is beside it carries the name. */
@customElement('file-picture')
class FilePicture extends LitElement implements Frame {
  @property({ attribute: false }) project!: Project;
  @property({ attribute: false }) file = '';
  @property({ attribute: false, hasChanged: (now, before) => !sameValue(now, before) }) pose:
    Pose | undefined;
  /** Shown until there is a picture. */
  @property({ attribute: false }) standIn: IconNode | undefined;
  #isInSight = false;
  #url: string | undefined;

  show(url: string | undefined): void {
    if (url === this.#url) return;
    this.#url = url;
    this.requestUpdate();
  }

  setInSight(isInSight: boolean): void {
    this.#isInSight = isInSight;
    this.#follow();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    sight.unobserve(this);
    this.setInSight(false);
  }

  #follow(): void {
    if (this.#isInSight && this.file) galleryOf(this.project).hang(this);
    else galleryOf(this.project).takeDown(this);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('file') && !changed.has('pose')) return;
    this.#url = galleryOf(this.project).latest(this.file, this.pose);
    this.#follow();
  }

  protected override render(): unknown {
    if (!this.#url) return this.standIn && icon(this.standIn);
    return html`<img
      src=${this.#url}
      alt=""
      draggable="false"
      decoding="async"
      @error=${() => this.show(undefined)}
    />`;
  }
}

/** Without a file it keeps the room of one. */
export function filePicture(
  project: Project,
  file: string | undefined,
  standIn?: IconNode,
  pose?: Pose,
): TemplateResult {
  return html`<file-picture
    .project=${project}
    .file=${file ?? ''}
    .standIn=${standIn}
    .pose=${pose}
  ></file-picture>`;
}
