import { nothing, render } from 'lit';
import type { Menu } from './menu.ts';
import { raiseNotices } from '../notices.ts';
import { crashScreen, noGraphicsScreen, pauseScreen, resultScreen, settingsScreen } from './plain-screens.ts';
import type { MenuScreen } from '../presentation.ts';
import { profilesScreen } from '../profiles/profile-screens.ts';

/** A modal dialog holds the focus, and gives it back when it closes. */
class Dialog {
  readonly #element = Object.assign(document.createElement('dialog'), { className: 'menu' });
  #shown: string | undefined;

  constructor(
    private readonly menu: Menu,
    onEscape: () => void,
  ) {
    const element = menu.session.parts.root.appendChild(this.#element);
    element.addEventListener('cancel', (event) => event.preventDefault());
    element.addEventListener('keydown', (event) => {
      // A key that was held in the game must not press the button that now has the focus.
      if (event.repeat && ['Space', 'Enter', 'Escape'].includes(event.code)) event.preventDefault();
      if (event.code !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) onEscape();
    });
  }

  show(name: string, screen: MenuScreen | undefined): void {
    const element = this.#element;
    if (!screen) {
      this.#shown = undefined;
      return element.close();
    }
    render(screen(this.menu), element);
    element.ariaLabel = element.querySelector('h1')?.textContent.trim() ?? null;
    if (name === this.#shown && element.open) return;
    this.#shown = element.dataset.screen = name;
    // Opening a dialog takes the focus, which in the preview must stay with what the designer is typing.
    if (!this.menu.page) return void (element.open = true);
    if (!element.open) element.showModal();
    raiseNotices();
    element.querySelector<HTMLElement>('[data-first], .primary')?.focus({ preventScroll: true });
  }
}

function dialogScreen({ session, page }: Menu): MenuScreen | undefined {
  const own = session.presenter?.screens;
  switch (session.screen) {
    case 'pause':
      return page && (own?.pause ?? pauseScreen);
    case 'result':
      return own?.result ?? resultScreen;
    case 'crash':
      return crashScreen;
    case 'no-graphics':
      return noGraphicsScreen;
    default:
      return undefined;
  }
}

/** Shows the home screen or the dialog that the session is at, and the settings or the profiles over either. */
export function attachScreens(menu: Menu): void {
  const { session } = menu;
  session.menu = menu;
  const home = session.parts.root.appendChild(
    Object.assign(document.createElement('div'), { className: 'home' }),
  );
  const dialog = new Dialog(menu, () => session.screen === 'pause' && menu.resume());
  const settings = new Dialog(menu, () => menu.showSettings(false));
  const profiles = new Dialog(menu, () => menu.page?.profiles?.back());
  session.on('change', () => {
    const { screen, presenter } = session;
    const inDialog = dialogScreen(menu);
    const atHome = screen === 'home';
    menu.settingsOpen &&= atHome || inDialog !== undefined;
    session.inputBlocked = atHome || screen === 'ending' || inDialog !== undefined;
    const arrives = atHome && home.hidden;
    home.hidden = !atHome;
    render(atHome ? presenter?.screens?.home?.(menu) : nothing, home);
    dialog.show(screen, inDialog);
    settings.show('settings', menu.settingsOpen ? settingsScreen : undefined);
    const { step, accounts } = menu.page?.profiles ?? {};
    const isChoice = step?.type === 'account' && accounts?.syncing.state.type === 'conflict';
    profiles.show(`profiles-${isChoice ? 'choice' : step?.type}`, step && profilesScreen);
    // In a frame, taking the focus would scroll the page around it.
    if (arrives && document.hasFocus())
      home.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  });
  home.hidden = true;
}
