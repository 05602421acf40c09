import { html } from 'lit';
import { ParsedText } from '../../runtime/content/parse.ts';
import type { FolderReport } from '../../runtime/content/check-folder.ts';
import type { CheckedDocument } from '../../runtime/content/document.ts';
import { isRecord } from '../../runtime/content/pointer.ts';
import type { Problem } from '../../runtime/content/problem.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import { FieldForm } from '../inspector/field-form.ts';
import { Field } from '../project/field.ts';
import { Project } from '../project/project.ts';
import type { Editor } from '../shell/editor.ts';
import { ask } from '../ui/dialogs.ts';

/** A run's options as a project of one document, so that the inspector's form edits them, references and all. */
class OptionsProject extends Project {
  constructor(
    private readonly content: Project,
    private readonly schema: Schema,
    file: string,
    options: unknown,
  ) {
    super(new Map(), new Map([[file, JSON.stringify(options)]]));
  }

  override folder(file: string): FolderReport | undefined {
    return this.content.folder(file);
  }

  override document(file: string): CheckedDocument | undefined {
    const text = this.files.get(file);
    if (typeof text !== 'string') return this.content.document(file);
    const parsed = new ParsedText(text);
    return { parsed, source: parsed.value, schema: this.schema, references: [], findings: [] };
  }

  override problemsIn(): Problem[] {
    return [];
  }
}

/** Undefined when the designer cancels. */
export async function askSetupOptions(
  editor: Editor,
  { game, schema, current, confirm }: { game: string; schema: Schema; current: object; confirm: string },
): Promise<Record<string, unknown> | undefined> {
  const file = `${game}/.options.json`;
  const options = new OptionsProject(editor.project, schema, file, current);
  const form = Object.assign(new FieldForm(), { editor, field: Field.root(options, file) });
  options.changed.listen(() => (form.field = Field.root(options, file)));
  const answer = await ask({
    title: 'Setup options',
    body: html`${form}`,
    choices: { cancel: 'Cancel', apply: confirm },
  });
  const chosen = options.document(file)?.source;
  return answer === 'apply' && isRecord(chosen) ? chosen : undefined;
}

export async function editSetupOptions(editor: Editor, schema: Schema): Promise<void> {
  const { play } = editor;
  const options = await askSetupOptions(editor, {
    game: play.gameId,
    schema,
    current: play.setup.options ?? {},
    confirm: play.status ? 'Restart with these' : 'Use these',
  });
  if (options) play.setUp({ options });
}
