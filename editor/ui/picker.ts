import fuzzysort from 'fuzzysort';
import { html, render } from 'lit';
import type { TemplateResult } from 'lit';
import { Check, Search } from 'lucide';
import type { IconNode } from 'lucide';
import { messageOf } from '../../runtime/content/message-of.ts';
import { closeOnOutsideClick, showModal } from './dialogs.ts';
import { icon } from './icon.ts';
import { indexAfterKey } from './list-keys.ts';
import { placePopup } from './place-popup.ts';
import type { Anchor } from './place-popup.ts';

export const MOST_CHOICES = 200;

export interface Choice<Value> {
  value: Value;
  label: string;
  detail?: string;
  icon?: IconNode;
  /** Beside the label. It is asked for only when the choice is listed. */
  picture?(): TemplateResult;
  isCurrent?: boolean;
}

/** A list to search by label and detail, or a search of one's own. */
export type Choices<Value> = readonly Choice<Value>[] | ((query: string) => readonly Choice<Value>[]);

export interface PickerOptions<Value> {
  label: string;
  choices: Choices<Value>;
  /** Fuller choices that are on their way. Typing goes on meanwhile, and Enter waits for them. */
  later?: Promise<Choices<Value>>;
  /** Without one, it opens at the top of the window. */
  anchor?: Anchor;
  query?: string;
}

function matching<Value>(choices: Choices<Value>, query: string): readonly Choice<Value>[] {
  if (typeof choices === 'function') return choices(query);
  if (!query) return choices.slice(0, MOST_CHOICES);
  const results = fuzzysort.go(query, choices, {
    keys: ['label', 'detail'],
    limit: MOST_CHOICES,
    threshold: 0,
    // A match in the name beats one in the remark.
    scoreFn: (result) => result.score + (result[0]?.score ?? 0),
  });
  return results.map(({ obj }) => obj);
}

/** A searchable list: the palette, quick open, and the choice of a reference. */
export function pick<Value>(options: PickerOptions<Value>): Promise<Choice<Value> | undefined> {
  const { label, anchor } = options;
  return showModal<Choice<Value>>(anchor ? 'popup picker' : 'popup picker palette', label, (modal) => {
    let query = options.query ?? '';
    let { choices, later } = options;
    let remark = later ? 'More is on its way…' : '';
    let shown = matching(choices, query);
    let active = query
      ? 0
      : Math.max(
          0,
          shown.findIndex((choice) => choice.isCurrent),
        );
    const scrollToActive = (): void =>
      modal.dialog.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
    const refresh = (): void => {
      render(view(), modal.dialog);
      scrollToActive();
    };
    const onInput = ({ target }: Event): void => {
      if (target instanceof HTMLInputElement) query = target.value;
      [shown, active] = [matching(choices, query), 0];
      refresh();
    };
    const takeLater = async (): Promise<void> => {
      try {
        [choices, remark] = [(await later) ?? choices, ''];
      } catch (error) {
        remark = messageOf(error);
      }
      // A choice that the arrows have reached stays the active one.
      const reached = active > 0 ? shown[active] : undefined;
      [shown, later] = [matching(choices, query), undefined];
      active = Math.max(
        0,
        shown.findIndex((each) => each.label === reached?.label && each.detail === reached.detail),
      );
      refresh();
    };
    const arrival = later && takeLater();
    const takeActive = (): void => shown[active] && modal.close(shown[active]);
    const onKeyDown = (event: KeyboardEvent): void => {
      const next = /^(Arrow|Page)/.test(event.key)
        ? indexAfterKey(event.key, active, shown.length)
        : undefined;
      if (event.isComposing || (next === undefined && event.key !== 'Enter')) return;
      event.preventDefault();
      if (next === undefined) return later ? void arrival?.then(takeActive) : takeActive();
      active = next;
      refresh();
    };
    const option = (choice: Choice<Value>, index: number): TemplateResult =>
      html`<div
        role="option"
        class="line"
        id="choice-${index}"
        aria-selected=${index === active}
        @click=${() => modal.close(choice)}
      >
        ${choice.icon ? icon(choice.icon) : choice.isCurrent ? icon(Check) : html`<span class="icon"></span>`}${choice.picture?.()}
        <span class="clip">${choice.label}</span><span class="muted clip">${choice.detail}</span>
      </div>`;
    const view = (): TemplateResult =>
      html`<label class="picker-search"
          >${icon(Search)}
          <input
            role="combobox"
            aria-label=${label}
            placeholder=${label}
            aria-expanded=${shown.length > 0}
            aria-controls="choices"
            aria-activedescendant=${shown.length > 0 ? `choice-${active}` : ''}
            spellcheck="false"
            autocomplete="off"
            .value=${query}
            @input=${onInput}
            @keydown=${onKeyDown}
          />
        </label>
        <div role="listbox" id="choices" aria-label=${label} ?hidden=${shown.length === 0}>
          ${shown.map(option)}
        </div>
        ${remark || shown.length === 0 ? html`<p class="empty" role="status">${remark || (query ? 'Nothing matches.' : 'Type to search.')}</p>` : ''}`;

    closeOnOutsideClick(modal);
    if (anchor) void placePopup(modal.dialog, anchor).then(scrollToActive);
    return view();
  });
}
