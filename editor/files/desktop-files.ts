// The two ways in for files from the computer: the system's dialog, and a drop anywhere on the editor.
import { html } from 'lit';
import { Folder, Import } from 'lucide';
import { chooseFiles } from '../../runtime/stage/choose-files.ts';
import { assetFolderNear } from '../project/assets/asset-import.ts';
import { ASSET_FORMATS, endingOf } from '../project/assets/asset-kinds.ts';
import { contentFolders } from '../project/edits/file-operations.ts';
import type { Action } from '../shell/action.ts';
import { DocumentPanel } from '../shell/document-panel.ts';
import type { Editor } from '../shell/editor.ts';
import { icon } from '../ui/icon.ts';
import { pick } from '../ui/picker.ts';
import { dragLabel } from './drag-label.ts';
import { dropFile } from './file-drop.ts';
import { importAssets } from './import-assets.ts';

/** A drag that rests sends an event several times a second, and one that is given up may send nothing. */
const DRAG_SILENCE_MS = 700;

/** By the document or the line of Files that the element is in, or else by the file in hand. */
function folderFor({ project, selection }: Editor, element?: EventTarget | null): string | undefined {
  const around = (selector: string): Element | null =>
    element instanceof Element ? element.closest(selector) : null;
  const panel = around('document-panel');
  const path =
    panel instanceof DocumentPanel
      ? panel.file
      : (around('[data-path]')?.getAttribute('data-path') ?? selection.inHand);
  return path ? assetFolderNear(project, path) : undefined;
}

async function askFolder({ project }: Editor): Promise<string | undefined> {
  const choices = contentFolders(project).map((label) => ({
    value: assetFolderNear(project, label),
    label,
    icon: Folder,
  }));
  return (await pick({ label: 'Import into which game?', choices }))?.value;
}

export const importAsset: Action = {
  id: 'file.import',
  label: 'Import asset…',
  icon: Import,
  async run(editor) {
    const files = await chooseFiles({ accept: [...ASSET_FORMATS.keys()].join(), multiple: true });
    const folder = files.length > 0 && (folderFor(editor) ?? (await askFolder(editor)));
    if (folder) await importAssets(editor, folder, files);
  },
};

/** A JSON file is a replay to play, and anything else an asset to import. */
export function openDropped(
  editor: Editor,
  files: File[],
  near?: string,
  onImport?: (file: string) => boolean,
): void {
  const replay = files.find(({ name }) => endingOf(name) === '.json');
  editor.attempt(async () => {
    if (replay && files.length === 1)
      return (await import('../play/replay-files.ts')).openReplayFile(editor, replay);
    const folder = files.length > 0 && (near ?? (await askFolder(editor)));
    if (folder) await importAssets(editor, folder, files, onImport);
  });
}

/** Takes every drop of files, since the browser would leave the editor to show them. */
export function acceptDesktopFiles(editor: Editor): void {
  const label = dragLabel();
  let timer: number | undefined;
  const listen = (type: 'dragover' | 'drop', handle: (event: DragEvent, folder?: string) => void): void => {
    const onEvent = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // The JSON view would paste the file's name.
      event.stopPropagation();
      window.clearTimeout(timer);
      handle(event, folderFor(editor, event.target));
    };
    window.addEventListener(type, onEvent, { capture: true });
  };
  listen('dragover', (event, folder) => {
    const isReplay = event.dataTransfer?.items[0]?.type === 'application/json';
    label.show(
      html`${icon(Import)}${isReplay ? 'Play as a replay' : `Import${folder ? ` into ${folder}` : ''}`}`,
      event,
    );
    timer = window.setTimeout(label.remove, DRAG_SILENCE_MS);
  });
  listen('drop', ({ dataTransfer, clientX, clientY }, near) => {
    label.remove();
    const files = [...(dataTransfer?.files ?? [])];
    openDropped(editor, files, near, (file) => dropFile({ file, clientX, clientY }));
  });
}
