import { oncePer } from '../../runtime/content/memo.ts';
import './balance.css';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Maximize2 } from 'lucide';
import { folderOf, localName } from '../../runtime/content/files.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import type { Editor } from '../shell/editor.ts';
import { icon, iconButton } from '../ui/icon.ts';
import type { LabPage } from './lab-page.ts';
import { Lab } from './lab.ts';
import { PAGES } from './pages.ts';
import { SweepPage } from './sweep-page.ts';
import { TunePage } from './tune-page.ts';

/** The Balance panel: its pages, of which one is shown. The others keep their results, and go on measuring. */
@customElement('balance-view')
export class BalanceView extends EditorElement {
  @state() private page: LabPage<unknown> | undefined;
  readonly lab: Lab;
  readonly #pages: LabPage<unknown>[];

  constructor(editor: Editor) {
    super();
    const lab = new Lab(editor.project);
    const inHand = folderOf(editor.selection.inHand ?? '');
    lab.choose({ game: lab.games.includes(inHand) ? inHand : editor.play.gameId });
    this.lab = lab;
    const turnTo = this.show.bind(this);
    this.#pages = PAGES.map((Page) =>
      Object.assign(new Page(), { editor, lab, turnTo, className: 'lab-page' }),
    );
    [this.page] = this.#pages;
  }

  protected override sources(): Source[] {
    return [];
  }

  show<Page extends LabPage<unknown>>(Page: new () => Page): Page | undefined {
    const page = this.#pages.find((each): each is Page => each instanceof Page);
    this.page = page;
    return page;
  }

  showNumber(page: 'sweep' | 'tune', file: string, path: Path): void {
    this.lab.choose({ game: folderOf(file) });
    (page === 'sweep' ? this.show(SweepPage) : this.show(TunePage))?.chooseNumber(localName(file), path);
  }

  protected override render(): TemplateResult {
    const tab = (page: LabPage<unknown>): TemplateResult =>
      html`<button
        aria-pressed=${page === this.page}
        ?data-main=${page === this.page}
        @click=${() => (this.page = page)}
      >
        ${icon(page.kind.icon)}<span>${page.kind.title}</span>
      </button>`;
    return html`<div class="toolbar">
        <nav class="segments" aria-label="Pages of Balance">${this.#pages.map(tab)}</nav>
        <span class="grow"></span>
        ${iconButton(Maximize2, 'Maximize or restore Balance', () => this.editor.docks.toggleMaximized('balance'))}
      </div>
      ${this.page}`;
  }
}

/** The view outlives its tab, so that closing that loses no results. */
export const balanceOf = oncePer((editor: Editor) => new BalanceView(editor));
