// The address names the open document and row: editor.html#doc=hex-defense/recipes&row=TOWER_JADE
import { folderOf, isDocumentFile } from '../../runtime/content/files.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { quote } from '../../runtime/content/wording.ts';
import { baseName } from '../ui/wording.ts';
import type { Editor } from './editor.ts';

function writeAddress({ project, selection }: Editor): void {
  const { file, rows } = selection;
  const named = new URLSearchParams();
  if (file) {
    named.set('doc', isDocumentFile(file) ? file.replace(/\.json$/, '') : file);
    const id = childOf(listAt(project.document(file)?.source, 'rows')[rows.at(-1) ?? -1], 'id');
    if (typeof id === 'string') named.set('row', id);
  }
  const address = new URL(location.href);
  address.hash = named.toString().replaceAll('%2F', '/');
  if (address.href !== location.href) history.replaceState(null, '', address);
  const title = file ? `${baseName(file)} · Diorama` : 'Diorama';
  if (title !== document.title) document.title = title;
}

export function addressedDocument(hash: string): string | null {
  return new URLSearchParams(hash.slice(1)).get('doc');
}

function openAddress(editor: Editor, hash: string): void {
  const { project, output } = editor;
  const [name, row] = [addressedDocument(hash), new URLSearchParams(hash.slice(1)).get('row')];
  if (name === null) return;
  const file = project.files.has(name) ? name : `${name}.json`;
  const index = listAt(project.document(file)?.source, 'rows').findIndex(
    (each) => childOf(each, 'id') === row,
  );
  editor.open({ file, path: index < 0 ? undefined : ['rows', index] });
  if (row !== null && index < 0 && project.files.has(file)) output.fail(`${file} has no row ${quote(row)}.`);
}

export function followAddress(editor: Editor): void {
  openAddress(editor, location.hash);
  window.addEventListener('hashchange', ({ newURL }) =>
    editor.attempt(async () => {
      const { hash } = new URL(newURL);
      await editor.project.fetchGames([folderOf(addressedDocument(hash) ?? '')]);
      openAddress(editor, hash);
    }),
  );
  for (const { changed } of [editor.selection, editor.project]) changed.listen(() => writeAddress(editor));
}
