// What the Scene menu's actions do: ask what they must, and make one edit.
import { html } from 'lit';
import { localName } from '../../../runtime/content/files.ts';
import { memberTag } from '../../../runtime/content/schema.ts';
import { useList } from '../../files/uses.ts';
import { freeName } from '../../project/edits/blank.ts';
import type { Editor } from '../../shell/editor.ts';
import { ask, askText } from '../../ui/dialogs.ts';
import { counted, parentFolder } from '../../ui/wording.ts';
import { bakeAsLevel, bakeGenerators } from '../edits/bake-generators.ts';
import { createNode, revertOverrides, toggleLocked, toggleVisible } from '../edits/change-nodes.ts';
import { copyNodes, cutNodes, duplicateNodes, pasteNodes } from '../edits/copy-nodes.ts';
import { deleteNodes, usesElsewhere } from '../edits/delete-nodes.ts';
import { makeLocal } from '../edits/make-local.ts';
import { moveNodes, nudgeNodes } from '../edits/move-nodes.ts';
import { naming, ownNode, ownRoots } from '../edits/own-nodes.ts';
import { idLike, placeFile } from '../edits/place-file.ts';
import { saveBranch } from '../edits/save-branch.ts';
import type { OpenScene } from '../open-scene.ts';
import { outlineOf } from '../outline.ts';
import { chooseModel, chooseParent, chooseScene, chooseType } from './choose-node.ts';
import { clipboard } from './clipboard.ts';
import { showSource, sourceBehind } from './source-behind.ts';

interface Call {
  editor: Editor;
  scene: OpenScene;
  /** The selected nodes. The last is the active one. */
  ids: readonly string[];
}

/** New nodes go under the active one, or under the instance or the generator that it is in. */
function parentFor({ scene, ids }: Call): string | undefined {
  const outline = outlineOf(scene);
  const active = outline.find(ids.at(-1));
  return active && outline.ownerOf(active).id;
}

async function add(call: Call): Promise<void> {
  const { scene } = call;
  const member = await chooseType(scene);
  if (!member) return;
  const [type, parent] = [memberTag(member), parentFor(call)];
  if (type !== 'model' && !member.required?.includes('scene')) return createNode(scene, member, { parent });
  const file = await (type === 'model' ? chooseModel(scene) : chooseScene(scene));
  if (file === undefined) return;
  if (type === 'model' || type === 'instance') placeFile(scene, file, { parent });
  else createNode(scene, member, { parent, scene: localName(file) });
}

/** The scene's own tracks go without a question. What would go from other scenes is listed first. */
async function mayRemove({ editor, scene, ids }: Call): Promise<boolean> {
  const uses = usesElsewhere(scene, ids);
  if (uses.length === 0) return true;
  const answer = await ask({
    title: `Remove ${naming(ownRoots(scene, ids))}?`,
    body: (close) =>
      html`<p>
          Other scenes override or animate this in ${counted(uses.length, 'place')}, which will go too.
        </p>
        ${useList(editor, uses, close)}`,
    choices: { remove: 'Remove anyway', cancel: 'Keep it' },
  });
  return answer === 'remove';
}

function askBranchFile({ scene, ids }: Call): Promise<unknown> {
  const { id, label } = ownNode(scene, ids[0] ?? '');
  const fileOf = (stem: string): string => `${parentFolder(scene.file)}/${stem}.json`;
  return askText({
    title: `Save ${label} as a scene`,
    label: 'Path',
    value: fileOf(
      freeName(idLike(label, 'branch'), { has: (stem) => scene.project.files.has(fileOf(stem)) }),
    ),
    help: 'The node and all that it carries move there, and an instance takes their place.',
    confirm: 'Save branch',
    submit: (file) => saveBranch(scene, id, file),
  });
}

async function askLevelName({ editor, scene }: Call): Promise<void> {
  let file: string | undefined;
  await askText({
    title: 'Bake as a new level',
    label: 'Name that players see',
    value: `Seed ${scene.viewing.seed}`,
    help: `This makes a baked copy of ${scene.name} and a level that plays it. The generator here stays as it is.`,
    confirm: 'Bake',
    submit: (title) => void (file = bakeAsLevel(scene, title, (each) => editor.scenes.of(each))),
  });
  if (file !== undefined) editor.open({ file });
}

export const COMMANDS = {
  add,
  async instance(call) {
    const file = await chooseScene(call.scene);
    if (file !== undefined) placeFile(call.scene, file, { parent: parentFor(call) });
  },
  async cut(call) {
    if (await mayRemove(call)) clipboard.clipping = cutNodes(call.scene, call.ids);
  },
  copy: ({ scene, ids }) => (clipboard.clipping = copyNodes(scene, ids)),
  paste: (call) => clipboard.clipping && pasteNodes(call.scene, clipboard.clipping, parentFor(call)),
  duplicate: ({ scene, ids }) => duplicateNodes(scene, ids),
  async rename({ editor, scene, ids }) {
    const { id } = ownNode(scene, ids[0] ?? '');
    (await editor.docks.show('scene').tree())?.rename(id);
  },
  async delete(call) {
    if (await mayRemove(call)) deleteNodes(call.scene, call.ids);
  },
  up: ({ scene, ids }) => nudgeNodes(scene, ids, 'up'),
  down: ({ scene, ids }) => nudgeNodes(scene, ids, 'down'),
  in: ({ scene, ids }) => nudgeNodes(scene, ids, 'in'),
  out: ({ scene, ids }) => nudgeNodes(scene, ids, 'out'),
  async reparent({ scene, ids }) {
    const berth = await chooseParent(scene, ids);
    if (berth) moveNodes(scene, ids, berth);
  },
  hide: ({ scene, ids }) => toggleVisible(scene, ids),
  lock: ({ scene, ids }) => toggleLocked(scene, ids),
  branch: askBranchFile,
  source: ({ editor, scene, ids }) => showSource(editor, sourceBehind(scene, outlineOf(scene).find(ids[0]))),
  local({ editor, scene, ids }) {
    for (const clip of makeLocal(scene, ids[0] ?? ''))
      editor.output.tell(`The clip ${clip} had a length of its own, and now runs as long as this scene's.`);
  },
  revert: ({ scene, ids }) => revertOverrides(scene, ids),
  bake: ({ scene, ids }) => bakeGenerators(scene, ids),
  'bake-level': askLevelName,
} satisfies Record<string, (call: Call) => unknown>;

export type CommandName = keyof typeof COMMANDS;
