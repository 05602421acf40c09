// Keeps the project, its draft and its home in agreement.
import { html } from 'lit';
import { isRemote } from '../../runtime/content/files.ts';
import { differingFiles, sameData } from '../project/change.ts';
import type { FileData } from '../project/change.ts';
import { draftOf, rebase } from '../project/draft.ts';
import type { ChooseSide } from '../project/draft.ts';
import { spliceBetween } from '../project/splice.ts';
import type { Editor } from '../shell/editor.ts';
import { ask } from '../ui/dialogs.ts';
import { counted } from '../ui/wording.ts';

const LONGEST_EXCERPT = 1200;

/** The lines of `data` in which it differs from `other`. */
function excerpt(data: FileData | undefined, other: FileData | undefined): string {
  if (isRemote(data)) return `content/${data.stored}`;
  if (typeof data !== 'string') return data ? `${data.length.toLocaleString('en')} bytes` : 'Deleted';
  const { offset, length } = spliceBetween(data, typeof other === 'string' ? other : '');
  const end = data.indexOf('\n', offset + length);
  return data.slice(data.lastIndexOf('\n', offset) + 1, end < 0 ? undefined : end).slice(0, LONGEST_EXCERPT);
}

function askWhichToKeep({ home }: Editor): ChooseSide {
  const theirs = home.write ? 'on disk' : 'in the release';
  return async ({ file, data }, other) => {
    const question = {
      title: `${file} has changed ${theirs}`,
      body: html`<p>You have changed it too. Which version of the file do you want to keep?</p>
        <h3>Yours</h3>
        <pre tabindex="0">${excerpt(data, other)}</pre>
        <h3>Now ${theirs}</h3>
        <pre tabindex="0">${excerpt(other, data)}</pre>`,
      choices: { theirs: `Take the one ${theirs}`, mine: 'Keep mine' },
    };
    // Dismissing the question must not count as an answer, since either one drops somebody's work.
    let side: 'mine' | 'theirs' | undefined;
    while (!side) side = await ask(question);
    return side;
  };
}

export class Saving {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly editor: Editor) {}

  /** Lays the stored draft over the saved content, as a step that can be undone. */
  async restoreDraft(label: string): Promise<void> {
    const { project, drafts, output } = this.editor;
    const draft = await drafts.read();
    const files = await rebase(draft, project.saved, askWhichToKeep(this.editor));
    project.replaceFiles(label, files);
    const { length } = project.dirtyFiles;
    if (length > 0) output.note(`Restored your draft of ${counted(length, 'file')}.`);
    // What has been settled with newer content is not asked again after the next reload.
    if (draft.some(({ file, base }) => !sameData(base, project.saved.get(file)))) await drafts.flush();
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
    const disk = await home.read();
    const changed = differingFiles(project.saved, disk);
    if (changed.length === 0) return;
    const files = await rebase(draftOf(project), disk, askWhichToKeep(this.editor));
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
