import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { toPath } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { isError } from '../../runtime/content/problem.ts';
import type { Gesture } from '../project/project.ts';
import { applySplices, spliceBetween } from '../project/text/splice.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Destination } from '../shell/editor.ts';
import type { DocumentView } from '../shell/views.ts';
import { baseName } from '../ui/wording.ts';
import { monaco, startMonaco, uriOf } from './monaco.ts';
import { asShown, TextPositions } from './text-positions.ts';

const MOST_MARKERS = 500;

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontSize: 12.5,
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  // Beside a running game the view is narrower than most lines.
  wordWrap: 'on',
  padding: { top: 8 },
  quickSuggestions: { strings: true, other: true },
  wordBasedSuggestions: 'off',

  // Their work is cancelled, with an error, when a tab closes under it.
  occurrencesHighlight: 'off',
  stickyScroll: { enabled: false },
  unusualLineTerminators: 'off',
};

/** A document as text. Each keystroke is a splice in the project, whose history is the only one. */
@customElement('json-view')
export class JsonView extends EditorElement implements DocumentView {
  file = '';
  #code: monaco.editor.IStandaloneCodeEditor | undefined;
  #viewState: monaco.editor.ICodeEditorViewState | null = null;
  /** The project's text when the two were last in step. */
  #text = '';
  #isFollowing = false;
  #burst: Gesture = Symbol('typing');

  reveal({ path, line }: Destination): void {
    const range = line !== undefined || path ? this.#rangeOf(path, line) : undefined;
    if (range) {
      this.#code?.setPosition(range.getStartPosition());
      this.#code?.revealLineInCenterIfOutsideViewport(range.startLineNumber);
    }
    this.focusInside();
  }

  override focusInside(): void {
    this.#code?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#viewState = this.#code?.saveViewState() ?? null;
    this.#code?.dispose();
    this.#code = undefined;
  }

  /** The value at `path` if it starts on `line`, as far as that line goes; otherwise the line. */
  #rangeOf(
    path: Path | undefined,
    line: number | undefined,
    positions = new TextPositions(this.#text),
  ): monaco.Range | undefined {
    const model = this.#code?.getModel();
    const node = path?.length
      ? this.editor.project.document(this.file)?.parsed?.nearestNode(path)
      : undefined;
    const start = node && positions.positionAt(node.offset);
    if (!model) return undefined;
    const row = Math.min(line ?? start?.lineNumber ?? 1, model.getLineCount());
    const end = model.getLineMaxColumn(row);
    if (node && start?.lineNumber === row)
      return new monaco.Range(row, start.column, row, Math.min(end, start.column + node.length));
    return new monaco.Range(row, model.getLineFirstNonWhitespaceColumn(row) || 1, row, end);
  }

  #onTyped({ changes }: monaco.editor.IModelContentChangedEvent): void {
    if (this.#isFollowing) return;
    const { project } = this.editor;
    const positions = new TextPositions(this.#text);
    const splices = changes.map(({ range, text }) => {
      const offset = positions.offsetAt(range.startLineNumber, range.startColumn);
      return { offset, length: positions.offsetAt(range.endLineNumber, range.endColumn) - offset, text };
    });
    const { file } = this;
    this.#text = applySplices(this.#text, splices).text;
    this.editor.attempt(() =>
      project.transact(`Type in ${baseName(file)}`, [{ type: 'splice', file, splices }], this.#burst),
    );
    // Should the project have refused it, the text goes back to what the project holds.
    this.requestUpdate();
    if (changes.some(({ text }) => text.includes('\n'))) this.#endBurst();
  }

  /** The inspector follows the cursor from row to row. */
  #onCursorMoved({ reason, position }: monaco.editor.ICursorPositionChangedEvent): void {
    if (reason !== monaco.editor.CursorChangeReason.Explicit) return;
    this.#endBurst();
    const { project, selection } = this.editor;
    const at = new TextPositions(this.#text).offsetAt(position.lineNumber, position.column);
    const rows = project.document(this.file)?.parsed?.nearestNode(['rows']);
    const row =
      rows?.type === 'array'
        ? rows.children?.findIndex(({ offset, length }) => offset <= at && at <= offset + length)
        : undefined;
    if (row !== undefined && row >= 0) selection.selectRows(this.file, [row]);
  }

  #endBurst(): void {
    this.#burst = Symbol('typing');
  }

  #create(host: HTMLElement, text: string): void {
    startMonaco(this.editor.project);
    // A file's model outlives its view, since a completion that is on its way would throw at a disposed one.
    const uri = uriOf(this.file);
    const model = monaco.editor.getModel(uri) ?? monaco.editor.createModel('', 'json', uri);
    model.setValue(text.replace(/^\uFEFF/, ''));
    const code = monaco.editor.create(host, { ...OPTIONS, model, ariaLabel: `${this.file} as JSON` });
    code.restoreViewState(this.#viewState);
    code.onDidChangeModelContent((event) => this.#onTyped(event));
    code.onDidBlurEditorText(() => this.#endBurst());
    code.onDidChangeCursorPosition((event) => this.#onCursorMoved(event));
    [this.#code, this.#text] = [code, text];
  }

  #follow(model: monaco.editor.ITextModel, text: string): void {
    const { offset, length, text: inserted } = spliceBetween(model.getValue(), asShown(text, model.getEOL()));
    const range = monaco.Range.fromPositions(
      model.getPositionAt(offset),
      model.getPositionAt(offset + length),
    );
    this.#isFollowing = true;
    model.applyEdits([{ range, text: inserted }]);
    [this.#isFollowing, this.#text] = [false, text];
    if (!this.#code?.hasTextFocus()) return;
    // An undo shows where it happened.
    const position = model.getPositionAt(offset + inserted.length);
    this.#code.setPosition(position);
    this.#code.revealPositionInCenterIfOutsideViewport(position);
  }

  protected override updated(): void {
    const { project } = this.editor;
    const [text, host] = [project.files.get(this.file), this.querySelector<HTMLElement>('.code')];
    if (typeof text !== 'string' || !host || !this.isConnected) return;
    if (!this.#code) this.#create(host, text);
    const model = this.#code?.getModel();
    if (!model) return;
    if (text !== this.#text) this.#follow(model, text);
    const positions = new TextPositions(text);
    const markers = project
      .problemsIn(this.file)
      .slice(0, MOST_MARKERS)
      .flatMap((problem) => {
        const range = this.#rangeOf(toPath(problem.pointer), problem.line, positions);
        const severity = isError(problem) ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning;
        return range ? [{ ...range.toJSON(), severity, message: problem.message }] : [];
      });
    monaco.editor.setModelMarkers(model, 'diorama', markers);
  }

  protected override render(): TemplateResult {
    return html`<div class="code" data-settled></div>`;
  }
}
