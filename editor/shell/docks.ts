import { createDockview } from 'dockview';
import type { AddPanelPositionOptions, DockviewApi, IDockviewPanel } from 'dockview';
import { childOf } from '../../runtime/content/pointer.ts';
import type { Home } from '../home/home.ts';
import type { Change } from '../project/change.ts';
import { Refused } from '../project/refused.ts';
import { baseName } from '../ui/wording.ts';
import { createTab } from './dock-tab.ts';
import { DocumentPanel } from './document-panel.ts';
import type { EditorElement } from './editor-element.ts';
import type { Editor } from './editor.ts';
import { isPanelId, PANELS } from './panels.ts';
import type { Area, PanelId, PanelKind } from './panels.ts';
import { readPreference, writePreference } from './preferences.ts';

/** The share of the window that each dock takes at first, the pixels that it wants, and the largest share. */
const FIRST_SIZES = {
  left: [0.14, 220, 0.19],
  'above-left': [0.38, 200, 0.5],
  right: [0.22, 340, 0.29],
  below: [0.17, 132, 0.3],
} as const;

function areaOf(id: string): Area {
  return isPanelId(id) ? PANELS[id].area : 'centre';
}

/** The other panels are opened when they are wanted. */
function isDock(id: string): boolean {
  return areaOf(id) !== 'centre' && areaOf(id) !== 'beside';
}

function layoutKey({ id }: Home): string {
  return `layout:${id}`;
}

/** The ids of the panels that the last visit left open. */
export function storedTabs(home: Home): string[] {
  try {
    return Object.keys(childOf(JSON.parse(readPreference(layoutKey(home)) ?? ''), 'panels') ?? {});
  } catch {
    return [];
  }
}

/** The arrangement of panels. A document's panel has its file for an id. */
export class Docks {
  readonly #elements = new Map<string, EditorElement>();
  #api!: DockviewApi;
  #lastInCentre = 'welcome';
  #fronts: string[] = [];

  constructor(private readonly editor: Editor) {}

  get activeId(): string | undefined {
    return this.#api.activePanel?.id;
  }

  get active(): IDockviewPanel | undefined {
    return this.#api.activePanel;
  }

  get groups(): DockviewApi['groups'] {
    return this.#api.groups;
  }

  mount(host: HTMLElement): void {
    const { editor } = this;
    this.#api = createDockview(host, {
      theme: { name: 'diorama', className: 'diorama-docks', gap: 4, dndTabIndicator: 'line' },
      disableFloatingGroups: true,
      disableTabsOverflowList: true,
      defaultTabComponent: 'tab',
      createTabComponent: ({ id }) => createTab(editor, this.#api, id),
      createComponent: ({ id }) => {
        const element = isPanelId(id)
          ? new PANELS[id].element()
          : Object.assign(new DocumentPanel(), { file: id });
        this.#elements.set(id, Object.assign(element, { editor, className: 'panel' }));
        return { element, init() {}, dispose: () => this.#elements.delete(id) };
      },
    });
    this.#api.layout(host.clientWidth, host.clientHeight);
    this.#api.onDidActivePanelChange(() => this.#followActive());
    this.#api.onDidRemovePanel(({ id }) => {
      if (id === 'game') editor.play.stop();
      if (id === editor.selection.file) editor.selection.activate(undefined);
      queueMicrotask(() => this.#followActive());
    });
    this.#restore();
    this.#fronts = this.#api.groups.flatMap(({ activePanel }) => activePanel?.id ?? []);
    this.#api.onDidActivePanelChange(() => this.#makeRoom());
    this.#api.onDidLayoutChange(() => {
      writePreference(layoutKey(editor.home), JSON.stringify(this.#api.toJSON()));
      // A group that has become narrower leaves its open tab where it was, which may be out of sight.
      for (const tab of host.querySelectorAll('.dv-active-tab'))
        tab.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
    editor.project.changed.listen((changes) => this.#followFiles(changes));
  }

  reset(): void {
    const documents = this.#api.panels.map(({ id }) => id).filter((id) => !isPanelId(id));
    const { file } = this.editor.selection;
    this.#api.clear();
    for (const id of Object.keys(PANELS)) if (id === 'welcome' || isDock(id)) this.#add(id);
    for (const id of documents) this.#add(id);
    const size = (area: keyof typeof FIRST_SIZES, whole: number): number => {
      const [share, wantedPx, largestShare] = FIRST_SIZES[area];
      return Math.round(Math.min(Math.max(share * whole, wantedPx), largestShare * whole));
    };
    const { width, height } = this.#api;
    this.#firstIn('left')?.group.api.setSize({ width: size('left', width) });
    this.#firstIn('above-left')?.group.api.setSize({ height: size('above-left', height) });
    this.#firstIn('right')?.group.api.setSize({ width: size('right', width) });
    this.#firstIn('below')?.group.api.setSize({ height: size('below', height) });
    for (const id of ['inspector', 'problems', file ?? 'welcome']) this.#bringUp(id);
  }

  show<Id extends PanelId>(id: Id): InstanceType<(typeof PANELS)[Id]['element']> {
    return this.#bringUp(id) as InstanceType<(typeof PANELS)[Id]['element']>;
  }

  showDocument(file: string): DocumentPanel {
    if (!this.editor.project.files.has(file)) throw new Refused(`There is no file ${file}.`);
    const panel = this.#bringUp(file) as DocumentPanel;
    this.editor.selection.activate(file);
    // Welcome has done its job, and comes back when the last document closes.
    const welcome = this.#api.getPanel('welcome');
    if (welcome && welcome.group === this.#api.getPanel(file)?.group) welcome.api.close();
    return panel;
  }

  async focus(id: string): Promise<void> {
    const element = this.#bringUp(id);
    await element?.updateComplete;
    element?.focusInside();
  }

  close(id: string): void {
    const panel = this.#api.getPanel(id);
    const isLastInCentre =
      areaOf(id) === 'centre' && this.#api.panels.filter((each) => areaOf(each.id) === 'centre').length === 1;
    // With nothing in the centre, the docks would close in over it.
    if (isLastInCentre && id === 'welcome') return;
    if (panel && isLastInCentre) this.#add('welcome');
    panel?.api.close();
  }

  /** Lets one panel fill the window, or gives the others their room back. */
  toggleMaximized(id: string): void {
    if (this.#api.hasMaximizedGroup()) this.#api.exitMaximizedGroup();
    else this.#api.getPanel(id)?.api.maximize();
  }

  /** Shows the next (1) or the previous (-1) tab of the active group. */
  cycleTabs(direction: -1 | 1): Promise<void> {
    const panels = this.#api.activeGroup?.panels ?? [];
    const index = panels.findIndex(({ id }) => id === this.activeId);
    return this.focus(panels.at((index + direction) % panels.length)?.id ?? 'welcome');
  }

  #restore(): void {
    try {
      this.#api.fromJSON(JSON.parse(readPreference(layoutKey(this.editor.home)) ?? ''));
    } catch {
      // A first visit, or a layout that this version cannot read.
      this.reset();
    }
    // A dock cannot be closed, so one that is missing is newer than the layout.
    for (const id of Object.keys(PANELS)) {
      if (isDock(id) && !this.#api.getPanel(id))
        this.#add(id, { inactive: this.#firstIn(areaOf(id)) !== undefined });
    }
    this.#followFiles([]);
    this.#followActive();
  }

  #followActive(): void {
    const { selection } = this.editor;
    const isShownInCentre = (panel: IDockviewPanel): boolean =>
      areaOf(panel.id) === 'centre' && panel.group.activePanel === panel;
    const candidates = [this.#api.activePanel, this.#api.getPanel(this.#lastInCentre), ...this.#api.panels];
    const id = candidates.find((panel) => panel && isShownInCentre(panel))?.id;
    if (id === undefined) return;
    this.#lastInCentre = id;
    const file = isPanelId(id) ? undefined : id;
    if (file !== selection.file) selection.activate(file);
  }

  /** Once for each time that a panel comes to the front, so that a height chosen afterwards is kept. */
  #makeRoom(): void {
    const fronts = this.#api.groups.flatMap(({ activePanel }) => activePanel ?? []);
    for (const { id, group } of fronts) {
      const { wantedHeight = 0 }: Partial<PanelKind> = isPanelId(id) ? PANELS[id] : {};
      const height = Math.round(wantedHeight * this.#api.height);
      if (!this.#fronts.includes(id) && group.height < height) group.api.setSize({ height });
    }
    this.#fronts = fronts.map(({ id }) => id);
  }

  /** A tab follows its file through a rename, and closes with it. */
  #followFiles(changes: readonly Change[]): void {
    const { files } = this.editor.project;
    for (const change of changes) {
      if (change.type === 'move' && this.#api.getPanel(change.file) && files.has(change.to))
        this.#bringUp(change.to);
    }
    for (const { id } of this.#api.panels) if (!isPanelId(id) && !files.has(id)) this.close(id);
  }

  #bringUp(id: string): EditorElement | undefined {
    const panel = this.#api.getPanel(id) ?? this.#add(id);
    // Activating a panel again would put its element back into the page, which loses the focus and the scroll.
    if (panel.group.activePanel !== panel) panel.api.setActive();
    else if (!panel.group.api.isActive) panel.group.api.setActive();
    return this.#elements.get(id);
  }

  #firstIn(area: Area): IDockviewPanel | undefined {
    return this.#api.panels.find(({ id }) => areaOf(id) === area);
  }

  #positionFor(area: Area): AddPanelPositionOptions | undefined {
    const centre = this.#api.getPanel(this.#lastInCentre) ?? this.#firstIn('centre');
    const neighbour = area === 'centre' ? centre : this.#firstIn(area);
    if (neighbour) return { referencePanel: neighbour };
    if (area === 'above-left') return { referencePanel: 'files', direction: 'above' };
    if (area === 'left' || area === 'right') return { direction: area };
    return centre && { referencePanel: centre, direction: area === 'below' ? 'below' : 'right' };
  }

  #add(id: string, { inactive = false } = {}): IDockviewPanel {
    return this.#api.addPanel({
      id,
      component: 'panel',
      inactive,
      title: isPanelId(id) ? PANELS[id].title : baseName(id),
      position: this.#positionFor(areaOf(id)),
      // A frame that leaves the page loses its run.
      renderer: id === 'game' ? 'always' : 'onlyWhenVisible',
    });
  }
}
