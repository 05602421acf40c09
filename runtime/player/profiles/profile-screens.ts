import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { Check, Download, Footprints, Pencil, Save, Trash2, Upload, UserPlus, X } from 'lucide';
import type { PlayerString } from '../../content/player-strings.ts';
import { icon } from '../../stage/icon.ts';
import { initialOf } from '../../stage/saves/profile-names.ts';
import { accountForm } from '../accounts/account-forms.ts';
import { accountRow, accountScreen, syncMark } from '../accounts/account-screens.ts';
import type { Menu } from '../menus/menu.ts';
import { button, iconButton, pickSaveFile } from '../menus/menu-parts.ts';
import type { ProfileDialog } from './profile-dialog.ts';
import { keepKeys, refusalLine, standing } from './profile-parts.ts';
import { VISITOR } from './profiles.ts';
import type { ProfileEntry, Profiles } from './profiles.ts';
import './profiles.css';

/** The golden angle, which keeps neighbours' colours apart. */
const HUE_STEP = 137.5;

function badge(profiles: Profiles, id: string): unknown {
  const hue = HUE_STEP * (profiles.entries.findIndex((entry) => entry.id === id) + 1);
  const name = profiles.nameOf(id);
  return html`<span class="initial" style="--hue: ${hue}" aria-hidden="true"
    >${id === VISITOR ? icon(Footprints) : guard([name], () => initialOf(name))}</span
  >`;
}

/** For a home screen: says who is playing, and opens the profiles. */
export function profileButton(menu: Menu): unknown {
  const dialog = menu.page?.profiles;
  if (!dialog) return nothing;
  const { profiles } = dialog;
  const name = profiles.nameOf(profiles.current);
  const state = dialog.accounts?.syncing.state;
  const isSynced = state !== undefined && state.type !== 'local';
  const label =
    menu.text('profile.playing', { name }) + (isSynced ? ` · ${menu.text(`sync.${state.type}`)}` : '');
  return html`<button class="button who" aria-label=${label} title=${label} @click=${dialog.open}>
    ${badge(profiles, profiles.current)}<bdi>${name}</bdi>${isSynced ? syncMark(state) : nothing}
  </button>`;
}

function row(dialog: ProfileDialog, id: string, note: unknown, tools: unknown): unknown {
  const { profiles } = dialog;
  const isCurrent = id === profiles.current;
  return html`<li>
    <button
      class="button person"
      aria-pressed=${isCurrent ? 'true' : 'false'}
      ?data-first=${isCurrent}
      @click=${() => dialog.perform(() => profiles.choose(id), 'close')}
    >
      ${badge(profiles, id)}
      <span><bdi>${profiles.nameOf(id)}</bdi> <small>${note}</small></span>
    </button>
    ${tools}
  </li>`;
}

function profileRow(menu: Menu, dialog: ProfileDialog, entry: ProfileEntry): unknown {
  const { id } = entry;
  const { profiles } = dialog;
  const label = (text: PlayerString): string => menu.text(text, { name: profiles.nameOf(id) });
  return row(
    dialog,
    id,
    guard([entry, menu.session.strings], () => standing(menu, entry.save)),
    [
      iconButton(Pencil, label('profile.rename'), () => dialog.go({ type: 'rename', id })),
      iconButton(Download, label('profile.export'), () =>
        dialog.perform(() => profiles.exportFile(id), 'list'),
      ),
      iconButton(Trash2, label('profile.remove'), () => dialog.go({ type: 'remove', id })),
    ],
  );
}

function list(menu: Menu, dialog: ProfileDialog): unknown {
  const { profiles } = dialog;
  const keep = button(Save, menu.text('profile.keep'), () => dialog.go({ type: 'keep' }), 'keep');
  const importFile = (): void =>
    pickSaveFile((file) => dialog.perform(() => profiles.importFile(file), 'list'));
  return html`<h1>${menu.text('profile.title')}</h1>
    <ul class="people">
      ${repeat(
        profiles.entries,
        ({ id }) => id,
        (entry) => profileRow(menu, dialog, entry),
      )}
      ${row(dialog, VISITOR, menu.text('profile.guest-note'), profiles.isGuest ? keep : nothing)}
    </ul>
    ${accountRow(menu, dialog)} ${refusalLine(menu, dialog)}
    <div class="choices">
      ${button(UserPlus, menu.text('profile.new'), () => dialog.go({ type: 'create' }))}
      ${button(Upload, menu.text('profile.import'), importFile)}
      ${button(Check, menu.text('settings.done'), dialog.back)}
    </div>`;
}

function nameForm(
  menu: Menu,
  dialog: ProfileDialog,
  title: string,
  name: string,
  submit: (typed: string) => Promise<void>,
): unknown {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const input = event.target instanceof HTMLFormElement && event.target.querySelector('input');
    if (input) void submit(input.value);
  };
  return html`<h1 class="question">${title}</h1>
    <form @submit=${onSubmit}>
      <label class="link-field">
        ${menu.text('profile.name')}
        <input
          data-first
          autocomplete="off"
          spellcheck="false"
          dir="auto"
          aria-describedby="profile-fault"
          aria-invalid=${dialog.refusal ? 'true' : 'false'}
          .value=${name}
          @keydown=${keepKeys}
        />
      </label>
      ${refusalLine(menu, dialog)}
      <div class="choices">
        <button class="button primary">${icon(Check)}<span>${menu.text('profile.save')}</span></button>
        <button class="button" type="button" @click=${dialog.back}>
          ${icon(X)}<span>${menu.text('profile.cancel')}</span>
        </button>
      </div>
    </form>`;
}

function question(menu: Menu, dialog: ProfileDialog, id: string): unknown {
  const { profiles } = dialog;
  // The second click of a double click on the bin may land here.
  const remove = ({ detail }: MouseEvent): unknown =>
    detail < 2 && dialog.perform(() => profiles.remove(id), 'list');
  return html`<h1 class="question">${menu.text('profile.remove-ask', { name: profiles.nameOf(id) })}</h1>
    <p class="warning">${menu.text('profile.remove-note')}</p>
    ${refusalLine(menu, dialog)}
    <div class="choices">
      <button class="button grave" @click=${remove}>
        ${icon(Trash2)}<span>${menu.text('profile.remove-yes')}</span>
      </button>
      ${button(X, menu.text('profile.cancel'), dialog.back, 'primary')}
    </div>`;
}

function stepOf(menu: Menu, dialog: ProfileDialog): unknown {
  const { step, profiles, accounts } = dialog;
  switch (step?.type) {
    case 'account':
      return accounts && accountScreen(menu, dialog, accounts);
    case 'register':
    case 'sign-in':
    case 'password':
    case 'delete':
      return accounts && accountForm(menu, dialog, accounts, step.type);
    case 'create':
      return nameForm(menu, dialog, menu.text('profile.new'), '', (name) =>
        dialog.perform(() => profiles.create(name), 'close'),
      );
    case 'keep':
      return nameForm(menu, dialog, menu.text('profile.keep'), '', (name) =>
        dialog.perform(() => profiles.keepGuest(name), 'close'),
      );
    case 'rename':
      return nameForm(
        menu,
        dialog,
        menu.text('profile.rename', { name: profiles.nameOf(step.id) }),
        profiles.entries.find(({ id }) => id === step.id)?.name ?? '',
        (name) => dialog.perform(() => profiles.rename(step.id, name), 'list'),
      );
    case 'remove':
      return question(menu, dialog, step.id);
    default:
      return list(menu, dialog);
  }
}

export function profilesScreen(menu: Menu): unknown {
  const dialog = menu.page?.profiles;
  // A form is new each time, so that it holds nothing typed before.
  const type = dialog?.step?.type;
  const key = type === 'list' || type === 'account' ? type : dialog?.step;
  return dialog ? keyed(key, html`<div class="profiles">${stepOf(menu, dialog)}</div>`) : nothing;
}
