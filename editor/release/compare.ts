import { html, render } from 'lit';
import type { TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { ArrowRight } from 'lucide';
import { folderOf } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { Pipeline } from '../../runtime/content/pipeline.ts';
import { differingFiles } from '../project/change.ts';
import { diffContent } from '../project/diff/diff.ts';
import type { Difference } from '../project/diff/diff.ts';
import { publishedFiles } from '../project/published-files.ts';
import { Refused } from '../project/refused.ts';
import { releaseIds } from '../project/releases/history.ts';
import type { History } from '../project/releases/history.ts';
import type { Editor } from '../shell/editor.ts';
import { ask } from '../ui/dialogs.ts';
import { icon } from '../ui/icon.ts';
import { selectBox } from '../ui/select.ts';
import type { Desk } from './desk.ts';
import { changeList } from './parts.ts';
import { shortId, timeInWords } from './wording.ts';

/** Stands among release ids for the content as it is in the editor. */
export const IN_EDITOR = 'editor';

export function historyOf({ survey }: Desk): History {
  if (survey.history?.entries.length) return survey.history;
  throw new Refused(survey.fault ?? 'There is no release yet.');
}

/** With a `game`, in that game alone. */
export async function changesBetween(
  { project, home }: Editor,
  from: string,
  to: string,
  game?: string,
): Promise<Difference[]> {
  const filesOf = async (id: string): Promise<ContentFiles> =>
    id === IN_EDITOR ? project.files : publishedFiles(home.site.read, id);
  const [before, after] = await Promise.all([filesOf(from), filesOf(to)]);
  // Checking a game takes time, so those that are the same in both are left out.
  const folders = new Set(game === undefined ? differingFiles(before, after).map(folderOf) : [game]);
  const part = (files: ContentFiles): ContentFiles =>
    new Map([...files].filter(([file]) => folders.has(folderOf(file))));
  return diffContent(part(before), new Pipeline(project.games).check(part(after)));
}

/** It starts with what the latest release changed, unless it is given another pair. */
export async function compare(desk: Desk, pair: { from?: string; to?: string } = {}): Promise<void> {
  const history = historyOf(desk);
  const ids = releaseIds(history);
  const labelOf = (id: string): string => {
    const { time = '', note = '' } = history.entries.find(({ release }) => release === id) ?? {};
    return [
      shortId(id),
      id === history.current ? 'current' : timeInWords(time),
      note.split('\n')[0]?.slice(0, 60),
    ]
      .filter(Boolean)
      .join(' · ');
  };
  const options = [
    [IN_EDITOR, 'The content in the editor'] as const,
    ...ids.map((id) => [id, labelOf(id)] as const),
  ];
  const [newest = IN_EDITOR, older] = ids;
  const host = Object.assign(document.createElement('div'), { className: 'stacked' });
  const show = (from: string, to: string): void => {
    const list = changesBetween(desk.editor, from, to).then(
      (changes): TemplateResult => changeList(changes, desk.titleOf),
      (error: unknown) => html`<p class="fault" role="alert">${messageOf(error)}</p>`,
    );
    render(
      html`<div class="release-pair">
          ${selectBox('From', options, from, (id) => show(id, to))}${icon(ArrowRight)}
          ${selectBox('To', options, to, (id) => show(from, id))}
        </div>
        ${until(list, html`<div class="release-changes"><p class="muted">Comparing…</p></div>`)}`,
      host,
    );
  };
  show(pair.from ?? older ?? newest, pair.to ?? (older ? newest : IN_EDITOR));
  await ask({ title: 'Compare releases', body: html`${host}`, choices: { close: 'Close' }, wide: true });
}
