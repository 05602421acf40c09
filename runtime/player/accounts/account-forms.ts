import { html, nothing } from 'lit';
import { Check, CloudUpload, LogIn, Trash2, X } from 'lucide';
import type { IconNode } from 'lucide';
import type { PlayerString } from '../../content/player-strings.ts';
import { ACCOUNT_LIMITS } from '../../stage/saves/account-protocol.ts';
import { icon } from '../../stage/icon.ts';
import type { Accounts } from './accounts.ts';
import type { Menu } from '../menus/menu.ts';
import { showNotice } from '../notices.ts';
import type { AccountForm, ProfileDialog } from '../profiles/profile-dialog.ts';
import { keepKeys, refusalLine } from '../profiles/profile-parts.ts';

/** Each field is named for what a password manager should put in it. */
type Field = 'username' | 'current-password' | 'new-password';

interface Form {
  title: PlayerString;
  note: PlayerString;
  done?: PlayerString;
  shape: IconNode;
  fields: Partial<Record<Field, PlayerString>>;
  submit(accounts: Accounts, typed: (field: Field) => string): Promise<void>;
}

const FORMS: Record<AccountForm, Form> = {
  register: {
    title: 'account.register',
    note: 'account.register-note',
    shape: CloudUpload,
    fields: { username: 'profile.name', 'new-password': 'account.password' },
    submit: (accounts, typed) =>
      accounts.register({ name: typed('username'), password: typed('new-password') }),
  },
  'sign-in': {
    title: 'account.sign-in',
    note: 'account.sign-in-note',
    shape: LogIn,
    fields: { username: 'profile.name', 'current-password': 'account.password' },
    submit: (accounts, typed) =>
      accounts.signIn({ name: typed('username'), password: typed('current-password') }),
  },
  password: {
    title: 'account.change-password',
    note: 'account.change-note',
    done: 'account.changed',
    shape: Check,
    fields: { 'current-password': 'account.current-password', 'new-password': 'account.new-password' },
    submit: (accounts, typed) =>
      accounts.changePassword({ current: typed('current-password'), password: typed('new-password') }),
  },
  delete: {
    title: 'account.delete',
    note: 'account.delete-note',
    done: 'account.deleted',
    shape: Trash2,
    fields: { 'current-password': 'account.password' },
    submit: (accounts, typed) => accounts.deleteAccount(typed('current-password')),
  },
};

export function accountForm(
  menu: Menu,
  dialog: ProfileDialog,
  accounts: Accounts,
  kind: AccountForm,
): unknown {
  const form = FORMS[kind];
  const { profiles, isBusy } = dialog;
  const { account = '' } = accounts.syncing;
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!(event.target instanceof HTMLFormElement)) return;
    const data = new FormData(event.target);
    void dialog.perform(async () => {
      await form.submit(accounts, (field) => data.get(field) as string);
      if (form.done) showNotice(menu.text(form.done));
    }, 'account');
  };
  const reveal = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement)) return;
    for (const input of target.form?.querySelectorAll('[name$=password]') ?? [])
      input.setAttribute('type', target.checked ? 'text' : 'password');
  };
  const fields = Object.entries(form.fields).map(
    ([field, label], index) =>
      html`<label class="link-field">
        ${menu.text(label)}
        <input
          name=${field}
          type=${field === 'username' ? 'text' : 'password'}
          value=${field === 'username' ? account : nothing}
          autocomplete=${field}
          autocapitalize="none"
          spellcheck="false"
          dir="auto"
          aria-describedby="profile-fault"
          ?data-first=${index === 0}
          @keydown=${keepKeys}
        />
      </label>`,
  );
  const values = { ...ACCOUNT_LIMITS, name: profiles.nameOf(profiles.current), account };
  return html`<h1 class="question">${menu.text(form.title)}</h1>
    <form class="account-form" aria-busy=${isBusy ? 'true' : 'false'} @submit=${onSubmit}>
      <p class="note">${menu.text(form.note, values)}</p>
      ${fields}
      <label class="reveal"><input type="checkbox" @change=${reveal} />${menu.text('account.reveal')}</label>
      ${refusalLine(menu, dialog)}
      <div class="choices">
        <button class="button ${kind === 'delete' ? 'grave' : 'primary'}">
          ${icon(form.shape)}<span>${menu.text(form.title)}</span>
        </button>
        <button class="button" type="button" @click=${dialog.back}>
          ${icon(X)}<span>${menu.text('profile.cancel')}</span>
        </button>
      </div>
    </form>`;
}
