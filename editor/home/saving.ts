// Keeps the project, its draft and its home in agreement.
import { folderOf } from '../../runtime/content/files.ts';
import { differingFiles, sameData } from '../project/change.ts';
import { draftOf, withDraft } from '../project/draft.ts';
import type { Editor } from '../shell/editor.ts';
import { counted } from '../ui/wording.ts';

const loadMerging = () => import('./which-to-keep.ts');

export class Saving {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly editor: Editor) {}

  /** Lays the stored draft over the saved content, as a step that can be undone. */
  async restoreDraft(label: string): Promise<void> {
    const { project, drafts, output } = this.editor;
    const draft = await drafts.read();
    await project.fetchGames(draft.map(({ file }) => folderOf(file)));
    const isBehind = draft.some(({ file, base }) => !sameData(base, project.saved.get(file)));
    // Merging may ask a question, and a game that arrived meanwhile would be missing from its result.
    if (isBehind) await project.fetchGames();
    const files = isBehind
      ? await (await loadMerging()).mergeDraft(this.editor, draft, project.saved)
      : withDraft(project.saved, draft);
    project.replaceFiles(label, files);
    const { length } = project.dirtyFiles;
    if (length > 0) output.note(`Restored your draft of ${counted(length, 'file')}.`);
    project.upgrade();
    // What has been settled with newer content is not asked again after the next reload.
    if (isBehind) await drafts.flush();
  }

  /** Takes in what has changed on disk, such as after a pull. */
  refresh(): Promise<void> {
    return this.#inTurn(() => this.#takeDiskChanges());
  }

  save(): Promise<void> {
    return this.#inTurn(() => this.#save());
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const result = this.#queue.then(job, job);
    this.#queue = result;
    return result;
  }

  async #takeDiskChanges(): Promise<void> {
    const { project, home, output } = this.editor;
    const disk = (await home.read?.()) ?? project.saved;
    const changed = differingFiles(project.saved, disk);
    if (changed.length === 0) return;
    // The draft is taken after the wait, so that it holds what was typed meanwhile.
    const { mergeDraft } = await loadMerging();
    const files = await mergeDraft(this.editor, draftOf(project), disk);
    project.markSaved(disk);
    project.replaceFiles('Take changes from disk', files);
    output.note(`Changed on disk: ${changed.join(', ')}`);
  }

  async #save(): Promise<void> {
    const { project, home, drafts, output } = this.editor;
    if (!home.write) {
      await drafts.flush();
      if (drafts.state.type === 'kept')
        output.tell('Your draft is kept in this browser. Export it from the File menu.');
      return;
    }
    const { files } = project;
    const draft = draftOf(project);
    if (draft.length === 0) return output.note('Nothing to save.');
    const { conflicts } = await home.write(draft);
    if (conflicts.length > 0) {
      const { saved } = project;
      await this.#takeDiskChanges();
      if (project.saved !== saved) return this.#save();
      return output.fail(
        `Nothing was saved: ${conflicts.join(', ')} is not as the editor read it. Save again.`,
      );
    }
    project.markSaved(files);
    await drafts.flush();
    output.tell(`Saved ${draft.length === 1 ? draft[0]?.file : counted(draft.length, 'file')}.`);
  }
}
