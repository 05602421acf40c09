// A release and a rollback take the same way out: into the site folder, or as a zip.
import { zipSync } from 'fflate';
import { html, nothing } from 'lit';
import { POINTER_FILE } from '../../runtime/content/release-format.ts';
import { download } from '../../runtime/stage/download.ts';
import { Refused } from '../project/refused.ts';
import { filesOf } from '../project/releases/plan.ts';
import type { PlanRefusal, ReleasePlan } from '../project/releases/plan.ts';
import { planRollback } from '../project/releases/rollback.ts';
import { unlessDamaged } from '../project/releases/stored.ts';
import { ask } from '../ui/dialogs.ts';
import { counted } from '../ui/wording.ts';
import { changesBetween, historyOf } from './compare.ts';
import type { Desk } from './desk.ts';
import { changeList, notice, warningList } from './parts.ts';
import { downloadInWords, shortId } from './wording.ts';

/** One thing at a time, and afterwards the panel shows the site as it has become. */
async function busy(desk: Desk, work: () => Promise<void>): Promise<void> {
  if (desk.isBusy) return;
  desk.set({ isBusy: true });
  try {
    await work();
  } finally {
    await desk.refresh();
    desk.set({ isBusy: false });
  }
}

async function downloadZip(desk: Desk, plan: ReleasePlan, note: string): Promise<void> {
  const name = `diorama-${plan.backTo === undefined ? 'release' : 'rollback'}-${shortId(plan.id)}.zip`;
  // The order is kept, so that unpacking it straight onto a site moves the pointer last.
  const entries = [...filesOf(plan, note, new Date())].map(([file, bytes]) => [`content/${file}`, bytes]);
  download(name, new Blob([zipSync(Object.fromEntries(entries))], { type: 'application/zip' }));
  desk.downloaded.add(plan.id);
  desk.editor.output.note(`Downloaded ${name}.`);
  await ask({
    title: 'Now copy it to your site',
    body: html`<p>Players get nothing until <code>${name}</code> is on your host.</p>
      <ol>
        <li>Unpack the zip. It holds one folder, <code>content</code>.</li>
        <li>
          Copy its files into the site’s <code>content</code>, and <code>${POINTER_FILE}</code> last. Keep the
          files that are there.
        </li>
        <li>Come back here. The list shows the release once the site serves it.</li>
      </ol>`,
    choices: { done: 'Done' },
  });
}

async function deliver(desk: Desk, plan: ReleasePlan, note: string, news: string): Promise<void> {
  const { home, output, saving } = desk.editor;
  if (!home.site.folder) return downloadZip(desk, plan, note);
  const { id, game, backTo, history } = plan;
  try {
    await home.site.folder.publish({ id, from: history.current, game, backTo, note });
  } catch (error) {
    // The cause may be a file that changed on disk, and the designer is told to look again.
    await saving.refresh();
    throw error;
  }
  output.tell(`${news} Copy ${desk.survey.folder?.name}/content to your host.`);
}

function missedTargets({ targets, gamesInScope }: Desk): PlanRefusal[] {
  const details = targets.missed(gamesInScope).map(({ sentence }) => sentence);
  return details.length > 0
    ? [{ message: `This misses ${counted(details.length, 'target')}.`, details }]
    : [];
}

/** Releases what is in the editor. On disk that is saved first, so the folder always holds what was released. */
export function release(desk: Desk): Promise<void> {
  const { project, home, saving } = desk.editor;
  return busy(desk, async () => {
    // A folder's server checks that the plan still holds. For a zip, nobody else will.
    if (!home.site.folder || !desk.isFresh) await desk.refresh();
    const { plan } = desk.survey;
    // The panel now says why.
    if (!plan || plan.refusal || plan.id === plan.history.current) return;
    const notes = desk.notes.trim();
    const warnings = [...plan.warnings, ...missedTargets(desk)];
    if (warnings.length > 0) {
      const answer = await ask({
        title: 'Release it anyway?',
        body: html`${warningList(warnings)}`,
        choices: { release: home.site.folder ? 'Publish anyway' : 'Download anyway', cancel: 'Cancel' },
      });
      if (answer !== 'release') return;
    }
    if (home.write && project.dirtyFiles.length > 0) await saving.save();
    await deliver(desk, plan, notes, `Published release ${shortId(plan.id)}.`);
    // A zip may never reach the site, so its notes stay for the next one.
    if (home.site.folder) desk.set({ typedNotes: undefined });
  });
}

/** With no `id`, it goes one release back. With a `game`, only that game does. */
export function rollBack(desk: Desk, id?: string, game?: string): Promise<void> {
  const { editor } = desk;
  const { read, folder } = editor.home.site;
  return busy(desk, async () => {
    historyOf(desk);
    const plan = await planRollback(read, id, game);
    const { backTo = '', refusal, history } = plan;
    if (refusal) {
      await ask({
        title: 'It cannot be rolled back',
        body: notice(refusal, 'error'),
        choices: { close: 'Close' },
      });
      return;
    }
    if (plan.id === history.current) throw new Refused('The site already serves that content.');
    const changes =
      history.current && (await unlessDamaged(changesBetween(editor, history.current, backTo, game)));
    const what = game === undefined ? 'the site' : desk.titleOf(game);
    const answer = await ask({
      title: `Roll ${what} back to ${shortId(backTo)}?`,
      body: html`${warningList(plan.warnings)}${changes ? changeList(changes, desk.titleOf) : nothing}
        <p>Download: ${downloadInWords(plan.download, desk.titleOf)}</p>
        <p class="muted">
          The content in the editor stays as it is, so you can mend it and release it again.
        </p>`,
      choices: { cancel: 'Cancel', back: folder ? 'Roll back' : 'Download the zip' },
    });
    if (answer === 'back') await deliver(desk, plan, '', `Rolled ${what} back to ${shortId(backTo)}.`);
  });
}
