import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { GitCompareArrows, Hammer, Play, RefreshCw, Undo2 } from 'lucide';
import { Release } from '../../runtime/content/release.ts';
import type { History, HistoryEntry } from '../project/releases/history.ts';
import { differIn, foldersOf, unlessDamaged } from '../project/releases/stored.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { showMenu } from '../ui/menu.ts';
import type { MenuItem } from '../ui/menu.ts';
import { compare } from './compare.ts';
import { rollBack } from './deliver.ts';
import type { Desk } from './desk.ts';
import { shortId, timeInWords } from './wording.ts';

const MOST_NOTE_LINES = 5;

/** Asks which games should go back, unless the two releases differ in only one. */
async function chooseRollback(desk: Desk, id: string, anchor: HTMLElement): Promise<void> {
  const { read } = desk.editor.home.site;
  const [current, target] = await Promise.all(
    [undefined, id].map((each) => unlessDamaged(Release.open(read, each))),
  );
  const folders =
    current && target ? foldersOf(target).filter((folder) => differIn(folder, current, target)) : [];
  if (folders.length < 2) return rollBack(desk, id);
  const item = (label: string, game?: string): MenuItem => ({ label, run: () => rollBack(desk, id, game) });
  const games = folders.filter((folder) => desk.games.includes(folder));
  await showMenu(anchor, 'Roll back', [
    [item('All games')],
    games.map((game) => item(`Only ${desk.titleOf(game)}`, game)),
  ]);
}

function noteOf({ note }: HistoryEntry): unknown {
  const lines = note.split('\n');
  const text = lines.length > MOST_NOTE_LINES ? `${lines.slice(0, MOST_NOTE_LINES - 1).join('\n')}…` : note;
  return note ? html`<p class="note" title=${note}>${text}</p>` : nothing;
}

function entryItem(
  desk: Desk,
  { current, entries }: History,
  entry: HistoryEntry,
  index: number,
): TemplateResult {
  const { editor } = desk;
  const { release, time, game, backTo, from = entries[index + 1]?.release } = entry;
  const name = shortId(release);
  const isCurrent = index === 0 && release === current;
  const facts = [
    timeInWords(time),
    backTo && `rolled back to ${shortId(backTo)}`,
    game && `${desk.titleOf(game)} only`,
  ];
  const pair = from === undefined ? { from: release } : { from, to: release };
  const back = (anchor: HTMLElement): unknown => editor.attempt(() => chooseRollback(desk, release, anchor));
  return html`<li class="release-entry" aria-current=${isCurrent ? 'true' : nothing}>
    <header>
      <code title=${release}>${name}</code>${isCurrent ? html`<span class="badge">Current</span>` : nothing}
      <span class="grow"></span>
      <div class="release-actions">
        ${release === current ? nothing : iconButton(Undo2, `Roll back to ${name}`, back)}
        ${iconButton(GitCompareArrows, `Compare ${name}`, () => editor.attempt(() => compare(desk, pair)))}
        <a
          class="icon-button"
          href="${editor.home.site.url}?release=${encodeURIComponent(release)}"
          target="_blank"
          aria-label="Play ${name}"
          title="Play ${name} in a new tab"
          >${icon(Play)}</a
        >
      </div>
    </header>
    <p class="muted when">${facts.filter(Boolean).join(' · ')}</p>
    ${noteOf(entry)}
  </li>`;
}

function body(desk: Desk): TemplateResult {
  const { folder, history, fault } = desk.survey;
  if (folder?.isBuilt === false) {
    const { name } = folder;
    return html`<div class="empty">
      ${icon(Hammer)}<strong>There is no site yet</strong>
      <p>Build it once. From then on, updates need no build.</p>
      <code>npx diorama build --out ${/^[\w./-]+$/.test(name) ? name : `"${name}"`}</code>
      <p>Or, in a checkout of Diorama:</p>
      <code>npm run build</code>
    </div>`;
  }
  if (!history)
    return html`<p class="empty">${fault ? 'The site could not be read.' : 'Reading the site…'}</p>`;
  if (history.entries.length === 0) return html`<p class="empty">The site has no release yet.</p>`;
  return html`<ol class="scroll">
    ${history.entries.map((entry, index) => entryItem(desk, history, entry, index))}
  </ol>`;
}

export function historyList(desk: Desk): TemplateResult {
  const { editor, survey } = desk;
  const canGoBack = (survey.history?.entries.length ?? 0) > 1;
  return html`<section class="release-history" aria-label="Releases">
    <div class="toolbar">
      <h2 class="grow">Releases</h2>
      ${iconButton(RefreshCw, 'Read the site again', () => void desk.refresh())}
      <button class="button" ?disabled=${!canGoBack} @click=${() => editor.attempt(() => rollBack(desk))}>
        ${icon(Undo2)}Roll back…
      </button>
    </div>
    ${body(desk)}
  </section>`;
}
