import { folderOf, localName } from '../../../runtime/content/files.ts';
import { ParsedText } from '../../../runtime/content/parse.ts';
import { checkNewPath } from '../../project/edits/file-operations.ts';
import { formatExpanded } from '../../project/text/json-format.ts';
import { splicesFor } from '../../project/text/json-edit.ts';
import { sceneSource } from '../../project/assets/model-scene.ts';
import { Refused } from '../../project/refused.ts';
import { applySplices } from '../../project/text/splice.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { arrangeNodes, nodeSlot, ownBranches, ownNode } from './own-nodes.ts';
import { firstStep, readdress } from './readdress.ts';
import { followAddresses } from './unpack.ts';

/** What says where a branch stands, and so stays behind on its instance. A mesh's scale is its size, and goes along. */
const PLACING = ['name', 'parent', 'position', 'rotation', 'visible'];

function sceneText(like: OpenScene, file: string, nodes: readonly NodeFields[]): string {
  const text = `${formatExpanded(sceneSource(like.project, file, []), { indent: '', lineEnd: '\n' })}\n`;
  const slots = nodes.map((node) => nodeSlot(like, node));
  const [splices = []] = splicesFor(new ParsedText(text), [{ op: 'arrange', path: ['nodes'], slots }]);
  return applySplices(text, splices).text;
}

/** Moves a node and all that it carries into a new scene, and leaves an instance of that. Tracks stay, and follow. */
export function saveBranch(scene: OpenScene, id: string, file: string): void {
  const { project } = scene;
  const root = ownNode(scene, id);
  checkNewPath(project, file, 'document');
  if (folderOf(file) !== folderOf(scene.file))
    throw new Refused(`Start the path with ${folderOf(scene.file)}/.`);
  const branch = ownBranches([root]);
  // A group has nothing but its place, so the instance stands for all of it.
  const isGroup = root.type === 'group';
  const staysBehind = (key: string): boolean => isGroup || PLACING.includes(key);
  const rootFields = (behind: boolean): NodeFields =>
    Object.fromEntries(Object.entries(root.fields).filter(([key]) => staysBehind(key) === behind));
  const carried = branch
    .slice(1)
    .map(({ fields }) => (isGroup && fields.parent === id ? { ...fields, parent: undefined } : fields));
  const data = sceneText(scene, file, isGroup ? carried : [rootFields(false), ...carried]);

  const moved = new Set(branch.map((node) => node.id));
  const forward = (address: string, property = 'position'): string =>
    !moved.has(firstStep(address)) || (address === id && staysBehind(property))
      ? address
      : `${id}/${address}`;
  const instance = nodeSlot(scene, { ...rootFields(true), id, type: 'instance', scene: localName(file) });
  const edits = [
    ...readdress(scene, forward),
    arrangeNodes(scene, (node) => (node === root ? instance : moved.has(node.id) ? [] : node.index)),
  ];
  project.transact(`Save ${root.label} as ${localName(file)}`, [
    { type: 'create', file, data },
    ...project.changesFor(edits),
  ]);
  followAddresses(scene, (address) => forward(address));
}
