import { html, render } from 'lit';
import type { TemplateResult } from 'lit';
import type { Catalog } from '../../runtime/content/catalog.ts';
import { ParsedText } from '../../runtime/content/parse.ts';
import type { FolderReport } from '../../runtime/content/check-folder.ts';
import type { CheckedDocument } from '../../runtime/content/document.ts';
import { isRecord } from '../../runtime/content/pointer.ts';
import type { Problem } from '../../runtime/content/problem.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import { optionsSchema } from '../../runtime/sim/setup.ts';
import { optionsForms } from '../games/registry.ts';
import '../inspector/field-form.ts';
import { Field, sameValue } from '../project/edits/field.ts';
import { Project } from '../project/project.ts';
import type { Editor } from '../shell/editor.ts';
import { ask } from '../ui/dialogs.ts';
import { SCREENS } from './screens.ts';
import { selectBox } from './select-box.ts';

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

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

/** These change at once, and the run goes on. */
function renderLooking(editor: Editor, catalog: Catalog): TemplateResult {
  const { play } = editor;
  const codes = new Set(catalog.all('strings').map(([, { language }]) => language));
  const languages = [...codes].map((code) => [code, languageNames.of(code) ?? code] as const);
  const screens = SCREENS.map(({ name, width, height }) => [name, `${name} (${width} × ${height})`] as const);
  const screen = SCREENS.find((each) => each === play.looking.screen)?.name ?? '';
  const chooseScreen = (chosen: string): void =>
    play.look({ screen: SCREENS.find(({ name }) => name === chosen) });
  return html`<div class="setup-pair">
    <label class="stacked"
      >Language${selectBox(editor, 'Language', languages, play.looking.language, (language) => play.look({ language }))}</label
    >
    <label class="stacked"
      >Screen
      size${selectBox(editor, 'Screen size', [['', 'Fill the panel'], ...screens], screen, chooseScreen)}</label
    >
  </div>`;
}

interface OptionsQuestion {
  game: string;
  schema: Schema;
  current: object;
  confirm: string;
  /** More of the dialog, above the options. */
  lead?: TemplateResult;
}

/** Undefined when the designer cancels. */
export async function askSetupOptions(
  editor: Editor,
  { game, schema, current, confirm, lead }: OptionsQuestion,
): Promise<Record<string, unknown> | undefined> {
  const catalog = editor.play.catalogOf(game);
  const own = catalog && (await optionsForms[game]?.());
  const plain = Object.keys(schema.properties ?? {}).filter((key) => !own?.keys.includes(key));
  const file = `${game}/.options.json`;
  const options = new OptionsProject(editor.project, schema, file, current);
  const body = Object.assign(document.createElement('div'), { className: 'setup-form' });
  const draw = (): void => {
    const root = Field.root(options, file);
    const only = plain.map((key) => root.child(key));
    const form = html`<field-form .editor=${editor} .field=${root} .only=${only}></field-form>`;
    render([lead, plain.length > 0 ? form : '', catalog && own?.render(root, catalog)], body);
  };
  options.changed.listen(draw);
  draw();
  const answer = await ask({
    title: 'Setup options',
    body: html`${body}`,
    choices: { cancel: 'Cancel', apply: confirm },
    wide: own !== undefined,
  });
  const chosen = options.document(file)?.source;
  return answer === 'apply' && isRecord(chosen) ? chosen : undefined;
}

export async function editSetupOptions(editor: Editor): Promise<void> {
  const { play } = editor;
  const { game, looking } = play;
  const catalog = play.catalogOf();
  if (!game || !catalog) return;
  const current = play.setup.options ?? {};
  const note = html`<p class="muted">These two leave the run going. A change below restarts it.</p>`;
  const options = await askSetupOptions(editor, {
    game: game.id,
    schema: optionsSchema(game)?.schema ?? {},
    current,
    confirm: 'Use these',
    lead: html`${renderLooking(editor, catalog)}${play.status && note}`,
  });
  if (!options) play.look({ language: looking.language, screen: looking.screen });
  else if (!sameValue(options, current)) play.setUp({ options });
}
