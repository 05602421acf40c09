import type { Project } from '../../editor/project/project.ts';
import { encodeFile } from '../../runtime/content/files.ts';
import { hashBytes } from '../../runtime/content/hash.ts';
import { BadSave, saveFiles } from './save-files.ts';

/** Writes the files that a command has edited, unless one has changed on disk during its `work`. */
export async function saveProject(folder: string, project: Project, work: string): Promise<void> {
  const writes = project.dirtyFiles.map((file) => ({
    file,
    base: hashBytes(encodeFile(project.saved.get(file) ?? '')),
    bytes: encodeFile(project.files.get(file) ?? ''),
  }));
  const [conflict] = await saveFiles(folder, writes);
  if (conflict !== undefined) throw new BadSave(`${conflict} changed during ${work}. Run it again.`);
}
