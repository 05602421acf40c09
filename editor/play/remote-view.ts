import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowUpRight, ChevronDown, ChevronRight } from 'lucide';
import { toPointer } from '../../runtime/content/pointer.ts';
import type { Place } from '../project/references.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { icon } from '../ui/icon.ts';
import { indexAfterKey } from '../ui/list-keys.ts';
import { definitionOfId } from './definitions.ts';
import { stateLines } from './state-tree.ts';
import type { StateLine } from './state-tree.ts';

/** A command in a pause changes the state and not the status. */
const REFRESH_MILLISECONDS = 500;

/** The running game's state, as a tree that keeps up with it. */
@customElement('remote-view')
export class RemoteView extends EditorElement {
  @state() private cursor = '';
  readonly #open = new Set<string>();
  #timer: number | undefined;

  protected override sources(): Source[] {
    return [this.editor.play.changed];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = window.setInterval(() => this.requestUpdate(), REFRESH_MILLISECONDS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.clearInterval(this.#timer);
  }

  #definitionOf({ word }: StateLine): Place | undefined {
    const { project, play } = this.editor;
    return word === undefined ? undefined : definitionOfId(project, play.gameId, word);
  }

  #fold({ pointer, isOpen }: StateLine): void {
    if (isOpen === false) this.#open.add(pointer);
    else this.#open.delete(pointer);
    this.cursor = pointer;
    this.requestUpdate();
  }

  async #onKey(event: KeyboardEvent, lines: StateLine[], index: number): Promise<void> {
    const { key } = event;
    const line = lines[index];
    if (!line) return;
    const next = indexAfterKey(key, index, lines.length);
    const definition = key === 'Enter' && this.#definitionOf(line);
    if (next !== undefined) this.cursor = lines[next]?.pointer ?? '';
    else if (definition) this.editor.open(definition);
    else if (key === 'Enter' || key === (line.isOpen ? 'ArrowLeft' : 'ArrowRight')) this.#fold(line);
    else if (key === 'ArrowLeft' && line.path.length > 1) this.cursor = toPointer(line.path.slice(0, -1));
    else return;
    event.preventDefault();
    await this.updateComplete;
    this.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }

  #renderLine(line: StateLine, index: number, isCursor: boolean): TemplateResult {
    const { name, text, path, isOpen, word } = line;
    const definition = this.#definitionOf(line);
    const open = (event: Event): void => {
      event.stopPropagation();
      if (definition) this.editor.open(definition);
    };
    return html`<div
      class="line"
      role="treeitem"
      id="remote-${index}"
      aria-level=${path.length}
      aria-expanded=${isOpen ?? nothing}
      aria-selected=${isCursor}
      style="--depth: ${path.length - 1}"
      @click=${() => this.#fold(line)}
    >
      ${isOpen === undefined ? html`<span class="icon"></span>` : icon(isOpen ? ChevronDown : ChevronRight)}
      <span class="name">${name}</span
      ><span class="clip ${isOpen === undefined ? 'value' : 'muted'}">${text}</span>
      ${definition && html`<span class="icon-button" title="Open the definition of ${word} (Enter)" @click=${open}>${icon(ArrowUpRight)}</span>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const lines = stateLines(this.editor.play.preview?.state(), this.#open);
    const at = Math.max(
      0,
      lines.findIndex(({ pointer }) => pointer === this.cursor),
    );
    return html`<div
      class="scroll lines"
      role="tree"
      tabindex="0"
      aria-label="State of the run"
      aria-activedescendant=${lines.length > 0 ? `remote-${at}` : nothing}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event, lines, at)}
    >
      ${repeat(
        lines,
        ({ pointer }) => pointer,
        (line, index) => this.#renderLine(line, index, index === at),
      )}
    </div>`;
  }
}
