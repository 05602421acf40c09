import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { messageOf } from '../../runtime/content/message-of.ts';
import type { StringSheet } from '../project/edits/string-sheet.ts';
import { showModal } from '../ui/dialogs.ts';

const TITLE = 'Add a string';

function box(name: string, label: string): TemplateResult {
  return html`<label class="stacked">${label}<input class="input" name=${name} autocomplete="off" /></label>`;
}

/** Resolves to the new string's id. */
export function addString(sheet: StringSheet): Promise<string | undefined> {
  const fault = Object.assign(document.createElement('p'), { className: 'fault', role: 'alert' });
  return showModal<string>('dialog', TITLE, ({ dialog, close }) => {
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      const boxes = [...dialog.querySelectorAll('input')];
      const { key = '', ...texts } = Object.fromEntries(boxes.map(({ name, value }) => [name, value.trim()]));
      try {
        sheet.add(key, texts);
        close(key);
      } catch (error) {
        fault.textContent = messageOf(error);
      }
    };
    return html`<form @submit=${onSubmit}>
      <h2>${TITLE}</h2>
      <div class="dialog-body">
        ${box('key', 'Id')} ${sheet.languages.map(({ code, name }) => box(code, name))}
        <p class="muted">A language that is left empty shows the English, and lists the string as missing.</p>
        ${fault}
      </div>
      <div class="dialog-buttons">
        <button type="button" class="button" @click=${() => close()}>Cancel</button>
        <button class="button primary">Add</button>
      </div>
    </form>`;
  });
}
