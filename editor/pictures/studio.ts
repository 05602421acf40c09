import { Stage } from '../../runtime/stage/stage.ts';
import { modelNode } from '../project/assets/model-scene.ts';
import type { Project } from '../project/project.ts';
import type { Pose } from './gallery.ts';
import { lull } from './lull.ts';
import { stageFile } from './staging.ts';

/** Twice as large as a list shows it, for dense screens. */
const AT_REST: Pose = { clips: { idle: 0 }, pixels: 64 };

/** The one renderer of all pictures. Its canvas is never in the page. */
let stage: Stage | undefined;

/** A scene or a GLB, as the game draws it. It throws if that cannot be drawn. */
export async function photograph(
  project: Project,
  file: string,
  { clips, pixels } = AT_REST,
): Promise<string | undefined> {
  await lull();
  stage ??= new Stage(Object.assign(document.createElement('canvas'), { width: 1, height: 1 }));
  return stage.photograph(stageFile(stage, project, file, [modelNode(file)]), clips, pixels, lull);
}
