import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Map as MapIcon, Play, Rocket, Table2 } from 'lucide';
import type { IconNode } from 'lucide';
import { play } from '../play/play-actions.ts';
import { ship } from '../release/release-actions.ts';
import { keysLabel } from '../shell/action.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { fileChoice, palette, pickInAllGames, quickOpen, searchAll, shortcuts } from '../shell/finders.ts';
import { isTable } from '../shell/views.ts';
import { icon } from '../ui/icon.ts';

/** The tables that are tuned most come first. */
const DAILY_SCHEMAS = ['loot', 'recipes'];

@customElement('welcome-panel')
export class WelcomePanel extends EditorElement {
  #pickTable(): Promise<void> {
    const { editor } = this;
    const { project } = editor;
    const isDaily = (file: string): number =>
      Number(DAILY_SCHEMAS.includes(project.document(file)?.schemaName ?? ''));
    return pickInAllGames(editor, 'Choose a table', () =>
      [...project.files.keys()]
        .filter((file) => isTable(project.document(file)))
        .toSorted((a, b) => isDaily(b) - isDaily(a))
        .map((file) => fileChoice(editor, file)),
    );
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const way = (shape: IconNode, title: string, text: string, run: () => unknown): TemplateResult =>
      html`<button class="way" @click=${run}>
        ${icon(shape)}<strong>${title}</strong><span class="muted">${text}</span>
      </button>`;
    return html`<div class="scroll">
      <div class="welcome">
        <h2>Change a number, and watch the game take it</h2>
        <p class="muted">
          ${
            editor.home.write
              ? 'You are editing the content folder on this computer. Saving writes only what you changed.'
              : 'You are editing the published release. Your changes stay in this browser until you ship or export them.'
          }
        </p>
        <div class="ways">
          ${way(Play, 'Play a game', 'The real game runs beside your documents and takes each edit at once.', () => editor.run(play))}
          ${way(Table2, 'Tune a table', 'Loot, recipes, units and waves, checked as you type.', () => this.#pickTable())}
          ${way(MapIcon, 'Preview maps', 'Browse and search thousands of seeds, and bake the best.', () => editor.docks.focus('seeds'))}
          ${way(Rocket, 'Ship an update', 'Send players a few kilobytes, or take a change back. No code is rebuilt.', () => editor.run(ship))}
        </div>
        <div class="tips">
          ${[quickOpen, palette, searchAll, shortcuts].map(
            (action) =>
              html`<button class="line" @click=${() => editor.run(action)}>
                <span class="grow">${action.label}</span><kbd>${keysLabel(action.shortcuts?.[0] ?? '')}</kbd>
              </button>`,
          )}
        </div>
      </div>
    </div>`;
  }
}
