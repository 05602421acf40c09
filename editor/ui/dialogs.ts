import { html, render } from 'lit';
import type { TemplateResult } from 'lit';
import { messageOf } from '../../runtime/content/message-of.ts';

const MOST_LISTED = 200;

export interface Modal<Answer> {
  dialog: HTMLDialogElement;
  close(answer?: Answer): void;
}

/** Shows a modal dialog. The browser keeps the focus inside it and gives it back afterwards. */
export function showModal<Answer>(
  className: string,
  label: string,
  content: (modal: Modal<Answer>) => TemplateResult,
): Promise<Answer | undefined> {
  const dialog = Object.assign(document.createElement('dialog'), { className, ariaLabel: label });
  return new Promise((resolve) => {
    const close = (answer?: Answer): void => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    dialog.addEventListener('close', () => close());
    document.body.append(dialog);
    render(content({ dialog, close }), dialog);
    dialog.showModal();
  });
}

/** A popup is a modal that a click outside it dismisses. */
export function closeOnOutsideClick({ dialog, close }: Modal<never>): void {
  dialog.addEventListener('pointerdown', (event) => {
    if (event.target !== dialog) return;
    // Otherwise the press would take the focus from what it has just been given back to.
    event.preventDefault();
    close();
  });
}

export interface Question<Choice extends string> {
  title: string;
  body: TemplateResult | ((close: () => void) => TemplateResult);
  /** Labels by answer. The last is the one that Enter takes. */
  choices: Record<Choice, string>;

  wide?: boolean;
}

export function ask<Choice extends string>(question: Question<Choice>): Promise<Choice | undefined> {
  const { title, body, choices, wide } = question;
  const answers = Object.keys(choices) as Choice[];
  return showModal<Choice>(wide ? 'dialog wide' : 'dialog', title, ({ close }) => {
    return html`<h2>${title}</h2>
      <div class="dialog-body">${typeof body === 'function' ? body(() => close()) : body}</div>
      <div class="dialog-buttons">
        ${answers.map((answer) => {
          const isMain = answer === answers.at(-1);
          return html`<button
            class="button ${isMain ? 'primary' : ''}"
            ?autofocus=${isMain}
            @click=${() => close(answer)}
          >
            ${choices[answer]}
          </button>`;
        })}
      </div>`;
  });
}

export interface TextQuestion {
  title: string;
  label: string;
  value: string;
  help?: string;
  confirm: string;
  /** Does the work. What it throws is shown, and the dialog stays open with the text in it. */
  submit(text: string): unknown;
}

/** Resolves to the text that was accepted. */
export function askText({
  title,
  label,
  value,
  help,
  confirm,
  submit,
}: TextQuestion): Promise<string | undefined> {
  const input = Object.assign(document.createElement('input'), {
    value,
    className: 'input',
    spellcheck: false,
  });
  const fault = Object.assign(document.createElement('p'), { className: 'fault', role: 'alert' });
  const answer = showModal<string>('dialog', title, ({ close }) => {
    const onSubmit = async (event: Event): Promise<void> => {
      event.preventDefault();
      const text = input.value.trim();
      try {
        await submit(text);
        close(text);
      } catch (error) {
        fault.textContent = messageOf(error);
      }
    };
    return html`<form @submit=${onSubmit}>
      <h2>${title}</h2>
      <div class="dialog-body">
        <label class="stacked">${label}${input}</label>
        ${help ? html`<p class="muted">${help}</p>` : ''} ${fault}
      </div>
      <div class="dialog-buttons">
        <button type="button" class="button" @click=${() => close()}>Cancel</button>
        <button class="button primary">${confirm}</button>
      </div>
    </form>`;
  });
  // Of a path, only the name is usually changed.
  input.setSelectionRange(
    value.lastIndexOf('/') + 1,
    /\/.*\.\w+$/.test(value) ? value.lastIndexOf('.') : value.length,
  );
  return answer;
}

/** Names with a remark each. With `onChoose` they are buttons. */
export function listOf(
  lines: readonly (readonly [string, string])[],
  onChoose?: (index: number) => void,
): TemplateResult {
  return html`<ul class="listing" tabindex=${onChoose ? -1 : 0}>
    ${lines.slice(0, MOST_LISTED).map(([name, remark], index) => {
      const text = html`<span class="clip">${name}</span><span class="muted clip">${remark}</span>`;
      return html`<li>
        ${onChoose ? html`<button class="line" @click=${() => onChoose(index)}>${text}</button>` : html`<div class="line">${text}</div>`}
      </li>`;
    })}
    ${lines.length > MOST_LISTED ? html`<li class="line muted">and ${lines.length - MOST_LISTED} more</li>` : ''}
  </ul>`;
}
