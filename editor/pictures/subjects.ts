// Which things have a picture, and what each picture is made from.
import { documentFile, folderOf, isAssetFile } from '../../runtime/content/files.ts';
import { isSceneSchema } from '../../runtime/content/link.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { schemaAt, narrow } from '../../runtime/content/schema.ts';
import { assetKind } from '../project/assets/asset-kinds.ts';
import type { Project } from '../project/project.ts';
import { sourceAt, targetOf } from '../project/references.ts';
import type { Place } from '../project/references.ts';

/** A row that has both is shown by its scene, which is never out of date. */
const PICTURED_KINDS = ['scene', 'asset'];

function hasPicture(project: Project, file: string): boolean {
  return isAssetFile(file)
    ? assetKind(file) !== undefined
    : isSceneSchema(project.document(file)?.schemaName);
}

/** The scene, model or image that stands for a file or a row. */
export function picturedFile(project: Project, place: Place | undefined): string | undefined {
  if (!place) return undefined;
  const { file, path } = place;
  if (path.length === 0) return hasPicture(project, file) ? file : undefined;
  const { schema = {}, source } = project.document(file) ?? {};
  const row = sourceAt(project, place);
  const fields = Object.entries(narrow(schemaAt(schema, source, path) ?? {}, row).properties ?? {});
  for (const kind of PICTURED_KINDS) {
    const id = childOf(row, fields.find(([, field]) => field['x-ref'] === kind)?.[0] ?? '');
    const target = typeof id === 'string' ? targetOf(project, file, kind, id) : undefined;
    if (target) return picturedFile(project, target);
  }
  return undefined;
}

/** Whether a table's rows can have pictures, so that those without one leave the same room. */
export function rowsHavePictures(project: Project, file: string): boolean {
  const row = project.document(file)?.schema?.properties?.rows?.items;
  const fields = (row?.oneOf ?? [row]).flatMap((shape) => Object.values(shape?.properties ?? {}));
  return fields.some((field) => PICTURED_KINDS.includes(field['x-ref'] ?? ''));
}

/** The contents of every file that shows in a picture. While they are the same, so is the picture. */
export function sourcesOf(project: Project, file: string): unknown[] {
  const folder = folderOf(file);
  const files = new Set([file]);
  for (const each of files) {
    for (const { kind, id } of project.document(each)?.references ?? []) {
      if (kind === 'scene') files.add(documentFile(folder, id));
      else if (kind === 'asset') files.add(`${folder}/${id}`);
    }
  }
  // A mesh that names no material has one by default, so every table of them counts.
  const kinds = childOf(project.document(documentFile(folder, 'game'))?.source, 'kinds');
  const materials = isAssetFile(file) ? [] : listAt(kinds, 'material');
  for (const name of materials) files.add(documentFile(folder, String(name)));
  return [...files].map((each) => project.files.get(each));
}
