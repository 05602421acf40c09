import type { Difference } from './diff.ts';
import { movePath } from '../edits/file-operations.ts';
import type { Project } from '../project.ts';
import { renameId } from '../edits/rename.ts';

/** Takes back one line as one step. A name goes back with all its uses, so that none is left dangling. */
export function revertDifference(project: Project, { kind, file, before, revert, words }: Difference): void {
  const label = `Revert ${words}`;
  const renameBack = (): unknown =>
    'edit' in revert
      ? renameId(project, { file, path: revert.edit.path.slice(0, -1) }, String(before))
      : movePath(project, file, String(before));
  if (kind === 'renamed') project.inOneStep(renameBack, label);
  else project.transact(label, 'edit' in revert ? project.changesFor([revert.edit]) : revert.changes);
}
