import { html, nothing } from 'lit';
import type { IconNode } from 'lucide';
import { closeOnOutsideClick, showModal } from './dialogs.ts';
import { icon } from './icon.ts';
import { moveAmongButtons } from './list-keys.ts';
import { placePopup } from './place-popup.ts';
import type { Anchor } from './place-popup.ts';

export interface MenuItem {
  label: string;
  icon?: IconNode;
  keys?: string;
  disabled?: boolean;
  /** For a switch. */
  isChecked?: boolean;
  run(): unknown;
}

/** Shows groups of items with a line between them, and runs the one that is chosen once the focus is back. */
export async function showMenu(
  anchor: Anchor,
  label: string,
  groups: readonly (readonly MenuItem[])[],
): Promise<void> {
  const chosen = await showModal<MenuItem>('popup menu', label, (modal) => {
    closeOnOutsideClick(modal);
    void placePopup(modal.dialog, anchor);
    const entry = (item: MenuItem): unknown =>
      html`<button
        role=${item.isChecked === undefined ? 'menuitem' : 'menuitemcheckbox'}
        aria-checked=${item.isChecked ?? nothing}
        class="line"
        ?disabled=${item.disabled}
        @click=${() => modal.close(item)}
        @pointermove=${({ currentTarget }: Event) => currentTarget instanceof HTMLElement && currentTarget.focus()}
      >
        ${item.icon ? icon(item.icon) : html`<span class="icon"></span>`}<span class="clip"
          >${item.label}</span
        >
        <span class="muted keys" aria-hidden="true">${item.keys}</span>
      </button>`;
    return html`<div
      role="menu"
      aria-label=${label}
      @keydown=${moveAmongButtons}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${groups.filter((group) => group.length > 0).map((group, index) => html`${index > 0 ? html`<hr />` : ''}${group.map(entry)}`)}
    </div>`;
  });
  await chosen?.run();
}
