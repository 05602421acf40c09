import { messageOf } from '../../runtime/content/message-of.ts';

/** What a part of the editor says in its place when its code cannot be fetched. */
export function loadFaultOf(part: string, error: unknown): string {
  return `${part} could not be loaded. Check the connection and reload. (${messageOf(error)})`;
}
