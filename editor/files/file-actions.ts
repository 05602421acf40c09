import { Box, Copy, FilePlus, Link2, PencilLine, RotateCcw, Trash2 } from 'lucide';
import { folderOf } from '../../runtime/content/files.ts';
import { assetKind } from '../project/assets/asset-kinds.ts';
import { freeName } from '../project/edits/blank.ts';
import {
  contentFolders,
  creatableSchemas,
  createDocument,
  duplicateFile,
  filesAt,
  movePath,
  usesLeftByPath,
} from '../project/edits/file-operations.ts';
import { createScene, modelNode, sceneFileFor } from '../project/assets/model-scene.ts';
import { Refused } from '../project/refused.ts';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { askText } from '../ui/dialogs.ts';
import type { TextQuestion } from '../ui/dialogs.ts';
import { pick } from '../ui/picker.ts';
import { baseName, parentFolder } from '../ui/wording.ts';
import { confirmDeletion, showUses } from './uses.ts';

function freeFile({ project }: Editor, file: string): string {
  const [, stem = file, ending = ''] = /^(.*?)(\.\w+)?$/.exec(file) ?? [];
  return freeName(stem, { has: (name) => project.files.has(name + ending) }) + ending;
}

/** A path typed without its ending gets that of `like`. */
function withEnding(typed: string, like: string): string {
  const ending = /\.\w+$/.exec(like)?.[0] ?? '';
  return typed.toLowerCase().endsWith(ending.toLowerCase()) ? typed : typed + ending;
}

/** The path may lead into a game that has not been fetched. */
function askPath({ project }: Editor, question: TextQuestion): Promise<string | undefined> {
  const submit = (text: string): Promise<unknown> =>
    project.fetchGames([folderOf(text)]).then(() => question.submit(text));
  return askText({ ...question, submit });
}

async function createFromSchema(editor: Editor): Promise<void> {
  const { project, selection } = editor;
  const near = selection.inHand ?? contentFolders(project)[0] ?? '';
  const folder = project.files.has(near) ? parentFolder(near) : near;
  await project.fetchGames([folderOf(`${folder}/`)]);
  const choices = creatableSchemas(project, folderOf(`${folder}/`)).map(([name, schema]) => ({
    value: name,
    label: name.includes('/') ? `${schema.title} (${folderOf(name)})` : (schema.title ?? name),
    detail: schema.description,
    icon: FilePlus,
  }));
  const kind = await pick({ label: 'What kind of document?', choices });
  if (!kind) return;
  const value = freeFile(editor, `${folder}/${baseName(kind.value)}.json`);
  const typed = await askPath(editor, {
    title: `New document: ${kind.label}`,
    label: 'Path',
    value,
    confirm: 'Create',
    submit: (text) => createDocument(project, withEnding(text, value), kind.value),
  });
  if (typed) editor.open({ file: withEnding(typed, value) });
}

function fileAction(action: Omit<Action, 'run'>, run: (editor: Editor, file: string) => unknown): Action {
  return {
    scope: 'files',
    enabled: ({ project, selection }) => project.files.has(selection.inHand ?? ''),
    ...action,
    run: (editor) => run(editor, editor.selection.inHand ?? ''),
  };
}

/** For the actions that take a folder as well as a file. */
function holdsFiles({ project, selection }: Editor): boolean {
  return filesAt(project, selection.inHand ?? '').length > 0;
}

export const newDocument: Action = {
  id: 'file.new',
  label: 'New document…',
  icon: FilePlus,
  shortcuts: ['Alt+Shift+KeyN'],
  run: createFromSchema,
};

export const makeScene: Action = fileAction(
  {
    id: 'file.make-scene',
    label: 'Make a scene of it…',
    icon: Box,
    enabled: ({ project, selection: { inHand = '' } }) =>
      project.files.has(inHand) && project.games.has(folderOf(inHand)) && assetKind(inHand) === 'model',
  },
  async (editor, file) => {
    const value = freeFile(editor, sceneFileFor(file));
    const typed = await askText({
      title: `Make a scene of ${baseName(file)}`,
      label: 'Path',
      value,
      confirm: 'Create',
      submit(text) {
        if (folderOf(text) !== folderOf(file))
          throw new Refused(`The scene must stay with its model, in ${folderOf(file)}.`);
        createScene(editor.project, withEnding(text, value), [modelNode(file)]);
      },
    });
    if (typed) editor.open({ file: withEnding(typed, value) });
  },
);

export const fileActions: Action[] = [
  makeScene,
  fileAction(
    {
      id: 'file.rename',
      label: 'Rename or move file or folder…',
      icon: PencilLine,
      shortcuts: ['F2'],
      enabled: holdsFiles,
    },
    async (editor, file) => {
      const { project } = editor;
      await Promise.all(filesAt(project, file).map((each) => project.bytesOf(each)));
      const like = project.files.has(file) ? file : '';
      const typed = await askPath(editor, {
        title: `Rename or move ${baseName(file)}`,
        label: 'Path',
        value: file,
        help: 'Everything that refers to it will follow.',
        confirm: 'Rename',
        submit: (text) => movePath(project, file, withEnding(text, like)),
      });
      if (typed) editor.selection.point(withEnding(typed, like));
    },
  ),
  fileAction(
    { id: 'file.duplicate', label: 'Duplicate file…', icon: Copy, shortcuts: ['$mod+D'] },
    async (editor, file) => {
      await editor.project.bytesOf(file);
      const typed = await askPath(editor, {
        title: `Duplicate ${baseName(file)}`,
        label: 'Path of the copy',
        value: freeFile(editor, file),
        confirm: 'Duplicate',
        submit: (text) => duplicateFile(editor.project, file, withEnding(text, file)),
      });
      if (typed) editor.open({ file: withEnding(typed, file) });
    },
  ),
  fileAction(
    {
      id: 'file.uses',
      label: 'Find uses of file or folder',
      icon: Link2,
      shortcuts: ['Alt+KeyU'],
      enabled: holdsFiles,
    },
    (editor, file) => showUses(editor, baseName(file), usesLeftByPath(editor.project, file)),
  ),
  fileAction(
    {
      id: 'file.revert',
      label: 'Revert file',
      icon: RotateCcw,
      enabled: ({ project, selection: { inHand = '' } }) =>
        project.saved.has(inHand) && project.isDirty(inHand),
    },
    ({ project }, file) =>
      project.replaceFiles(`Revert ${file}`, new Map(project.files).set(file, project.saved.get(file) ?? '')),
  ),
  fileAction(
    {
      id: 'file.delete',
      label: 'Delete file or folder',
      icon: Trash2,
      shortcuts: ['Delete'],
      enabled: holdsFiles,
    },
    async (editor, file) => {
      if (!(await confirmDeletion(editor, baseName(file), usesLeftByPath(editor.project, file)))) return;
      editor.project.transact(
        `Delete ${file}`,
        filesAt(editor.project, file).map((each) => ({ type: 'delete', file: each })),
      );
      editor.output.tell(`Deleted ${file}. Undo brings it back.`);
    },
  ),
];
