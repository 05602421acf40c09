import { html, nothing } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { FileDrop } from '../../files/file-drop.ts';
import { actionButton, menuItems } from '../../shell/action.ts';
import { EditorElement } from '../../shell/editor-element.ts';
import type { Source } from '../../shell/editor-element.ts';
import { filterBox } from '../../ui/filter-box.ts';
import { indexAfterKey } from '../../ui/list-keys.ts';
import { showMenu } from '../../ui/menu.ts';
import { anchorOf } from '../../ui/place-popup.ts';
import { renameNode } from '../edits/change-nodes.ts';
import { moveNodes } from '../edits/move-nodes.ts';
import { naming } from '../edits/own-nodes.ts';
import { placeFile } from '../edits/place-file.ts';
import type { OpenScene } from '../open-scene.ts';
import { ancestorsOf, outlineOf, selectedNodes } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { shownViewports } from '../viewport/settings.ts';
import { dragNodes, linesDown } from './drag-nodes.ts';
import { dropSpotAt } from './drop-spot.ts';
import type { DropSpot } from './drop-spot.ts';
import { nameBox } from './name-box.ts';
import { addNode, instanceScene, sceneActions } from './scene-actions.ts';
// Loaded here, so that the first key does not wait for the network.
import './scene-commands.ts';
import { CURSOR_ID, renderLine, ROW_PX } from './tree-line.ts';
import type { LineContext } from './tree-line.ts';
import { matchesFilter, problemMarks, rangeOf, rowsInSight, SCENE_ROW, treeRows } from './tree-rows.ts';
import type { TreeRow } from './tree-rows.ts';

const foldsByScene = new WeakMap<OpenScene, Map<string, boolean>>();

/** The nodes of the open scene. Only the lines in sight are in the page. */
@customElement('scene-tree')
export class SceneTree extends EditorElement {
  @property({ attribute: false }) scene!: OpenScene;
  @state() private filter = '';
  @state() private drop: DropSpot | undefined;
  @state() private renaming: string | undefined;
  @state() private firstLine = 0;
  #rows: TreeRow[] = [];
  #rowsFor: unknown[] = [];
  /** Where a range starts. */
  #anchor = SCENE_ROW;
  /** The active node as it was last brought into sight. */
  #revealed: { selected: unknown; place: string } | undefined;
  #mustScroll = false;

  get #list(): HTMLElement | null {
    return this.querySelector('[role=tree]');
  }

  get #folds(): Map<string, boolean> {
    const folds = foldsByScene.get(this.scene) ?? new Map<string, boolean>();
    foldsByScene.set(this.scene, folds);
    return folds;
  }

  get #active(): OutlineNode | undefined {
    return selectedNodes(this.scene).at(-1);
  }

  get #cursorIndex(): number {
    const cursor = this.#active?.id ?? SCENE_ROW;
    return this.#rows.findIndex(({ id }) => id === cursor);
  }

  rename(id: string): void {
    if (this.#cursorIndex < 0) this.filter = '';
    this.#revealed = undefined;
    this.renaming = id;
  }

  protected override sources(): Source[] {
    return [this.editor.project.changed, this.editor.scenes.changed];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    [this.#revealed, this.firstLine] = [undefined, 0];
  }

  #setFold(id: string, isOpen: boolean): void {
    this.#folds.set(id, isOpen);
    this.#rowsFor = [];
  }

  #fold({ id, isOpen }: TreeRow): void {
    this.#setFold(id, !isOpen);
    this.requestUpdate();
  }

  #select(id: string, { isRange = false, isToggle = false } = {}): void {
    const { selected } = this.scene.viewing;
    const alone = id === SCENE_ROW ? [] : [id];
    if (!isRange) this.#anchor = id;
    else if (!selected.includes(this.#anchor)) this.#anchor = selected.at(-1) ?? SCENE_ROW;
    const toggled = selected.includes(id) ? selected.filter((each) => each !== id) : [...selected, ...alone];
    this.scene.look({
      selected: isRange ? rangeOf(this.#rows, this.#anchor, id) : isToggle ? toggled : alone,
    });
  }

  /** Undefined on a line's buttons and its name box, which have their own meaning. */
  #rowUnder(target: EventTarget | null): TreeRow | undefined {
    if (!(target instanceof Element) || target.closest('button, input')) return undefined;
    const id = target.closest<HTMLElement>('[data-node]')?.dataset.node;
    return this.#rows.find((row) => row.id === id);
  }

  #onPress(press: PointerEvent): void {
    const { editor, scene } = this;
    const [list, row] = [this.#list, this.#rowUnder(press.target)];
    if (!list || !row) return;
    const [isRange, isToggle] = [press.shiftKey, press.ctrlKey || press.metaKey];
    // A press on one of several keeps them all, for a drag or a menu.
    if (isRange || isToggle || !scene.viewing.selected.includes(row.id))
      this.#select(row.id, { isRange, isToggle });
    if (isRange || isToggle || !row.node) return;
    dragNodes(press, list, {
      label: () => naming(selectedNodes(scene)),
      hover: (lines) => (this.drop = lines === undefined ? undefined : dropSpotAt(scene, this.#rows, lines)),
      drop: (lines) =>
        editor.attempt(() =>
          moveNodes(scene, scene.viewing.selected, dropSpotAt(scene, this.#rows, lines).berth),
        ),
      click: () => this.#select(row.id),
    });
  }

  #onFileDrop(event: CustomEvent<FileDrop>): void {
    const { file, clientY } = event.detail;
    const node = this.#list && this.#rows[Math.floor(linesDown(this.#list, clientY))]?.node;
    const parent = node ? outlineOf(this.scene).ownerOf(node).id : undefined;
    event.preventDefault();
    if (this.editor.attempt(() => placeFile(this.scene, file, { parent }))) this.focusInside();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.target instanceof HTMLInputElement || event.altKey) return;
    const index = this.#cursorIndex;
    const row = this.#rows[index];
    const next = this.#rows[indexAfterKey(key, index, this.#rows.length) ?? -1];
    if (next) this.#select(next.id, { isRange: shiftKey });
    else if (row?.isOpen !== undefined && key === (row.isOpen ? 'ArrowLeft' : 'ArrowRight')) this.#fold(row);
    else if (key === 'ArrowLeft') this.#select(row?.node?.parent?.id ?? SCENE_ROW);
    else if (key === 'ArrowRight' && row?.isOpen) this.#select(this.#rows[index + 1]?.id ?? row.id);
    else if (key === 'Enter') void this.editor.docks.focus('inspector');
    else if (key === 'Escape') this.#select(SCENE_ROW);
    else return;
    event.preventDefault();
  }

  /** Enter or the down arrow leaves the filter for the first node that it finds. */
  #onFilterKey(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLInputElement) || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    this.#select(this.#rows.find(({ node }) => node && matchesFilter(node, this.filter))?.id ?? SCENE_ROW);
    this.focusInside();
  }

  #onMenu(event: MouseEvent): void {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const isByKey = event.button !== 2 && event.target === event.currentTarget;
    const groups = menuItems(this.editor, sceneActions).map((items) =>
      items.filter(({ disabled }) => !disabled),
    );
    const cursor = isByKey ? this.querySelector(`#${CURSOR_ID}`) : null;
    this.editor.attempt(() => showMenu(cursor ?? anchorOf(event), 'Node', groups));
  }

  #onDoubleClick({ target }: MouseEvent): void {
    if (this.#rowUnder(target)) shownViewports.get(this.scene.file)?.frameSelection();
  }

  #nameBox(id: string): TemplateResult {
    const { editor, scene } = this;
    return nameBox(outlineOf(scene).find(id)?.label ?? '', (name, isByKey) => {
      if (this.renaming !== id) return;
      this.renaming = undefined;
      if (name !== undefined) editor.attempt(() => renameNode(scene, id, name));
      if (isByKey) this.focusInside();
    });
  }

  /** A node that is selected elsewhere, or moved, is brought into sight once. After that it may be folded away. */
  #revealActive(): void {
    const { selected } = this.scene.viewing;
    const active = this.#active;
    const place = `${active?.id} ${active?.parent?.id} ${active?.index}`;
    if (this.#revealed?.selected === selected && this.#revealed.place === place) return;
    this.#revealed = { selected, place };
    this.#mustScroll = true;
    for (const { id } of ancestorsOf(active)) if (this.#folds.get(id) !== true) this.#setFold(id, true);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('scene')) [this.filter, this.renaming, this.#anchor] = ['', undefined, SCENE_ROW];
    this.#revealActive();
    const outline = outlineOf(this.scene);
    if (this.#rowsFor[0] === outline && this.#rowsFor[1] === this.filter) return;
    this.#mustScroll ||= this.#rowsFor[1] !== undefined && this.#rowsFor[1] !== this.filter;
    this.#rowsFor = [outline, this.filter];
    this.#rows = treeRows(outline, this.#folds, this.filter);
  }

  protected override updated(): void {
    if (this.#mustScroll) this.#scrollToCursor();
    this.#mustScroll = false;
  }

  #followScroll(): void {
    this.firstLine = Math.floor((this.#list?.scrollTop ?? 0) / ROW_PX);
  }

  #scrollToCursor(): void {
    const [list, index] = [this.#list, this.#cursorIndex];
    if (!list?.clientHeight) return;
    // Selecting nothing, as a deletion does, leaves the list where it is unless the keys are on their way up.
    if (index < 0 || (index === 0 && this.#anchor !== SCENE_ROW)) return;
    const top = index * ROW_PX;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
    this.#followScroll();
  }

  protected override render(): TemplateResult {
    const { editor, scene, drop, renaming } = this;
    const context: LineContext = {
      editor,
      scene,
      drop,
      marks: problemMarks(scene),
      selected: new Set(scene.viewing.selected),
      cursor: this.#active?.id ?? SCENE_ROW,
      renaming: renaming === undefined ? undefined : { id: renaming, box: this.#nameBox(renaming) },
      fold: (row) => this.#fold(row),
    };
    const cursor = this.#cursorIndex;
    const lines = repeat(
      rowsInSight(this.#rows, this.firstLine, Math.ceil(innerHeight / ROW_PX), cursor),
      ([row]) => row.id,
      ([row, index]) => renderLine(context, row, index),
    );
    const hint = this.filter.trim() ? 'No node matches.' : 'Add a node, or drag a scene here from Files.';
    return html`<div class="toolbar" @keydown=${this.#onFilterKey}>
        ${filterBox('Filter nodes', this.filter, (text) => (this.filter = text))}${actionButton(editor, addNode)}${actionButton(editor, instanceScene)}
      </div>
      <div
        class="scroll"
        role="tree"
        aria-label="Nodes"
        aria-multiselectable="true"
        aria-activedescendant=${cursor < 0 ? nothing : CURSOR_ID}
        tabindex="0"
        style="--row: ${ROW_PX}px"
        data-main
        data-scope="scene"
        @scroll=${this.#followScroll}
        @pointerdown=${this.#onPress}
        @dblclick=${this.#onDoubleClick}
        @keydown=${this.#onKeyDown}
        @contextmenu=${this.#onMenu}
        @file-drop=${this.#onFileDrop}
      >
        <div class="nodes" style="height: ${this.#rows.length * ROW_PX}px">${lines}</div>
      </div>
      ${this.#rows.length === 1 ? html`<p class="muted aside" role="status">${hint}</p>` : nothing}`;
  }
}
