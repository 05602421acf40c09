import { html } from 'lit';
import { Download, PackageOpen, RotateCcw, Save } from 'lucide';
import { unzipFiles, zipFiles } from '../../runtime/content/archive.ts';
import { isRemote } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { LIMITS, tooLarge } from '../../runtime/content/limits.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { POINTER_FILE } from '../../runtime/content/release-format.ts';
import { chooseFiles } from '../../runtime/stage/choose-files.ts';
import { download } from '../../runtime/stage/download.ts';
import { differingFiles } from '../project/change.ts';
import { Refused } from '../project/refused.ts';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { ask, listOf } from '../ui/dialogs.ts';
import { counted } from '../ui/wording.ts';

function downloadZip(name: string, files: ContentFiles): void {
  download(name, new Blob([new Uint8Array(zipFiles(files))], { type: 'application/zip' }));
}

async function importZip({ project, output }: Editor): Promise<void> {
  const [zip] = await chooseFiles({ accept: '.zip' });
  if (!zip) return;
  if (zip.size > LIMITS.archiveBytes) throw new Refused(tooLarge('a zip', LIMITS.archiveBytes));
  const files = unzipFiles(new Uint8Array(await zip.arrayBuffer()));
  if (files.has(POINTER_FILE)) {
    throw new Refused(
      `${zip.name} holds a site’s data files. Import a zip made with “${exportSource.label}”.`,
    );
  }
  await project.fetchGames();
  const changed = differingFiles(project.files, files);
  if (changed.length === 0) return output.tell(`${zip.name} holds the same content as the editor.`);
  const fate = (file: string): string => {
    const verb = !files.has(file) ? 'deleted' : project.files.has(file) ? 'replaced' : 'added';
    return project.isDirty(file) ? `${verb}, with your unsaved work` : verb;
  };
  const answer = await ask({
    title: `Import ${zip.name}?`,
    body: html`<p>The zip takes the place of all content. You can undo this.</p>
      ${listOf(changed.map((file) => [file, fate(file)]))}`,
    choices: { cancel: 'Cancel', import: `Change ${counted(changed.length, 'file')}` },
  });
  if (answer !== 'import') return;
  project.replaceFiles(`Import ${zip.name}`, files);
  output.tell(`Imported ${zip.name}.`);
}

async function exportZip({ project, output }: Editor): Promise<void> {
  try {
    await project.fetchGames();
    await project.fetchAssets();
  } catch (error) {
    // The zip is the way out when the connection has gone, so it must not depend on one.
    const { remoteGames } = project;
    const assets = [...project.files.keys()].filter((file) => isRemote(project.files.get(file)));
    const remote = [...remoteGames.map((game) => `${game}/`), ...assets];
    const lacking = [
      ...(remoteGames.length > 0 ? [counted(remoteGames.length, 'game')] : []),
      ...(assets.length > 0 ? [counted(assets.length, 'asset')] : []),
    ];
    const answer = await ask({
      title: `Export without ${lacking.join(' and ')}?`,
      body: html`<p>${messageOf(error)}</p>
        <p>All your work would be in the zip. It would lack these files, which are as they were published.</p>
        ${listOf(remote.map((file) => [file, '']))}`,
      choices: { export: 'Export without them', cancel: 'Cancel' },
    });
    if (answer !== 'export') return;
    output.note(`Exported without ${remote.join(', ')}.`);
  }
  downloadZip('diorama-content.zip', new Map([...project.files].filter(([, data]) => !isRemote(data))));
}

async function discardChanges({ project }: Editor): Promise<void> {
  const answer = await ask({
    title: 'Discard all unsaved changes?',
    body: html`<p>You can undo this until you close the editor.</p>
      ${listOf(project.dirtyFiles.map((file) => [file, '']))}`,
    choices: { cancel: 'Cancel', discard: 'Discard' },
  });
  if (answer === 'discard') project.replaceFiles('Discard all changes', project.saved);
}

export const save: Action = {
  id: 'home.save',
  label: 'Save',
  icon: Save,
  shortcuts: ['$mod+S'],
  run: ({ saving }) => saving.save(),
};

export const exportSource: Action = {
  id: 'home.export',
  label: 'Export content as a zip',
  icon: Download,
  run: exportZip,
};

export const importSource: Action = {
  id: 'home.import',
  label: 'Import content from a zip…',
  icon: PackageOpen,
  run: importZip,
};

export const discard: Action = {
  id: 'home.discard',
  label: 'Discard all changes…',
  icon: RotateCcw,
  enabled: ({ project }) => project.dirtyFiles.length > 0,
  run: discardChanges,
};
