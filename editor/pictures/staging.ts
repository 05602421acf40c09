import { checkValue } from '../../runtime/content/document.ts';
import { documentFile, folderOf, isAssetFile, localName } from '../../runtime/content/files.ts';
import type { Stage } from '../../runtime/stage/stage.ts';
import { sceneSource } from '../project/assets/model-scene.ts';
import type { Project } from '../project/project.ts';
import { Refused } from '../project/refused.ts';
import { workingCatalog } from '../project/working-catalog.ts';
import { assetUrl } from '../scene/project-assets.ts';

/** No document can have this name. */
const UNWRITTEN = 'assets/';

/** Gives a stage the content of a file's game, and answers with the scene to place: for an asset, one of `nodes`. */
export function stageFile(stage: Stage, project: Project, file: string, nodes: readonly object[]): string {
  const [folder, report] = [folderOf(file), project.folder(file)];
  if (!report) throw new Refused(`${file} is in no game’s folder.`);
  const catalog = workingCatalog(report);
  stage.useAssets((name) => assetUrl(project, `${folder}/${name}`));
  if (!isAssetFile(file)) {
    stage.setCatalog(catalog, project.games.get(folder)?.generate, '1');
    return localName(file);
  }
  const { value = null } = checkValue(
    sceneSource(project, documentFile(folder, UNWRITTEN), nodes),
    project.schemas(folder),
  );
  stage.setCatalog(catalog.with({ [UNWRITTEN]: value }));
  return UNWRITTEN;
}
