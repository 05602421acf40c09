import { getLocation, parse } from 'jsonc-parser';
import { folderOf } from '../../runtime/content/files.ts';
import { schemaAt, schemaNameOf } from '../../runtime/content/schema.ts';
import type { Project } from '../project/project.ts';
import { captionOf, idsOfKind } from '../project/references.ts';

export interface IdCompletions {
  /** The stretch of text, quotes and all, that an id would replace. */
  start: number;
  end: number;
  ids: { id: string; caption: string | undefined }[];
}

/** The ids that may stand at `offset`. The text is usually half typed, so it is read leniently. */
export function idCompletions(project: Project, file: string, text: string, offset: number): IdCompletions {
  const { path, previousNode, isAtPropertyKey } = getLocation(text, offset);
  const value: unknown = parse(text);
  const root = project.schemas(folderOf(file))[schemaNameOf(value) ?? '']?.schema;
  const kind = root && !isAtPropertyKey ? schemaAt(root, value, path)?.['x-ref'] : undefined;
  const typed =
    previousNode?.type === 'string' && offset <= previousNode.offset + previousNode.length
      ? previousNode
      : undefined;
  const isClosed = typed && typed.length > 1 && text[typed.offset + typed.length - 1] === '"';
  return {
    start: typed?.offset ?? offset,
    end: isClosed ? typed.offset + typed.length : offset,
    ids: kind
      ? idsOfKind(project, file, kind).map((id) => ({ id, caption: captionOf(project, file, kind, id) }))
      : [],
  };
}
