import { documentFile, folderOf } from '../../../runtime/content/files.ts';
import { sourceOf } from '../edits/containment.ts';
import type { OpenScene } from '../open-scene.ts';
import { definitionOf, outlineOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import type { Editor } from '../../shell/editor.ts';

export interface Source {
  file: string;
  /** The node there that this one is. */
  id?: string;
}

/** The scene that a node brings in, or for a node that was brought in, the scene that writes it. */
export function sourceBehind(scene: OpenScene, node: OutlineNode | undefined): Source | undefined {
  const name = node && sourceOf(outlineOf(scene).ownerOf(node).fields);
  if (!node || name === undefined) return undefined;
  if (node.kind === 'own') return { file: documentFile(folderOf(scene.file), name) };
  const { file, id } = definitionOf(scene, node.id);
  return { file, id };
}

export function showSource(editor: Editor, source: Source | undefined): void {
  if (!source) return;
  editor.open({ file: source.file });
  if (source.id !== undefined) editor.scenes.of(source.file).look({ selected: [source.id] });
}
