import { LIMITS } from './limits.ts';

/** A list that is only a little too long is left to its schema, so that the editor can still show it. */
const LONGEST_CHECKED_LIST = 2 * LIMITS.listEntries;

/** Why a value is too large to be checked member by member, if it is. */
export function floodIn(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const isList = Array.isArray(value);
  const members: unknown[] = isList ? value : Object.values(value);
  if (isList && members.length > LONGEST_CHECKED_LIST)
    return `A list here is past its limit of ${LIMITS.listEntries.toLocaleString('en')} entries.`;
  if (!isList && members.length > LIMITS.objectFields)
    return `An object here is past its limit of ${LIMITS.objectFields.toLocaleString('en')} fields.`;
  for (const member of members) {
    const flood = floodIn(member);
    if (flood) return flood;
  }
  return undefined;
}
