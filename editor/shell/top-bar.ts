import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Search, TriangleAlert } from 'lucide';
import { exportSource, save } from '../home/home-actions.ts';
import { playActions } from '../play/play-actions.ts';
import { icon } from '../ui/icon.ts';
import { dirtyDot } from '../ui/marks.ts';
import { showMenu } from '../ui/menu.ts';
import { counted } from '../ui/wording.ts';
import { actionButton, keysLabel, menuItems } from './action.ts';
import { EditorElement } from './editor-element.ts';
import type { Source } from './editor-element.ts';
import { quickOpen } from './finders.ts';
import logo from './logo.svg';
import { menusOf } from './menus.ts';
import type { Menu } from './menus.ts';
import { redo, switchTheme, undo } from './shell-actions.ts';

@customElement('top-bar')
export class TopBar extends EditorElement {
  protected override sources(): Source[] {
    const { project, selection, play, drafts } = this.editor;
    return [project.changed, selection.changed, play.changed, drafts.changed];
  }

  #saveState(): string {
    const { project, home, drafts } = this.editor;
    const { length } = project.dirtyFiles;
    if (length === 0) return home.write ? 'All saved' : 'Same as the release';
    if (home.write) return `${counted(length, 'file')} not saved`;
    const where = {
      kept: 'kept in this browser',
      pending: 'being kept…',
      contested: 'not kept',
      failed: 'not kept',
    };
    return `Draft of ${counted(length, 'file')} ${where[drafts.state.type]}`;
  }

  #draftWarning(): TemplateResult | '' {
    const { editor } = this;
    const { drafts, saving, home } = editor;
    if (drafts.state.type === 'failed') {
      const rescue = home.write
        ? actionButton(editor, save, 'Save now')
        : actionButton(editor, exportSource, 'Export your work');
      return html`<div class="banner error" role="alert">
        ${icon(TriangleAlert)}<span class="grow">${drafts.state.reason}</span>${rescue}
      </div>`;
    }
    if (drafts.state.type !== 'contested') return '';
    const keepOurs = (): Promise<void> => drafts.read().then(() => drafts.flush());
    return html`<div class="banner warning" role="alert">
      ${icon(TriangleAlert)}
      <span class="grow"
        >Another tab has changed the draft. Until you choose, this tab’s edits will not survive a
        reload.</span
      >
      <button
        class="button"
        @click=${() => editor.attempt(() => saving.restoreDraft('Take the other tab’s draft'))}
      >
        Take the other tab’s draft
      </button>
      <button class="button" @click=${() => editor.attempt(keepOurs)}>Keep this tab’s draft</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const menu = ([title, groups]: [string, Menu]): TemplateResult =>
      html`<button
        class="menu-button"
        aria-haspopup="menu"
        @click=${({ currentTarget }: Event) => currentTarget instanceof Element && showMenu(currentTarget, title, menuItems(editor, groups))}
      >
        ${title}
      </button>`;
    return html`<header>
        <h1><img src=${logo} alt="" />Diorama</h1>
        <nav aria-label="Menus">${Object.entries(menusOf(editor.project)).map(menu)}</nav>
        <div class="cluster">${[undo, redo, save].map((action) => actionButton(editor, action))}</div>
        <button class="finder" aria-label="Open a file or a row" @click=${() => editor.run(quickOpen)}>
          ${icon(Search)}<span class="clip grow">Open a file or a row</span
          ><kbd>${keysLabel(quickOpen.shortcuts?.[0] ?? '')}</kbd>
        </button>
        <span class="save-state muted" title=${this.#saveState()} data-draft=${editor.drafts.state.type}
          >${dirtyDot(editor.project.dirtyFiles.length > 0)}<span class="clip"
            >${this.#saveState()}</span
          ></span
        >
        ${actionButton(editor, switchTheme)}
        <div class="cluster play-controls" role="group" aria-label="Play controls">
          ${playActions.map((action) => actionButton(editor, action))}
        </div>
      </header>
      ${this.#draftWarning()}`;
  }
}
