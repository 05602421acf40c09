import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CircleCheck, CircleX, TriangleAlert } from 'lucide';
import { toPath } from '../../runtime/content/pointer.ts';
import { isError } from '../../runtime/content/problem.ts';
import type { Problem } from '../../runtime/content/problem.ts';
import { schemaAt } from '../../runtime/content/schema.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { icon } from '../ui/icon.ts';
import { moveAmongButtons } from '../ui/list-keys.ts';

const PAGE_SIZE = 200;

@customElement('problems-panel')
export class ProblemsPanel extends EditorElement {
  @state() private shown = PAGE_SIZE;

  #goTo({ file, pointer, line }: Problem): void {
    const { schema, source, parsed } = this.editor.project.document(file) ?? {};
    const path = toPath(pointer);
    // A slip of syntax or a key that the schema lacks has no cell or field to show it in.
    const own = schema && schemaAt(schema, source, path);
    const hasField = own && own['x-widget'] !== 'hidden' && path.length > 0 && parsed?.findings.length === 0;
    this.editor.open({ file, path, line, view: hasField ? undefined : 'json' });
  }

  /** A release has no errors, but a game that has not been fetched may have warnings. */
  #renderUnchecked(): TemplateResult | '' {
    const { editor } = this;
    const { remoteGames } = editor.project;
    if (remoteGames.length === 0) return '';
    return html`<p class="unchecked muted">
      <span>Checked once you open them: ${remoteGames.join(', ')}.</span>
      <button class="button" @click=${() => editor.attempt(() => editor.project.fetchGames())}>
        Check all games
      </button>
    </p>`;
  }

  protected override render(): TemplateResult {
    return html`${this.#renderProblems()}${this.#renderUnchecked()}`;
  }

  #renderProblems(): TemplateResult {
    const problems = this.editor.project.report.problems.toSorted(
      (a, b) => Number(isError(b)) - Number(isError(a)),
    );
    if (problems.length === 0) {
      const { games, remoteGames } = this.editor.project;
      const where = remoteGames.length > 0 ? ` in ${[...games.keys()].join(' or ')}` : '';
      return html`<p class="empty" tabindex="-1" data-main>
        ${icon(CircleCheck, 'good')}No problems${where}.
      </p>`;
    }
    const entry = (problem: Problem, index: number): TemplateResult =>
      html`<li>
        <button class="line problem" tabindex=${index === 0 ? 0 : -1} @click=${() => this.#goTo(problem)}>
          ${icon(isError(problem) ? CircleX : TriangleAlert, problem.severity)}<span class="unseen"
            >${problem.severity}</span
          >
          <span class="grow">${problem.message}</span
          ><span class="muted">${problem.file}:${problem.line}</span>
        </button>
      </li>`;
    const hidden = problems.length - this.shown;
    return html`<ul class="scroll lines" aria-label="Problems" @keydown=${moveAmongButtons}>
      ${problems.slice(0, this.shown).map(entry)}
      ${hidden > 0 ? html`<li><button class="line muted" @click=${() => (this.shown += PAGE_SIZE)}>Show more of the other ${hidden}</button></li>` : ''}
    </ul>`;
  }
}
