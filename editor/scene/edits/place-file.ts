import { folderOf, isAssetFile, localName } from '../../../runtime/content/files.ts';
import { isSceneSchema } from '../../../runtime/content/link.ts';
import { assetKind } from '../../project/assets/asset-kinds.ts';
import { Refused } from '../../project/refused.ts';
import { baseName } from '../../ui/wording.ts';
import { addNode } from '../node-edits.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { refuseLoops } from './containment.ts';

export interface Placing {
  /** A written node. */
  parent?: string;
  /** Within the parent. */
  position?: readonly number[];
}

function nodeFor({ project, file: home }: OpenScene, file: string): NodeFields {
  if (folderOf(file) !== folderOf(home))
    throw new Refused(
      `${baseName(file)} belongs to ${folderOf(file)}. Copy it into ${folderOf(home)} first.`,
    );
  if (isSceneSchema(project.document(file)?.schemaName)) return { type: 'instance', scene: localName(file) };
  const type = isAssetFile(file) && assetKind(file);
  if (type) return { type, file: localName(file) };
  throw new Refused(`${baseName(file)} cannot stand in a scene. Scenes, GLB models and images can.`);
}

/** An id that reads like a name, such as `old-town` for `Old town`. */
export function idLike(name: string, fallback: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-').slice(0, 60) ?? fallback;
}

/** Instances a scene, or adds a model or an image, as one step. It selects the new node and gives its id. */
export function placeFile(scene: OpenScene, file: string, { parent, position }: Placing = {}): string {
  const { type, ...source } = nodeFor(scene, file);
  refuseLoops(scene, [{ type, ...source }]);
  const rounded = position?.map((part) => Number(part.toFixed(3)));
  const { id, edits } = addNode(scene, idLike(baseName(file).replace(/\.\w+$/, ''), String(type)), {
    type,
    parent,
    position: rounded?.some((part) => part !== 0) ? rounded : undefined,
    ...source,
  });
  scene.project.edit(`${type === 'instance' ? 'Instance' : 'Add'} ${id}`, edits);
  scene.look({ selected: [id] });
  return id;
}
