// Monaco, set up once: its workers, themes, and what it knows of the project.
// oxlint-disable import/default -- Vite gives a `?worker` import its default export.
import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { childOf } from '../../runtime/content/pointer.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import type { Project } from '../project/project.ts';
import { isDark, themeChanged } from '../shell/theme.ts';
import { idCompletions } from './id-completions.ts';

export { monaco };

const ROOT = '/content/';
let isStarted = false;

export function uriOf(file: string): monaco.Uri {
  return monaco.Uri.file(ROOT + file);
}

/** Monaco takes colours as hex, so it is given what the page's own properties come to. */
function applyTheme(): void {
  const style = getComputedStyle(document.documentElement);
  const color = (name: string): string =>
    style
      .getPropertyValue(name)
      .trim()
      .replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  const token = (name: string, property: string): monaco.editor.ITokenThemeRule => ({
    token: name,
    foreground: color(property),
  });
  monaco.editor.defineTheme('diorama', {
    base: isDark() ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [
      token('comment', '--muted'),
      token('string.key.json', '--accent'),
      token('string.value.json', '--good'),
      token('number', '--warning'),
    ],
    colors: {
      ...Object.fromEntries(
        [1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, color('--muted')]),
      ),
      'editor.background': color('--panel'),
      'editorLineNumber.foreground': color('--muted'),
    },
  });
  monaco.editor.setTheme('diorama');
}

/** Registers each schema under the address that a document's own `$schema` leads to. */
function followSchemas(project: Project): void {
  let known = '';
  const update = (): void => {
    const schemas = new Map<string, Schema>();
    for (const file of project.files.keys()) {
      const { schema, source } = project.document(file) ?? {};
      const [path, base] = [String(childOf(source, '$schema')), uriOf(file).toString()];
      if (schema && URL.canParse(path, base)) schemas.set(new URL(path, base).href, schema);
    }
    // Each call restarts the worker, and a file that is half typed must not lose its schema.
    if ([...schemas.keys()].every((uri) => known.includes(`${uri}\n`))) return;
    known = [...schemas.keys(), ''].join('\n');
    jsonDefaults.setDiagnosticsOptions({
      validate: false,
      schemas: [...schemas].map(([uri, schema]) => ({ uri, schema })),
    });
  };
  project.changed.listen(update);
  update();
}

export function startMonaco(project: Project): void {
  if (isStarted) return;
  isStarted = true;
  self.MonacoEnvironment = {
    getWorker: (_id, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
  };
  // Problems come from the pipeline alone, so that they read the same everywhere.
  jsonDefaults.setModeConfiguration({ ...jsonDefaults.modeConfiguration, diagnostics: false });
  followSchemas(project);
  themeChanged.listen(applyTheme);
  applyTheme();
  monaco.languages.registerCompletionItemProvider('json', {
    triggerCharacters: ['"'],
    provideCompletionItems(model, position) {
      const file = model.uri.path.slice(ROOT.length);
      const { start, end, ids } = idCompletions(project, file, model.getValue(), model.getOffsetAt(position));
      const range = monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
      const kind = monaco.languages.CompletionItemKind.Reference;
      return {
        suggestions: ids.map(({ id, caption }) => {
          const text = JSON.stringify(id);
          return {
            label: { label: id, description: caption },
            kind,
            range,
            insertText: text,
            filterText: text,
          };
        }),
      };
    },
  });
}
