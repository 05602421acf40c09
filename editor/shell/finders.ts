import { Command, FileSearch, Keyboard, Rows3, Search } from 'lucide';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { searchContent } from '../project/search.ts';
import { ask } from '../ui/dialogs.ts';
import { MOST_CHOICES, pick } from '../ui/picker.ts';
import type { Choice, Choices, PickerOptions } from '../ui/picker.ts';
import { baseName, parentFolder } from '../ui/wording.ts';
import { isEnabled, shortcutsLabel } from './action.ts';
import type { Action } from './action.ts';
import type { Destination, Editor } from './editor.ts';
import { fileIcon } from './views.ts';

export async function pickDestination(editor: Editor, options: PickerOptions<Destination>): Promise<void> {
  const chosen = await pick(options);
  if (chosen) editor.open(chosen.value);
}

/** It opens at once with the games that are here, and lists again when the others have arrived. */
export function pickInAllGames(
  editor: Editor,
  label: string,
  list: () => Choices<Destination>,
): Promise<void> {
  const { project } = editor;
  const later = project.remoteGames.length > 0 ? project.fetchGames().then(list) : undefined;
  return pickDestination(editor, { label, choices: list(), later });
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
  run: (editor) =>
    pickInAllGames(editor, 'Open a file or a row', () => {
      const files = [...editor.project.files.keys()].toSorted(
        (a, b) => parentFolder(a).localeCompare(parentFolder(b)) || a.localeCompare(b),
      );
      return [
        ...files.map((file) => fileChoice(editor, file)),
        ...files.flatMap((file) => rowChoices(editor, file)),
      ];
    }),
};

export const searchAll: Action = {
  id: 'find.text',
  label: 'Search all content',
  icon: Search,
  shortcuts: ['$mod+Shift+F'],
  run: (editor) =>
    pickInAllGames(
      editor,
      'Search all content',
      () => (query) =>
        searchContent(editor.project, query, MOST_CHOICES).map(({ excerpt, ...place }) => ({
          value: 'line' in place ? { ...place, view: 'json' } : place,
          label: excerpt,
          detail: place.file.replace(/\.json$/, ''),
          icon: fileIcon(editor.project, place.file),
        })),
    ),
};

export const shortcuts: Action = {
  id: 'help.shortcuts',
  label: 'Keyboard shortcuts',
  icon: Keyboard,
  shortcuts: ['Alt+Shift+KeyK'],
  run: async (editor) =>
    ask({
      title: 'Keyboard shortcuts',
      body: (await import('./shortcut-sheet.ts')).shortcutSheet(editor),
      choices: { close: 'Close' },
      wide: true,
    }),
};
