import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { isError } from '../../runtime/content/problem.ts';
import type { Problem, Severity } from '../../runtime/content/problem.ts';
import type { Project } from '../project/project.ts';
import { counted } from './wording.ts';

/** The class that marks something with these problems. */
export function worstOf(problems: readonly Problem[]): Severity | '' {
  if (problems.length === 0) return '';
  return problems.some(isError) ? 'error' : 'warning';
}

export function problemBadge(problems: readonly Problem[]): TemplateResult | '' {
  if (problems.length === 0) return '';
  const label = counted(problems.length, 'problem');
  return html`<span class="badge ${worstOf(problems)}" role="img" aria-label=${label} title=${label}
    >${problems.length}</span
  >`;
}

export function dirtyDot(isDirty: boolean): TemplateResult | '' {
  return isDirty ? html`<span class="dirty-dot" role="img" aria-label="changed" title="Changed"></span>` : '';
}

export function fileMarks(project: Project, file: string): TemplateResult {
  return html`${problemBadge(project.problemsIn(file))}${dirtyDot(project.isDirty(file))}`;
}
