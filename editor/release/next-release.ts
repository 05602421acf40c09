import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowDownToLine, Download, Pencil, Rocket } from 'lucide';
import { allOf } from '../../runtime/content/wording.ts';
import { problemsFor } from '../project/releases/plan.ts';
import { icon } from '../ui/icon.ts';
import { selectBox } from '../ui/select.ts';
import { counted } from '../ui/wording.ts';
import { compare, IN_EDITOR } from './compare.ts';
import { release } from './deliver.ts';
import type { Desk } from './desk.ts';
import { notice, step } from './parts.ts';
import type { Step } from './parts.ts';
import { targetsStep } from './targets-step.ts';
import { downloadInWords, shortId } from './wording.ts';

const MOST_ERRORS = 3;

function problems({ editor, errors, game }: Desk): Step {
  const { length } = problemsFor(editor.project.report, game);
  if (length === 0) return { tone: 'good', summary: 'None.' };
  const action = html`<button class="button" @click=${() => editor.docks.focus('problems')}>Show</button>`;
  if (errors.length === 0)
    return { tone: 'warning', summary: `${counted(length, 'warning')}, and no errors.`, action };
  const details = errors
    .slice(0, MOST_ERRORS)
    .map(({ message }) => html`<span class="fault">${message}</span>`);
  return { tone: 'error', summary: `${counted(errors.length, 'error')} to mend first.`, action, details };
}

function changes(desk: Desk): Step {
  const { history, changes: all, folder } = desk.survey;
  const from = history?.current;
  if (!all || from === undefined)
    return { tone: 'plain', summary: history || folder ? 'There is no release to compare with.' : '…' };
  const { length } = desk.changes;
  const games = desk.changedGames.map(desk.titleOf);
  const where = games.length > 0 && desk.game === undefined ? `, in ${allOf(games)}` : '';
  const others = length < all.length ? ` ${all.length - length} elsewhere will wait.` : '';
  const list = (): unknown => desk.editor.attempt(() => compare(desk, { from, to: IN_EDITOR }));
  return {
    tone: 'plain',
    mark: Pencil,
    summary: `${length || 'None'} since ${shortId(from)}${where}.${others}`,
    action: all.length > 0 ? html`<button class="button" @click=${list}>List</button>` : nothing,
  };
}

function size({ survey: { plan }, titleOf }: Desk): Step {
  const isNew = plan?.id && plan.id !== plan.history.current;
  const summary = isNew ? downloadInWords(plan.download, titleOf) : 'Nothing yet.';
  return { tone: 'plain', mark: ArrowDownToLine, summary };
}

function notices(desk: Desk): unknown {
  const { plan, fault } = desk.survey;
  if (fault) return notice({ message: fault, details: [] }, 'error');
  // Errors have a step of their own.
  if (plan?.refusal) return plan.id || desk.errors.length === 0 ? notice(plan.refusal, 'error') : nothing;
  return plan?.warnings.map((warning) => notice(warning));
}

function notes(desk: Desk): TemplateResult {
  const onInput = ({ target }: Event): unknown =>
    target instanceof HTMLTextAreaElement && desk.set({ typedNotes: target.value });
  return html`<div class="release-notes">
    <div>
      <label for="release-notes" class="grow">Notes</label>
      ${
        desk.typedNotes === undefined
          ? html`<span class="muted">Drafted from the changes</span>`
          : html`<button class="release-link" @click=${() => desk.set({ typedNotes: undefined })}>
              Draft them again
            </button>`
      }
    </div>
    <textarea
      id="release-notes"
      class="input"
      data-main
      placeholder="What changed, and why"
      .value=${live(desk.notes)}
      @input=${onInput}
    ></textarea>
  </div>`;
}

/** Why there is nothing to press, if that is so. */
function obstacle({ survey: { plan, folder, fault }, errors, isFresh, isBusy }: Desk): string | undefined {
  if (isBusy) return 'Working…';
  if (errors.length > 0) return 'Content with errors cannot be released.';
  if (folder?.isBuilt === false) return `Build a site in ${folder.name} first.`;
  if (!isFresh) return 'Packing…';
  if (!plan || fault || plan.refusal) return 'This cannot be released as it stands.';
  return plan.id === plan.history.current ? 'The site already serves this content.' : undefined;
}

function foot(desk: Desk): TemplateResult {
  const { editor, survey } = desk;
  const { project, home } = editor;
  const unsaved = project.dirtyFiles.length;
  const reason = obstacle(desk);
  const id = html`<code>${shortId(survey.plan?.id ?? '')}</code>`;
  const [label, sentence] = !home.site.folder
    ? [
        'Download the zip',
        html`Packs ${unsaved > 0 ? 'your draft' : 'this content'} as ${id}, to copy over the site.`,
      ]
    : unsaved > 0
      ? [
          'Save and publish',
          html`Saves ${counted(unsaved, 'file')}, then publishes ${id} into ${survey.folder?.name}.`,
        ]
      : ['Publish', html`Publishes ${id} into ${survey.folder?.name}.`];
  // A button that is disabled outright would drop the focus as soon as it is pressed.
  return html`<footer class="release-foot">
    <p class="grow muted" role="status">${reason ?? sentence}</p>
    <button
      class="button primary"
      aria-disabled=${reason !== undefined}
      @click=${() => reason === undefined && editor.attempt(() => release(desk))}
    >
      ${icon(home.site.folder ? Rocket : Download)}${label}
    </button>
  </footer>`;
}

export function nextRelease(desk: Desk): TemplateResult {
  const games = [
    ['', 'All games'] as const,
    ...desk.games.map((id) => [id, `Only ${desk.titleOf(id)}`] as const),
  ];
  const choose = (game: string): void => desk.set({ game: game || undefined });
  return html`<section aria-label="Next release">
    <div class="toolbar">
      <h2 class="grow">Next release</h2>
      ${desk.games.length > 1 ? selectBox('Games to release', games, desk.game ?? '', choose) : nothing}
    </div>
    <div class="scroll release-steps">
      ${notices(desk)}${step('Problems', problems(desk))}${targetsStep(desk.editor, desk)}
      ${step('Changes', changes(desk))}${step('Download', size(desk))}${notes(desk)}
    </div>
    ${foot(desk)}
  </section>`;
}
