// What the editor page and the server that gives it the disk agree on.

/** The server adds a meta tag of this name to the page. Its content tells one content folder from another. */
export const DISK_META = 'diorama-disk';

/** GET gives a zip of the content folder. POST saves: a form with a `plan`, and each file's bytes by its index. */
export const DISK_PATH = '/__diorama/content';

export interface PlannedWrite {
  file: string;
  /** The hash of the file as the editor last read it, or null if it was not there. */
  base: string | null;
  action: 'write' | 'delete';
}

export interface SaveAnswer {
  /** Files that have changed on disk since they were read. If there are any, nothing was written. */
  conflicts: string[];
}
