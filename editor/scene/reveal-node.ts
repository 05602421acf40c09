import { childOf, valueAt } from '../../runtime/content/pointer.ts';
import type { Destination, Editor } from '../shell/editor.ts';
import { writtenNodes } from './node-edits.ts';

/** Selects the node that a place in a scene is about, and shows its field. False when it is about no node. */
export async function revealNode(editor: Editor, { file, path = [] }: Destination): Promise<boolean> {
  const scene = editor.scenes.of(file);
  const source = editor.project.document(file)?.source;
  const [list, index] = path;
  if (index === undefined) return false;
  const id =
    list === 'nodes'
      ? childOf(writtenNodes(scene)[Number(index)], 'id')
      : valueAt(source, [...path.slice(0, 4), 'node']);
  if (typeof id !== 'string') return false;
  scene.look({ selected: [id] });
  if (list === 'nodes' && path.length > 2) await editor.docks.show('inspector').reveal(path);
  return true;
}
