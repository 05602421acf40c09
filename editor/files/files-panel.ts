import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ChevronDown, ChevronRight } from 'lucide';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile } from '../pictures/subjects.ts';
import { movePath } from '../project/edits/file-operations.ts';
import type { Project } from '../project/project.ts';
import { actionButton, menuItems } from '../shell/action.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { fileIcon } from '../shell/views.ts';
import { followDrag } from '../ui/drag.ts';
import { filterBox } from '../ui/filter-box.ts';
import { icon } from '../ui/icon.ts';
import { indexAfterKey } from '../ui/list-keys.ts';
import { dirtyDot, fileMarks, problemBadge } from '../ui/marks.ts';
import { showMenu } from '../ui/menu.ts';
import { anchorOf } from '../ui/place-popup.ts';
import { baseName, parentFolder } from '../ui/wording.ts';
import { importAsset } from './desktop-files.ts';
import { dragLabel } from './drag-label.ts';
import { fileActions, newDocument } from './file-actions.ts';
import { dropFile } from './file-drop.ts';
import { treeLines } from './file-tree.ts';
import type { TreeLine } from './file-tree.ts';

function shownName(path: string): string {
  return baseName(path).replace(/\.json$/, '');
}

function fileSymbol(project: Project, file: string): TemplateResult {
  const shape = fileIcon(project, file);
  return picturedFile(project, { file, path: [] }) ? filePicture(project, file, shape) : icon(shape);
}

@customElement('files-panel')
export class FilesPanel extends EditorElement {
  @state() private filter = '';
  @state() private dropFolder: string | undefined;
  readonly #opened = new Map<string, boolean>();
  #lines: TreeLine[] = [];
  #revealed: string | undefined;

  protected override willUpdate(): void {
    const { project, selection } = this.editor;
    if (selection.inHand !== this.#revealed) {
      for (let folder = parentFolder(selection.inHand ?? ''); folder; folder = parentFolder(folder))
        this.#opened.set(folder, true);
    }
    const wanted = this.filter.trim().toLowerCase();
    const files = [...project.files.keys()].filter((file) => file.toLowerCase().includes(wanted));
    // A remote game is a closed folder, and stays one if it is fetched for something else.
    const remote = wanted ? [] : project.remoteGames;
    for (const game of remote) if (!this.#opened.has(game)) this.#opened.set(game, false);
    const isOpen = (folder: string): boolean =>
      !remote.includes(folder) && (wanted !== '' || (this.#opened.get(folder) ?? !folder.includes('/')));
    this.#lines = treeLines([...files, ...remote.map((game) => `${game}/`)], isOpen);
  }

  protected override updated(): void {
    const { inHand } = this.editor.selection;
    if (inHand !== this.#revealed) this.#cursorElement()?.scrollIntoView({ block: 'nearest' });
    this.#revealed = inHand;
  }

  #filterBy(text: string): void {
    const { editor } = this;
    if (!this.filter) editor.attempt(() => editor.project.fetchGames());
    this.filter = text;
  }

  #cursorElement(): Element | null {
    return this.querySelector('[aria-selected="true"]');
  }

  #choose({ path, isOpen }: TreeLine, takeFocus: boolean): void {
    const { editor } = this;
    if (isOpen !== undefined) {
      this.#opened.set(path, !isOpen);
      editor.selection.point(path);
      editor.attempt(() => editor.project.fetchGames([path]));
    } else if (takeFocus) editor.open({ file: path });
    else editor.docks.showDocument(path);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { selection } = this.editor;
    const index = this.#lines.findIndex(({ path }) => path === selection.inHand);
    const line = this.#lines[index];
    const next = indexAfterKey(event.key, index, this.#lines.length);
    const togglesFolder =
      line?.isOpen !== undefined && event.key === (line.isOpen ? 'ArrowLeft' : 'ArrowRight');
    if (next !== undefined) selection.point(this.#lines[next]?.path);
    else if (line && (togglesFolder || event.key === 'Enter' || event.key === ' '))
      this.#choose(line, event.key === 'Enter');
    else if (line?.depth && event.key === 'ArrowLeft') selection.point(parentFolder(line.path));
    else return;
    event.preventDefault();
  }

  #onMenu(event: MouseEvent): void {
    event.preventDefault();
    const anchor = event.target === event.currentTarget && event.clientX === 0 ? this.#cursorElement() : null;
    void showMenu(
      anchor ?? anchorOf(event),
      'File',
      menuItems(this.editor, [[newDocument, importAsset], fileActions]),
    );
  }

  async #move(file: string, folder: string): Promise<void> {
    const { project } = this.editor;
    await Promise.all([project.bytesOf(file), project.fetchGames([folder])]);
    movePath(project, file, `${folder}/${baseName(file)}`);
  }

  /** Onto a folder here it moves the file. Anywhere else it is offered to what is there. */
  #dragFile(press: PointerEvent, file: string): void {
    const { editor } = this;
    const label = dragLabel();
    let { clientX, clientY } = press;
    followDrag(press, {
      move: (event) => {
        ({ clientX, clientY } = event);
        label.show(html`${icon(fileIcon(editor.project, file))}${shownName(file)}`, event);
        const path = document
          .elementFromPoint(clientX, clientY)
          ?.closest<HTMLElement>('files-panel [data-path]')?.dataset.path;
        this.dropFolder = path !== undefined && editor.project.files.has(path) ? parentFolder(path) : path;
      },
      end: (dropped) => {
        const folder = this.dropFolder;
        this.dropFolder = undefined;
        label.remove();
        if (!dropped) return;
        if (folder) editor.attempt(() => this.#move(file, folder));
        else dropFile({ file, clientX, clientY });
      },
    });
  }

  #renderLine(line: TreeLine, index: number, dirty: readonly string[]): TemplateResult {
    const { project, selection } = this.editor;
    const { path, depth, isOpen } = line;
    const isInside = (file: string): boolean => file.startsWith(`${path}/`);
    const folderMarks = (): unknown =>
      isOpen
        ? ''
        : [
            problemBadge(project.report.problems.filter(({ file }) => isInside(file))),
            dirtyDot(dirty.some(isInside)),
          ];
    return html`<div
      role="treeitem"
      class="line ${path === this.dropFolder ? 'drop-target' : ''}"
      id="file-${index}"
      data-path=${path}
      style="--depth: ${depth}"
      title=${path}
      aria-level=${depth + 1}
      aria-expanded=${isOpen ?? nothing}
      aria-selected=${path === selection.inHand}
      @click=${() => this.#choose(line, false)}
      @dblclick=${() => isOpen === undefined && this.#choose(line, true)}
      @contextmenu=${() => selection.point(path)}
      @pointerdown=${(press: PointerEvent) => isOpen === undefined && this.#dragFile(press, path)}
    >
      ${isOpen === undefined ? fileSymbol(project, path) : icon(isOpen ? ChevronDown : ChevronRight)}
      <span class="clip grow">${shownName(path)}</span>
      ${isOpen === undefined ? fileMarks(project, path) : folderMarks()}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const cursor = this.#lines.findIndex(({ path }) => path === editor.selection.inHand);
    const { dirtyFiles: dirty, remoteGames } = editor.project;
    const none = remoteGames.length > 0 ? 'No file matches so far.' : 'No file matches.';
    return html`<div class="toolbar">
        ${filterBox('Filter files', this.filter, (text) => this.#filterBy(text))}${actionButton(editor, newDocument)}${actionButton(editor, importAsset)}
      </div>
      ${this.#lines.length === 0 ? html`<p class="empty">${none}</p>` : ''}
      <div
        class="scroll lines"
        role="tree"
        aria-label="Files"
        tabindex="0"
        data-main
        data-scope="files"
        ?hidden=${this.#lines.length === 0}
        aria-activedescendant=${cursor < 0 ? nothing : `file-${cursor}`}
        @keydown=${this.#onKeyDown}
        @contextmenu=${this.#onMenu}
      >
        ${this.#lines.map((line, index) => this.#renderLine(line, index, dirty))}
      </div>`;
  }
}
