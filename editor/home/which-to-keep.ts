// The one question about all that has changed both in the draft and under it.
import './which-to-keep.css';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { isRemote } from '../../runtime/content/files.ts';
import type { ContentFiles, FileData } from '../../runtime/content/files.ts';
import { ParsedText } from '../../runtime/content/parse.ts';
import { schemaAt } from '../../runtime/content/schema.ts';
import { idOf } from '../project/diff/diff-lists.ts';
import { placeInWords, valueInWords } from '../project/diff/diff-words.ts';
import type { Draft } from '../project/draft.ts';
import { formatInline } from '../project/text/json-format.ts';
import type { Side } from '../project/diff/merge-text.ts';
import { rebase } from '../project/diff/merge.ts';
import type { Conflict } from '../project/diff/merge.ts';
import type { Project } from '../project/project.ts';
import { spliceBetween } from '../project/text/splice.ts';
import type { Editor } from '../shell/editor.ts';
import { showModal } from '../ui/dialogs.ts';
import { counted, sizeInWords } from '../ui/wording.ts';

const LONGEST_EXCERPT = 1200;
const SIDES = ['mine', 'theirs'] as const;

/** The lines of `data` in which it differs from `other`. */
function excerpt(data: FileData | undefined, other: FileData | undefined): string {
  if (isRemote(data)) return `content/${data.stored}`;
  if (typeof data !== 'string') return data ? sizeInWords(data.length) : 'deleted';
  const { offset, length } = spliceBetween(data, typeof other === 'string' ? other : '');
  const end = data.indexOf('\n', offset + length);
  return data.slice(data.lastIndexOf('\n', offset) + 1, end < 0 ? undefined : end).slice(0, LONGEST_EXCERPT);
}

function inWords(project: Project, conflict: Conflict): Record<Side | 'subject', string> {
  const { file } = conflict;
  if (conflict.type === 'file') {
    const { mine, theirs } = conflict;
    const isBroken = (data: FileData | undefined): boolean =>
      typeof data === 'string' && new ParsedText(data).findings.length > 0;
    const remark = isBroken(mine)
      ? ' (yours does not parse)'
      : isBroken(theirs)
        ? ' (the other does not parse)'
        : '';
    return { subject: `The whole file${remark}`, mine: excerpt(mine, theirs), theirs: excerpt(theirs, mine) };
  }
  const { root, path } = conflict;
  const { schema } = project.document(file) ?? {};
  const own = schema && schemaAt(schema, root, path);
  const [mine = '', theirs = ''] = SIDES.map((side) => {
    const value = conflict[side];
    if (value === undefined && own?.default === undefined) return 'removed';
    // The summary of a row is its id, which would not tell the two apart.
    return idOf(value) ? formatInline(value).slice(0, LONGEST_EXCERPT) : valueInWords(own, value);
  });
  return { subject: placeInWords({ folder: project.folder(file), schema, root }, path), mine, theirs };
}

function askOnce({ project, home }: Editor, conflicts: readonly Conflict[]): Promise<Side[] | undefined> {
  const where = home.write ? 'on disk' : 'in the release';
  const heads = { mine: 'Yours', theirs: `Now ${where}` };
  const title = `${counted(conflicts.length, 'thing')} changed both here and ${where}`;
  const row = (conflict: Conflict, index: number): TemplateResult => {
    const words = inWords(project, conflict);
    const choice = (side: Side): TemplateResult =>
      html`<label>
        <input type="radio" name=${index} value=${side} required />
        <span class="unseen">${heads[side]}: </span><span class=${conflict.type}>${words[side]}</span>
      </label>`;
    return html`<div role="radiogroup" aria-label=${words.subject}>
      <span><strong>${words.subject}</strong><span class="muted">${conflict.file}</span></span>
      ${SIDES.map(choice)}
    </div>`;
  };
  return showModal<Side[]>('dialog wide which-to-keep', title, ({ dialog, close }) => {
    const radios = (selector: string): HTMLInputElement[] => [
      ...dialog.querySelectorAll<HTMLInputElement>(selector),
    ];
    const chooseAll = (side: Side): void => {
      for (const radio of radios(`[value=${side}]`)) radio.checked = true;
    };
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      close(radios(':checked').map(({ value }) => (value === 'mine' ? 'mine' : 'theirs')));
    };
    return html`<form @submit=${onSubmit}>
      <h2>${title}</h2>
      <div class="dialog-body">
        <p>Choose which to keep. All other changes, from both sides, are kept.</p>
        <div class="conflicts">
          <div class="muted"><span></span>${SIDES.map((side) => html`<span>${heads[side]}</span>`)}</div>
          ${conflicts.map(row)}
        </div>
      </div>
      <div class="dialog-buttons">
        <button type="button" class="button" @click=${() => chooseAll('mine')}>Choose all mine</button>
        <button type="button" class="button" @click=${() => chooseAll('theirs')}>Choose all ${where}</button>
        <button class="button primary">Merge</button>
      </div>
    </form>`;
  });
}

export function mergeDraft(editor: Editor, draft: Draft, content: ContentFiles): Promise<ContentFiles> {
  return rebase(draft, content, async (conflicts) => {
    // Dismissing the question must not count as an answer, since either one drops somebody's work.
    let sides: Side[] | undefined;
    while (!sides) sides = await askOnce(editor, conflicts);
    return sides;
  });
}
