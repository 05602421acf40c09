// The two ways to another table of the file: a list where there is room, and a picker everywhere.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { ChevronDown } from 'lucide';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import type { Editor } from '../shell/editor.ts';
import { icon } from '../ui/icon.ts';
import { indexAfterKey } from '../ui/list-keys.ts';
import { MOST_CHOICES, pick } from '../ui/picker.ts';

function idsIn({ project }: Editor, file: string): string[] {
  return listAt(project.document(file)?.source, 'rows').map((row) => String(childOf(row, 'id')));
}

export function tableChooser(editor: Editor, file: string, chosen: number): TemplateResult {
  const ids = idsIn(editor, file);
  const choose = async ({ currentTarget: anchor }: Event): Promise<void> => {
    const choices = ids.map((label, value) => ({ label, value, isCurrent: value === chosen }));
    const choice =
      anchor instanceof Element && (await pick({ label: 'Choose a loot table', choices, anchor }));
    if (choice) editor.selection.selectRows(file, [choice.value]);
  };
  return html`<button
    type="button"
    class="input loot-chooser"
    aria-haspopup="listbox"
    aria-label="Loot table: ${ids[chosen]}"
    @click=${choose}
  >
    <strong class="clip grow">${ids[chosen]}</strong>${icon(ChevronDown)}
  </button>`;
}

export function tableList(editor: Editor, file: string, chosen: number): TemplateResult {
  const ids = idsIn(editor, file);
  // A long file is listed a page at a time, and the picker searches all of it.
  const start = chosen - (chosen % MOST_CHOICES);
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = indexAfterKey(event.key, chosen, ids.length);
    if (next === undefined) return;
    event.preventDefault();
    editor.selection.selectRows(file, [next]);
    document.getElementById(`${file}:${next}`)?.scrollIntoView({ block: 'nearest' });
  };
  return html`<div
    class="lines loot-tables"
    role="listbox"
    tabindex="0"
    aria-label="Loot tables"
    aria-activedescendant="${file}:${chosen}"
    data-scope="table"
    @keydown=${onKeyDown}
  >
    ${ids.slice(start, start + MOST_CHOICES).map(
      (id, offset) =>
        html`<div
          class="line"
          role="option"
          id="${file}:${start + offset}"
          aria-selected=${start + offset === chosen}
          @click=${() => editor.selection.selectRows(file, [start + offset])}
        >
          <span class="clip" title=${id}>${id}</span>
        </div>`,
    )}
  </div>`;
}
