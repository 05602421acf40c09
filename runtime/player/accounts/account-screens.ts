import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  ArrowLeft,
  Check,
  Cloud,
  CloudAlert,
  CloudCheck,
  CloudDownload,
  CloudOff,
  CloudUpload,
  Download,
  History,
  KeyRound,
  LogIn,
  LogOut,
  MonitorSmartphone,
  Trash2,
  Unlink,
} from 'lucide';
import type { IconNode } from 'lucide';
import type { PlayerString } from '../../content/player-strings.ts';
import { icon } from '../../stage/icon.ts';
import type { Conflict } from '../../stage/saves/save-sync.ts';
import type { Dated } from '../../stage/saves/sync-record.ts';
import type { Accounts } from './accounts.ts';
import type { Menu } from '../menus/menu.ts';
import { button, iconButton } from '../menus/menu-parts.ts';
import type { AccountForm, ProfileDialog } from '../profiles/profile-dialog.ts';
import { refusalLine, standing } from '../profiles/profile-parts.ts';
import type { SyncState } from './syncing.ts';
import './account.css';

const SHAPES: Record<SyncState['type'], IconNode> = {
  local: MonitorSmartphone,
  synced: CloudCheck,
  saving: CloudUpload,
  waiting: CloudDownload,
  offline: CloudOff,
  'signed-out': LogOut,
  failed: CloudAlert,
  conflict: CloudAlert,
};

export function syncMark({ type }: SyncState): unknown {
  return html`<span class="sync-mark" data-state=${type}>${icon(SHAPES[type])}</span>`;
}

/** Under the list of profiles: how the current one stands, and the way to its account. */
export function accountRow(menu: Menu, dialog: ProfileDialog): unknown {
  if (!dialog.accounts) return nothing;
  const { state, account } = dialog.accounts.syncing;
  const title = account === undefined ? menu.text('account.offer') : menu.text('account.title', { account });
  return html`<button class="button person account-row" @click=${() => dialog.go({ type: 'account' })}>
    ${syncMark(state)}<span><bdi>${title}</bdi> <small>${menu.text(`sync.${state.type}`)}</small></span>
  </button>`;
}

function when(menu: Menu, { changedAt }: Dated): string {
  const { language } = menu.session.strings;
  return changedAt === undefined
    ? menu.text('sync.undated')
    : new Date(changedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}

function figuresOf(menu: Menu, { save }: Dated): Map<string, number> {
  const { run, strings } = menu.session;
  const { career } = run.game;
  const summary = career?.summary?.(run.content, career.read(save.progress));
  if (!summary) return new Map();
  const purse = summary.purse.map(([name, count]) => [strings.text(name), count] as const);
  return new Map([[menu.text('sync.levels-won'), summary.levelsWon], ...purse]);
}

function choice(menu: Menu, dialog: ProfileDialog, accounts: Accounts, conflict: Conflict): unknown {
  const card = (side: 'mine' | 'theirs', other: Dated): unknown => {
    const dated = conflict[side];
    const rival = figuresOf(menu, other);
    const figures = [...figuresOf(menu, dated)].filter(
      ([label, count], index) => index < 2 || count > 0 || rival.get(label),
    );
    // The second click of a double click on what opened this may land here.
    const keep = ({ detail }: MouseEvent): unknown =>
      detail < 2 && dialog.perform(() => accounts.choose(side, conflict), 'account');
    return html`<section class="side" aria-labelledby="side-${side}">
      <h2 id="side-${side}">
        ${icon(side === 'mine' ? MonitorSmartphone : Cloud)}${menu.text(`sync.${side}`)}
      </h2>
      <p>${standing(menu, dated.save)}</p>
      <p class="note">${when(menu, dated)}</p>
      <dl>
        ${figures.map(
          ([label, count]) =>
            html`<dt>${label}</dt>
              <dd class=${count > (rival.get(label) ?? 0) ? 'more' : ''}>
                ${menu.session.strings.figure(count)}
              </dd>`,
        )}
      </dl>
      <button class="button" aria-describedby="side-${side}" @click=${keep}>
        ${icon(Check)}<span>${menu.text('sync.keep')}</span>
      </button>
    </section>`;
  };
  return html`<h1 class="question" tabindex="-1" data-first>${menu.text('sync.choose')}</h1>
    <p class="note">${menu.text('sync.choose-note')}</p>
    <div class="sides">
      ${guard([conflict, menu.session.strings], () => [card('mine', conflict.theirs), card('theirs', conflict.mine)])}
    </div>
    ${refusalLine(menu, dialog)}
    <div class="choices">${button(History, menu.text('update.later'), () => dialog.go(undefined))}</div>`;
}

function backupList(menu: Menu, dialog: ProfileDialog, accounts: Accounts): unknown {
  const { backups } = accounts.syncing;
  const row = (backup: Dated): unknown => {
    const figures = [...figuresOf(menu, backup)].slice(0, 2);
    const told = figures.map(([label, count]) => `${label}: ${menu.session.strings.figure(count)}`);
    const restore = (): unknown => dialog.perform(() => accounts.restore(backup), 'account');
    return html`<li>
      <span
        >${told.length > 0 ? told.map((line) => html`<span>${line} </span>`) : standing(menu, backup.save)}<small
          >${when(menu, backup)}</small
        ></span
      >
      ${button(History, menu.text('sync.restore'), restore)}
      ${iconButton(Download, menu.text('sync.export'), () => accounts.exportFile(backup))}
    </li>`;
  };
  if (backups.length === 0) return nothing;
  return html`<h2>${menu.text('sync.backups')}</h2>
    <ul class="backups">
      ${guard([backups, menu.session.strings], () => backups.map(row))}
    </ul>`;
}

function actions(menu: Menu, dialog: ProfileDialog, accounts: Accounts): unknown {
  const { state, account } = accounts.syncing;
  const form = (shape: IconNode, label: PlayerString, type: AccountForm, look = ''): unknown =>
    button(shape, menu.text(label), () => dialog.go({ type }), look);
  const step = (shape: IconNode, label: PlayerString, work: () => Promise<void>): unknown =>
    button(shape, menu.text(label), () => dialog.perform(work, 'account'));
  if (account === undefined)
    return [
      form(CloudUpload, 'account.register', 'register', 'primary'),
      form(LogIn, 'account.sign-in', 'sign-in'),
    ];
  if (state.type === 'signed-out')
    return [
      form(LogIn, 'account.sign-in', 'sign-in', 'primary'),
      step(Unlink, 'account.unlink', () => accounts.unlink()),
    ];
  return [
    step(LogOut, 'account.sign-out', () => accounts.signOut()),
    form(KeyRound, 'account.change-password', 'password'),
    form(Trash2, 'account.delete', 'delete', 'grave'),
  ];
}

export function accountScreen(menu: Menu, dialog: ProfileDialog, accounts: Accounts): unknown {
  const { state, account } = accounts.syncing;
  if (state.type === 'conflict') return choice(menu, dialog, accounts, state);
  const title = account === undefined ? menu.text('account.offer') : menu.text('account.title', { account });
  const note =
    state.type === 'failed'
      ? menu.session.strings.reason(state.refusal)
      : menu.text(`sync.${state.type}-note`);
  return html`<h1 class="question" tabindex="-1" data-first>${title}</h1>
    <div class="sync-state" role="status">
      ${syncMark(state)}
      <p><b>${menu.text(`sync.${state.type}`)}</b> ${note}</p>
    </div>
    ${backupList(menu, dialog, accounts)} ${refusalLine(menu, dialog)}
    <div class="choices">
      ${actions(menu, dialog, accounts)} ${button(ArrowLeft, menu.text('account.back'), dialog.back)}
    </div>`;
}
