import { html } from 'lit';
import { lookup } from 'mrmime';
import { folderOf } from '../../runtime/content/files.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { addAssets, readAsset, withFreeNames } from '../project/assets/asset-import.ts';
import type { Incoming } from '../project/assets/asset-import.ts';
import { assetKind } from '../project/assets/asset-kinds.ts';
import { sameData } from '../project/change.ts';
import type { Project } from '../project/project.ts';
import { usesLeftBy } from '../project/references.ts';
import { Refused } from '../project/refused.ts';
import type { Editor } from '../shell/editor.ts';
import { ask, listOf } from '../ui/dialogs.ts';
import { baseName, counted, parentFolder } from '../ui/wording.ts';

async function readAndDecode(project: Project, folder: string, offered: File): Promise<Incoming> {
  const incoming = await readAsset(project, folder, offered);
  if (assetKind(incoming.file) !== 'image') return incoming;
  const src = URL.createObjectURL(offered.slice(0, offered.size, lookup(offered.name)));
  try {
    await Object.assign(new Image(), { src }).decode();
    return incoming;
  } catch {
    throw new Refused(`${offered.name} is damaged: this browser cannot draw it. Export it again.`);
  } finally {
    URL.revokeObjectURL(src);
  }
}

/** Those that are sound, if the designer wants them without the others. */
async function readAll(
  { project, output }: Editor,
  folder: string,
  offered: readonly File[],
): Promise<Incoming[]> {
  const sound: Incoming[] = [];
  const faults: string[] = [];
  for (const file of offered) {
    await readAndDecode(project, folder, file).then(
      (incoming) => sound.push(incoming),
      (error: unknown) => faults.push(messageOf(error)),
    );
  }
  if (faults.length === 0) return sound;
  if (offered.length === 1) throw new Refused(`Nothing was imported. ${faults.join('')}`);
  for (const fault of faults) output.note(fault);
  const answer = await ask<string>({
    title: `${counted(faults.length, 'file')} cannot be imported`,
    body: html`<ul class="listing faults" tabindex="0">
      ${faults.map((fault) => html`<li class="fault">${fault}</li>`)}
    </ul>`,
    choices:
      sound.length > 0 ? { rest: `Import the other ${sound.length}`, cancel: 'Cancel' } : { cancel: 'Close' },
  });
  return answer === 'rest' ? sound : [];
}

async function settleClashes(project: Project, incoming: Incoming[]): Promise<Incoming[]> {
  const clashes = incoming.filter(
    ({ file, bytes }) => project.files.has(file) && !sameData(project.files.get(file), bytes),
  );
  const [first] = clashes;
  if (!first) return incoming;
  const answer = await ask({
    title: `Replace ${clashes.length === 1 ? baseName(first.file) : counted(clashes.length, 'asset')}?`,
    body: html`<p>Whatever uses the old file will show the new one. Undo brings the old one back.</p>
      ${listOf(clashes.map(({ file }) => [file, counted(usesLeftBy(project, file, [[]]).length, 'use')]))}`,
    choices: { replace: 'Replace', both: 'Keep both', cancel: 'Cancel' },
  });
  if (answer !== 'both') return answer === 'replace' ? incoming : [];
  const others = incoming.filter((each) => !clashes.includes(each));
  return [...others, ...withFreeNames(clashes, [...project.files.keys(), ...others.map(({ file }) => file)])];
}

/**
 * Brings files from the computer into a folder of assets. Each is offered to `use`, whose edits are part of the
 * same step, and the last is opened unless that takes it.
 */
export async function importAssets(
  editor: Editor,
  folder: string,
  offered: readonly File[],
  use: (file: string) => boolean = () => false,
): Promise<void> {
  const { project, output } = editor;
  await project.fetchGames([folderOf(folder)]);
  const incoming = await settleClashes(project, withFreeNames(await readAll(editor, folder, offered)));
  const file = incoming.at(-1)?.file;
  if (file === undefined) return;
  const before = project.files;
  let isTaken = false;
  project.inOneStep(() => {
    addAssets(project, incoming);
    const what = incoming.length === 1 ? baseName(file) : counted(incoming.length, 'asset');
    output.tell(
      project.files === before
        ? `${parentFolder(file)} already has ${what}.`
        : `Imported ${what} into ${parentFolder(file)}.`,
    );
    for (const each of incoming) if (use(each.file)) isTaken = true;
  });
  if (!isTaken) editor.open({ file });
}
