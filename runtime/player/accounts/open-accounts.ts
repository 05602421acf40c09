import { AccountClient } from '../../stage/saves/account-client.ts';
import { Accounts } from './accounts.ts';
import { showNotice } from '../notices.ts';
import type { ProfileDialog } from '../profiles/profile-dialog.ts';
import type { Session } from '../session.ts';
import { Syncing } from './syncing.ts';

/** Adds accounts to the dialog of profiles, on a site that has the server. */
export function openAccounts(session: Session, dialog: ProfileDialog): void {
  const client = new AccountClient(document.baseURI);
  const syncing = new Syncing(session, dialog.profiles, client);
  syncing.onConflict = () => {
    // A result, or a form that is being filled in, stays in view.
    if (session.screen === 'home' && !dialog.step && !session.menu.settingsOpen)
      dialog.go({ type: 'account' });
    else if (dialog.step?.type !== 'account') showNotice(session.strings.text('sync.conflict-note'));
  };
  dialog.accounts = new Accounts(dialog.profiles, client, syncing);
  syncing.start();
}
