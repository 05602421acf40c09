// Where the things of a running game are written down.
import { documentFile } from '../../runtime/content/files.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { writtenId } from '../../runtime/content/resolve-scene.ts';
import type { Thing } from '../../runtime/player/preview-api.ts';
import type { Project } from '../project/project.ts';
import { sourceAt, targetOf, usesOf } from '../project/references.ts';
import type { Place } from '../project/references.ts';

/** No rule names these, so a word of the state that matches one does so by chance. */
const UNRULED_KINDS = new Set(['string', 'asset', 'sound', 'music', 'material']);

export function definitionOfId(project: Project, game: string, id: string): Place | undefined {
  const index = documentFile(game, 'game');
  const kinds = [...(project.folder(index)?.kinds.keys() ?? [])].filter((kind) => !UNRULED_KINDS.has(kind));
  return kinds.flatMap((kind) => targetOf(project, index, kind, id) ?? [])[0];
}

/** The node of the level's scene that placed or generated a thing. */
function placingNode(project: Project, game: string, level: string, id: Thing['id']): Place[] {
  const row = targetOf(project, documentFile(game, 'game'), 'level', level);
  if (!row || typeof id !== 'string') return [];
  const file = documentFile(game, String(childOf(sourceAt(project, row), 'scene')));
  const nodes = listAt(project.document(file)?.source, 'nodes');
  const index = nodes.findIndex((node) => childOf(node, 'id') === writtenId(id));
  return index < 0 ? [] : [{ file, path: ['nodes', index] }];
}

/** The row that a thing's scene is the model of. Without one such row, that scene and the node that placed it. */
export function definitionsOf(project: Project, game: string, level: string, { scene, id }: Thing): Place[] {
  const file = documentFile(game, scene);
  // A row that only borrows it as its picture does not define it.
  const owners = usesOf(project, file, [[]]).filter(
    ({ path }) => path[0] === 'rows' && path.at(-1) !== 'picture',
  );
  const [owner] = owners;
  if (owner && owners.every((use) => use.file === owner.file && use.path[1] === owner.path[1]))
    return [{ file: owner.file, path: owner.path.slice(0, 2) }];
  return [...placingNode(project, game, level, id), { file, path: [] }];
}
