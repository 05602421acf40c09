import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { keysLabel } from './action.ts';
import type { Editor } from './editor.ts';

/** Keys that belong to a control and not to an action. */
const CONTROL_KEYS: Record<string, [label: string, keys: string[]][]> = {
  table: [
    ['Edit a cell', ['Enter', 'F2']],
    ['Keep, and go down or right', ['Enter', 'Tab']],
    ['Drop what was typed', ['Escape']],
    ['Clear a cell', ['Delete']],
    ['Select more rows', ['Shift+ArrowDown', '$mod+A']],
  ],
  scene: [
    ['Fold or unfold, in the tree', ['ArrowLeft', 'ArrowRight']],
    ['Select more nodes, in the tree', ['Shift+ArrowDown']],
    ['Aim a brush, in the 3D view', ['ArrowLeft', 'ArrowRight']],
    ['Paint with it, or do the opposite', ['Enter', 'Shift+Enter']],
    ['Go from the tree to the inspector', ['Enter']],
  ],
  animation: [
    ['Play or pause, in the timeline', ['Space']],
    ['Go to another track', ['ArrowUp', 'ArrowDown']],
    ['Go to another key', ['ArrowLeft', 'ArrowRight']],
    ['Select more keys', ['Shift+ArrowRight']],
    ['Go to the start or the end', ['Home', 'End']],
    ['Edit the selected keys', ['Enter']],
  ],
  loot: [
    ['Step a weight or a chance', ['ArrowLeft', 'ArrowRight']],
    ['Type it', ['Enter']],
    ['Move the entry', ['Alt+ArrowUp', 'Alt+ArrowDown']],
    ['Delete the entry', ['Delete']],
  ],
  recipes: [
    ['Add an input', ['A']],
    ['Focus on an item, and leave', ['F', 'Escape']],
    ['Zoom in, out, or to all', ['Equal', 'Minus', '0']],
    ['Delete the recipe', ['Delete']],
  ],
  waves: [
    ['Start a group sooner or later', ['ArrowLeft', 'ArrowRight']],
    ['Move it to another wave', ['Alt+ArrowUp', 'Alt+ArrowDown']],
    ['Change its count', ['Equal', 'Minus']],
    ['Delete it', ['Delete']],
  ],
  seeds: [
    ['Open in 3D', ['Enter']],
    ['Play', ['G']],
    ['Pin', ['P']],
    ['Compare', ['C']],
    ['Bake', ['B']],
    ['Copy the link', ['L']],
  ],
  timeline: [
    ['Go a second', ['ArrowLeft', 'ArrowRight']],
    ['Go a tick', ['Shift+ArrowLeft', 'Shift+ArrowRight']],
    ['Go to the next mark', ['$mod+ArrowLeft', '$mod+ArrowRight']],
  ],
  fields: [
    ['Step a number', ['ArrowUp', 'ArrowDown']],
    ['Move an entry of a list', ['Alt+ArrowUp', 'Alt+ArrowDown']],
    ['Let Tab leave the JSON text', ['Ctrl+M']],
  ],
};
const SECTIONS = {
  editor: 'Anywhere',
  table: 'In a table',
  files: 'In Files',
  scene: 'In a scene',
  animation: 'In Animation',
  loot: 'On a bar of loot',
  recipes: 'In the graph of recipes',
  waves: 'On a group of a wave',
  seeds: 'In Seeds',
  timeline: 'On a run’s timeline',
  fields: 'In fields and JSON',
};

export function shortcutSheet({ actions }: Editor): TemplateResult {
  const section = ([scope, title]: [string, string]): TemplateResult => {
    const own = actions.filter((action) => action.shortcuts && (action.scope ?? 'editor') === scope);
    const lines = [
      ...own.map(({ label, shortcuts = [] }) => [label, shortcuts] as const),
      ...(CONTROL_KEYS[scope] ?? []),
    ];
    return html`<h3>${title}</h3>
      <dl>
        ${lines.map(
          ([label, keys]) =>
            html`<div>
              <dt>${label.replace('…', '')}</dt>
              <dd>${keys.map((key) => html`<kbd>${keysLabel(key)}</kbd>`)}</dd>
            </div>`,
        )}
      </dl>`;
  };
  return html`<div class="shortcut-sheet" role="region" aria-label="Shortcuts" tabindex="0">
    <div>${Object.entries(SECTIONS).map(section)}</div>
  </div>`;
}
