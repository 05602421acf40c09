import './styles.css';
import { html, render } from 'lit';
import { folderOf } from '../runtime/content/files.ts';
import { messageOf } from '../runtime/content/message-of.ts';
import { acceptDesktopFiles } from './files/desktop-files.ts';
import { fetchModelsInUse } from './home/fetch-models.ts';
import { findHome } from './home/home.ts';
import { addressedDocument, followAddress } from './shell/address.ts';
import { storedTabs } from './shell/docks.ts';
import { Editor } from './shell/editor.ts';
import { listenForKeys } from './shell/keys.ts';
import { actionsOf } from './shell/menus.ts';
import { startTheme } from './shell/theme.ts';
import { showToasts } from './shell/toasts.ts';
import { TopBar } from './shell/top-bar.ts';

declare global {
  interface Window {
    /** With `test=1` in the address, for browser tests and the bench. */
    dioramaEditor?: Editor;
  }
}

function guardDraft(editor: Editor): void {
  const { drafts, project, home, saving, output } = editor;
  drafts.follow();
  document.addEventListener('visibilitychange', () => drafts.state.type === 'pending' && void drafts.flush());
  window.addEventListener('beforeunload', (event) => {
    if (drafts.state.type === 'kept') return;
    void drafts.flush();
    if (project.dirtyFiles.length > 0) event.preventDefault();
  });
  // Coming back from a terminal or another editor is when the disk is likely to have changed.
  if (home.write)
    window.addEventListener('focus', () => saving.refresh().catch((error) => output.note(messageOf(error))));
}

async function start(): Promise<void> {
  const home = findHome();
  const shown = [addressedDocument(location.hash) ?? '', ...storedTabs(home)];
  const editor = new Editor(await home.open(shown.map(folderOf)), home, actionsOf);
  showToasts(editor.output);
  editor.output.note(home.write ? 'Opened the content folder on disk.' : 'Opened the published release.');
  await editor.saving.restoreDraft('Restore the draft');
  guardDraft(editor);

  const main = document.createElement('main');
  const bar = Object.assign(new TopBar(), { editor });
  document.body.prepend(bar, main);
  await bar.updateComplete;
  editor.docks.mount(main);
  listenForKeys(editor, window);
  followAddress(editor);
  fetchModelsInUse(editor);
  acceptDesktopFiles(editor);
  if (new URLSearchParams(location.search).get('test') === '1') window.dioramaEditor = editor;
}

startTheme();
start().catch((error: unknown) => {
  const fault = html`<div class="start-fault" role="alert">
    <h1>The editor cannot open this content</h1>
    <p>${messageOf(error)}</p>
    <button class="button primary" @click=${() => location.reload()}>Try again</button>
  </div>`;
  render(fault, document.body);
});
