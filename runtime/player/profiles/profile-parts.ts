import { html } from 'lit';
import type { Save } from '../../sim/save.ts';
import type { Menu } from '../menus/menu.ts';
import type { ProfileDialog } from './profile-dialog.ts';

/** The level that a save has come to. */
export function standing(menu: Menu, save: Save | undefined): string {
  const { game, content, catalog } = menu.session.run;
  if (!save || !game.career) return menu.text('profile.unreadable');
  const id = game.career.nextLevel(content, game.career.read(save.progress));
  const level = catalog.rows('level', 'levels').get(id ?? '');
  return level ? `${level.id} · ${menu.session.strings.text(level.name)}` : menu.text('profile.finished');
}

export function refusalLine(menu: Menu, { refusal }: ProfileDialog): unknown {
  return html`<p id="profile-fault" class="refusal" role="alert">
    ${refusal && menu.session.strings.reason(refusal)}
  </p>`;
}

/** A game may listen for typed words. Escape goes on to the dialog, unless it only ends a composition. */
export function keepKeys(event: KeyboardEvent): void {
  if (event.code !== 'Escape' || event.isComposing) event.stopPropagation();
}
