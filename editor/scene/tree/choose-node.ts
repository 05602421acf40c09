// The searchable lists behind Add node, Instance a scene and Reparent.
import { documentFile, folderOf } from '../../../runtime/content/files.ts';
import { memberTag } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { filePicture } from '../../pictures/file-picture.ts';
import { assetKind } from '../../project/assets/asset-kinds.ts';
import { idsOfKind } from '../../project/references.ts';
import { Refused } from '../../project/refused.ts';
import { pick } from '../../ui/picker.ts';
import { baseName, parentFolder } from '../../ui/wording.ts';
import { loopThrough } from '../edits/containment.ts';
import type { Berth } from '../edits/move-nodes.ts';
import { ownBranches, ownRoots } from '../edits/own-nodes.ts';
import type { OpenScene } from '../open-scene.ts';
import { nodeSchemas, outlineOf } from '../outline.ts';
import { typeIcon } from './node-icon.ts';

export async function chooseType(scene: OpenScene): Promise<Schema | undefined> {
  const choices = nodeSchemas(scene).map((member) => ({
    value: member,
    label: member.title ?? memberTag(member),
    detail: member.description,
    icon: typeIcon(memberTag(member)),
  }));
  return (await pick({ label: 'Add a node', choices }))?.value;
}

async function chooseFile(
  { project }: OpenScene,
  label: string,
  files: readonly string[],
): Promise<string | undefined> {
  const choices = files.toSorted().map((file) => ({
    value: file,
    label: baseName(file).replace(/\.json$/, ''),
    detail: parentFolder(file),
    picture: () => filePicture(project, file),
  }));
  return (await pick({ label, choices }))?.value;
}

/** Of the scenes that this one can hold without holding itself. */
export function chooseScene(scene: OpenScene): Promise<string | undefined> {
  const names = idsOfKind(scene.project, scene.file, 'scene').filter((name) => !loopThrough(scene, name));
  if (names.length === 0) throw new Refused(`There is no other scene that ${scene.name} can hold.`);
  const files = names.map((name) => documentFile(folderOf(scene.file), name));
  return chooseFile(scene, 'Choose a scene', files);
}

export function chooseModel(scene: OpenScene): Promise<string | undefined> {
  const folder = folderOf(scene.file);
  const assets = idsOfKind(scene.project, scene.file, 'asset').filter((name) => assetKind(name) === 'model');
  if (assets.length === 0) throw new Refused(`${folder} has no GLB file yet. Drop one on the editor first.`);
  return chooseFile(
    scene,
    'Choose a model',
    assets.map((name) => `${folder}/${name}`),
  );
}

export async function chooseParent(scene: OpenScene, ids: readonly string[]): Promise<Berth | undefined> {
  const moving = new Set(ownBranches(ownRoots(scene, ids)));
  const parents = outlineOf(scene)
    .written.filter((node) => !moving.has(node))
    .map(({ id, label, type, parent }) => ({
      value: { parent: id },
      label,
      detail: parent?.label,
      icon: typeIcon(type),
    }));
  const top = { value: {}, label: baseName(scene.name), detail: 'the top level', icon: typeIcon('instance') };
  return (await pick<Berth>({ label: 'Choose the new parent', choices: [top, ...parents] }))?.value;
}
