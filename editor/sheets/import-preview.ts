// What an import would change, or why it cannot.
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { ArrowRight, CircleAlert, Minus, Pencil, Plus, TriangleAlert } from 'lucide';
import { isError } from '../../runtime/content/problem.ts';
import { allOf } from '../../runtime/content/wording.ts';
import type { Difference } from '../project/diff/diff.ts';
import type { SheetProblem } from '../project/sheets/sheet.ts';
import type { ImportPlan } from '../project/sheets/table-import.ts';
import { icon } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';

const MOST_SHOWN = 300;

function listed<Line>(
  label: string,
  lines: readonly Line[],
  draw: (line: Line) => TemplateResult,
): TemplateResult | typeof nothing {
  if (lines.length === 0) return nothing;
  const more = lines.length - MOST_SHOWN;
  return html`<ul class="import-lines" aria-label=${label} tabindex="0">
    ${lines.slice(0, MOST_SHOWN).map(draw)}
    ${more > 0 ? html`<li><span class="whole muted">and ${more.toLocaleString('en')} more</span></li>` : nothing}
  </ul>`;
}

function problemLine(problem: SheetProblem): TemplateResult {
  const { severity, place, cause } = problem;
  return html`<li class=${severity}>
    ${icon(isError(problem) ? CircleAlert : TriangleAlert)}
    ${place ? html`<b>${place}</b> <span class="cause">${cause}</span>` : html`<span class="whole">${cause}</span>`}
  </li>`;
}

/** So that a slipped decimal point stands out. */
function growth({ before, after }: Difference): string {
  if (typeof before !== 'number' || typeof after !== 'number' || before <= 0) return '';
  return (after / before - 1).toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });
}

function changeLine(difference: Difference): TemplateResult {
  const { subject, remark, from, to } = difference.parts;
  const { kind } = difference;
  return html`<li class=${kind}>
    ${icon(kind === 'added' ? Plus : kind === 'removed' ? Minus : Pencil)}
    <span>${subject} <span class="muted">${remark}</span></span>
    <span>${from ? html`<del>${from}</del> ${icon(ArrowRight)} ` : nothing}<b>${to}</b></span>
    <span class="muted growth">${growth(difference)}</span>
  </li>`;
}

function summaryOf({ problems, differences }: ImportPlan): string {
  const errors = problems.filter(isError).length;
  if (errors > 0)
    return `Nothing can be imported. Mend ${counted(errors, 'problem')} in the file and import it again.`;
  if (differences.length === 0) return 'The table already holds these values.';
  const rows = (kind: Difference['kind']): number =>
    differences.filter((each) => each.kind === kind && /^\/rows\/\d+$/.test(each.pointer)).length;
  const [added, removed] = [rows('added'), rows('removed')];
  const changed = differences.length - added - removed;
  const counts = [
    changed > 0 && `changes ${counted(changed, 'value')}`,
    added > 0 && `adds ${counted(added, 'row')}`,
    removed > 0 && `removes ${counted(removed, 'row')}`,
  ].filter((count) => count !== false);
  return `This ${allOf(counts)}, in one step that you can undo.`;
}

export function importPreview(plan: ImportPlan): TemplateResult {
  const problems = plan.problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  return html`<p role="status">${summaryOf(plan)}</p>
    ${listed('Problems', problems, problemLine)} ${listed('Changes', plan.differences, changeLine)}`;
}
