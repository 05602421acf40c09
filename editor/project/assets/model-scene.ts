import { documentFile, folderOf, localName } from '../../../runtime/content/files.ts';
import { isSceneSchema } from '../../../runtime/content/link.ts';
import { CONTENT_FORMAT, currentVersion } from '../../../runtime/content/migrate.ts';
import { schemaPathFor } from '../../../runtime/content/schema.ts';
import { checkNewPath } from '../edits/file-operations.ts';
import { formatExpanded } from '../text/json-format.ts';
import type { Project } from '../project.ts';

/** A new scene for a path, with its game's own scene schema if that has one. */
export function sceneSource(
  project: Project,
  file: string,
  nodes: readonly object[],
): Record<string, unknown> {
  const folder = folderOf(file);
  const own = Object.keys(project.schemas(folder)).find(
    (name) => folderOf(name) === folder && isSceneSchema(name),
  );
  return { $schema: schemaPathFor(file, own ?? 'scene'), version: currentVersion(CONTENT_FORMAT), nodes };
}

export function createScene(project: Project, file: string, nodes: readonly object[]): void {
  checkNewPath(project, file, 'document');
  const data = `${formatExpanded(sceneSource(project, file, nodes), { indent: '', lineEnd: '\n' })}\n`;
  project.transact(`Create ${file}`, [{ type: 'create', file, data }]);
}

export function modelNode(asset: string): object {
  return { id: 'model', type: 'model', file: localName(asset) };
}

/** Where the scene of an asset would stand. */
export function sceneFileFor(asset: string): string {
  return documentFile(folderOf(asset), `scenes/${asset.replace(/^.*\/|\.\w+$/g, '')}`);
}
