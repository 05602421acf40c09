export const MEGABYTE = 1_000_000;

/** Past one of these, input is refused at once. */
export const LIMITS = {
  documentBytes: 20 * MEGABYTE,
  nestingDepth: 64,
  assetBytes: 50 * MEGABYTE,
  archiveBytes: 500 * MEGABYTE,
  sceneNodes: 100_000,
  /** Of any list, as each table's schema also says, and of any object. */
  listEntries: 100_000,
  objectFields: 10_000,
  /** A broken document can have millions, which would not fit in memory. Later ones are not listed. */
  findings: 100_000,
  /** Entries that one roll of a loot table may try, through its nested tables. */
  lootTries: 100_000,
} as const;

export function tooLarge(what: string, limitBytes: number): string {
  return `This is larger than the limit for ${what}, which is ${limitBytes / MEGABYTE} MB.`;
}
