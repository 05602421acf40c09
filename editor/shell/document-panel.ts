import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { icon } from '../ui/icon.ts';
import { EditorElement } from './editor-element.ts';
import type { Destination } from './editor.ts';
import { loadFaultOf } from './load-fault.ts';
import { viewsOf } from './views.ts';
import type { DocumentView, ViewKind } from './views.ts';

/** One open file, in whichever of its views is chosen. */
@customElement('document-panel')
export class DocumentPanel extends EditorElement {
  file = '';
  @state() private chosen: string | undefined;
  @state() private loadFault = '';
  readonly #views = new Map<string, DocumentView>();

  get kinds(): ViewKind[] {
    return viewsOf(this.editor.project, this.file);
  }

  get kind(): ViewKind | undefined {
    return this.kinds.find(({ id }) => id === this.chosen) ?? this.kinds[0];
  }

  async reveal(destination: Destination): Promise<void> {
    this.chosen = destination.view ?? this.chosen;
    await (await this.#ready())?.reveal(destination);
  }

  override focusInside(): void {
    void this.#ready().then((view) => view?.focusInside());
  }

  /** Switches to another view, at the row that is chosen. */
  switchTo(view: string | undefined): void {
    const { editor, file } = this;
    const row = editor.selection.rowsOf(file).at(-1);
    editor.open({ file, view, path: row === undefined ? undefined : ['rows', row] });
  }

  async #ready(): Promise<DocumentView | undefined> {
    const view = await this.#load();
    await this.updateComplete;
    // A view that was never put into the page, because another was chosen meanwhile, never updates.
    if (!view?.isConnected) return undefined;
    await view.updateComplete;
    return view;
  }

  async #load(): Promise<DocumentView | undefined> {
    const { kind } = this;
    if (!kind) return undefined;
    try {
      const View = await kind.load();
      const { editor, file } = this;
      if (!this.#views.has(kind.id)) this.#views.set(kind.id, Object.assign(new View(), { editor, file }));
      this.requestUpdate();
    } catch (error) {
      this.loadFault = loadFaultOf(`The ${kind.label} view`, error);
    }
    return this.#views.get(kind.id);
  }

  protected override willUpdate(): void {
    // Once a broken file is shown as text, mending it must not take the text away mid-keystroke.
    this.chosen ??= this.kind?.id;
    if (this.kind && !this.#views.has(this.kind.id) && !this.loadFault) void this.#load();
  }

  protected override render(): TemplateResult {
    const { editor, file, kind, kinds } = this;
    const { schema } = editor.project.document(file) ?? {};
    const tab = (each: ViewKind): TemplateResult =>
      html`<button title=${each.label} aria-pressed=${each === kind} @click=${() => this.switchTo(each.id)}>
        ${icon(each.icon)}${each.label}
      </button>`;
    return html`<div class="toolbar document-bar">
        <strong class="clip">${schema?.title ?? file}</strong>
        <span class="muted clip grow" title=${schema?.description ?? ''}>${schema?.description}</span>
        <div class="segments" role="group" aria-label="View">${kinds.map(tab)}</div>
      </div>
      ${this.#views.get(kind?.id ?? '') ?? html`<p class="empty" role="status">${this.loadFault || 'Loading…'}</p>`}`;
  }
}
