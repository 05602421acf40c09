import { folderOf } from '../../runtime/content/files.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { assetKind } from '../project/assets/asset-kinds.ts';
import type { Editor } from '../shell/editor.ts';

/** Checks read models, so a game's are fetched as soon as one of its files is opened or changed. */
export function fetchModelsInUse({ project, selection, output }: Editor): void {
  const asked = new Set<string>();
  const fetchModels = (files: readonly string[]): void => {
    for (const folder of files.map(folderOf)) {
      if (asked.has(folder)) continue;
      asked.add(folder);
      project
        .fetchAssets((file) => folderOf(file) === folder && assetKind(file) === 'model')
        .catch((error: unknown) => output.fail(`${messageOf(error)} Until it does, it is not checked.`));
    }
  };
  const catchUp = (): void => fetchModels([...project.dirtyFiles, selection.file ?? '']);
  selection.changed.listen(() => fetchModels([selection.file ?? '']));
  project.changed.listen((changes) => fetchModels(changes.map(({ file }) => file)));
  window.addEventListener('online', () => {
    asked.clear();
    catchUp();
  });
  catchUp();
}
