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

/** The built site, as its host would serve it. */
export const SITE_PATH = '/__diorama/site/';

/** GET gives a `SiteFolder`. POST carries out a `ReleaseOrder`. */
export const RELEASE_PATH = '/__diorama/release';

export interface SiteFolder {
  /** As a command would name it. */
  name: string;
  isBuilt: boolean;
}

/** The server plans again, from the disk, and goes ahead only if it comes to the release that the designer saw. */
export interface ReleaseOrder {
  id: string;
  /** The release that it replaces. */
  from?: string;
  game?: string;
  /** Set for a rollback. */
  backTo?: string;
  note: string;
}
