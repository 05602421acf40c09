import { assetKind } from '../project/assets/asset-kinds.ts';
import type { Project } from '../project/project.ts';
import { assetUrl } from '../scene/project-assets.ts';
import type { Pose } from './gallery.ts';
import { mapPainter } from './map-picture.ts';

/** The address of a picture of a scene, a model or an image. Undefined when there is nothing in it to see. */
export async function paint(project: Project, file: string, pose?: Pose): Promise<string | undefined> {
  if (assetKind(file) === 'image') return assetUrl(project, file);
  const paintMap = assetKind(file) ? undefined : mapPainter(project, file);
  return paintMap ? paintMap() : (await import('./studio.ts')).photograph(project, file, pose);
}
