// What the Release panel and its dialogs are made of.
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { CircleCheck, CircleDashed, CircleX, TriangleAlert } from 'lucide';
import type { IconNode } from 'lucide';
import type { Difference } from '../project/diff/diff.ts';
import { inLines } from '../project/releases/plan.ts';
import type { PlanRefusal } from '../project/releases/plan.ts';
import { icon } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { byFolder } from './notes.ts';

const MOST_CHANGES_A_GAME = 200;
const MARKS = { good: CircleCheck, warning: TriangleAlert, error: CircleX, plain: CircleDashed };

export interface Step {
  tone: keyof typeof MARKS;
  /** In place of the tone's own. */
  mark?: IconNode;
  summary: unknown;
  action?: unknown;
  details?: readonly unknown[];
}

/** One line of the list that leads to a release. */
export function step(
  title: string,
  { tone, mark, summary, action = nothing, details = [] }: Step,
): TemplateResult {
  return html`<div class="release-step" role="group" aria-label=${title}>
    ${icon(mark ?? MARKS[tone], tone)}
    <h3>${title}</h3>
    <p>${summary}</p>
    <div class="release-actions">${action}</div>
    <ul>
      ${details.map((detail) => html`<li>${detail}</li>`)}
    </ul>
  </div>`;
}

export function changeList(
  changes: readonly Difference[],
  titleOf: (folder: string) => string,
): TemplateResult {
  const groups = byFolder(changes).map(([folder, lines]) => {
    const rest = lines.length - MOST_CHANGES_A_GAME;
    return html`<h3>${titleOf(folder)}</h3>
      <ul>
        ${lines.slice(0, MOST_CHANGES_A_GAME).map(({ words, file }) => html`<li title=${file}>${words}</li>`)}
        ${rest > 0 ? html`<li class="muted">and ${counted(rest, 'more change')}</li>` : nothing}
      </ul>`;
  });
  return html`<div class="release-changes" role="group" aria-label="Differences" tabindex="0">
    ${groups.length > 0 ? groups : html`<p class="muted">Nothing differs.</p>`}
  </div>`;
}

/** A warning or a refusal, with the first of its causes. */
export function notice(words: PlanRefusal, tone = 'warning'): TemplateResult {
  const [message, ...causes] = inLines(words).split('\n');
  return html`<div class="banner release-notice ${tone}">
    ${icon(TriangleAlert)}
    <div class="grow">
      <p>${message}</p>
      ${causes.map((cause) => html`<p class="cause">${cause}</p>`)}
    </div>
  </div>`;
}

export function warningList(warnings: readonly PlanRefusal[]): unknown {
  if (warnings.length === 0) return nothing;
  return html`<div class="release-warnings" role="group" aria-label="Warnings" tabindex="0">
    ${warnings.map((warning) => notice(warning))}
  </div>`;
}
