import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { Command, FileSearch, Keyboard, Rows3, Search } from 'lucide';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { searchContent } from '../project/search.ts';
import { ask } from '../ui/dialogs.ts';
import { MOST_CHOICES, pick } from '../ui/picker.ts';
import type { Choice, PickerOptions } from '../ui/picker.ts';
import { baseName, parentFolder } from '../ui/wording.ts';
import { isEnabled, keysLabel, shortcutsLabel } from './action.ts';
import type { Action } from './action.ts';
import type { Destination, Editor } from './editor.ts';
import { fileIcon } from './views.ts';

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
  fields: 'In fields and JSON',
};

export async function pickDestination(editor: Editor, options: PickerOptions<Destination>): Promise<void> {
  const chosen = await pick(options);
  if (chosen) editor.open(chosen.value);
}

export function fileChoice({ project }: Editor, file: string): Choice<Destination> {
  return {
    value: { file },
    label: baseName(file),
    detail: parentFolder(file),
    icon: fileIcon(project, file),
  };
}

function rowChoices({ project }: Editor, file: string): Choice<Destination>[] {
  return listAt(project.document(file)?.source, 'rows').flatMap((row, index) => {
    const label = childOf(row, 'id');
    return typeof label === 'string'
      ? [{ value: { file, path: ['rows', index] }, label, detail: file, icon: Rows3 }]
      : [];
  });
}

function shortcutSheet({ actions }: Editor): TemplateResult {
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

export const palette: Action = {
  id: 'find.action',
  label: 'Command palette',
  icon: Command,
  shortcuts: ['$mod+Shift+P', 'F1'],
  async run(editor) {
    const choices = editor.actions
      .filter((action) => action !== palette && isEnabled(editor, action))
      .map((action) => ({
        value: action,
        label: action.label,
        detail: shortcutsLabel(action),
        icon: action.icon,
      }));
    const chosen = await pick({ label: 'Run a command', choices });
    if (chosen) editor.run(chosen.value);
  },
};

export const quickOpen: Action = {
  id: 'find.file',
  label: 'Quick open',
  icon: FileSearch,
  shortcuts: ['$mod+P', 'Alt+Shift+KeyO'],
  run(editor) {
    const files = [...editor.project.files.keys()].toSorted(
      (a, b) => parentFolder(a).localeCompare(parentFolder(b)) || a.localeCompare(b),
    );
    const choices = [
      ...files.map((file) => fileChoice(editor, file)),
      ...files.flatMap((file) => rowChoices(editor, file)),
    ];
    return pickDestination(editor, { label: 'Open a file or a row', choices });
  },
};

export const searchAll: Action = {
  id: 'find.text',
  label: 'Search all content',
  icon: Search,
  shortcuts: ['$mod+Shift+F'],
  run: (editor) =>
    pickDestination(editor, {
      label: 'Search all content',
      choices: (query) =>
        searchContent(editor.project.files, query, MOST_CHOICES).map(({ file, line, excerpt }) => ({
          value: { file, line, view: 'json' },
          label: excerpt,
          detail: `${file}:${line}`,
          icon: fileIcon(editor.project, file),
        })),
    }),
};

export const shortcuts: Action = {
  id: 'help.shortcuts',
  label: 'Keyboard shortcuts',
  icon: Keyboard,
  shortcuts: ['Alt+Shift+KeyK'],
  run: (editor) =>
    ask({
      title: 'Keyboard shortcuts',
      body: shortcutSheet(editor),
      choices: { close: 'Close' },
      wide: true,
    }),
};
